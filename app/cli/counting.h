#pragma once

#include "app/cli/command.h"
#include "app/cli/json.h"
#include "engine/formats/fumen_problem.h"
#include "engine/solver/queue_set.h"

/// What the commands that count a pattern's queues have in common.
namespace quadwell::cli {

/// --threads and --progress.
QList<QCommandLineOption> effortOptions();
Effort effortOf(const Arguments &arguments);

/// A case's `fumen`. Both members are empty if the case has none.
struct CaseFumen {
    std::vector<FumenPage> pages;
    FinderOptions options; ///< From the first page. They are defaults for the case's fields.
};

/// Fails if the case has both `fumen` and the field `boardKey`.
CaseFumen readCaseFumen(const JsonField &fields, const QString &boardKey);
/// An invalid pattern fails with the position of the error.
Pattern readPattern(const JsonField &fields, const FinderOptions &defaults);
Hold readHold(const JsonField &fields, const FinderOptions &defaults);
/// Sets `warning` if `length`, that of the field `key`, is below `requiredLength`.
void warnIfQueueTooShort(QJsonObject &answer, const QString &key, int length, int requiredLength);
/// Fails if the pattern, cut to the pieces that matter, has more than kMostQueues.
void requireCountable(const Pattern &cut);

} // namespace quadwell::cli
