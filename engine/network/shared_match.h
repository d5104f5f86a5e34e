#pragma once

#include "engine/modes/game_log.h"
#include "engine/network/messages.h"

#include <deque>

namespace quadwell::network {

/// The match that both computers work out alike from the two seats' logs, as far as both logs are
/// known. This computer's player has the first seat; at the same time, the host's deed comes first.
class SharedMatch {
public:
    /// How far a computer may play past what is settled. Less than a break between rounds, so that
    /// nobody plays on into a round that has already begun.
    static constexpr Millis kFurthestAhead = Match::kRoundBreak - 100;
    static constexpr int kDeedsPerSecond = 250;
    static constexpr int kDeedsInABurst = 500;

    SharedMatch(const Setup &setup, bool hosting);

    /// Adds to a seat's log. False, with nothing added, unless an honest program could send that.
    bool extend(int seat, const InputBatch &batch);
    Millis until(int seat) const { return m_seats[seat].until; }
    bool closed(int seat) const { return m_seats[seat].closed; }
    /// The latest time that can be settled.
    Millis known() const;

    /// Plays both logs up to `time`, or as far as they are known. Gives the second seat's events.
    /// False if a log takes garbage that was never sent, or takes it late.
    bool settle(Millis time, Events &events);
    /// Attacks on the first seat that have been settled since the last call. Its log must take
    /// them now.
    std::vector<Garbage::Attack> takeArrivals() { return std::exchange(m_arrivals, {}); }

    /// For when no more input can arrive. Simulates to the end of the peer's log, with no further
    /// local input, and keeps the outcome if the peer loses a round. The peer's log proves its own
    /// top-out, but only its missing part could prove that it outlasted the local player.
    void confirmPeerLoss();

    const Match &match() const { return m_match; }
    /// To the end of the match or, while it has none, of the last round.
    GameLog log() const;
    bool resigned() const { return m_resigned; }

private:
    struct Owed {
        Garbage::Attack attack;
        Millis sent = 0;
    };
    struct SeatLog {
        std::deque<InputEvent> unsettled;
        Millis until = 0;
        Millis paidUntil = 0; ///< When its deeds so far would have come at the steady rate.
        bool closed = false;
        std::deque<Owed> owed;
        int owedHundredths = 0;
        Random holes;
    };

    std::optional<int> nextToAct(Millis time) const;
    bool act(int seat, Events &events);
    void passOn(const Events &happened, Events &events);
    void noteRoundEnd();

    Match m_match;
    GameLog m_log;
    std::size_t m_inputsAtRoundEnd = 0;
    bool m_roundEnded = false;
    int m_hostSeat;
    std::array<SeatLog, 2> m_seats;
    std::vector<Garbage::Attack> m_arrivals;
    bool m_resigned = false;
};

} // namespace quadwell::network
