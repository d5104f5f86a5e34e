#include "engine/storage/game_settings.h"

#include "engine/modes/ladder.h"
#include "engine/modes/setup.h"

namespace quadwell {

namespace settings {

const Setting<QString> kLastMode{"game/mode", "marathon", [](const QString &id) {
                                     return findMode(id.toStdString()) != nullptr;
                                 }};
const Setting<QString> kLastOwnGame{"game/own-game"};
const Setting<QByteArray> kDraftGame{"game/draft"};
const Setting<int> kClassicLevel{"game/classic-level", 0, inRange(0, 29)};

const Setting<QString> kSecondPlayer{"game/second-player"};
const Setting<int> kHandicap{"game/handicap", 0, inRange(-3, 3)};
const Setting<QString> kOutsideBot{"game/outside-bot"};
const Setting<bool> kPracticeGravity{"game/practice-gravity", false};
const Setting<bool> kPracticeSolver{"game/practice-solver", false};
const Setting<bool> kTutorialOffered{"progress/tutorial-offered", false};
const Setting<int> kCountdownLength{"play/countdown", kCountdown, [](const int &length) {
                                        return length == kCountdown || length == kShortCountdown
                                               || length == 0;
                                    }};
const Setting<bool> kHoldWarning{"play/hold-warning", true};

} // namespace settings

namespace {

Setting<int> roundsSetting(const Mode &mode)
{
    return {"game/rounds-of-" + QString::fromUtf8(mode.family()), mode.roundsToWin,
            [](const int &rounds) { return std::ranges::count(kRoundChoices, rounds) > 0; }};
}

Setting<QString> ruleSetSetting(const Mode &mode)
{
    return {"game/rules-of-" + QString::fromUtf8(mode.family())};
}

} // namespace

const RuleSet &chosenRuleSet(const Preferences &preferences, const Mode &mode)
{
    const RuleSet *chosen = findRuleSet(preferences.get(ruleSetSetting(mode)).toStdString());
    return chosen != nullptr && mode.offersRuleSets ? *chosen : allRuleSets().front();
}

void chooseRuleSet(Preferences &preferences, const Mode &mode, const RuleSet &ruleSet)
{
    preferences.set(ruleSetSetting(mode), QString::fromUtf8(ruleSet.id));
}

int chosenRounds(const Preferences &preferences, const Mode &mode)
{
    return mode.opponent ? preferences.get(roundsSetting(mode)) : mode.roundsToWin;
}

void chooseRounds(Preferences &preferences, const Mode &mode, int rounds)
{
    preferences.set(roundsSetting(mode), rounds);
}

RestartPace RestartPace::of(const Preferences &preferences)
{
    const int length = preferences.get(settings::kCountdownLength);
    if (length == kCountdown)
        return {.hold = 400, .countdown = length};
    return {.hold = 250, .countdown = length / 2};
}

} // namespace quadwell
