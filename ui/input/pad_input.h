#pragma once

#include <QString>

#include <optional>

namespace quadwell {

/// Anything on a pad that can be down or up. A button is named for its place on an Xbox pad, in the
/// order of SDL's own list. The values after these are a joystick's further parts.
enum class PadInput : std::uint8_t {
    A,
    B,
    X,
    Y,
    Back,
    Guide,
    Start,
    LeftStickClick,
    RightStickClick,
    LeftShoulder,
    RightShoulder,
    DpadUp,
    DpadDown,
    DpadLeft,
    DpadRight,
    StickLeft,
    StickRight,
    StickUp,
    StickDown,
    LeftTrigger,
    RightTrigger,
};
inline constexpr int kPadInputCount = static_cast<int>(PadInput::RightTrigger) + 1;

/// Decides what is printed on the buttons. A Joystick is a device that SDL has no mapping for.
enum class PadFamily : std::uint8_t { Xbox, PlayStation, Nintendo, Joystick };

/// A joystick's button, or one direction of an axis or a hat.
struct JoystickPart {
    enum class Kind : std::uint8_t { Button, Axis, Hat };

    Kind kind = Kind::Button;
    int index = 0;
    int direction = 0; ///< Of an axis: minus, plus. Of a hat: up, down, left, right.

    bool operator==(const JoystickPart &) const = default;
};

inline constexpr int kJoystickButtons = 64;
inline constexpr int kJoystickAxes = 16;
inline constexpr int kJoystickHats = 4;
/// Every PadInput is less than this.
inline constexpr int kJoystickPartCount = kJoystickButtons + 2 * kJoystickAxes + 4 * kJoystickHats;

/// The first hat, two axes and thirteen buttons stand for a pad's, so the defaults work.
std::optional<PadInput> padInputOf(JoystickPart part);
JoystickPart joystickPartOf(PadInput input);

/// Untranslated and stable, for settings: "a", "dpad-left", "stick-up", "left-trigger",
/// "button-14", "axis-3-minus", "hat-2-up".
QString nameOf(PadInput input);
/// Ignores letter case and surrounding space.
std::optional<PadInput> parsePadInput(const QString &name);

} // namespace quadwell
