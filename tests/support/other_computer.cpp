#include "tests/support/other_computer.h"

#include "engine/bot/level.h"

namespace quadwell::test {

OtherComputer::OtherComputer(FakeNetwork &network, const QString &address, const Clock &clock,
                             const network::Identity &identity)
    : room(network.computer(address), clock, identity)
    , model(clock)
{
    QObject::connect(&room, &network::Room::matchBegan, &model, [this] {
        other = std::make_unique<network::RemotePlayer>(model, room);
        m_nextPiece = 0;
    });
}

void OtherComputer::poll()
{
    model.catchUp();
    const Match &match = model.match();
    if (style != Style::Idle && model.state() == GameModel::State::Running && !match.betweenRounds()
        && match.game().piece() && match.time() >= m_nextPiece) {
        m_nextPiece = (match.time() / timePerPiece + 1) * timePerPiece;
        play();
    }
    room.poll();
}

void OtherComputer::play()
{
    const View view = View::of(model.match().game());
    const BotLevel hasty{.holds = false, .mistakesPer1000 = 150};
    const std::optional<Move> move = style == Style::Playing
                                         ? chooseMove(hasty, view, aimOf(model.match().setup()),
                                                      reachableMoves(view, {}), {luck.next()})
                                         : std::nullopt;
    const KeyPath path = move ? findKeyPath(view, *move, {}) : KeyPath();
    for (const KeyStep &step : path)
        tap(step.button);
    if (path.empty())
        tap(Button::HardDrop);
}

void OtherComputer::tap(Button button)
{
    model.setButton(0, button, true);
    model.setButton(0, button, false);
}

} // namespace quadwell::test
