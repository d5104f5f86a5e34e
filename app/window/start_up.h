#pragma once

#include <future>

namespace quadwell {

/// Reads the system's font configuration on another thread, which Qt would do for the first text.
/// Call it once the locale and the environment are set. The future waits for it when destroyed.
[[nodiscard]] std::future<void> prepareFonts();

/// Hands back to the system what the start allocated and has freed again.
void releaseFreedMemory();

} // namespace quadwell
