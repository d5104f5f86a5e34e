#include "engine/network/room.h"

#include "engine/network/endpoints.h"
#include "engine/network/pacing.h"

#include <QtEndian>

namespace quadwell::network {
namespace {

constexpr Millis kAnnounceEvery = 1000;
constexpr int kMaxJoinAttemptCount = 5;
constexpr Millis kReconnectAfterSilenceMs = 2000;
constexpr Millis kReconnectIntervalMs = 250;
/// Minimum timeouts of one reconnect attempt. They are short because TCP backs off exponentially.
constexpr Millis kMinConnectTimeoutMs = 1000;
constexpr Millis kMinResumeTimeoutMs = 3000;
/// For a link that returns at the last moment to be dialled and proved.
constexpr Millis kTimeToResume = 2000;
/// A guest who has hung up before any match must not keep the next one out.
constexpr Millis kLongestHangUp = 3000;

Trouble toTrouble(const Rejection &rejection)
{
    switch (rejection.reason) {
    case Rejection::Reason::NotLocal:
        return {Trouble::Kind::NotLocal};
    case Rejection::Reason::Full:
        return {Trouble::Kind::Full};
    case Rejection::Reason::WrongCode:
        return {Trouble::Kind::WrongCode};
    case Rejection::Reason::RateLimited:
        break;
    }
    return {.kind = Trouble::Kind::TooManyGuesses, .seconds = rejection.retrySeconds};
}

} // namespace

const Mode &networkMode()
{
    static const Mode mode = [] {
        Mode made = *findMode("two-player");
        made.id = kNetworkModeId;
        made.opponent = Occupant{Occupant::Kind::Remote};
        return made;
    }();
    return mode;
}

Room::Room(SocketFactory &sockets, Clock clock, Identity me)
    : m_sockets(sockets)
    , m_clock(std::move(clock))
    , m_me(std::move(me))
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(kTick);
    connect(&m_timer, &QTimer::timeout, this, &Room::poll);
}

Room::~Room()
{
    blockSignals(true);
    close();
}

void Room::host(const Endpoint &endpoint, const QString &fixedCode, const MatchSettings &terms,
                bool announce)
{
    m_hosting = true;
    m_terms = terms;
    SocketFactory::ListenResult result = m_sockets.listen(endpoint);
    if (!result.server) {
        m_trouble = result.portInUse
                        ? Trouble{Trouble::Kind::PortInUse, QString::number(endpoint.port)}
                        : Trouble{Trouble::Kind::CannotListen, result.error};
        return;
    }
    if (announce)
        m_announcement = {{}, generateId(), m_me.name, result.server->port()};
    m_nextAnnouncement = m_clock();
    m_code = fixedCode;
    m_hasFixedCode = !fixedCode.isEmpty();
    m_server.emplace(std::move(result.server));
    m_timer.start();
    waitForGuest();
}

void Room::waitForGuest()
{
    if (!m_server)
        return;
    const QString previousCode = m_code;
    while (!m_hasFixedCode && m_code == previousCode)
        m_code = generateCode();
    m_server->waitForGuest(m_code);
    m_channel = {};
    m_keys.reset();
    m_matches = 0;
    m_other = {};
    m_ready.ready = m_otherReady.ready = false;
    m_phase = Phase::Waiting;
    Q_EMIT changed(); // even if the phase is the same, because the code is not
}

void Room::removeGuest()
{
    if (!m_hosting || m_phase != Phase::Lobby)
        return;
    m_channel.send(Disconnect{Disconnect::Reason::Removed});
    waitForGuest();
}

void Room::setAllowsNonLocalPeers(bool allowed)
{
    if (std::exchange(m_allowsNonLocalPeers, allowed) != allowed)
        Q_EMIT changed();
}

void Room::join(const Endpoint &endpoint, const QString &code)
{
    m_endpoint = endpoint;
    m_code = code;
    m_joinStartTime = m_clock();
    m_timer.start();
    setPhase(Phase::Calling);
}

void Room::close(std::optional<Trouble> trouble)
{
    if (m_phase == Phase::Playing && !trouble)
        Q_EMIT aboutToLeaveMatch();
    if (m_phase == Phase::Closed)
        return;
    m_channel.send(Disconnect{});
    m_channel = {};
    m_server.reset();
    m_client.reset();
    m_keys.reset();
    m_timer.stop();
    m_trouble = std::move(trouble);
    setPhase(Phase::Closed);
    Q_EMIT polled();
}

