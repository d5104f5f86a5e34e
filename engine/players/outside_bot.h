#pragma once

#include "engine/players/computer_player.h"
#include "engine/players/tbp_client.h"

namespace quadwell {

/// Another program that speaks TBP, run without a shell. If, once it has moved, it crashes, hangs,
/// floods its output or plays an illegal move, its seat resigns and forfeited() says why. The next
/// match starts the program afresh. Nothing here waits for it, not even the destructor.
class OutsideBot : public ComputerPlayer {
    Q_OBJECT

public:
    /// Takes the command line as typed; see BotCommand::parse().
    OutsideBot(GameModel &model, int seat, const QString &commandLine, QObject *parent = nullptr);
    OutsideBot(GameModel &model, int seat, BotCommand command, QObject *parent = nullptr);

Q_SIGNALS:
    /// The program failed before its first legal move, or TBP cannot tell it the rules, so there is
    /// no match to forfeit. At most once a match. The model is left as it is.
    void couldNotPlay(const QString &reason);

private:
    void think(const Game &game, const Reach &reach) override;
    void stopThinking() override;
    QString whyUnplayable(const Game &game, const View &view) const;
    void followMatch();
    void giveUpSoon(const QString &reason);

    BotCommand m_command;
    bool m_gaveUp = false;         ///< In this match.
    int m_initialPieceCount = 0;   ///< When the program started; positive in a continued match.
    TbpClient *m_client = nullptr; ///< A child, for as long as a match is in progress.
};

} // namespace quadwell
