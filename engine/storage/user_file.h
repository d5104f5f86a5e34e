#pragma once

#include <QString>

namespace quadwell {

/// Deletes a file at a player's request. Returns a translated error, empty if the file is gone.
[[nodiscard]] QString deleteUserFile(const QString &path);

} // namespace quadwell
