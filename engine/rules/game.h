#pragma once

#include "engine/rules/classic_control.h"
#include "engine/rules/modern_control.h"

#include <variant>

namespace quadwell {

/// One player's game, as a copyable value: timed inputs go in, events come out.
/// It has no clock, and advancing in one step or in many gives the same state.
class Game {
public:
    /// Play begins on reaching time 0, or at the first advance if `startTime` is later than that.
    Game(const Rules &rules, const Handling &handling, Position position, Millis startTime = 0);

    /// Does all that is due up to and including `time`. The clock stops when the game ends.
    void advanceTo(Millis time, Events &events);
    /// Acts now. A second press or a release without a press does nothing.
    void setButton(Button button, bool down, Events &events);
    /// Left or Right, as if held through a countdown: it repeats with no first step or delay.
    void pressCharged(Button direction, Events &events);
    void tap(Button button, Events &events);
    void receiveAttack(int rows)
    {
        m_referee.position.garbage.receive(rows, rules().exchange.delay);
    }
    void receiveAttack(const Garbage::Attack &attack)
    {
        m_referee.position.garbage.receive(attack);
    }
    /// Locks the piece there now, with no keys, through hold if it is not the one in play. Does
    /// nothing unless the piece rests there.
    void place(const Piece &piece, Spin spin, Events &events);
    /// Puts the piece in play there, with no keys. Does nothing unless it fits.
    void guide(const Piece &piece, Spin spin, Events &events);
    /// Does nothing unless the handling is guided: any other game counts its own drops.
    void addDropPoints(int points);
    /// The next time at which something happens without input, or kNever.
    Millis nextDeadline() const;

    const Rules &rules() const { return m_referee.rules; }
    const Handling &handling() const { return m_handling; }
    const Position &position() const { return m_referee.position; }
    const Board &board() const { return position().board; }
    const std::optional<Piece> &piece() const { return position().piece; }
    const Tally &tally() const { return position().tally; }
    /// Leaves out the walls of a narrow well.
    int stackHeight() const { return rules().shaft.heightOf(board()); }
    /// When timed garbage next comes, or kNever.
    Millis nextWave() const { return m_nextWave; }
    /// The upcoming pieces that the player may see.
    std::span<const PieceType> previews() const;
    Millis time() const { return m_referee.time; }
    int level() const { return m_referee.level; }
    Status status() const { return m_referee.status; }
    bool over() const { return status() == Status::Finished || status() == Status::Lost; }
    ButtonSet held() const { return m_held; }
    /// When the grounded piece will lock if left alone; kNever otherwise.
    Millis lockTime() const;
    /// Whether using hold just now would lose the game.
    bool holdWouldTopOut() const;

    bool operator==(const Game &) const = default;

private:
    void stepTo(Millis time, Events &events);
    void sendWave();

    Referee m_referee;
    Handling m_handling;
    ButtonSet m_held;
    Millis m_nextCount; ///< The countdown's next whole second.
    Millis m_nextWave;
    std::variant<ModernControl, ClassicControl> m_control;
};

} // namespace quadwell
