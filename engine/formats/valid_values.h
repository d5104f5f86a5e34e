#pragma once

#include <QString>
#include <QStringList>

/// What may be stored, in settings, scores and replays alike.
namespace quadwell {

/// For players and custom difficulties, in UTF-16 units, as QLineEdit counts.
inline constexpr int kLongestName = 40;
/// The least that a difficulty or a replay may set, in ms. It bounds the pieces in a log.
inline constexpr int kMinLockDelay = 100;

/// One trimmed line of at most kLongestName, without control characters.
QString cleanName(const QString &name);
/// The name, with a number if it is taken in any letter case.
QString unusedNameLike(const QString &wanted, const QStringList &taken);
/// Whether this can name a mode or a difficulty: lower-case ASCII letters, digits, "-" and "_".
bool isPlainKey(const QString &key);

} // namespace quadwell
