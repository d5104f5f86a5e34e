#pragma once

#include "engine/rules/button.h"
#include "engine/rules/referee.h"

namespace quadwell {

/// The first whole millisecond at or after a frame, at 60.0988 frames a second.
constexpr Millis classicFrameTime(std::int64_t frame)
{
    return (frame * 10'000'000 + 600'987) / 600'988;
}

/// Moves the piece frame by frame, as the console does.
class ClassicControl {
public:
    void begin(Referee &referee, Events &events);
    void change(Referee &referee, Button button, ButtonSet held, Events &events);
    void charge(const Referee &referee, Button button);
    void place(Referee &referee, const Piece &piece, Spin spin, Events &events);
    Millis deadline(const Referee &referee) const;
    void advanceTo(Referee &referee, Millis time, Events &events);
    static Millis lockTime() { return kNever; }

    bool operator==(const ClassicControl &) const = default;

private:
    /// The pad as one frame reads it.
    struct Pad {
        ButtonSet down;
        ButtonSet pressed;
    };

    void playFrame(Referee &referee, Events &events);
    void spawn(Referee &referee, Events &events);
    void shift(Referee &referee, Piece &piece, const Pad &pad, Events &events);
    bool softDropSteps(const Pad &pad);
    void lock(Referee &referee, Piece piece, Events &events);

    ButtonSet m_held;
    ButtonSet m_tapped; ///< Pressed since the last frame, so that a short tap is not missed.
    ButtonSet m_lastDown;
    std::int64_t m_frame = 0;
    std::int64_t m_spawnFrame = 0;
    std::int64_t m_graceUntil = 0;
    int m_fall = 0;
    int m_das = 0;
    int m_soft = 0;
    int m_pushed = 0;
};

} // namespace quadwell
