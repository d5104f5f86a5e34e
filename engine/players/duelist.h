#pragma once

#include "engine/bot/duel.h"
#include "engine/bot/ponderer.h"
#include "engine/players/tbp_client.h"

#include <memory>

namespace quadwell {

/// A bot in a duel without a window: a built-in level or a program. Asking it for a move blocks.
/// Between its turns a program is suspended, where the system allows, so it uses no processor time.
class Duelist {
public:
    /// `name` is a level, or a command line for BotCommand::parse(). With a
    /// thinking time of 0 the top level keeps to its node budget, as the lower ones always do.
    Duelist(const QString &name, Millis thinkingTime);

    bool builtIn() const { return m_level != 0; }
    /// Call before the first move too. A program forgets its search, or restarts if it has failed.
    void newGame(std::uint64_t seed);
    std::optional<Move> move(const View &view);

    /// Why the program gave no move in this game, if it did not.
    std::optional<QString> failure() const { return m_failure; }
    /// It failed before its first legal move, so the game has no result.
    bool couldNotPlay() const { return m_failure && !m_client->hasMoved(); }
    /// The mean over its timed moves, as the bot counts them.
    double nodesPerMove() const { return m_moves > 0 ? m_nodes / m_moves : 0; }

private:
    std::optional<Move> askProgram(const View &view);

    int m_level = 0;
    BotCommand m_command;
    Millis m_thinkingTime;
    Contestant m_onBudget;
    Ponderer m_ponderer;
    std::unique_ptr<TbpClient> m_client;
    std::optional<QString> m_failure;
    double m_nodes = 0;
    double m_moves = 0;
};

} // namespace quadwell
