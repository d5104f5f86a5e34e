#pragma once

#include "engine/model/clock.h"
#include "engine/network/handshake_client.h"
#include "engine/network/handshake_server.h"
#include "engine/network/reliable_channel.h"
#include "engine/network/trouble.h"

#include <QDateTime>
#include <QTimer>
#include <QUuid>

namespace quadwell::network {

/// The mode of a match between two computers. findMode() does not know it.
const Mode &networkMode();

/// Two players' time together, from the first call to the last match: the connection, the lobby
/// and the messages of the match in play. The sockets must outlive it.
class Room : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { Closed, Waiting, Calling, Lobby, Playing };

    static constexpr int kTick = 16; ///< ms
    /// A link that comes back within this time goes on where it was.
    static constexpr Millis kLongestCut = 15'000;
    /// From join() to the end of the first handshake.
    static constexpr Millis kJoinTimeoutMs = 15'000;

    /// What the two have agreed to play.
    struct Fixture {
        Setup setup; ///< This computer's player has the first seat.
        MatchSettings terms;
        QUuid id;
        QDateTime date;
    };

    Room(SocketFactory &sockets, Clock clock, Identity me);
    ~Room() override;

    /// These two leave the room closed, with a trouble, if they fail. A room is used once.
    /// With an empty `fixedCode`, the host generates a new code for each guest.
    void host(const Endpoint &endpoint, const QString &fixedCode, const MatchSettings &terms,
              bool announce);
    void join(const Endpoint &endpoint, const QString &code);
    /// Notifies the peer and closes every socket. Without a `trouble`, it resigns a match in play.
    void close(std::optional<Trouble> trouble = {});
    /// For the host, in the lobby: disconnects the guest and waits for another.
    void removeGuest();
    /// Its timer calls this.
    void poll();

    Phase phase() const { return m_phase; }
    const std::optional<Trouble> &trouble() const { return m_trouble; }
    bool hosting() const { return m_hosting; }
    /// Null unless this room is hosting and open.
    const ServerSocket *listener() const { return m_server ? &m_server->socket() : nullptr; }
    /// The code that the host's next guest must enter.
    const QString &code() const { return m_code; }
    /// Whether the host accepts peers from outside its local network. False by default.
    bool allowsNonLocalPeers() const { return m_allowsNonLocalPeers; }
    void setAllowsNonLocalPeers(bool allowed);
    const Identity &me() const { return m_me; }
    /// Kept after the room has closed.
    const Identity &other() const { return m_other; }
    /// How long nothing has been heard.
    Millis silence() const { return m_clock() - m_channel.lastReceiveTime(); }
    /// Whether that is long enough to tell the player.
    bool interrupted() const { return m_interrupted; }
    /// The other side has everything that was sent.
    bool confirmed() const { return m_channel.isFullyAcknowledged(); }

    const MatchSettings &terms() const { return m_terms; }
    /// For the host. Nobody is ready afterwards.
    void setTerms(const MatchSettings &terms);
    /// The match begins when both are.
    void setReady(bool ready, const Handling &handling);
    bool ready() const { return isCurrent(m_ready); }
    bool otherReady() const { return isCurrent(m_otherReady); }

    /// From matchBegan() on.
    const Fixture &fixture() const { return m_fixture; }
    /// Ignored unless a match is in play.
    void send(const Message &message);
    std::vector<InputBatch> takeInputBatches() { return std::exchange(m_inputBatches, {}); }
    /// Back to the lobby.
    void endMatch();

Q_SIGNALS:
    /// The phase, the terms, who is ready, the host's options, or interrupted().
    void changed();
    void matchBegan();
    /// close() was called without a trouble during a match. send() still works.
    void aboutToLeaveMatch();
    /// After each poll, and after closing.
    void polled();

private:
    void pollServer(HandshakeServer &server, Millis now);
    void pollJoin(Millis now);
    void pollReconnect(Millis now);
    HandshakeClient &startHandshake(const QByteArray &password, Millis now);
    void beginSession(const HandshakeKeys &keys);
    void waitForGuest();
    void readMessages(Millis now);
    /// False if the message has no place here.
    bool take(const Message &message);
    bool takeFromHost(const Message &message);
    void part(Trouble::Kind why);
    bool isCurrent(const Ready &said) const { return said.ready && said.revision == m_revision; }
    void startIfReady();
    void begin(qint64 date);
    void setPhase(Phase phase);

    SocketFactory &m_sockets;
    Clock m_clock;
    QTimer m_timer;
    Phase m_phase = Phase::Closed;
    std::optional<Trouble> m_trouble;
    bool m_hosting = false;
    QString m_code;

    std::optional<HandshakeServer> m_server;
    bool m_hasFixedCode = false;
    bool m_allowsNonLocalPeers = false;
    std::optional<Announcement> m_announcement;
    Millis m_nextAnnouncement = 0;

    Endpoint m_endpoint;
    std::optional<HandshakeClient> m_client;
    int m_joinAttemptCount = 0;
    Millis m_joinStartTime = 0;
    Millis m_attemptStartTime = 0;
    Millis m_firstHandshakeDurationMs = 0;

    std::optional<HandshakeKeys> m_keys; ///< Of the first handshake with the current peer.
    ReliableChannel m_channel;
    bool m_interrupted = false;

    Identity m_me;
    Identity m_other;
    MatchSettings m_terms;
    int m_revision = 0;
    Ready m_ready{.ready = false};
    Ready m_otherReady{.ready = false};
    int m_agreedRevision = -1; ///< The last for which this side has said that it is ready.
    int m_matches = 0;
    Fixture m_fixture;
    std::vector<InputBatch> m_inputBatches;
};

} // namespace quadwell::network
