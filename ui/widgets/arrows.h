#pragma once

class QKeyEvent;
class QWidget;

/// Working a page with four arrows and Enter, which is all that a pad has.
namespace quadwell {

enum class TextFields : bool { Skip, Enter };

/// Gives the focus to the nearest control in `root` that lies the arrow's way, and scrolls to it.
/// False if the key is no arrow.
bool moveFocus(QWidget &root, int key, TextFields textFields = TextFields::Enter);

/// An event filter's answer for the control that has the focus. Left and right change a slider,
/// number or combo box; up and down pass on to its parents, so that no control is a trap. Enter
/// opens a combo box, and from a pad it opens a text field in a grid of letters.
bool steerControl(QWidget &control, QKeyEvent &event);

} // namespace quadwell
