#pragma once

#include <QMargins>

class QBoxLayout;
class QWidget;

/// What Qt leaves undone when it mirrors a screen for a right-to-left language, and the parts that
/// it must not mirror.
namespace quadwell {

/// Swaps left and right on a mirrored screen, whichever way the text itself runs.
Qt::Alignment sideFor(Qt::Alignment alignment);
QMargins marginsFor(const QMargins &margins);
/// The arrow key that points the way one reads.
Qt::Key onwardKey();

/// For what keeps its sides in every language: keys, seats, and time that runs along a line.
void keepFromLeft(QWidget &widget);
void keepFromLeft(QBoxLayout &row);

} // namespace quadwell
