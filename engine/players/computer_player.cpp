#include "engine/players/computer_player.h"

#include <QPointer>

namespace quadwell {
namespace {

void tap(GameModel &model, int seat, Button button)
{
    model.setButton(seat, button, true);
    model.setButton(seat, button, false);
}

} // namespace

ComputerPlayer::ComputerPlayer(GameModel &model, int seat, Pace pace, QObject *parent)
    : QObject(parent)
    , m_model(model)
    , m_seat(seat)
    , m_hands(pace)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &ComputerPlayer::catchUp);
    connect(&model, &GameModel::boardChanged, this, &ComputerPlayer::observe);
    connect(&model, &GameModel::stateChanged, this, &ComputerPlayer::observe);
    connect(&model, &GameModel::matchReplaced, this, &ComputerPlayer::forgetPiece);
    m_timer.start(0); // a match may be running already
}

void ComputerPlayer::catchUp()
{
    const QPointer alive(this); // whoever hears the model's signals may end this player
    m_model.catchUp();
    if (!alive)
        return;
    observe();
    if (const Game *game = gameInPlay(); game && !m_thinking && m_model.clock()() >= m_nextKeyAt)
        pressNextKey(*game);
    if (alive)
        armTimer();
}

void ComputerPlayer::standDown()
{
    m_stoodDown = true;
    forgetPiece();
}

void ComputerPlayer::decide(const std::optional<Move> &move)
{
    m_thinking = false;
    m_hands.aimFor(move);
    armTimer();
}

void ComputerPlayer::forfeit(const QString &reason)
{
    if (m_stoodDown || !m_model.inProgress() || m_seat >= m_model.match().seats())
        return;
    const QPointer alive(this);
    m_model.resign(m_seat);
    if (alive)
        Q_EMIT forfeited(reason);
}

const Game *ComputerPlayer::gameInPlay() const
{
    const Match &match = m_model.match();
    if (m_stoodDown || m_model.state() != GameModel::State::Running || m_seat >= match.seats()
        || match.over() || match.betweenRounds())
        return nullptr;
    const Game &game = match.game(m_seat);
    return game.piece() && canPlan(game.rules()) ? &game : nullptr;
}

/// Runs inside the model's signals, so it presses nothing.
void ComputerPlayer::observe()
{
    const Game *game = gameInPlay();
    if (game == nullptr) {
        forgetPiece();
    } else if (m_pieceNumber != game->tally().pieces) {
        m_pieceNumber = game->tally().pieces;
        startThinking(*game, m_hands.takePiece(*game));
    }
}

void ComputerPlayer::forgetPiece()
{
    m_timer.stop();
    m_thinking = false;
    if (std::exchange(m_pieceNumber, std::nullopt))
        stopThinking();
}

void ComputerPlayer::startThinking(const Game &game, const Reach &reach)
{
    m_nextKeyAt = m_model.clock()() + reach.pace.reaction;
    m_thinking = true;
    m_timer.stop();
    think(game, reach);
}

void ComputerPlayer::pressNextKey(const Game &game)
{
    const std::optional<Hands::Step> step = m_hands.nextStep(game);
    if (!step) {
        startThinking(game, m_hands.reachAgain(game));
        return;
    }
    m_nextKeyAt = m_model.clock()() + step->wait;
    if (step->button)
        tap(m_model, m_seat, *step->button);
}

void ComputerPlayer::armTimer()
{
    if (m_pieceNumber && !m_thinking)
        m_timer.start(static_cast<int>(std::max<Millis>(0, m_nextKeyAt - m_model.clock()())));
}

} // namespace quadwell
