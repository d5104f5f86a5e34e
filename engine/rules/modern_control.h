#pragma once

#include "engine/rules/button.h"
#include "engine/rules/referee.h"

namespace quadwell {

/// Moves the piece under modern timing: gravity, key repeat, lock delay, hold.
class ModernControl {
public:
    explicit ModernControl(const Handling &handling)
        : m_handling(handling)
    {
    }

    void begin(Referee &referee, Events &events);
    /// `held` already includes the change.
    void change(Referee &referee, Button button, ButtonSet held, Events &events);
    void charge(const Referee &referee, Button button);
    void place(Referee &referee, const Piece &piece, Spin spin, Events &events);
    void guide(Referee &referee, const Piece &piece, Spin spin, Events &events);
    Millis deadline(const Referee &referee) const;
    /// Moves to a time no later than the deadline and does what is due then.
    void advanceTo(Referee &referee, Millis time, Events &events);

    /// When the piece will lock if left alone; kNever while it is in the air.
    Millis lockTime() const { return m_lockAt; }

    bool operator==(const ModernControl &) const = default;

private:
    void press(Referee &referee, Button button, Events &events);
    void steer(Referee &referee, Button button, Events &events);
    void countInput(const Referee &referee, Button button);
    void spawn(Referee &referee, PieceType type, Events &events);
    void adopt(Referee &referee, const Piece &piece, Events &events);
    void cutDas(const Referee &referee);
    void delayRepeat(Millis until);
    void spawnNext(Referee &referee, Events &events);
    void remember(Button button);
    void applyInitialActions(Referee &referee, Events &events);
    void hold(Referee &referee, Events &events);
    void hardDrop(Referee &referee, Events &events);
    void lock(Referee &referee, Events &events);
    void turn(Referee &referee, Turn turn, Events &events);
    bool shift(Referee &referee, int maxColumns, Events &events);
    bool fall(Referee &referee, int maxRows, Events &events);
    void afterMove(Referee &referee, const Piece &piece, int moves);
    void countMoves(const Referee &referee, const Piece &piece, int moves);
    bool underGravity(const Referee &referee) const;
    void settle(Referee &referee, Events &events);
    void applyGravity(Referee &referee, Events &events);
    std::int64_t fallRate(const Referee &referee) const;
    bool falling(const Referee &referee) const;

    Handling m_handling;
    ButtonSet m_held;

    int m_direction = 0;                 ///< -1, 0 or 1
    std::array<Millis, 2> m_chargedAt{}; ///< When left and right start to repeat.
    Millis m_repeatAt = kNever;
    Millis m_cutUntil = std::numeric_limits<Millis>::min(); ///< No repeat comes before this.
    bool m_pushing = false; ///< With an ARR of 0: charged, so the piece stays against the wall.

    std::int64_t m_progress = 0; ///< Microseconds of the current row time.
    Millis m_lockAt = kNever;
    Millis m_lockLeft = 0; ///< Of the lock delay, as of the last move.
    int m_lockMoves = 0;
    bool m_touched = false;
    int m_lowest = kRows;
    Millis m_guardUntil = 0;

    Millis m_spawnAt = kNever; ///< The end of an entry delay.
    int m_earlyQuarters = 0;   ///< Clockwise turns asked for during it.
    bool m_earlyHold = false;

    int m_inputs = 0; ///< Finesse inputs spent on this piece.
    std::array<bool, 2> m_countedDirection{};
};

} // namespace quadwell
