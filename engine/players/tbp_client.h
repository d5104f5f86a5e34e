#pragma once

#include "engine/model/clock.h"
#include "engine/movegen/view.h"
#include "engine/players/bot_command.h"

#include <QTimer>

class QJsonObject;

namespace quadwell {

class BotProcess;

/// Runs a TBP bot and asks it for moves. It never blocks, and checks all that the bot says.
class TbpClient : public QObject {
    Q_OBJECT

public:
    enum class Failure : std::uint8_t {
        CannotStart,
        Quit,
        Silent,
        Flooded,
        Garbled,
        RefusedRules,
        IllegalMove,
        NoMove,
    };
    Q_ENUM(Failure)

    static constexpr Millis kTimeToStart = 10'000;
    static constexpr Millis kTimeToAnswer = 3000;

    /// Launches the program.
    TbpClient(const BotCommand &command, Randomizer randomizer, Clock clock = steadyClock(),
              QObject *parent = nullptr);
    /// The program is told to quit, and killed a little later if it does not.
    ~TbpClient() override;

    /// Shows the position, lets the bot think and then asks. If the position follows from its last
    /// move, the bot is told only that, so it keeps its search. answered() or failed() follows.
    void request(const View &view, Millis thinkingTime);
    /// Drops the request, if any, and has the bot stop thinking.
    void stop();
    /// Does what is due by the clock. Its own timer calls this.
    void catchUp();
    /// Where the system allows, a suspended program uses no processor time.
    void setSuspended(bool suspended);

    /// Whether the next word is the bot's, or it has failed.
    bool awaitingReply() const { return m_phase != Phase::Ready || m_unanswered > 0; }
    /// Until it has given a legal move, a failure means that it cannot play, not that it has lost.
    bool hasMoved() const { return m_hasMoved; }
    qint64 processId() const;
    /// The sum of what the bot has said it searched.
    double nodes() const { return m_nodes; }
    /// A translated sentence.
    static QString describe(Failure failure);

Q_SIGNALS:
    /// The move is legal when time is no object.
    void answered(const quadwell::Move &move);
    /// At most once. The client is then of no further use. The reason is describe()'s sentence and
    /// all that is known of the cause.
    void failed(const QString &reason);

private:
    enum class Phase : std::uint8_t { AwaitingInfo, AwaitingReady, Ready, Failed };

    void read(const QByteArray &bytes);
    void receive(const QJsonObject &message);
    void takeSuggestion(const QJsonObject &message);
    void show();
    bool continueFrom(const View &known);
    void send(const QJsonObject &message);
    void fail(Failure failure, const QString &detail = {});
    void armTimer();

    BotProcess *m_process; ///< Outlives the client until the program has ended.
    Randomizer m_randomizer;
    Clock m_clock;
    QTimer m_timer;
    Phase m_phase = Phase::AwaitingInfo;
    QByteArray m_partialLine;
    qsizetype m_bytesUnasked = 0; ///< Received since the bot was last sent anything.

    std::optional<View> m_wanted; ///< The position that needs a move.
    std::optional<View> m_shown;  ///< The position that the bot has.
    std::optional<Move> m_lastMove;
    Millis m_thinkingTime = 0;
    Millis m_askAt = kNever;
    Millis m_giveUpAt = kNever;
    int m_unanswered = 0;
    int m_stale = 0; ///< Those of the unanswered that are about an earlier position.
    bool m_offeredNothing = false;
    bool m_hasMoved = false;
    QString m_errorReason; ///< From its last `error` message.
    double m_nodes = 0;
};

} // namespace quadwell