void Room::poll()
{
    const Millis now = m_clock();
    if (m_keys)
        readMessages(now);
    if (m_server)
        pollServer(*m_server, now);
    else if (m_keys)
        pollReconnect(now);
    else if (m_phase == Phase::Calling)
        pollJoin(now);
    const bool silent = m_keys && silence() > Pacing::kLongestSilence;
    if (std::exchange(m_interrupted, silent) != silent)
        Q_EMIT changed();
    Q_EMIT polled();
}

void Room::pollServer(HandshakeServer &server, Millis now)
{
    if (m_announcement && !m_keys && now >= m_nextAnnouncement) {
        server.socket().announce(encode(*m_announcement));
        m_nextAnnouncement = now + kAnnounceEvery;
    }
    std::optional<HandshakeServer::AuthenticatedClient> client =
        server.poll(now, m_allowsNonLocalPeers);
    if (!client)
        return;
    m_channel.attach(std::move(client->stream), now);
    if (!m_keys)
        beginSession(client->keys);
}

HandshakeClient &Room::startHandshake(const QByteArray &password, Millis now)
{
    m_attemptStartTime = now;
    return m_client.emplace(m_sockets.connectToHost(m_endpoint), password, m_keys.has_value());
}

void Room::pollJoin(Millis now)
{
    using State = HandshakeClient::State;
    m_joinAttemptCount += m_client ? 0 : 1;
    HandshakeClient &client =
        m_client ? *m_client : startHandshake(normalizeCode(m_code).toUtf8(), now);
    switch (client.poll(now)) {
    case State::Connecting:
    case State::Negotiating:
        if (now - m_joinStartTime > kJoinTimeoutMs)
            close(Trouble{Trouble::Kind::TimedOut, textOf(m_endpoint)});
        break;
    case State::Authenticated:
        m_firstHandshakeDurationMs = now - m_attemptStartTime;
        m_channel.attach(client.takeStream(), now);
        beginSession(client.keys());
        m_client.reset();
        break;
    case State::ConnectFailed:
        close(Trouble{Trouble::Kind::NobodyThere, textOf(m_endpoint)});
        break;
    case State::VersionMismatch:
        close(Trouble{Trouble::Kind::OtherVersion});
        break;
    case State::Rejected:
        close(toTrouble(client.rejection()));
        break;
    case State::ClosedEarly: // a host with too many pending clients drops some
        m_client.reset();
        if (m_joinAttemptCount < kMaxJoinAttemptCount)
            break;
        [[fallthrough]];
    case State::Failed: // never retried: each attempt would let a false host test one code
        close(Trouble{Trouble::Kind::HandshakeFailed, textOf(m_endpoint)});
        break;
    }
}

/// Retries until readMessages() times out. A Rejection is not authenticated, so it ends nothing.
void Room::pollReconnect(Millis now)
{
    using State = HandshakeClient::State;
    if (m_channel.isConnected() && silence() < kReconnectAfterSilenceMs) {
        m_client.reset();
        return;
    }
    if (m_keys && !m_client && now - m_attemptStartTime >= kReconnectIntervalMs)
        startHandshake(m_keys->deriveResumeKey(), now);
    if (!m_client)
        return;
    const State state = m_client->poll(now);
    if (state == State::Authenticated)
        m_channel.attach(m_client->takeStream(), now);
    // A handshake takes three round trips, of which connecting is one.
    const Millis timeoutMs = state == State::Connecting
                                 ? std::max(kMinConnectTimeoutMs, m_firstHandshakeDurationMs / 2)
                                 : std::max(kMinResumeTimeoutMs, m_firstHandshakeDurationMs * 2);
    const bool inProgress = state == State::Connecting || state == State::Negotiating;
    if (!inProgress || now - m_attemptStartTime >= timeoutMs)
        m_client.reset();
}

void Room::beginSession(const HandshakeKeys &keys)
{
    m_keys = keys;
    m_revision = 0;
    m_ready.ready = m_otherReady.ready = false;
    if (m_hosting) {
        m_channel.send(m_terms);
        ++m_revision;
    }
    m_channel.send(m_me);
}

void Room::readMessages(Millis now)
{
    while (const std::optional<Message> message = m_channel.receive(now)) {
        if (const auto *notice = std::get_if<Disconnect>(&*message))
            part(notice->reason == Disconnect::Reason::Removed && !m_hosting
                     ? Trouble::Kind::Removed
                     : Trouble::Kind::Left);
        else if (!take(*message))
            part(Trouble::Kind::BrokeRules);
    }
    if (!m_keys)
        return;
    const bool hungUp = m_hosting && m_matches == 0 && !m_channel.isConnected();
    if (m_channel.hasProtocolError())
        part(Trouble::Kind::BrokeRules);
    else if (now - m_channel.lastReceiveTime()
             > (hungUp ? kLongestHangUp : kLongestCut + kTimeToResume))
        part(Trouble::Kind::Lost);
}

