#pragma once

#include "ui/look/theme.h"

#include <QPainterPath>

#include <vector>

namespace quadwell {

/// One landscape. Its colours are the pure ones: a theme tones them down.
struct Scene {
    enum class Land : std::uint8_t { Forest, Peaks, Sea, Dunes, City, Mesas };
    enum class Sky : std::uint8_t { Moon, Sun, Aurora, Planet };

    struct Shape {
        QPainterPath outline;
        QBrush brush;
    };

    int number = 0;
    Land land = Land::Forest;
    Sky sky = Sky::Moon;
    QColor zenith;
    QColor glow;
    QColor partner;    ///< Goes with the glow, and is easily told from it.
    bool duel = false; ///< The sun or the moon stands between two wells.

    /// From 0. Ten sets of colours come round again, each time over other land.
    static Scene numbered(int number);

    /// The picture, from back to front. A theme of pixels gets bands in place of gradients.
    std::vector<Shape> shapes(const Theme &theme, QSize size) const;
    /// For the well's walls.
    QColor accent(const Theme &theme) const;
    /// The theme as an old console would show it in this scene, unless it wants to stay as it is.
    Theme onConsole(const Theme &theme) const;
};

} // namespace quadwell
