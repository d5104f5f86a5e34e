#pragma once

#include <QByteArray>

namespace quadwell {

/// An INI file's text, made fit for QSettings, which reads the keys and values from it.
///
/// As it is, QSettings lets one stray quote swallow the rest of a file, knows neither byte order
/// marks nor "#" comments, and drops a hand-typed value's semicolons, quotes and backslashes.
struct IniText {
    /// The last line of a file that is whole.
    static constexpr const char *kEndLine = "endOfFile=true";

    /// With a good copy to fall back on, it also drops a last line that was cut, and the lines
    /// under a broken section header.
    static IniText tidy(const QByteArray &bytes, bool haveCopy);

    QByteArray utf8;
    bool changed = false; ///< Otherwise the file itself can be read.
    bool linesDropped = false;
    bool notUtf8 = false; ///< Letters of a value were lost to U+FFFD.
};

} // namespace quadwell
