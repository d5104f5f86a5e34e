#pragma once

#include <QPixmap>

namespace quadwell {

/// Drawn, because the first frame would wait for a search of all fonts for such a character.
/// `direction` is up, down or right.
QPixmap drawTriangleIcon(Qt::ArrowType direction, const QColor &color, int size, double pixelRatio);

} // namespace quadwell
