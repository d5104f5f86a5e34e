#pragma once

#include "ui/look/look.h"
#include "ui/widgets/kit.h"

namespace quadwell {

/// One stage of the path: a row of stations on a line, which turns green as they are passed.
class PathTrail : public QWidget {
public:
    struct Station {
        QString name;
        QString title;
        QString description;
        QString picture; ///< As wellPicture() takes it.
        int number = 0;
        double progress = 0; ///< From 0 to 1.
        bool next = false;
        Kit::Handler open;
    };

    /// Where it is `roomy`, a medal stands beside its picture, and otherwise above it.
    PathTrail(const Kit &kit, const Look &look, const std::vector<Station> &stations, bool roomy);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QPushButton *buttonFor(const Station &station, bool roomy);
    QPixmap medalOf(const Station &station) const;

    Kit m_kit;
    const Look &m_look;
    /// Each station's medal, and whether it is passed.
    std::vector<std::pair<QWidget *, bool>> m_medals;
};

} // namespace quadwell