bool Room::take(const Message &message)
{
    const bool introduced = m_phase == Phase::Lobby || m_phase == Phase::Playing;
    if (const auto *identity = std::get_if<Identity>(&message)) {
        if (introduced)
            return false;
        m_other = *identity;
        setPhase(Phase::Lobby);
    } else if (const auto *ready = std::get_if<Ready>(&message); ready && introduced) {
        m_otherReady = *ready;
        Q_EMIT changed();
        startIfReady();
    } else if (const auto *batch = std::get_if<InputBatch>(&message); batch && m_matches > 0) {
        if (m_phase == Phase::Playing) // else the other side has yet to see the end
            m_inputBatches.push_back(*batch);
        return m_inputBatches.size() <= ReliableChannel::kMaxUnacknowledgedCount;
    } else {
        return !m_hosting && takeFromHost(message);
    }
    return true;
}

bool Room::takeFromHost(const Message &message)
{
    if (const auto *terms = std::get_if<MatchSettings>(&message)) {
        m_terms = *terms;
        ++m_revision;
        Q_EMIT changed();
        return true;
    }
    const auto *start = std::get_if<Start>(&message);
    // Taking back a "ready" may have come too late.
    if (start == nullptr || m_phase != Phase::Lobby || m_agreedRevision != m_revision
        || start->handling != m_ready.handling)
        return false;
    begin(start->date);
    return true;
}

/// A host who has not played yet waits for someone else.
void Room::part(Trouble::Kind why)
{
    if (m_server && m_matches == 0)
        waitForGuest();
    else
        close(Trouble{why});
}

void Room::setTerms(const MatchSettings &terms)
{
    if (!m_hosting || m_phase == Phase::Playing || terms == m_terms)
        return;
    m_terms = terms;
    if (m_keys) {
        m_channel.send(terms);
        ++m_revision;
    }
    Q_EMIT changed();
}

void Room::setReady(bool ready, const Handling &handling)
{
    if (m_phase != Phase::Lobby || ready == this->ready())
        return;
    m_ready = {m_revision, ready, ready ? handling : m_ready.handling};
    if (ready)
        m_agreedRevision = m_revision;
    m_channel.send(m_ready);
    Q_EMIT changed();
    startIfReady();
}

void Room::startIfReady()
{
    if (!m_hosting || m_phase != Phase::Lobby || !ready() || !otherReady())
        return;
    const qint64 date = QDateTime::currentSecsSinceEpoch();
    m_channel.send(Start{date, m_otherReady.handling});
    begin(date);
}

void Room::begin(qint64 date)
{
    if (!m_keys)
        return;
    ++m_revision;
    const QByteArray secret = m_keys->deriveMatchSecret(++m_matches);
    Setup setup = Setup::of(networkMode(), {}, qFromBigEndian<quint64>(secret.constData()),
                            *findRuleSet(m_terms.ruleSet));
    setup.roundsToWin = m_terms.rounds;
    setup.tradesGarbage = false;
    setup.startTime = -kCountdown;
    setup.seats[0].name = m_me.name;
    setup.seats[0].handling = m_ready.handling;
    setup.seats[1].name = m_other.name;
    setup.seats[1].handling = m_otherReady.handling;
    setup.seats[(m_terms.handicap > 0) == m_hosting ? 1 : 0].handicap =
        Handicap::of(Handicap::kSteps[std::abs(m_terms.handicap)]);
    m_fixture = {setup, m_terms, QUuid::fromRfc4122(secret.last(16)),
                 QDateTime::fromSecsSinceEpoch(date).toUTC()};
    m_inputBatches.clear();
    m_phase = Phase::Playing;
    Q_EMIT matchBegan();
    Q_EMIT changed();
}

void Room::send(const Message &message)
{
    if (m_phase == Phase::Playing)
        m_channel.send(message);
}

void Room::endMatch()
{
    if (m_phase == Phase::Playing)
        setPhase(Phase::Lobby);
}

void Room::setPhase(Phase phase)
{
    if (std::exchange(m_phase, phase) != phase)
        Q_EMIT changed();
}

} // namespace quadwell::network
