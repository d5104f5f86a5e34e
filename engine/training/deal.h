#pragma once

#include "engine/rules/game.h"
#include "engine/solver/pattern.h"

#include <string>

namespace quadwell {

/// The pattern that the front of a practice queue was drawn from. It tells the pieces that the
/// player can know from those that only happen to be there. An empty one leaves all to the bag.
class Deal {
public:
    /// No question looks further ahead.
    static constexpr int kHorizon = 40;

    /// Draws one of the pattern's queues.
    static std::variant<Deal, PatternError> draw(const std::string &text, Random &random);
    static Deal exactly(const Queue &pieces);

    const std::string &text() const { return m_text; }
    /// The same pattern with another of its queues, or with the beginning of one.
    Deal with(Queue queue, Random &random) const;
    Deal mirrored() const;
    /// Puts the drawn pieces in place of the queue. Whole bags follow them.
    Position dealInto(Position position);
    /// For a change of hold or of the count of pieces that no move has made.
    void carryOver(const Position &from, const Position &to);

    /// Whether it has many queues and no piece has been used, so that a chance is the pattern's.
    bool open(const Position &position) const;
    /// The pattern, and then whole bags.
    Pattern whole(const Position &position) const;
    /// What may come, from the piece in play on, given all that has been in view.
    Pattern ahead(const Game &game) const;
    /// The start of ahead() that leaves no doubt.
    Queue known(const Game &game) const;

    /// How many pieces have left the queue, apart from the one in play.
    static int takenIn(const Position &position);

private:
    std::string m_text;
    Pattern m_pattern;
    Queue m_drawn;
    int m_origin = 0; ///< takenIn() when it was dealt.
};

} // namespace quadwell
