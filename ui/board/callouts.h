#pragma once

#include "engine/rules/event.h"
#include "engine/rules/rules.h"
#include "ui/board/seat_layout.h"
#include "ui/look/theme.h"

#include <QCoreApplication>
#include <QRegion>

namespace quadwell {

/// The words that name what a seat has achieved: beside the well, or for the greatest moments in
/// its empty part, behind the pieces. With reduced motion they come and go without moving.
class Callouts {
    Q_DECLARE_TR_FUNCTIONS(Callouts)

public:
    enum class Place : std::uint8_t { Beside, InWell };

    void setStill(bool still) { m_still = still; }
    /// Without points, there is no line for them.
    void sayClear(const Event::Locked &lock, std::int64_t points, const Theme &theme, Millis now);
    void sayAttack(int rows, const Theme &theme, Millis now);
    void sayLevel(int level, Place place, const QColor &colour, Millis now);
    void sayBest(const Theme &theme, Millis now);
    void sayGrade(const QString &grade, const Theme &theme, Millis now);
    void sayGo(const Theme &theme, Millis now);
    void clear() { m_lines.clear(); }
    void expire(Millis now);

    /// What is being said, in the order of saying.
    QStringList texts() const;
    bool any(Place place) const;
    /// When the picture next changes; `now` while something moves, kNever if nothing is left.
    Millis nextChange(Millis now) const;
    /// What looks different at `now` than it did at the last call.
    QRegion takeChanges(const SeatLayout &layout, Millis now);
    void paint(QPainter &painter, const QRegion &dirty, Place place, const SeatLayout &layout,
               const Theme &theme, Millis now) const;

private:
    /// A new call-out takes the place of the last on its topic.
    enum class Topic : std::uint8_t { Clear, Perfect, Level, Best };

    struct Line {
        Topic topic = Topic::Clear;
        QString text;
        QColor colour;
        double top = 0; ///< In cells, as is the size.
        double size = 0;
        Millis start = 0;
        Millis end = 0;
        Place place = Place::Beside;
        bool pill = false;
    };

    void drop(Topic topic);
    void addClearLine(const QString &text, double size, const QColor &colour, Millis now,
                      bool pill = false);
    static QRect rectOf(const Line &line, const SeatLayout &layout);
    double opacityOf(const Line &line, Millis now) const;

    std::vector<Line> m_lines;
    std::vector<std::pair<QRect, double>> m_shown;
    bool m_replaced = false;
    bool m_still = false;
};

} // namespace quadwell
