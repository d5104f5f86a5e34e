#pragma once

#include "engine/players/computer_player.h"
#include "tests/support/play.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

namespace quadwell::test {

/// Runs the event loop until another thread or process has made `done` true.
template <class Done>
bool waitUntil(Done done)
{
    constexpr int patience = 60'000;
    const QDeadlineTimer deadline(patience);
    QTimer wakeUp;
    wakeUp.start(1);
    while (!done() && !deadline.hasExpired())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return done();
}

/// A model on a clock that stands still while a player thinks.
struct Table {
    static constexpr Millis kTick = 4;

    Millis now = 0;
    GameModel model{[this] { return now; }};

    const Game &game(int seat = 0) const { return model.match().game(seat); }

    /// False if `done` is still false after this much game time.
    template <class Done>
    bool play(ComputerPlayer &player, Millis longest, Done done)
    {
        for (const Millis end = now + longest; now < end && !done(); now += kTick) {
            player.catchUp();
            if (player.thinking() && !waitUntil([&] { return !player.thinking(); }))
                return false;
        }
        return done();
    }

    bool playPieces(ComputerPlayer &player, int seat, int pieces)
    {
        return play(player, 5000 * pieces, [&] { return game(seat).tally().pieces >= pieces; });
    }
};

} // namespace quadwell::test
