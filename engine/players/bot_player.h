#pragma once

#include "engine/bot/level.h"
#include "engine/players/computer_player.h"

#include <QFutureWatcher>

namespace quadwell {

/// The built-in bot. It thinks on a thread of low priority, for the aim of the model's mode.
class BotPlayer : public ComputerPlayer {
    Q_OBJECT

public:
    /// `level` is 1 to kBotLevels.
    BotPlayer(GameModel &model, int seat, int level, QObject *parent = nullptr);
    BotPlayer(GameModel &model, int seat, const BotLevel &level, Mind mind,
              QObject *parent = nullptr);
    ~BotPlayer() override;

private:
    void think(const Game &game, const Reach &reach) override;
    void stopThinking() override;

    BotLevel m_level;
    Mind m_mind;
    std::stop_source m_stop;
    QFutureWatcher<std::optional<Move>> m_thought;
};

} // namespace quadwell
