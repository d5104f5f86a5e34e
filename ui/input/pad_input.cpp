#include "ui/input/pad_input.h"

#include <algorithm>
#include <array>
#include <vector>

namespace quadwell {
namespace {

constexpr std::array kNames{
    "a",
    "b",
    "x",
    "y",
    "back",
    "guide",
    "start",
    "left-stick-click",
    "right-stick-click",
    "left-shoulder",
    "right-shoulder",
    "dpad-up",
    "dpad-down",
    "dpad-left",
    "dpad-right",
    "stick-left",
    "stick-right",
    "stick-up",
    "stick-down",
    "left-trigger",
    "right-trigger",
};
static_assert(kNames.size() == kPadInputCount);

using Kind = JoystickPart::Kind;

/// By PadInput. The buttons are in the order that plain USB pads have.
const std::vector<JoystickPart> &joystickParts()
{
    static const auto parts = [] {
        std::vector<JoystickPart> all;
        const auto add = [&all](Kind kind, int count, int directions) {
            for (int i = 0; i < count * directions; ++i) {
                const JoystickPart part{kind, i / directions, i % directions};
                if (std::ranges::count(all, part) == 0)
                    all.push_back(part);
            }
        };
        for (const int button : {0, 1, 2, 3, 8, 12, 9, 10, 11, 4, 5})
            all.push_back({Kind::Button, button});
        add(Kind::Hat, 1, 4);
        add(Kind::Axis, 2, 2);
        add(Kind::Button, kJoystickButtons, 1);
        add(Kind::Axis, kJoystickAxes, 2);
        add(Kind::Hat, kJoystickHats, 4);
        return all;
    }();
    return parts;
}

} // namespace

std::optional<PadInput> padInputOf(JoystickPart part)
{
    const auto index = std::ranges::find(joystickParts(), part) - joystickParts().begin();
    return index < kJoystickPartCount ? std::optional(PadInput(index)) : std::nullopt;
}

JoystickPart joystickPartOf(PadInput input)
{
    return joystickParts()[static_cast<int>(input)];
}

QString nameOf(PadInput input)
{
    if (static_cast<int>(input) < kPadInputCount)
        return QString::fromLatin1(kNames[static_cast<int>(input)]);
    const JoystickPart part = joystickPartOf(input);
    const QString number = QString::number(part.index + 1);
    if (part.kind == Kind::Axis)
        return "axis-" + number + std::array{"-minus", "-plus"}[part.direction];
    if (part.kind == Kind::Hat)
        return "hat-" + number + std::array{"-up", "-down", "-left", "-right"}[part.direction];
    return "button-" + number;
}

std::optional<PadInput> parsePadInput(const QString &name)
{
    const QString wanted = name.trimmed().toLower();
    for (int i = 0; i < kJoystickPartCount; ++i) {
        if (wanted == nameOf(static_cast<PadInput>(i)))
            return static_cast<PadInput>(i);
    }
    return std::nullopt;
}

} // namespace quadwell
