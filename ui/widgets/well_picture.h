#pragma once

#include "ui/look/look.h"

#include <QPixmap>

namespace quadwell {

/// The bottom of a well in the theme's tiles. `rows` are from the top, parted by spaces, with a
/// tile's letter for each cell. A small letter is the piece to look at, and '*' is where it goes.
/// The other tiles fade by so much.
QPixmap wellPicture(const Look &look, const QString &rows, int cell, double pixelRatio,
                    double fade = 0.35);

/// A board's lowest rows as wellPicture() takes them, with these cells as pieces to look at.
QString pictureRows(const Board &board, int rows,
                    const std::vector<std::pair<PieceType, Cells>> &pieces = {});

} // namespace quadwell
