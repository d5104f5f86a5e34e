#pragma once

#include "engine/bot/hands.h"
#include "engine/model/game_model.h"

namespace quadwell {

/// Plays one seat of a model by tapping its buttons. It follows the model by itself: it plays
/// whatever match is running, through pauses, restores and rounds, until it is destroyed.
/// The model must outlive it or be its parent. It plays only where canPlan().
class ComputerPlayer : public QObject {
    Q_OBJECT

public:
    static constexpr Handling kHandling = Hands::kHandling;

    /// Presses the key that is due by the model's clock. Its own timer calls this.
    void catchUp();
    /// Plays no more, whatever the model goes on to. Safe from inside its own move.
    void standDown();
    bool thinking() const { return m_thinking; }

Q_SIGNALS:
    /// The seat has just resigned. The reason is translated plain text. Built-in bots never do.
    void forfeited(const QString &reason);

protected:
    ComputerPlayer(GameModel &model, int seat, Pace pace, QObject *parent);

    /// Starts choosing a move for the game's piece; decide() must follow, but not from this call.
    virtual void think(const Game &game, const Reach &reach) = 0;
    /// Play has paused or ended, or the piece is gone.
    virtual void stopThinking() = 0;
    /// Without a move the piece is dropped where it is.
    void decide(const std::optional<Move> &move);
    void forfeit(const QString &reason);
    const GameModel &model() const { return m_model; }
    int seat() const { return m_seat; }
    bool stoodDown() const { return m_stoodDown; }

private:
    const Game *gameInPlay() const;
    void observe();
    void forgetPiece();
    void startThinking(const Game &game, const Reach &reach);
    void pressNextKey(const Game &game);
    void armTimer();

    GameModel &m_model;
    int m_seat;
    Hands m_hands;
    QTimer m_timer;
    std::optional<int> m_pieceNumber; ///< Of the piece being played, counted in locks.
    bool m_thinking = false;

    bool m_stoodDown = false;
    Millis m_nextKeyAt = 0; ///< On the model's clock.
};

} // namespace quadwell
