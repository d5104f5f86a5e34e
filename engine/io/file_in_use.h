#pragma once

#include <functional>

namespace quadwell {

/// Windows will not replace or remove a file while anyone has it open: another copy of the game, a
/// virus scanner, a backup. There `attempt` is repeated until it returns true or a second is over.
void retryWhileInUse(const std::function<bool()> &attempt);

} // namespace quadwell
