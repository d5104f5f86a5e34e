#include "engine/players/outside_bot.h"

#include "engine/bot/level.h"

namespace quadwell {
namespace {

/// Under fast gravity a silent bot would top out, and so lose, before its time to start is up.
constexpr int kMostPiecesUnplayed = 3;

} // namespace

OutsideBot::OutsideBot(GameModel &model, int seat, const QString &commandLine, QObject *parent)
    : OutsideBot(model, seat, BotCommand::parse(commandLine), parent)
{
}

OutsideBot::OutsideBot(GameModel &model, int seat, BotCommand command, QObject *parent)
    : ComputerPlayer(model, seat, botLevel(kBotLevels).pace, parent)
    , m_command(std::move(command))
{
    connect(&model, &GameModel::stateChanged, this, &OutsideBot::followMatch);
    followMatch();
}

void OutsideBot::think(const Game &game, const Reach &reach)
{
    followMatch();
    View view = View::of(game);
    if (const QString reason = whyUnplayable(game, view); !reason.isEmpty()) {
        giveUpSoon(reason);
        return;
    }
    // TBP cannot say that hold is spent. With the same piece in hold, that makes no difference.
    if (std::exchange(view.holdUsed, false))
        view.hold = view.queue.front();
    m_client->request(view, reach.pace.reaction);
}

void OutsideBot::stopThinking()
{
    if (m_client != nullptr)
        m_client->stop();
}

QString OutsideBot::whyUnplayable(const Game &game, const View &view) const
{
    // TBP takes these for granted, so the bot's moves would not be its fault.
    if (!view.holdAllowed)
        return tr("An outside bot cannot play without hold.");
    if (!view.turning.kicks)
        return tr("An outside bot cannot play without wall kicks.");
    if (view.queue.size() < 2)
        return tr("An outside bot cannot play without previews.");
    if (!m_client->hasMoved() && game.tally().pieces - m_initialPieceCount >= kMostPiecesUnplayed)
        return TbpClient::describe(TbpClient::Failure::Silent);
    return {};
}

/// The program starts with the match, so that it can get ready during the countdown.
void OutsideBot::followMatch()
{
    const bool playing = model().inProgress() && !stoodDown();
    if (!playing && m_client != nullptr) {
        m_client->disconnect(this);
        std::exchange(m_client, nullptr)->deleteLater();
    }
    if (!playing || m_client != nullptr)
        return;
    m_gaveUp = false;
    m_initialPieceCount =
        seat() < model().match().seats() ? model().match().game(seat()).tally().pieces : 0;
    m_client =
        new TbpClient(m_command, model().match().setup().rules.randomizer, model().clock(), this);
    connect(m_client, &TbpClient::answered, this, [this](const Move &move) { decide(move); });
    connect(m_client, &TbpClient::failed, this, &OutsideBot::giveUpSoon);
}

/// Not at once, so that whoever hears of it may destroy this bot and its client.
void OutsideBot::giveUpSoon(const QString &reason)
{
    if (std::exchange(m_gaveUp, true))
        return;
    const auto giveUp = [this, client = m_client, reason] {
        if (client != m_client)
            return;
        if (client->hasMoved())
            forfeit(reason);
        else
            Q_EMIT couldNotPlay(reason);
    };
    QMetaObject::invokeMethod(m_client, giveUp, Qt::QueuedConnection);
}

} // namespace quadwell
