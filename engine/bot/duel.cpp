#include "engine/bot/duel.h"

#include "engine/movegen/key_path.h"

#include <cmath>
#include <utility>

namespace quadwell {

namespace {

constexpr Millis kMoveTime = 500;

} // namespace

TurnGame::TurnGame(std::uint64_t seed, const Rules &rules)
    : m_referee{.rules = rules,
                .position = Position::fresh(Randomizer::Bag, seed),
                .status = Status::Playing}
{
}

Packets TurnGame::play(const Move &move)
{
    Position &position = m_referee.position;
    const PieceType dealt = position.queue.take();
    if (move.piece.type != dealt && !std::exchange(position.hold, dealt))
        position.queue.take();
    position.spin = move.spin;
    Events events;
    m_referee.lock(move.piece, 0, events);
    m_referee.time += kMoveTime;
    position.garbage.letTimePass(kMoveTime);
    if (!m_referee.entryOf(position.queue.upcoming.front()))
        m_referee.overflow(events);
    const auto *attack = firstOf<Event::Attacked>(events);
    return attack == nullptr ? Packets{} : attack->packets;
}

void TurnGame::receiveAttack(const Packets &packets)
{
    // It comes halfway through the other's move.
    for (const int rows : packets)
        m_referee.position.garbage.receive(
            rows, int(std::max<Millis>(0, m_referee.rules.exchange.delay - kMoveTime / 2)));
}

Contestant contestantOf(const BotLevel &level, std::uint64_t seed)
{
    return [level, luck = Random{seed}](const View &view) mutable {
        return chooseMove(level, view, Aim::Versus, reachableMoves(view, {}), {luck.next()});
    };
}

DuelResult playDuel(const std::array<Contestant, 2> &contestants, std::uint64_t seed,
                    int firstToMove, int maxPieces, const Rules &rules)
{
    std::array games{TurnGame(seed, rules), TurnGame(seed, rules)};
    std::optional<int> winner;
    for (int turn = 0; turn < 2 * maxPieces && !winner; ++turn) {
        const int seat = (firstToMove + turn) % 2;
        const std::optional<Move> move = contestants[seat](games[seat].view());
        if (move)
            games[1 - seat].receiveAttack(games[seat].play(*move));
        if (!move || games[seat].lost())
            winner = 1 - seat;
    }
    return {winner, {games[0].tally(), games[1].tally()}};
}

Interval winInterval(double wins, int games)
{
    constexpr double z = 1.959964;
    if (games <= 0)
        return {};
    const double centre = wins + z * z / 2;
    const double spread = z * std::sqrt(wins * (games - wins) / games + z * z / 4);
    const double total = games + z * z;
    return {std::max(0.0, (centre - spread) / total), std::min(1.0, (centre + spread) / total)};
}

} // namespace quadwell
