#include "ui/board/key_hints.h"

#include "ui/board/card.h"
#include "ui/look/fitted_text.h"

#include <QPainter>

#include <algorithm>

namespace quadwell {
namespace {

constexpr Millis kFade = 600;
/// A hint that is fainter than this is on its way out, and gives up its room as it goes.
constexpr double kFaintest = 0.5;

/// Centred in `row`, and as tall.
void paintCaps(QPainter &painter, const QRect &row, const QStringList &keys, const Theme &theme,
               double opacity)
{
    const int gap = std::max(1, row.height() / 6);
    const auto widthOf = [&row](const QString &key) {
        return row.height() * std::max(1.0, 0.5 + 0.34 * double(key.size()));
    };
    double total = 0;
    for (const QString &key : keys)
        total += widthOf(key) + gap;
    const double squeeze = std::min(1.0, row.width() / std::max(1.0, total));
    double x = row.x() + (row.width() - total * squeeze + gap) / 2;
    const double radius = row.height() * 0.2 * theme.roundness();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QString &key : keys) {
        const QRect cap(int(x), row.y(), int(widthOf(key) * squeeze), row.height());
        const QRect face = cap.adjusted(1, 1, -1, -gap / 2 - 2);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(mixed(theme.border, theme.muted, 0.4), opacity));
        painter.drawRoundedRect(cap, radius, radius);
        painter.setBrush(withAlpha(theme.panel, opacity));
        painter.drawRoundedRect(face, radius, radius);
        drawFitted(painter, face.adjusted(1, 0, -1, 0), key,
                   {row.height() / 2, withAlpha(theme.text, opacity)});
        x += (widthOf(key) + gap) * squeeze;
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace

void KeyHints::set(std::vector<KeyHint> hints, Millis now, bool fade)
{
    std::vector<double> from;
    bool changes = false;
    for (const KeyHint &hint : hints) {
        const auto old = std::ranges::find(m_hints, hint.title, &KeyHint::title);
        from.push_back(old == m_hints.end() ? hint.opacity : opacityOf(old - m_hints.begin(), now));
        changes |= from.back() != hint.opacity;
    }
    m_hints = std::move(hints);
    m_fadesFrom = std::move(from);
    m_fadeEnd = fade && changes ? now + kFade : now;
}

void KeyHints::paint(QPainter &painter, const SeatLayout &layout, const Theme &theme,
                     Millis now) const
{
    if (m_hints.empty())
        return;
    const int margin = layout.units(0.2);
    const QRect area = layout.keyHints().adjusted(margin, 2 * margin, -margin, 0);
    const int pitch = std::min(layout.units(1.9), area.height() / int(m_hints.size()));
    const bool stacked = pitch >= layout.units(1.7);
    const auto roomFor = [pitch](double opacity) {
        return qRound(pitch * std::min(1.0, opacity / kFaintest));
    };
    double strongest = 0;
    QRect card = layout.keyHints();
    card.setHeight(2 * margin);
    for (std::size_t i = 0; i < m_hints.size(); ++i) {
        strongest = std::max(strongest, opacityOf(i, now));
        card.setHeight(card.height() + roomFor(opacityOf(i, now)));
    }
    paintCard(painter, card, theme, layout.cell, strongest);
    int top = area.y();
    for (std::size_t i = 0; i < m_hints.size(); ++i) {
        const double opacity = opacityOf(i, now);
        if (opacity <= 0)
            continue;
        QRect caps(area.x(), top, area.width(), std::min(layout.units(0.9), pitch * 5 / 6));
        QRect title = caps.translated(0, caps.height());
        TextStyle style{layout.units(0.46), withAlpha(theme.text, opacity), false};
        if (!stacked) {
            caps.setWidth(area.width() / 2);
            title = caps.translated(caps.width(), 0).adjusted(layout.units(0.1), 0, 0, 0);
            style.alignment = Qt::AlignLeft | Qt::AlignVCenter;
        }
        paintCaps(painter, caps, m_hints[i].keys, theme, opacity);
        drawFitted(painter, title, m_hints[i].title, style);
        top += roomFor(opacity);
    }
}

double KeyHints::opacityOf(std::size_t index, Millis now) const
{
    const double left = fading(now) ? double(m_fadeEnd - now) / kFade : 0;
    return m_hints[index].opacity + (m_fadesFrom[index] - m_hints[index].opacity) * left;
}

} // namespace quadwell
