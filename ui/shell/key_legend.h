#pragma once

#include "ui/input/bindings.h"
#include "ui/widgets/kit.h"

namespace quadwell {

/// Key caps with what they do, in two columns. With a pad, its buttons follow the keys.
QLayout *keyLegend(const Kit &kit, const Bindings &bindings, const std::vector<Action> &actions,
                   std::optional<PadFamily> pad = {});

} // namespace quadwell
