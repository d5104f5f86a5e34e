#pragma once

namespace quadwell {

/// Makes SIGTERM, SIGINT and SIGHUP end the event loop. QuitGuard saves on aboutToQuit().
void exitOnQuitSignals();

} // namespace quadwell
