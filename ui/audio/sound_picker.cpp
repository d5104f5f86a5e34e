#include "ui/audio/sound_picker.h"

#include <utility>

namespace quadwell {
namespace {

constexpr int kHighestComboStep = 10;
constexpr int kLongCombo = 5;

/// Whoever has that seat does not hear this computer.
bool isElsewhere(int seat, const Match &match)
{
    return seat == 1 && match.seats() > 1 && !match.setup().opponent()->isPerson();
}

} // namespace

SoundPicker::SoundPicker(const Match &match, bool replay)
    : m_replay(replay)
{
    for (int seat = 0; seat < match.seats(); ++seat)
        entersDanger(seat, match);
}

std::vector<Cue> SoundPicker::cuesFor(const Event &event, const Match &match, Millis now)
{
    // The bot's seat is silent, but its loss is the player's win.
    if (event.seat >= match.seats() || (isElsewhere(event.seat, match) && !event.is<Event::Lost>()))
        return {};
    std::vector<Cue> cues = candidates(event, match);
    if (event.is<Event::Spawned>() && entersDanger(event.seat, match))
        cues.push_back({Sound::Danger});
    std::erase_if(cues, [&](Cue cue) { return !claim(cue.sound, now); });
    return cues;
}

std::vector<Cue> SoundPicker::candidates(const Event &event, const Match &match)
{
    if (event.is<Event::Countdown>()) {
        m_countingDown = true;
        return {{Sound::Countdown}};
    }
    if (event.is<Event::Started>() && std::exchange(m_countingDown, false))
        return {{Sound::Go}};
    if (event.is<Event::Shifted>())
        return {{Sound::Move}};
    if (const auto *turn = event.as<Event::Turned>())
        return {{Sound::Turn, turn->spin == Spin::None ? 0 : 2}};
    if (event.is<Event::Held>())
        return {{Sound::Hold}};
    if (event.is<Event::HardDropped>()) {
        m_hardDropped = true;
        return {{Sound::Drop}};
    }
    if (const auto *lock = event.as<Event::Locked>())
        return lockCues(lock->clear);
    if (event.is<Event::GarbageRose>())
        return {{Sound::Garbage}};
    if (event.is<Event::LevelUp>() && match.setup().shows(Figure::Level))
        return {{Sound::LevelUp}};
    if (event.is<Event::WellEmptied>())
        return {{Sound::Triple, -3}};
    if (event.is<Event::Finished>())
        return {{Sound::Finish}};
    if (event.is<Event::Lost>())
        return {{match.seats() > 1 && !isElsewhere(1 - event.seat, match) ? Sound::Finish
                                                                          : Sound::GameOver}};
    return {};
}

std::vector<Cue> SoundPicker::lockCues(const Clear &clear)
{
    constexpr std::array byLines{Sound::Single, Sound::Double, Sound::Triple, Sound::Quad};

    std::vector<Cue> cues;
    if (!std::exchange(m_hardDropped, false))
        cues.push_back({Sound::Lock});
    if (clear.lines > 0)
        cues.push_back({byLines[std::min(clear.lines, 4) - 1]});
    if (clear.spin != Spin::None)
        cues.push_back({clear.lines > 0 ? Sound::SpinClear : Sound::Spin});
    if (clear.backToBack)
        cues.push_back({Sound::BackToBack});
    if (clear.combo > 0)
        cues.push_back({Sound::Combo, std::min(clear.combo, kHighestComboStep)});
    if (clear.combo >= kLongCombo)
        cues.push_back({Sound::LongCombo, std::min(clear.combo, kHighestComboStep)});
    if (clear.perfect)
        cues.push_back({Sound::PerfectClear});
    return cues;
}

bool SoundPicker::entersDanger(int seat, const Match &match)
{
    const bool before = m_inDanger[seat];
    m_inDanger[seat] = !isElsewhere(seat, match) && inDanger(match.game(seat), before);
    return m_inDanger[seat] && !before;
}

bool SoundPicker::claim(Sound sound, Millis now)
{
    const bool small = sound <= Sound::Lock;
    const Millis gap = !m_replay ? 25 : small ? 120 : 400;
    auto &last = m_lastPlayed[indexOf(sound)];
    if (last && now - *last < gap)
        return false;
    last = now;
    return true;
}

} // namespace quadwell
