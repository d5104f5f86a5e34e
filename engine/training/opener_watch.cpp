#include "engine/training/opener_watch.h"

#include "engine/training/milestones.h"
#include "engine/training/opener_book.h"

namespace quadwell {

const Opener *openerIn(const GameLog &log)
{
    std::vector<std::vector<Placed>> rounds(1);
    int risen = 0;
    Playback playback(log);
    for (Events events; playback.step(events); events.clear()) {
        for (const Event &event : events) {
            if (event.seat != 0)
                continue;
            if (event.is<Event::Started>()) {
                rounds.emplace_back();
                risen = 0;
            } else if (const auto *rise = event.as<Event::GarbageRose>()) {
                risen += rise->rows;
            } else if (const auto *lock = event.as<Event::Locked>()) {
                rounds.back().push_back({lock->piece, lock->clear.spin, lock->rows, risen});
            }
        }
    }
    for (const std::vector<Placed> &round : rounds) {
        if (const std::optional<OpenerMatch> match = findOpener(openerBook(), round))
            return match->opener;
    }
    return nullptr;
}

OpenerWatch::OpenerWatch(Preferences &preferences, GameKeeper &keeper, QObject *parent)
    : QObject(parent)
{
    connect(&keeper, &GameKeeper::finished, this, [this, &preferences](const Replay &replay) {
        const Setting<QString> opener{
            Preferences::keyOf(replay.owner, milestones::kVersusOpener.key)};
        const Setup &setup = replay.log.setup;
        if (setup.modeId != "versus" || !setup.seats.front().occupant.isPerson()
            || !preferences.get(opener).isEmpty())
            return;
        m_job.start([log = replay.log](const Job::Control &) { return openerIn(log); },
                    [&preferences, opener](const Opener *found) {
                        if (found != nullptr)
                            preferences.set(opener, QString::fromStdString(found->id));
                    });
    });
}

} // namespace quadwell
