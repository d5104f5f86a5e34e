#pragma once

#include "tests/support/app.h"

namespace quadwell::test {

/// A Marathon on Normal.
ScoreRow gameOf(const Player &player, std::int64_t score, int daysAgo = 0);
/// Waits until the rows are saved, so that nothing rebuilds a page behind a test's back.
void store(App &app, const QList<ScoreRow> &rows);
void openPage(App &app, const QString &action);
/// One column of the list, from the top.
QStringList listed(const App &app, int column);
/// Picks an item of a drop-down list by its text.
bool pick(const App &app, const QString &picker, const QString &item);

} // namespace quadwell::test
