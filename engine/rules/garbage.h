#pragma once

#include "engine/rules/board.h"
#include "engine/rules/random.h"

#include <vector>

namespace quadwell {

inline constexpr int kMaxRowsPerRise = 10;
/// Further attacks are dropped: no game survives that many.
inline constexpr std::size_t kMostWaitingAttacks = 10'000;

/// The part of the rules that says how garbage waits, is cancelled and enters.
struct Exchange {
    static constexpr int kMaxDelay = 60'000;

    int delay = 0;             ///< ms from an attack's arrival until it can enter.
    int cap = kMaxRowsPerRise; ///< Rows that enter after one lock.
    /// For this many pieces, attacks cancel twice their rows while no fewer wait than were sent.
    int opener = 0;

    bool operator==(const Exchange &) const = default;
};

struct Rise {
    int rows = 0;
    bool toppedOut = false;
};

/// Attacks that wait to enter, oldest first, and the rows that Dig feeds in.
struct Garbage {
    struct Attack {
        int rows = 0;
        int hole = 0;
        int wait = 0; ///< ms until it can enter. It can be cancelled meanwhile.
        bool operator==(const Attack &) const = default;
    };

    Random random;
    std::vector<Attack> waiting;
    int digRowsOnBoard = 0; ///< They are always the lowest rows.
    int lastDigHole = -1;
    int sentInOpener = 0;

    int waitingRows() const;
    /// With a hole drawn here.
    void receive(int rows, int wait = 0);
    void receive(const Attack &attack);
    /// Cancels waiting rows one for one and returns what is left of the attack.
    int cancel(int attack);
    /// The same during the opener.
    int cancelInOpener(int attack);
    void letTimePass(std::int64_t ms);
    Rise riseInto(Board &board, int cap = kMaxRowsPerRise);
    /// Tops the board up to ten dig rows, or to `rowsLeft` if that is fewer.
    Rise refillDigRows(Board &board, int rowsLeft);

    bool operator==(const Garbage &) const = default;
};

} // namespace quadwell
