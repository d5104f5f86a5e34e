#pragma once

#include "ui/look/theme.h"

class QStyle;

namespace quadwell {

/// Fusion, which honours a theme's palette, with an Alt tap that leaves the keyboard with the game.
/// `base` names another of Qt's styles in its place.
QStyle *createStyle(const QString &base = {});

/// resources/screens.qss with the theme's colours, and its sizes times `scale`.
QString styleSheetFor(const Theme &theme, double scale);

} // namespace quadwell
