#pragma once

#include "engine/io/result.h"
#include "ui/look/theme.h"

#include <QCoreApplication>

namespace quadwell {

/// Reads the format that docs/themes.md describes.
class ThemeFile {
    Q_DECLARE_TR_FUNCTIONS(ThemeFile)

public:
    static constexpr int kVersion = 1;

    /// The error names the line, or the key with its value and range, but not the file.
    static Result<Theme> parse(const QByteArray &bytes);
    static Result<Theme> read(const QString &path);
};

} // namespace quadwell
