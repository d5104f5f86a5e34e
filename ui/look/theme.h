#pragma once

#include "engine/rules/board.h"

#include <QColor>
#include <QPalette>

class QPainter;
class QRect;

namespace quadwell {

enum class TileStyle : std::uint8_t { Soft, Bevel, Flat, Console };

/// The colours of one theme, from resources/themes/ID.json or a player's own file.
struct Theme {
    TileStyle tileStyle = TileStyle::Soft;
    QColor backgroundTop;
    QColor backgroundBottom;
    QColor panel;
    QColor border;
    QColor well;
    QColor grid;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor danger;
    std::array<QColor, 8> tiles;
    double scenery = 1;      ///< How strongly the landscape shows, from 0 to 1.
    bool consoleLook = true; ///< Games played frame by frame may bring their own colours.

    /// The built-in ones.
    static QStringList ids();
    static Theme load(const QString &id);
    /// A built-in id or the name of a theme file, which need not exist.
    static bool isIdLike(const QString &id);

    const QColor &colourOf(Tile tile) const { return tiles[indexOf(tile)]; }
    /// Scales every corner radius: the retro and high-contrast themes are square.
    double roundness() const { return tileStyle == TileStyle::Soft ? 1 : 0; }
    bool isPixelArt() const
    {
        return tileStyle == TileStyle::Bevel || tileStyle == TileStyle::Console;
    }
    bool isDark() const { return well.lightness() < 128; }
    QPalette palette() const;
    /// Paints part of the plain background of a widget that is `height` tall.
    void paintBackground(QPainter &painter, const QRect &part, int height) const;
};

QColor mixed(const QColor &from, const QColor &to, double share);
/// Both as WCAG 2 defines them.
double luminance(const QColor &colour);
double contrast(const QColor &a, const QColor &b);
QColor withAlpha(QColor colour, double alpha);

} // namespace quadwell
