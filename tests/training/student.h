#pragma once

#include "engine/movegen/key_path.h"
#include "engine/solver/book.h"
#include "engine/training/drill_attempt.h"
#include "engine/training/exercise.h"

namespace quadwell::test {

/// Plays an attempt with the keys of a real game, and goes back when it is told of a slip.
struct Student {
    DrillAttempt attempt;
    std::vector<Placed> placed;
    std::vector<Clear> clears; ///< Of the locks that cleared rows.

    Game game() const
    {
        Game started(practiceSetup(attempt.position()).rules, {}, attempt.position());
        Events events;
        started.advanceTo(0, events);
        return started;
    }

    /// The keys end with a hard drop or with hold.
    std::optional<Slip> tap(const std::vector<Button> &keys)
    {
        Game played = game();
        for (const Button key : keys) {
            Events events;
            played.tap(key, events);
            if (firstOf<Event::Held>(events) != nullptr) {
                if (auto slip = attempt.hold(played.position()))
                    return slip;
                played = game();
            } else if (const auto *lock = firstOf<Event::Locked>(events)) {
                if (auto slip = attempt.lock(*lock, played.position()))
                    return slip;
                placed.push_back({lock->piece, lock->clear.spin, lock->rows});
                if (lock->clear.lines > 0)
                    clears.push_back(lock->clear);
            }
        }
        return std::nullopt;
    }

    std::optional<Slip> play(const Move &move)
    {
        const KeyPath path = keysTo(View::of(game()), move);
        std::vector<Button> keys;
        for (const KeyStep &step : path)
            keys.push_back(step.button);
        return path.empty() ? std::optional(Slip{}) : tap(keys);
    }

    /// False if one of the attempt's own moves is out of reach or refused.
    bool finish()
    {
        while (!attempt.done()) {
            if (play(attempt.nextMove()))
                return false;
        }
        return true;
    }
};

} // namespace quadwell::test
