#pragma once

#include "engine/rules/button.h"
#include "engine/storage/preferences.h"
#include "ui/input/pad_input.h"

#include <QCoreApplication>

namespace quadwell {

/// The game's buttons, and then the commands.
enum class Action : std::uint8_t {
    Left = indexOf(Button::Left),
    Right = indexOf(Button::Right),
    SoftDrop = indexOf(Button::SoftDrop),
    HardDrop = indexOf(Button::HardDrop),
    Clockwise = indexOf(Button::Clockwise),
    Anticlockwise = indexOf(Button::Anticlockwise),
    HalfTurn = indexOf(Button::HalfTurn),
    Hold = indexOf(Button::Hold),
    Pause = kKeyButtons.size(),
    Restart,
    Hint,
    Solve,
};
inline constexpr int kActionCount = int(Action::Solve) + 1;

constexpr Action actionOf(Button button)
{
    return static_cast<Action>(button);
}

/// Two people at one keyboard need other keys than one alone.
enum class Profile : std::uint8_t { Solo, LeftPlayer, RightPlayer };

/// A physical key or a PadInput.
struct Control {
    enum class Device : std::uint8_t { None, Keyboard, Pad };

    Device device = Device::None;
    int code = 0;

    QString label(PadFamily family = PadFamily::Xbox) const;
    bool operator==(const Control &) const = default;
};

/// One profile's controls, as stored in the preferences.
class Bindings {
    Q_DECLARE_TR_FUNCTIONS(Bindings)

public:
    /// Each action has two keys, then two pad inputs.
    static constexpr int kSlots = 4;

    Bindings(const Preferences &preferences, Profile profile);

    static Control::Device deviceOf(int slot);
    static void bind(Preferences &preferences, Profile profile, Action action, int slot,
                     Control control);
    static void restoreDefaults(Preferences &preferences, Profile profile);
    static QString title(Action action);

    Control at(Action action, int slot) const { return m_controls[indexOf(action)][slot]; }
    /// Every action that the control is bound to; more than one is a conflict.
    std::vector<Action> actionsOf(Control control) const;
    /// The labels of an action's keys.
    QStringList keyLabels(Action action) const;

private:
    std::array<std::array<Control, kSlots>, kActionCount> m_controls;
};

} // namespace quadwell
