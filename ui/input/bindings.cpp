#include "ui/input/bindings.h"

#include "ui/input/pad_labels.h"
#include "ui/input/physical_key.h"

namespace quadwell {
namespace {

using Device = Control::Device;
using Pair = std::array<const char *, 2>;

constexpr const char *kUnbound = "none";

struct Defaults {
    const char *name;
    std::array<Pair, 3> keys; ///< By Profile.
    Pair pad;
};

constexpr std::array<Defaults, kActionCount> kDefaults{{
    {"left", {{{"Left"}, {"A"}, {"Left"}}}, {"dpad-left", "stick-left"}},
    {"right", {{{"Right"}, {"D"}, {"Right"}}}, {"dpad-right", "stick-right"}},
    {"soft", {{{"Down"}, {"S"}, {"Down"}}}, {"dpad-down", "stick-down"}},
    {"hard", {{{"Space"}, {"Space"}, {"Return"}}}, {"dpad-up", "y"}},
    {"cw", {{{"Up", "X"}, {"W"}, {"Up"}}}, {"b"}},
    {"ccw", {{{"Z"}, {"Q"}, {","}}}, {"a"}},
    {"half", {{{"A"}, {"E"}, {"."}}}, {"x"}},
    {"hold", {{{"C", "Shift"}, {"C"}, {"/"}}}, {"left-shoulder", "right-shoulder"}},
    {"pause", {{{"P", "Esc"}, {"P", "Esc"}, {}}}, {"start"}},
    {"restart", {{{"R"}, {}, {}}}, {"back"}},
    {"hint", {{{"H"}, {}, {}}}, {"left-trigger"}},
    {"solve", {{{"F"}, {}, {}}}, {"right-trigger"}},
}};

QString groupOf(Profile profile)
{
    return std::array{"controls-solo", "controls-left", "controls-right"}[indexOf(profile)];
}

Control parse(Device device, const QString &text)
{
    if (device == Device::Pad) {
        const auto input = parsePadInput(text);
        return input ? Control{device, int(*input)} : Control{};
    }
    const int key = parseKeyName(text.trimmed());
    return key != 0 ? Control{device, key} : Control{};
}

Setting<QString> settingOf(Profile profile, Action action, int slot)
{
    const Defaults &defaults = kDefaults[indexOf(action)];
    const Device device = Bindings::deviceOf(slot);
    const char *fallback =
        (device == Device::Pad ? defaults.pad : defaults.keys[indexOf(profile)])[slot % 2];
    return {groupOf(profile) + '/' + defaults.name
                + std::array{"-key1", "-key2", "-pad1", "-pad2"}[slot],
            fallback != nullptr ? fallback : kUnbound, [device](const QString &text) {
                return text.compare(kUnbound, Qt::CaseInsensitive) == 0
                       || parse(device, text) != Control{};
            }};
}

} // namespace

QString Control::label(PadFamily family) const
{
    if (device == Device::None)
        return {};
    return device == Device::Pad ? PadLabels::of(PadInput(code), family) : keyLabel(code);
}

Bindings::Bindings(const Preferences &preferences, Profile profile)
{
    for (int action = 0; action < kActionCount; ++action) {
        for (int slot = 0; slot < kSlots; ++slot) {
            const QString text = preferences.get(settingOf(profile, Action(action), slot));
            if (text != kUnbound)
                m_controls[action][slot] = parse(deviceOf(slot), text);
        }
    }
    // Stored controls may be older than this action, and its defaults give way to them.
    for (int slot = 0; slot < kSlots; ++slot) {
        Control &control = m_controls[indexOf(Action::Solve)][slot];
        const QString fallback = settingOf(profile, Action::Solve, slot).fallback;
        if (actionsOf(control).size() > 1 && control == parse(deviceOf(slot), fallback))
            control = {};
    }
}

Device Bindings::deviceOf(int slot)
{
    return slot < 2 ? Device::Keyboard : Device::Pad;
}

void Bindings::bind(Preferences &preferences, Profile profile, Action action, int slot,
                    Control control)
{
    QString text = kUnbound;
    if (control.device == Device::Pad)
        text = nameOf(PadInput(control.code));
    else if (control.device == Device::Keyboard)
        text = storedKeyName(control.code);
    preferences.set(settingOf(profile, action, slot), text);
}

void Bindings::restoreDefaults(Preferences &preferences, Profile profile)
{
    preferences.remove(groupOf(profile));
}

QString Bindings::title(Action action)
{
    return QStringList{tr("Move left"),
                       tr("Move right"),
                       tr("Soft drop"),
                       tr("Hard drop"),
                       tr("Turn right", "rotate clockwise"),
                       tr("Turn left", "rotate anticlockwise"),
                       tr("Half turn"),
                       tr("Hold"),
                       tr("Pause"),
                       tr("Restart (long press)"),
                       tr("Hint"),
                       tr("Perfect clear?")}[int(action)];
}

std::vector<Action> Bindings::actionsOf(Control control) const
{
    std::vector<Action> actions;
    for (int action = 0; action < kActionCount && control != Control{}; ++action) {
        if (std::ranges::count(m_controls[action], control) > 0)
            actions.push_back(Action(action));
    }
    return actions;
}

QStringList Bindings::keyLabels(Action action) const
{
    QStringList labels;
    for (const Control control : m_controls[indexOf(action)]) {
        if (control.device == Device::Keyboard)
            labels << control.label();
    }
    return labels;
}

} // namespace quadwell
