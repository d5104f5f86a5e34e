#pragma once

#include "engine/modes/match.h"
#include "ui/audio/sound.h"

namespace quadwell {

/// Decides what the events of one match sound like.
class SoundPicker {
public:
    /// A replay may run many times faster than play, so its sounds are thinned out more.
    explicit SoundPicker(const Match &match, bool replay = false);

    /// `now` is real time, which spaces out repeats.
    std::vector<Cue> cuesFor(const Event &event, const Match &match, Millis now);
    /// A person's stack is near the top.
    bool danger() const { return m_inDanger[0] || m_inDanger[1]; }

private:
    std::vector<Cue> candidates(const Event &event, const Match &match);
    std::vector<Cue> lockCues(const Clear &clear);
    bool entersDanger(int seat, const Match &match);
    bool claim(Sound sound, Millis now);

    bool m_replay;
    bool m_countingDown = false;
    bool m_hardDropped = false;
    std::array<bool, 2> m_inDanger{};
    std::array<std::optional<Millis>, kSoundCount> m_lastPlayed;
};

} // namespace quadwell
