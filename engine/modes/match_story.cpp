#include "engine/modes/match_story.h"

#include <algorithm>
#include <utility>

namespace quadwell {

namespace {

MatchStory::Totals totalsOf(const Tally &tally, int comboAttack)
{
    return {tally.pieces,         tally.lines,         tally.attack,
            tally.garbageCleared, tally.clears.back(), tally.tSpins,
            tally.perfectClears,  tally.longestCombo,  0,
            comboAttack,          tally.score};
}

/// Follows a match and writes down each round.
class Chronicler {
public:
    void hear(const Event &event, const Match &match)
    {
        if (event.is<Event::Started>() && !m_round)
            m_round.emplace();
        const auto *lock = event.as<Event::Locked>();
        if (lock == nullptr || !m_round)
            return;
        const Game &game = match.game(event.seat);
        const int attack =
            game.tally().attack - std::exchange(m_attack[event.seat], game.tally().attack);
        story.totals[event.seat].heights += game.board().height();
        Clear alone = lock->clear;
        alone.combo = 0;
        m_comboAttack[event.seat] +=
            std::max(0, attack - game.rules().attack.rowsFor(alone, game.time()));
        m_round->moments[event.seat].push_back({story.length() + game.time(), game.board().height(),
                                                game.board().garbageIn(~RowSet{0}), attack});
    }

    void endRound(const Match &match)
    {
        if (!m_round)
            return;
        m_round->end = story.length() + std::max(match.game(0).time(), match.game(1).time());
        m_round->winner = match.winner();
        story.rounds.push_back(*std::exchange(m_round, std::nullopt));
        for (const int seat : {0, 1})
            story.totals[seat].add(totalsOf(match.game(seat).tally(), m_comboAttack[seat]));
        m_attack = m_comboAttack = {};
    }

    MatchStory story;

private:
    std::optional<MatchStory::Round> m_round;
    std::array<int, 2> m_attack{};
    std::array<int, 2> m_comboAttack{};
};

} // namespace

void MatchStory::Totals::add(const Totals &more)
{
    for (const auto field :
         {&Totals::pieces, &Totals::lines, &Totals::attack, &Totals::garbageCleared, &Totals::quads,
          &Totals::tSpins, &Totals::perfectClears, &Totals::heights, &Totals::comboAttack})
        this->*field += more.*field;
    score += more.score;
    longestCombo = std::max(longestCombo, more.longestCombo);
}

MatchStory MatchStory::of(const GameLog &log)
{
    Chronicler chronicler;
    Playback playback(log);
    Events events;
    for (; playback.step(events); events.clear()) {
        for (const Event &event : events)
            chronicler.hear(event, playback.match());
        if (playback.match().betweenRounds())
            chronicler.endRound(playback.match());
    }
    playback.advanceTo(log.endTime, events);
    chronicler.endRound(playback.match());
    return std::move(chronicler.story);
}

double MatchStory::attackPerMinute(int seat) const
{
    return length() > 0 ? 60'000.0 * totals[seat].attack / double(length()) : 0;
}

double MatchStory::piecesPerSecond(int seat) const
{
    return length() > 0 ? 1000.0 * totals[seat].pieces / double(length()) : 0;
}

} // namespace quadwell
