#include "ui/audio/music_picker.h"

#include <algorithm>

namespace quadwell {
namespace {

using music::Tune;
using Phase = music::Scene::Phase;
using State = GameModel::State;

constexpr int kLevelsPerLayer = 3;
constexpr int kLinesPerLayer = 15;
constexpr Millis kLastSeconds = 15'000;

Tune tuneOf(const Setup &setup)
{
    if (setup.seats.size() > 1)
        return Tune::Versus;
    if (setup.editable || setup.rules.neverLost)
        return Tune::Calm;
    return setup.rules.timing.control == Timing::Control::Frames ? Tune::Classic : Tune::Driving;
}

/// The games that show no level are short, so they start fuller and grow by lines.
int layersOf(const Match &match)
{
    const Game &game = match.game();
    const int layers = match.setup().shows(Figure::Level) ? 1 + game.level() / kLevelsPerLayer
                                                          : 2 + game.tally().lines / kLinesPerLayer;
    return std::min(layers, music::kLayers);
}

Phase phaseOf(const GameModel &model)
{
    const Match &match = model.match();
    if (model.state() == State::Paused)
        return Phase::Paused;
    // One exercise follows another, and the music carries on through them.
    if (model.state() != State::Over || match.setup().editable)
        return Phase::Playing;
    const bool twoPeople = match.seats() > 1 && match.setup().opponent()->isPerson();
    return twoPeople || match.status() == Status::Finished ? Phase::Won : Phase::Lost;
}

} // namespace

music::Scene sceneOf(const GameModel *model, bool stackInDanger)
{
    if (model == nullptr || model->state() == State::Idle)
        return {Tune::Menu};
    // A replay is stopped, wound and sped up, and no music could keep step with that.
    if (model->state() == State::Watching)
        return {};
    const Match &match = model->match();
    const bool timeRunningOut = match.game().rules().goal.timeLimit > 0
                                && figureOf(Figure::TimeLeft, match.game()) < kLastSeconds;
    return {tuneOf(match.setup()), phaseOf(*model), layersOf(match),
            stackInDanger || timeRunningOut};
}

} // namespace quadwell
