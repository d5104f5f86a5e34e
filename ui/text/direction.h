#pragma once

#include <QStringList>

/// Text that runs both ways: a Latin name in an Arabic sentence, or the reverse. The marks that
/// these add are invisible, and text that runs only from the left gets none.
namespace quadwell {

/// Whether the game's language is read from the right, which mirrors the screens.
bool mirrored();

/// Keeps a name, key, path or figure in its own order, whatever stands around it.
QString isolated(const QString &text);
/// For text that stands alone where Qt would lay it out in the screen's direction.
QString inOwnDirection(const QString &text);
/// "Marathon · Normal", in reading order.
QString dotted(QStringList parts);
/// The arrow that means "and then".
QString onwardArrow();
/// For text that the player goes on to edit.
QString withoutMarks(QString text);

/// Makes a right-to-left translation start from the right, and isolates each placeholder except
/// one that is joined to the word before it.
QString markedForRightToLeft(QString translation);

} // namespace quadwell
