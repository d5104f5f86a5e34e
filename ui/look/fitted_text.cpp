#include "ui/look/fitted_text.h"

#include "ui/look/theme.h"

#include <QCache>
#include <QPainter>

#include <algorithm>

namespace quadwell {
namespace {

using Face = TextStyle::Face;

constexpr int kSmallestLegible = 9;
constexpr int kSmallestFitted = 5;
constexpr int kBytesKept = 4 << 20;

constexpr QStringView kDotted = u"0123456789,.:/ \u00a0\u202f";
constexpr int kDottedDigits = 10;
/// Six dots by seven, from the top row down, and a row for the comma's tail.
constexpr std::array<std::array<std::uint8_t, 8>, 17> kDots{{
    {036, 063, 063, 063, 063, 063, 036},
    {014, 034, 014, 014, 014, 014, 077},
    {036, 063, 003, 016, 030, 060, 077},
    {036, 063, 003, 016, 003, 063, 036},
    {016, 036, 066, 066, 077, 006, 006},
    {077, 060, 076, 003, 003, 063, 036},
    {036, 060, 076, 063, 063, 063, 036},
    {077, 003, 006, 014, 014, 014, 014},
    {036, 063, 063, 036, 063, 063, 036},
    {036, 063, 063, 037, 003, 003, 036},
    {000, 000, 000, 000, 000, 060, 060, 040},
    {000, 000, 000, 000, 000, 060, 060},
    {000, 060, 060, 000, 060, 060, 000},
    {020, 020, 020, 060, 040, 040, 040},
}};

bool isDotted(const QString &text, const TextStyle &style)
{
    return style.face == Face::Dots
           && std::ranges::all_of(text, [](QChar c) { return kDotted.contains(c); });
}

QRect drawDots(QPainter &painter, const QRect &rect, const QString &text, const TextStyle &style)
{
    const auto advance = [](QChar c) { return kDotted.indexOf(c) < kDottedDigits ? 7 : 3; };
    int columns = -1;
    for (const QChar c : text)
        columns += advance(c);
    const int dot =
        std::max(1, std::min(qRound(style.pixelSize / 9.0), rect.width() / std::max(1, columns)));
    QRect used(0, 0, columns * dot, 7 * dot);
    used.moveCenter(rect.center());
    int left = used.x();
    for (const QChar c : text) {
        const auto &rows = kDots[kDotted.indexOf(c)];
        for (int i = 0; i < 6 * 8; ++i) {
            if ((rows[i / 6] << i % 6 & 040) != 0)
                painter.fillRect(left + i % 6 * dot, used.y() + i / 6 * dot, dot, dot,
                                 style.colour);
        }
        left += advance(c) * dot;
    }
    return used.adjusted(0, 0, 0, dot) & rect;
}

QFont fittedFont(int room, const QString &text, const TextStyle &style)
{
    QFont font;
    font.setBold(style.bold);
    if (style.face == Face::Display)
        room -= style.pixelSize / 4;
    int size = std::max(kSmallestLegible, style.pixelSize);
    while (true) {
        font.setPixelSize(size);
        const int width = QFontMetrics(font).horizontalAdvance(text);
        if (width <= room || size <= kSmallestFitted)
            return font;
        size = std::max(kSmallestFitted, std::min(size - 1, size * room / std::max(1, width)));
    }
}

/// On a mirrored screen Qt would swap the sides, and turn +1.25 into 1.25+.
int flagsFor(const QString &text, Qt::Alignment alignment)
{
    return int(alignment | Qt::AlignAbsolute) | Qt::TextSingleLine | Qt::TextDontClip
           | (text.isRightToLeft() ? Qt::TextForceRightToLeft : Qt::TextForceLeftToRight);
}

/// Returns the part of `rect` that it drew in.
QRect drawGlyphs(QPainter &painter, const QRect &rect, const QString &text, const TextStyle &style)
{
    if (isDotted(text, style))
        return drawDots(painter, rect, text, style);
    painter.setFont(fittedFont(rect.width(), text, style));
    painter.setPen(style.colour);
    QRect used;
    painter.drawText(rect, flagsFor(text, style.alignment), text, &used);
    const int overhang = painter.font().pixelSize() / 8;
    return used.adjusted(-overhang, -overhang, overhang, overhang) & rect;
}

QImage blank(QSize size)
{
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    return picture;
}

QImage inDisplayFace(QImage glyphs, const QColor &colour)
{
    const bool pale = colour.lightness() > 130;
    const int height = glyphs.height();
    const int drop = std::max(1, height / 22);
    QImage picture = blank(glyphs.size());
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform({1, 0, -0.16, 1, 0.08 * height, 0});
    const auto stamp = [&](const QBrush &ink, int down) {
        QPainter dye(&glyphs);
        dye.setCompositionMode(QPainter::CompositionMode_SourceIn);
        dye.fillRect(glyphs.rect(), ink);
        dye.end();
        painter.drawImage(0, down, glyphs);
    };
    stamp(pale ? mixed(colour, Qt::black, 0.82) : QColor(Qt::white), drop);
    QLinearGradient light(0, height * 0.28, 0, height * 0.68);
    light.setStops({{0, mixed(colour, Qt::white, pale ? 0.7 : 0.15)}, {1, colour}});
    stamp(light, 0);
    return picture;
}

/// Blitting is much quicker than shaping, and than tracing the outlines of large glyphs.
QImage pictureOf(QSize size, const QString &text, TextStyle style)
{
    static QCache<QString, QImage> pictures(kBytesKept);
    style.colour.setAlpha(255);
    const QString key = QString::asprintf("%d %d %d %x %d %d %d ", size.width(), size.height(),
                                          style.pixelSize, style.colour.rgb(), int(style.bold),
                                          int(style.alignment), int(style.face))
                        + text;
    if (const QImage *known = pictures.object(key))
        return *known;
    QImage picture = blank(size);
    QPainter painter(&picture);
    const QRect used = drawGlyphs(painter, picture.rect(), text, style);
    painter.end();
    picture = picture.copy(used); // blending costs the same where nothing is drawn
    if (style.face == Face::Display)
        picture = inDisplayFace(picture, style.colour);
    picture.setOffset(used.topLeft());
    // However small they are, only so many are kept: a clock makes a new one every tick.
    pictures.insert(key, new QImage(picture),
                    std::max<qsizetype>(picture.sizeInBytes(), kBytesKept / 96));
    return picture;
}

} // namespace

void drawAligned(QPainter &painter, const QRectF &rect, Qt::Alignment alignment,
                 const QString &text)
{
    painter.drawText(rect, flagsFor(text, alignment), text);
}

void drawFitted(QPainter &painter, const QRect &rect, const QString &text, const TextStyle &style)
{
    if (text.isEmpty())
        return;
    // A picture is only sharp where the painter's unit is a device pixel. Small text may
    // overflow its rectangle, and looks better with the screen's own smoothing.
    if (painter.deviceTransform().isScaling() || rect.isEmpty()
        || (style.pixelSize < 2 * kSmallestLegible && style.face != Face::Display))
        drawGlyphs(painter, rect, text, style);
    else
        drawZoomed(painter, rect, text, style, 1);
}

void drawZoomed(QPainter &painter, const QRect &rect, const QString &text, const TextStyle &style,
                double zoom)
{
    if (rect.isEmpty() || text.isEmpty())
        return;
    const QImage picture = pictureOf(rect.size(), text, style);
    QRect target(rect.topLeft() + picture.offset(), picture.size());
    const QSize more = picture.size() * (zoom - 1) / 2;
    target.adjust(-more.width(), -more.height(), more.width(), more.height());
    painter.setOpacity(style.colour.alphaF());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !more.isNull());
    painter.drawImage(target, picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.setOpacity(1);
}

void drawRolling(QPainter &painter, const QRect &rect, const QString &from, const QString &to,
                 const TextStyle &style, double progress)
{
    if (progress >= 1 || rect.isEmpty() || to.isEmpty() || from.isEmpty()) {
        drawFitted(painter, rect, to, style);
        return;
    }
    const QImage old = pictureOf(rect.size(), from, style);
    const QImage fresh = pictureOf(rect.size(), to, style);
    const QFontMetrics metrics(fittedFont(rect.width(), to, style));
    const int start = (rect.width() - metrics.horizontalAdvance(to)) / 2;
    // Readings that do not line up digit by digit roll as one.
    const int wheels =
        old.width() == fresh.width() && from.size() == to.size() && !isDotted(to, style)
            ? int(to.size())
            : 1;
    const auto edge = [&](int wheel) {
        if (wheel == 0 || wheel == wheels)
            return wheel == 0 ? 0 : rect.width();
        return start + metrics.horizontalAdvance(to, wheel);
    };
    for (int i = 0; i < wheels; ++i) {
        const double late = 0.4 * (wheels - 1 - i) / wheels;
        const double left = 1 - std::clamp((progress - late) / 0.6, 0.0, 1.0);
        const double turned = wheels > 1 && from[i] == to[i] ? 1 : 1 - left * left * left;
        const QRect window(edge(i), 0, edge(i + 1) - edge(i), rect.height());
        for (const auto &[picture, rise] : {std::pair{&old, turned}, {&fresh, turned - 1}}) {
            const QPoint at = picture->offset() - QPoint(0, qRound(rise * rect.height() * 0.8));
            const QRect seen = picture->rect().translated(at) & window;
            painter.setOpacity(1 - std::abs(rise));
            if (!seen.isEmpty())
                painter.drawImage(rect.topLeft() + seen.topLeft(), *picture, seen.translated(-at));
        }
    }
    painter.setOpacity(1);
}

} // namespace quadwell
