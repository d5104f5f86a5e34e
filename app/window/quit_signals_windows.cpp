#include "app/window/quit_signals.h"

namespace quadwell {

/// A Windows GUI process gets no such signals. Qt emits aboutToQuit() when the user signs out.
void exitOnQuitSignals() { }

} // namespace quadwell
