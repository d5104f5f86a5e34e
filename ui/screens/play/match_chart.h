#pragma once

#include "engine/modes/match_story.h"
#include "ui/look/look.h"

#include <QWidget>

namespace quadwell {

/// A match at a glance: a lane for each seat with its stack, the garbage in it and its attacks.
class MatchChart : public QWidget {
    Q_OBJECT

public:
    struct Side {
        QString name;
        QColor colour;
    };

    MatchChart(const Look &look, MatchStory story, std::array<Side, 2> sides, int height);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintLane(QPainter &painter, int seat, const QRectF &lane) const;
    void paintRound(QPainter &painter, int seat, const MatchStory::Round &round, Millis start,
                    const QRectF &lane) const;
    void paintLegend(QPainter &painter, const QRectF &area) const;
    QColor garbageColour() const;

    const Look &m_look;
    MatchStory m_story;
    std::array<Side, 2> m_sides;
};

} // namespace quadwell
