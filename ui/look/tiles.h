#pragma once

#include "ui/look/theme.h"

#include <QPixmap>
#include <QRegion>

namespace quadwell {

/// A theme's tiles at one size in device pixels, each drawn on first use. Blitting these is ten
/// times quicker than drawing their gradients.
class Tiles {
public:
    enum class Form : std::uint8_t {
        Solid,
        Ghost,
        InWell, ///< Opaque, over the well's floor and grid, so it needs no blending. May be Empty.
    };

    Tiles() = default;
    Tiles(Theme theme, bool patterns, int size);

    int size() const { return m_size; }
    const QPixmap &pixmap(Tile tile, Form form = Form::Solid) const;
    /// Centres a piece on a point, in the given tile's colour.
    void drawCentred(QPainter &painter, const Cells &shape, Tile tile, QPoint centre) const;

private:
    Theme m_theme;
    bool m_patterns = false;
    int m_size = 0;
    mutable std::array<std::array<QPixmap, 3>, indexOf(Tile::Empty) + 1> m_cache;
};

/// Makes the painter's unit one device pixel, so that tiles stay sharp at 125% and 150%.
void useDevicePixels(QPainter &painter);
/// Between logical and device pixels. At 125% a widget may start in the middle of a device pixel.
QRegion scaledOutward(const QRegion &region, double factor);

} // namespace quadwell
