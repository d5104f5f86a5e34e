#include "engine/modes/feats.h"

#include "engine/modes/daily.h"

namespace quadwell {
namespace {

bool earnsFeats(const Setup &setup, int seat)
{
    const bool setBoard = setup.start && setup.startTime <= 0 && setup.modeId != kDailyModeId;
    return seat < std::ssize(setup.seats) && setup.seats[seat].occupant.isPerson()
           && !setup.editable && !setBoard && setup.board.height() == 0
           && !setup.rules.shaft.narrow();
}

/// Moves the running counts on by one lock.
void count(Feats &running, const Event::Locked &lock, bool judgesFinesse)
{
    const Clear &clear = lock.clear;
    running.biggestClear = clear.lines;
    running.biggestTSpin = clear.spin == Spin::Full ? clear.lines : 0;
    running.clearsInARow = clear.lines > 0 ? running.clearsInARow + 1 : 0;
    if (clear.lines > 0)
        running.backToBacks = clear.backToBack ? running.backToBacks + 1 : 0;
    const bool faultless = judgesFinesse && lock.finesseFaults == 0;
    running.faultlessLines = faultless ? running.faultlessLines + clear.lines : 0;
    running.perfectClears += int(clear.perfect);
}

} // namespace

Feats Feats::of(const GameLog &log, int seat)
{
    if (!earnsFeats(log.setup, seat))
        return {};
    const bool judgesFinesse = log.setup.rules.timing.control == Timing::Control::Continuous;
    Feats best;
    Feats running;
    Playback playback(log);
    for (Events events; playback.step(events); events.clear()) {
        for (const Event &event : events) {
            if (event.is<Event::Started>()) {
                running = {.perfectClears = running.perfectClears};
            } else if (const auto *lock = event.as<Event::Locked>(); lock && event.seat == seat) {
                count(running, *lock, judgesFinesse);
                best = best.bestWith(running);
            }
        }
    }
    return best;
}

Feats Feats::bestWith(const Feats &other) const
{
    Feats best;
    for (const auto &[name, field] : kFeatFields)
        best.*field = std::max(this->*field, other.*field);
    return best;
}

} // namespace quadwell
