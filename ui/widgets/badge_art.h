#pragma once

#include "ui/look/look.h"

#include <QPixmap>

#include <string_view>

namespace quadwell {

/// A badge's emblem, by its id, in a square of `size` logical pixels. It is grey until earned.
QPixmap badgeArt(const Look &look, std::string_view badge, bool earned, int size,
                 double pixelRatio);

} // namespace quadwell
