#include "engine/bot/clock_duel.h"

#include "engine/bot/hands.h"

namespace quadwell {

namespace {

class Sitter {
public:
    Sitter(const Setup &setup, int seat, const Mind &mind)
        : m_level(botLevelOf(setup.seats[seat].occupant))
        , m_mind(mind)
        , m_seat(seat)
        , m_hands(m_level.pace)
    {
    }

    Millis due() const { return m_due; }

    void act(Match &match, GameLog &log, Events &events)
    {
        observe(match);
        const std::optional<Button> button = m_due <= match.time() ? nextKey(match) : std::nullopt;
        if (!button)
            return;
        for (const bool down : {true, false}) {
            log.inputs.push_back({match.time(), std::uint8_t(m_seat), KeyChange{*button, down}});
            match.apply(log.inputs.back(), events);
        }
        observe(match);
    }

private:
    /// Chooses a move if a new piece has come.
    void observe(const Match &match)
    {
        const Game &game = match.game(m_seat);
        if (match.over() || match.betweenRounds() || !game.piece()) {
            m_pieceNumber.reset();
            m_due = kNever;
        } else if (m_pieceNumber != game.tally().pieces) {
            m_pieceNumber = game.tally().pieces;
            think(match, m_hands.takePiece(game));
        }
    }

    std::optional<Button> nextKey(const Match &match)
    {
        const Game &game = match.game(m_seat);
        const std::optional<Hands::Step> step = m_hands.nextStep(game);
        if (!step) {
            think(match, m_hands.reachAgain(game));
            return std::nullopt;
        }
        m_due = match.time() + step->wait;
        return step->button;
    }

    void think(const Match &match, const Reach &reach)
    {
        const View view = View::of(match.game(m_seat));
        m_due = match.time() + reach.pace.reaction;
        m_hands.aimFor(m_mind(m_level, view, aimOf(match.setup()), reachableMoves(view, reach),
                              luckOf(match, m_seat), {}));
    }

    BotLevel m_level;
    const Mind &m_mind;
    int m_seat;
    Hands m_hands;
    std::optional<int> m_pieceNumber;
    Millis m_due = kNever;
};

} // namespace

Random luckOf(const Match &match, int seat)
{
    const int round = match.wins(0) + match.wins(1);
    const Random stream{Random{match.setup().seed}.next() + std::uint64_t(2 * round + seat)};
    return {Random(stream).next() + std::uint64_t(match.game(seat).tally().pieces)};
}

GameLog playOnTheClock(const Setup &setup, Millis longest, const Mind &mind)
{
    GameLog log{setup};
    std::vector<Sitter> sitters;
    for (int seat = 0; seat < std::ssize(setup.seats); ++seat) {
        if (setup.seats[seat].occupant.botLevel) {
            log.setup.seats[seat].handling = Hands::kHandling;
            sitters.emplace_back(setup, seat, mind);
        }
    }
    Match match(log.setup);
    for (Events events; !match.over() && match.time() < longest; events.clear()) {
        Millis next = std::min(match.nextDeadline(), longest);
        for (const Sitter &sitter : sitters)
            next = std::min(next, sitter.due());
        match.advanceTo(next, events);
        for (Sitter &sitter : sitters)
            sitter.act(match, log, events);
    }
    log.endTime = match.time();
    return log;
}

} // namespace quadwell
