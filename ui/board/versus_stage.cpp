#include "ui/board/versus_stage.h"

#include "ui/board/card.h"
#include "ui/board/easing.h"
#include "ui/look/fitted_text.h"
#include "ui/text/formats.h"
#include "ui/text/words.h"

#include <QPainter>

namespace quadwell {
namespace {

constexpr Millis kFlight = 460;
constexpr Millis kImpact = 240;
constexpr Millis kTail = 150;
constexpr Millis kTailStep = 10;
constexpr std::size_t kMostAttacks = 4;

} // namespace

QString VersusStage::nameOf(const Setup &setup, int seat)
{
    const Seat &taken = setup.seats[seat];
    if (taken.occupant.isComputer())
        return Words::botTitle(taken.occupant);
    if (taken.name.empty() && setup.opponent() == Occupant::person())
        return seat == 0 ? tr("Left player") : tr("Right player");
    const QString name = QString::fromStdString(taken.name);
    return taken.occupant.isPerson() ? Words::playerTitle(name) : Words::opponentTitle(name);
}

QRect VersusStage::scoreArea(const Sides &sides)
{
    const SeatLayout &left = sides[0].layout;
    QRect area(0, left.well.y() - left.units(2.05), left.units(5.6), left.units(1.75));
    area.moveLeft((left.well.right() + sides[1].layout.well.left() - area.width()) / 2 + 1);
    return area;
}

void VersusStage::paintScore(QPainter &painter, const Sides &sides, const Match &match,
                             const Theme &theme)
{
    const QRect area = scoreArea(sides);
    const SeatLayout &layout = sides[0].layout;
    TextStyle style{
        .pixelSize = layout.units(1.3), .colour = theme.text, .face = TextStyle::Face::Display};
    const int needed = match.setup().roundsToWin;
    if (needed <= 1) {
        //: Between two players' wells.
        drawFitted(painter, area, tr("VS"), style);
        return;
    }
    paintCard(painter, area, theme, layout.cell);
    const int third = area.width() / 3;
    drawFitted(painter, area.adjusted(third - layout.units(0.35), 0, layout.units(0.35) - third, 0),
               inCapitals(tr("First to %1").arg(needed)), {layout.units(0.36), theme.muted});
    for (const int seat : {0, 1}) {
        style.colour = mixed(sides[seat].colour, theme.text, 0.2);
        drawFitted(painter, area.adjusted(2 * third * seat, 0, 2 * third * (seat - 1), 0),
                   formatNumber(match.wins(seat)), style);
    }
}

void VersusStage::launch(int seat, int rows, int fromRow, int toRow, Millis now)
{
    if (m_attacks.size() == kMostAttacks)
        m_attacks.erase(m_attacks.begin());
    m_attacks.push_back({seat, rows, std::min(fromRow, kVisibleRows - 1),
                         std::clamp(toRow, 0, kVisibleRows - 1), now});
}

void VersusStage::expire(Millis now)
{
    std::erase_if(m_attacks,
                  [now](const Attack &attack) { return now >= attack.start + kFlight + kImpact; });
}

int VersusStage::rowsFlyingTo(int seat, Millis now) const
{
    int rows = 0;
    for (const Attack &attack : m_attacks)
        rows += attack.seat != seat && now < attack.start + kFlight ? attack.rows : 0;
    return rows;
}

QRegion VersusStage::attacksArea(const Sides &sides, Millis now) const
{
    QRegion region;
    for (const Attack &attack : m_attacks) {
        const double reach =
            attack.radius(sides[0].layout.cell) * (now < attack.start + kFlight ? 1.7 : 2.8) + 2;
        QRectF area;
        for (Millis time = now - kTail; time <= now; time += kTailStep)
            area |= QRectF(attack.position(sides, time) - QPointF(reach, reach),
                           QSizeF(reach, reach) * 2);
        region += area.toAlignedRect();
    }
    return region;
}

void VersusStage::paintAttacks(QPainter &painter, const Sides &sides, const Theme &theme,
                               Millis now) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Attack &attack : m_attacks) {
        const QColor &colour = sides[attack.seat].colour;
        const double radius = attack.radius(sides[0].layout.cell);
        const double hit = progressOf(now, attack.start + kFlight, kImpact);
        painter.setPen(Qt::NoPen);
        QPolygonF tail;
        for (Millis age = kTail; age >= 0; age -= kTailStep) {
            const QPointF at = attack.position(sides, now - age);
            const QLineF way(attack.position(sides, now - age - kTailStep), at);
            if (way.isNull())
                continue;
            const QPointF across =
                QPointF(way.dy(), -way.dx()) / way.length() * radius * (1 - double(age) / kTail);
            tail.append(at + across);
            tail.prepend(at - across);
        }
        painter.setBrush(withAlpha(colour, 0.65 * (1 - hit)));
        painter.drawPolygon(tail);
        const QPointF head = attack.position(sides, now);
        if (hit > 0) {
            const double ring = radius * (1 + 1.5 * easeOut(hit));
            painter.setPen(
                QPen(withAlpha(theme.danger, 1.4 * (1 - hit)), radius * 0.45 * (1 - hit)));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(head, ring, ring);
            continue;
        }
        painter.setBrush(withAlpha(colour, 0.35));
        painter.drawEllipse(head, radius * 1.5, radius * 1.5);
        painter.setBrush(mixed(colour, Qt::white, 0.7));
        painter.drawEllipse(head, radius, radius);
        const int side = int(2 * radius);
        drawFitted(painter, {head.toPoint() - QPoint(side, side) / 2, QSize(side, side)},
                   formatNumber(attack.rows), {side * 2 / 3, Qt::black});
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

/// An arc over the space between the wells, so that it covers neither.
QPointF VersusStage::Attack::position(const Sides &sides, Millis time) const
{
    const auto onMeter = [&](int whose, int row) {
        const SeatLayout &layout = sides[whose].layout;
        return QPointF(layout.garbageMeter().center().x() + layout.facing * layout.cell * 0.3,
                       layout.cellRect({0, row}).center().y());
    };
    const QPointF from = onMeter(seat, fromRow);
    const QPointF to = onMeter(1 - seat, toRow);
    const double t = progressOf(time, start, kFlight);
    const double room = std::min(from.y(), to.y()) - sides[0].layout.well.y();
    const double height = std::min(room, sides[0].layout.cell * (3 + 0.5 * rows));
    return from + (to - from) * t - QPointF(0, 4 * t * (1 - t) * height);
}

double VersusStage::Attack::radius(int cell) const
{
    return cell * (0.36 + 0.045 * std::min(rows, 8));
}

} // namespace quadwell
