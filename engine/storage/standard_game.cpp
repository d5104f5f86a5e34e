#include "engine/storage/standard_game.h"

#include "engine/formats/game_file.h"
#include "engine/modes/ladder.h"
#include "engine/storage/daily_record.h"
#include "engine/storage/player_settings.h"

#include <algorithm>

namespace quadwell {

namespace {

/// The difficulty that the setup names, if that can be known.
std::optional<Difficulty> difficultyOf(const Setup &setup, const Mode &mode)
{
    const auto &builtIn = builtInDifficulties();
    if (const auto found = std::ranges::find(builtIn, setup.difficultyKey, &Difficulty::key);
        found != builtIn.end())
        return *found;
    // A custom level's key is a hash of its values, of which a mode may hide the speed cap.
    const Rules &rules = setup.rules;
    for (int cap = 1; cap <= kTopSpeedLevel && mode.takesDifficulty; ++cap) {
        Difficulty custom{setup.difficultyKey, setup.difficultyName, rules.startLevel, cap,
                          rules.lockDelay,     rules.previews,       rules.hold,       rules.ghost,
                          rules.turning.kicks, rules.randomizer,     rules.slowdown};
        if (matchesItsKey(custom))
            return custom;
    }
    return std::nullopt;
}

/// The setup that this one claims to be, if there is such a one.
std::optional<Setup> claimedBy(const Setup &setup)
{
    if (const std::optional<Daily> daily = dailyOf(TableId::of(setup)))
        return daily->setup();
    if (const std::optional<OwnGame> game = OwnGame::of(setup)) {
        Setup own = GameFile::setupOf(*game);
        own.seed = setup.seed;
        return own.difficultyKey == setup.difficultyKey && !game->flaw() ? std::optional(own)
                                                                         : std::nullopt;
    }
    const Mode *mode = findMode(setup.modeId);
    const auto difficulty = mode != nullptr ? difficultyOf(setup, *mode) : std::nullopt;
    const RuleSet *ruleSet = findRuleSet(setup.ruleSetId);
    if (!difficulty || ruleSet == nullptr || (ruleSet->parts && !mode->offersRuleSets))
        return std::nullopt;

    Setup given = Setup::of(*mode, *difficulty, setup.seed, *ruleSet);
    if (mode->offersStartLevel)
        given.rules.startLevel = setup.rules.startLevel;
    if (mode->opponent && std::ranges::count(kRoundChoices, setup.roundsToWin) > 0)
        given.roundsToWin = setup.roundsToWin;
    // What the versions of the rules differ in.
    given.rules.timing.dasCut = setup.rules.timing.dasCut;
    given.rules.timing.lateFirstLevelUp = setup.rules.timing.lateFirstLevelUp;
    given.rules.scoring.creditsFullRows = setup.rules.scoring.creditsFullRows;
    return given;
}

} // namespace

bool isStandard(const GameLog &log)
{
    const Setup &setup = log.setup;
    const std::optional<Setup> given = claimedBy(setup);
    return given && setup.rules == given->rules && setup.firstPosition() == given->firstPosition()
           && setup.seed == given->seed && setup.startTime <= 0
           && setup.seats.size() == given->seats.size() && setup.roundsToWin == given->roundsToWin
           && setup.tradesGarbage
           && std::ranges::all_of(setup.seats,
                                  [](const Seat &seat) {
                                      return seat.handicap == Handicap() && !seat.handling.guided;
                                  })
           && std::ranges::all_of(log.inputs,
                                  [](const Input &input) { return input.key() != nullptr; });
}

} // namespace quadwell
