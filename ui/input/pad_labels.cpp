#include "ui/input/pad_labels.h"

#include <array>

namespace quadwell {
namespace {

struct Printed {
    PadInput input;
    std::array<const char *, 3> labels; ///< By PadFamily.
};

// What is printed on a pad stays untranslated.
constexpr auto kPrinted = std::to_array<Printed>({
    {PadInput::A, {"A", "✕", "B"}},
    {PadInput::B, {"B", "○", "A"}},
    {PadInput::X, {"X", "□", "Y"}},
    {PadInput::Y, {"Y", "△", "X"}},
    {PadInput::Back, {"Back", "Share", "−"}},
    {PadInput::Guide, {"Guide", "PS", "Home"}},
    {PadInput::Start, {"Start", "Options", "+"}},
    {PadInput::LeftStickClick, {"LS", "L3", "LS"}},
    {PadInput::RightStickClick, {"RS", "R3", "RS"}},
    {PadInput::LeftShoulder, {"LB", "L1", "L"}},
    {PadInput::RightShoulder, {"RB", "R1", "R"}},
    {PadInput::LeftTrigger, {"LT", "L2", "ZL"}},
    {PadInput::RightTrigger, {"RT", "R2", "ZR"}},
});

QString arrow(int index)
{
    return QStringLiteral("↑↓←→").mid(index, 1);
}

} // namespace

QString PadLabels::of(PadInput input, PadFamily family)
{
    if (input >= PadInput::DpadUp && input <= PadInput::DpadRight)
        return arrow(int(input) - int(PadInput::DpadUp));
    if (input >= PadInput::StickLeft && input <= PadInput::StickDown)
        return tr("Stick %1").arg(arrow((int(input) - int(PadInput::StickLeft) + 2) % 4));
    for (const Printed &printed : kPrinted) {
        if (printed.input == input && family != PadFamily::Joystick)
            return printed.labels[int(family)];
    }
    return ofJoystick(input);
}

QString PadLabels::ofJoystick(PadInput input)
{
    const JoystickPart part = joystickPartOf(input);
    const QString number = QString::number(part.index + 1);
    if (part.kind == JoystickPart::Kind::Axis)
        return tr("Axis %1").arg(number + (part.direction == 0 ? "−" : "+"));
    if (part.kind == JoystickPart::Kind::Hat)
        return tr("Hat %1", "a joystick's four-way switch").arg(number + arrow(part.direction));
    return tr("Button %1").arg(number);
}

} // namespace quadwell
