#pragma once

#include "engine/solver/book.h"

#include <QString>

namespace quadwell {

/// The files in resources/openers, in the order of teaching. Any thread may ask.
const Book &openerBook();
/// Null if the book has none of this id.
const Opener *bookOpener(const QString &id);

/// In the player's language.
QString nameOf(const Opener &opener);
QString textOf(const Opener &opener);

} // namespace quadwell
