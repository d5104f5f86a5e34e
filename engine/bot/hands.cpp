#include "engine/bot/hands.h"

#include <utility>

namespace quadwell {

Reach Hands::takePiece(const Game &game)
{
    const Reach reach = Reach::of(game, m_pace);
    m_askedAgain = false;
    m_hurriedBy = m_pace.reaction - reach.pace.reaction;
    return reach;
}

Reach Hands::reachAgain(const Game &game) const
{
    return Reach::of(game, {m_pace.keyInterval, m_pace.keyInterval});
}

void Hands::aimFor(const std::optional<Move> &move)
{
    m_move = move;
    m_path.clear();
}

std::optional<Hands::Step> Hands::nextStep(const Game &game)
{
    if (!m_move)
        return Step{Button::HardDrop};
    const Reach reach = Reach::of(game, {0, m_pace.keyInterval});
    if (m_path.empty() || m_path.front().from != game.piece())
        findWay(game, *m_move, reach);
    if (m_path.empty() && !std::exchange(m_askedAgain, true))
        return std::nullopt;
    for (const Spin spin : {Spin::Full, Spin::Mini, Spin::None}) {
        if (m_path.empty()) // its cells may still be in reach, with another spin
            findWay(game, {m_move->piece, spin, m_move->hold}, reach);
    }
    if (m_path.empty())
        return Step{Button::HardDrop};
    const Button button = m_path.front().button;
    if (button == Button::HardDrop && m_hurriedBy > 0)
        return Step{.wait = std::exchange(m_hurriedBy, 0)};
    m_path.erase(m_path.begin());
    if (button == Button::Hold)
        m_move->hold = false;
    return Step{button, reach.delayAfter(button)};
}

void Hands::findWay(const Game &game, Move move, Reach reach)
{
    const View view = View::of(game);
    m_path = findKeyPath(view, move, reach);
    reach.halfTurns = true; // only an outside bot's move may need one
    if (m_path.empty())
        m_path = findKeyPath(view, move, reach);
}

} // namespace quadwell
