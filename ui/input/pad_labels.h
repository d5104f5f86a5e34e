#pragma once

#include "ui/input/pad_input.h"

#include <QCoreApplication>

namespace quadwell {

/// What a player calls the parts of a pad.
class PadLabels {
    Q_DECLARE_TR_FUNCTIONS(PadLabels)

public:
    static QString of(PadInput input, PadFamily family);

private:
    static QString ofJoystick(PadInput input);
};

} // namespace quadwell
