#pragma once

#include "ui/look/theme.h"

namespace quadwell {

/// A pane of tinted glass over the backdrop. `cell` sets the size of its corners.
void paintCard(QPainter &painter, const QRect &rect, const Theme &theme, int cell,
               double opacity = 1);
/// A solid label with round ends, unless the theme is square.
void paintPill(QPainter &painter, const QRect &rect, const QString &text, const QColor &colour,
               const Theme &theme);
/// For back-to-backs and records.
QColor goldOf(const Theme &theme);
/// From the colour of text, through gold, to red, as a combo grows.
QColor heatOf(int combo, const Theme &theme);
/// A tile's colour, made fit for text and light on the backdrop.
QColor inkOf(Tile tile, const Theme &theme);

} // namespace quadwell
