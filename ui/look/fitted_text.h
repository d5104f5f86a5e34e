#pragma once

#include <QColor>
#include <QRect>

class QPainter;

namespace quadwell {

struct TextStyle {
    enum class Face : std::uint8_t {
        Plain,
        Display, ///< Slanted and lit from above, with a shadow, for call-outs.
        Dots,    ///< A console's digits. Other text stays plain.
    };

    int pixelSize = 12;
    QColor colour;
    bool bold = true;
    Qt::Alignment alignment = Qt::AlignCenter;
    Face face = Face::Plain;
};

/// Draws one line with the painter's pen and font. Here and below, left is left in any language.
void drawAligned(QPainter &painter, const QRectF &rect, Qt::Alignment alignment,
                 const QString &text);
/// Draws one line, made smaller as far as it takes to fit: no translation is ever cut off.
void drawFitted(QPainter &painter, const QRect &rect, const QString &text, const TextStyle &style);
/// Likewise, scaled about its centre. The painter's unit must be a device pixel.
void drawZoomed(QPainter &painter, const QRect &rect, const QString &text, const TextStyle &style,
                double zoom);
/// A centred counter on its way from one reading to the next: each digit that changes rolls over,
/// the last one first. The painter's unit must be a device pixel.
void drawRolling(QPainter &painter, const QRect &rect, const QString &from, const QString &to,
                 const TextStyle &style, double progress);

} // namespace quadwell
