#include "ui/board/callouts.h"

#include "ui/board/card.h"
#include "ui/board/easing.h"
#include "ui/look/fitted_text.h"
#include "ui/text/formats.h"
#include "ui/text/words.h"

#include <cmath>
#include <numbers>

namespace quadwell {
namespace {

constexpr Millis kIn = 200;
constexpr Millis kOut = 260;
constexpr Millis kStay = 1700;
/// Lines come one after another, which also spreads the work of drawing them over frames.
constexpr Millis kStagger = 45;
constexpr double kLeading = 1.32;
constexpr double kOvershoot = 0.12;

} // namespace

void Callouts::sayClear(const Event::Locked &lock, std::int64_t points, const Theme &theme,
                        Millis now)
{
    const Clear &clear = lock.clear;
    if (clear.lines == 0 && clear.spin == Spin::None)
        return;
    // Words that follow closely on others take their place without an entrance, which would
    // flicker.
    if (!m_still && std::ranges::any_of(m_lines, [now](const Line &line) {
            return line.topic == Topic::Clear && line.end - now > kStay / 2;
        }))
        now -= kIn + 4 * kStagger;
    drop(Topic::Clear);
    const bool spin = clear.spin != Spin::None;
    if (clear.backToBack)
        addClearLine(clear.chain > 2 ? tr("Back-to-back ×%1").arg(clear.chain - 1)
                                     : tr("Back-to-back"),
                     0.56, goldOf(theme), now, true);
    if (clear.surge > 0)
        addClearLine(tr("Surge"), 1.0, goldOf(theme), now, true);
    const QColor spinInk = inkOf(tileOf(lock.piece.type), theme);
    if (spin)
        addClearLine(Words::spinTitle(lock.piece.type, clear.spin), 1.0, spinInk, now);
    if (clear.lines >= 4)
        addClearLine(Words::clearTitle(clear.lines), 1.4, inkOf(Tile::I, theme), now);
    else if (clear.lines >= (spin ? 1 : 2))
        addClearLine(Words::clearTitle(clear.lines), 0.62, spin ? spinInk : theme.text, now);
    if (clear.combo > 0)
        addClearLine(tr("Combo ×%1").arg(clear.combo), std::min(0.75, 0.48 + 0.06 * clear.combo),
                     heatOf(clear.combo, theme), now);
    if (points > 0)
        addClearLine('+' + formatNumber(points), 0.55, theme.text, now);
    if (!clear.perfect)
        return;

    // A word to a line, as large as the well allows.
    drop(Topic::Perfect);
    const QString title = inCapitals(tr("Perfect clear"));
    const qsizetype space = title.lastIndexOf(' ');
    double top = 8.5;
    for (const QString &text :
         space < 0 ? QStringList{title} : QStringList{title.left(space), title.mid(space + 1)}) {
        m_lines.push_back({Topic::Perfect, text, goldOf(theme), top, 1.7,
                           now + (m_still ? 0 : Millis(top * 32)), now + 2400, Place::InWell});
        top += 2;
    }
}

void Callouts::sayAttack(int rows, const Theme &theme, Millis now)
{
    addClearLine(tr("Attack %1").arg(rows), 0.5, theme.text, now);
}

void Callouts::sayLevel(int level, Place place, const QColor &colour, Millis now)
{
    drop(Topic::Level);
    const bool inWell = place == Place::InWell;
    m_lines.push_back({Topic::Level, inCapitals(tr("Level %1").arg(level)), colour,
                       inWell ? 4.0 : 4.65, inWell ? 1.5 : 0.8, now + (m_still ? 0 : kIn),
                       now + 2000, place});
}

void Callouts::sayBest(const Theme &theme, Millis now)
{
    drop(Topic::Best);
    m_lines.push_back({Topic::Best, "★ " + inCapitals(tr("New best")) + " ★", goldOf(theme), 5.7,
                       0.68, now, now + 3200, Place::Beside, true});
}

void Callouts::sayGrade(const QString &grade, const Theme &theme, Millis now)
{
    drop(Topic::Best);
    m_lines.push_back({Topic::Best, inCapitals(tr("Grade %1").arg(grade)), goldOf(theme), 5.7, 0.68,
                       now, now + 2400, Place::Beside, true});
}

void Callouts::sayGo(const Theme &theme, Millis now)
{
    drop(Topic::Level);
    m_lines.push_back(
        {Topic::Level, inCapitals(tr("Go!")), theme.good, 5.6, 2.4, now, now + 650, Place::InWell});
}

void Callouts::expire(Millis now)
{
    std::erase_if(m_lines, [now](const Line &line) { return line.end <= now; });
}

QStringList Callouts::texts() const
{
    QStringList result;
    for (const Line &line : m_lines)
        result << line.text;
    return result;
}

bool Callouts::any(Place place) const
{
    return std::ranges::count(m_lines, place, &Line::place) > 0;
}

Millis Callouts::nextChange(Millis now) const
{
    Millis next = kNever;
    for (const Line &line : m_lines) {
        const Millis change = now < line.start + kIn ? now : line.end - kOut;
        next = std::min(next, std::max(now, m_still ? line.end : change));
    }
    return next;
}

QRegion Callouts::takeChanges(const SeatLayout &layout, Millis now)
{
    std::vector<std::pair<QRect, double>> shown;
    for (const Line &line : m_lines) {
        if (now >= line.start) {
            const QRect rect = rectOf(line, layout);
            const QSize more = rect.size() * kOvershoot / 2 + QSize(1, 1);
            shown.emplace_back(
                rect.adjusted(-more.width(), -more.height(), more.width(), more.height()),
                opacityOf(line, now) + (m_still ? 0 : 2 * progressOf(now, line.start, kIn)));
        }
    }
    QRegion changes;
    for (const auto &[these, those] : {std::pair{&shown, &m_shown}, {&m_shown, &shown}}) {
        for (const auto &each : *these) {
            if (m_replaced || std::ranges::count(*those, each) == 0)
                changes += each.first;
        }
    }
    m_replaced = false;
    m_shown = std::move(shown);
    return changes;
}

void Callouts::paint(QPainter &painter, const QRegion &dirty, Place place, const SeatLayout &layout,
                     const Theme &theme, Millis now) const
{
    for (const Line &line : m_lines) {
        const QRect rect = rectOf(line, layout);
        if (line.place != place || now < line.start
            || !dirty.intersects(
                rect.adjusted(-layout.cell, -layout.cell, layout.cell, layout.cell)))
            continue;
        const double entered = m_still ? 1 : progressOf(now, line.start, kIn);
        const QColor colour = withAlpha(line.colour, opacityOf(line, now));
        if (line.pill) {
            const int shrunk = int(rect.width() * 0.06 * (1 - easeOut(entered)));
            paintPill(painter, rect.adjusted(shrunk, 0, -shrunk, -rect.height() / 10), line.text,
                      colour, theme);
            continue;
        }
        // It springs a little past its size.
        const double zoom = 1 - 0.35 * std::pow(1 - entered, 4)
                            + kOvershoot * 0.9 * std::sin(entered * std::numbers::pi);
        drawZoomed(painter, rect, line.text,
                   {.pixelSize = layout.units(line.size),
                    .colour = colour,
                    .face = TextStyle::Face::Display},
                   zoom);
    }
}

void Callouts::drop(Topic topic)
{
    std::erase_if(m_lines, [topic](const Line &line) { return line.topic == topic; });
    m_replaced = true;
}

void Callouts::addClearLine(const QString &text, double size, const QColor &colour, Millis now,
                            bool pill)
{
    Line line{Topic::Clear, inCapitals(text), colour,        0,   size,
              now,          now + kStay,      Place::Beside, pill};
    for (const Line &above : m_lines) {
        if (above.topic == Topic::Clear) {
            line.top = above.top + above.size * kLeading;
            line.start = std::max(now, above.start + (m_still ? 0 : kStagger));
        }
    }
    m_lines.push_back(line);
}

QRect Callouts::rectOf(const Line &line, const SeatLayout &layout)
{
    const QRect area = line.place == Place::InWell
                           ? layout.well.adjusted(layout.units(0.6), 0, -layout.units(0.6), 0)
                           : layout.callouts();
    return {area.x(), area.y() + layout.units(line.top), area.width(),
            layout.units(line.size * kLeading)};
}

double Callouts::opacityOf(const Line &line, Millis now) const
{
    return m_still ? 1
                   : std::min(0.5 + 2 * progressOf(now, line.start, kIn),
                              1 - progressOf(now, line.end - kOut, kOut));
}

} // namespace quadwell
