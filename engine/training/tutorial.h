#pragma once

#include "engine/modes/setup.h"

namespace quadwell {

/// The first half minute: three pieces and a hold on one board, with no gravity. It reads the
/// game, so whatever the player does, one of its steps applies.
class Tutorial {
public:
    enum class Step : std::uint8_t { Move, Drop, Turn, Clear, Hold, Quad, Done };
    static constexpr int kSteps = int(Step::Done);

    Tutorial();

    /// Where the current piece began: the start, and where a miss goes back to.
    const Setup &setup() const { return m_setup; }
    /// True if the event was a miss, and the game must start again from setup().
    bool follow(const Event &event, const Game &game);

    Step step(const Game &game) const;
    /// Where the piece should go. Nothing while it should be held.
    std::optional<Piece> target() const;
    /// The one button that leads on from here; nothing when done.
    std::optional<Button> nextButton(const Game &game) const;

private:
    Setup m_setup;
    std::size_t m_scene = 0;
};

} // namespace quadwell
