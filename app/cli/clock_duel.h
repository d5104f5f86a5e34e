#pragma once

#include "app/cli/command.h"
#include "engine/modes/mode.h"

namespace quadwell::cli {

/// Plays two built-in bots against each other in simulated real time. Returns the summary.
QJsonObject duelOnTheClock(const QStringList &names, int games, std::uint64_t firstSeed,
                           const RuleSet &ruleSet, bool progress);
/// The fields that every duel reports.
QJsonObject scoreOf(int games, int firstWins, int secondWins);

} // namespace quadwell::cli
