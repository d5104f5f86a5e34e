#pragma once

#include "ui/look/look.h"

#include <QWidget>

namespace quadwell {

/// The first three of a table, on steps built of each player's tiles.
class Podium : public QWidget {
    Q_OBJECT

public:
    struct Winner {
        QString name;
        QString result;
        Tile tile = Tile::Garbage;
    };

    static constexpr int kPlaces = 3;

    /// The best first. A step that nobody stands on is drawn in outline.
    Podium(const Look &look, QList<Winner> winners, int height);

    /// Gold, silver or bronze for places 0 to 2; invalid for the rest.
    static QColor medal(int place);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintWinner(QPainter &painter, int place, const QRect &above) const;

    const Look &m_look;
    QList<Winner> m_winners;
};

} // namespace quadwell
