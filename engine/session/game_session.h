#pragma once

#include "engine/model/game_model.h"
#include "engine/model/wall_clock.h"
#include "engine/session/exit_policy.h"
#include "engine/session/game_request.h"
#include "engine/storage/game_keeper.h"

#include <QPointer>

namespace quadwell {

class ComputerPlayer;
struct Season;
namespace network {
class RemotePlayer;
class Room;
} // namespace network

/// One game, from the request to the saved result. It owns the model and the computer players and
/// decides what is kept, so nothing that happens to a screen changes what is recorded.
/// The storage and the keeper must outlive it.
class GameSession : public QObject {
    Q_OBJECT

public:
    static constexpr int kAutosaveInterval = 1000; ///< ms
    /// Each autosave writes the whole log, so the interval grows by kAutosaveInterval for this many
    /// inputs, which is over three hours of play.
    static constexpr int kInputsPerAutosaveStep = 100'000;
    static constexpr int kNameDelay = 1500; ///< ms from the last letter to the save
    static constexpr Millis kResumeBeat = 500;
    static constexpr int kResumeBeats = 3;

    GameSession(Storage &storage, GameKeeper &keeper, Clock clock = steadyClock(),
                WallClock wallClock = systemWallClock());
    /// Leaves the game.
    ~GameSession() override;

    /// A game that is still in progress is left first.
    void start(const GameRequest &request);
    /// Plays the room's fixture. Such a session has one match, and leaving it is resigning.
    void startRemote(std::shared_ptr<network::Room> room);
    /// Restores a game from GameKeeper::takeSuspended(), paused. An external bot's command line
    /// comes from the preferences, never from the saved game.
    void continueSuspended(const PlayedGame &game, Millis countdownOnRestart = 0);
    /// Starts the request again; after a daily challenge, today's. A game in progress is discarded,
    /// or suspended again if it was continued. After a remote match it asks for another.
    void restart();
    /// Has each restart count down as the preferences say by then, not as the request did.
    void followCountdownSetting() { m_followsCountdown = true; }

    /// Also cancels a count.
    void pause();
    /// Where pieces fall and the request has a countdown, the model stays paused for a short count.
    void resume();
    /// The number that the count has reached; 0 if there is none.
    int count() const { return m_count; }
    /// Moves the count on by the clock. Its timer calls this.
    void countDown();
    void togglePause();
    /// The keyboard has gone elsewhere. That pauses, unless nothing moves by itself.
    void loseFocus();

    bool kept() const { return m_request.kept; }
    /// Whether the player may end the game early and have it count.
    bool canEnd() const;
    void end();
    /// What the exit policy says for the game as it is now.
    ExitPlan planExit(ExitReason reason) const;
    /// Applies one action of an ExitPlan. A game that has ended meanwhile keeps its result.
    void exit(ExitAction action);
    /// Exits as for ExitReason::Terminate: suspends the game, or resigns a network match.
    void leave();
    /// Stops the game and keeps nothing. A network match is resigned.
    void abandon();
    /// Whether abandoning would lose something of the player's.
    bool atStake() const;

    /// The timer calls this while the game runs.
    void autosave();
    /// Hands the keeper all that is still only here, as before quitting.
    void saveNow();
    const QTimer &autosaveTimer() const { return m_autosaveTimer; }

    GameModel &model() { return m_model; }
    const std::vector<Timeline::Lock> &locks() const { return m_locks; }
    const Setup &setup() const { return m_model.match().setup(); }
    /// From the end of a game until the next one starts.
    const std::optional<PlayedGame> &result() const { return m_result; }
    /// The result's place in its table, from 1; 0 if it has none.
    int rank() const;
    /// Names the result and the player. It may be called for each letter: the save waits.
    void rename(const QString &name);
    /// Saves that name now.
    void commitName();
    /// The result was another player's.
    void giveResultTo(const QString &playerId);

    /// Who has the second seat of a game between two people; nobody for a guest.
    std::optional<Player> secondPlayer() const;
    /// The matches that each of the two has won against the other.
    std::array<int, 2> tally() const;
    /// These two are null unless the other seat is at another computer.
    network::Room *room() const { return m_room.get(); }
    const network::RemotePlayer *remote() const { return m_remote.get(); }
    /// What the household's tally knows the room's other player by; empty if there is no telling.
    static QString tallyIdOf(const network::Room &room);
    /// Of the player whose game this is.
    Season season() const;

Q_SIGNALS:
    void started();
    void countChanged(int count);
    /// result() is ready, and the leaderboard has the game.
    void finished();
    /// The opponent could not play. A continued game has been suspended again, a new one discarded.
    void calledOff(const QString &reason);
    /// Why the opponent has given up, or a pause is refused.
    void notice(const QString &message);

private:
    ProgressKind progressKind() const;
    void suspend();
    void begin();
    void showCountFor(Millis left);
    void setCount(int count);
    void seatSecondPlayer(Setup &setup);
    void seatComputers();
    void dismissComputers();
    void note(const Event &event);
    void follow(GameModel::State state);
    Replay capture() const;
    void finish();
    void countInTally();
    bool playsSuggestedRung() const;
    /// Returns the id that the keeper still has to hear about, if any.
    std::optional<QUuid> close();

    Storage &m_storage;
    GameKeeper &m_keeper;
    WallClock m_wallClock;
    GameModel m_model;
    GameRequest m_request;
    QList<QPointer<ComputerPlayer>> m_computers;
    std::shared_ptr<network::Room> m_room;
    std::unique_ptr<network::RemotePlayer> m_remote;
    std::optional<QUuid> m_id; ///< While the keeper has the game.
    QString m_owner;
    QString m_second;
    bool m_followsCountdown = false;
    bool m_resumed = false;
    bool m_continuedPastDaily = false;
    bool m_touched = false; ///< An editable board is no longer as it began.
    std::vector<Timeline::Lock> m_locks;
    std::vector<Piece> m_finesseMisses;
    std::optional<PlayedGame> m_result;
    QTimer m_autosaveTimer;
    QTimer m_nameTimer;
    QTimer m_countTimer;
    Millis m_resumeAt = 0;
    int m_count = 0;
};

} // namespace quadwell
