#pragma once

#include <QString>

#include <cstdio>

/// Where the two programs meet whoever started them.
namespace quadwell {

/// Makes the standard streams carry UTF-8 unchanged, and waits exact to the millisecond.
void prepareCommandLineProgram();
/// Prints for the game, which may have been started without a console.
void tellUser(const QString &text, std::FILE *stream);
/// True if the environment names no display, on a system where it must.
bool lacksDisplay();

} // namespace quadwell
