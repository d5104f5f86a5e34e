#pragma once

#include "ui/look/theme.h"

#include <QPixmap>

namespace quadwell {

enum class Mood : std::uint8_t { Calm, Worried, Glad, Beaten };

/// The face of the opponent on a rung, in a square of `size` logical pixels.
QPixmap rivalFace(const Theme &theme, int rung, Mood mood, int size, double pixelRatio);

} // namespace quadwell
