#include "engine/session/game_request.h"

#include "engine/players/computer_player.h"
#include "engine/storage/game_settings.h"
#include "engine/storage/player_settings.h"

#include <QRandomGenerator>

namespace quadwell {

namespace {

Setup fromMode(const GameRequest &request, const Preferences &preferences)
{
    const Mode &mode = *findMode(request.modeId);
    Setup setup =
        Setup::of(mode, request.difficulty.value_or(chosenDifficulty(preferences)),
                  request.seed.value_or(QRandomGenerator::global()->generate64()),
                  request.ruleSet != nullptr ? *request.ruleSet : chosenRuleSet(preferences, mode));
    setup.rules.startLevel = request.level.value_or(setup.rules.startLevel);
    setup.chosenStart = request.level || request.seed;
    if (mode.opponent && mode.opponent->isComputer())
        setup.seats.back().occupant = request.opponent.value_or(chosenOpponent(preferences));
    setup.roundsToWin = chosenRounds(preferences, mode);
    return setup;
}

} // namespace

GameRequest GameRequest::of(const Mode &mode, const Preferences &preferences)
{
    GameRequest request{.modeId = std::string(mode.id)};
    if (const int level = preferences.get(settings::kClassicLevel);
        mode.offersStartLevel && level != mode.rules.startLevel)
        request.level = level;
    return request;
}

Setup GameRequest::setup(const Preferences &preferences) const
{
    Setup result = given ? *given : fromMode(*this, preferences);
    if (result.modeId == kOwnModeId)
        result.seed = seed.value_or(QRandomGenerator::global()->generate64());
    if (!result.editable)
        result.startTime -= countdown;
    else if (kept)
        result.rules.gravity = preferences.get(settings::kPracticeGravity);
    if (botPlaysAlone)
        result.seats.front().occupant = Occupant::bot(kBotLevels);
    else
        result.seats.front().name = playerName(preferences).toStdString();
    for (int index = 0; Seat &seat : result.seats) {
        seat.handling = seat.occupant.isComputer() ? ComputerPlayer::kHandling
                                                   : seatHandling(preferences, index);
        ++index;
    }
    return result;
}

} // namespace quadwell
