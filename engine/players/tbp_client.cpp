#include "engine/players/tbp_client.h"

#include "engine/formats/tbp_messages.h"
#include "engine/movegen/key_path.h"
#include "engine/players/bot_process.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace quadwell {
namespace {

/// Some bots have no move yet when asked early.
constexpr Millis kAskAgainAfter = 5;
/// A line costs as much to read as this many bytes, so short ones cannot flood either.
constexpr qsizetype kLineCost = 1000;
/// More than a piece and its alternative can have.
constexpr qsizetype kMostMoves = 400;

/// A bot's own words, cut down to what fits in a message.
QString excerpt(QString text)
{
    constexpr qsizetype longest = 160;
    static const QRegularExpression unprintable(R"(\x1B\[[0-9;]*m|\p{Cc})"); // colours too
    text = text.replace(unprintable, " ").simplified();
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

bool sameCells(const Board &a, const Board &b)
{
    for (int y = 0; y < kRows; ++y) {
        if (a.row(y) != b.row(y))
            return false;
    }
    return true;
}

std::optional<Move> firstLegal(const QJsonArray &offers, View view)
{
    view.falling.reset();
    view.spin = Spin::None;
    const std::vector<Move> legal = reachableMoves(view, {.halfTurns = true});
    for (qsizetype i = 0; i < std::min(offers.size(), kMostMoves); ++i) {
        std::optional<Move> offer = tbp::parseMove(offers[i]);
        if (!offer)
            continue;
        offer->hold = offer->piece.type != view.queue.front();
        // TBP leaves spin rules loose, so the cells count for more than the spin that it names.
        for (const Spin spin : {offer->spin, Spin::Full, Spin::Mini, Spin::None}) {
            const Move move{offer->piece, spin, offer->hold};
            if (std::ranges::any_of(legal, [&](const Move &other) { return other.sameAs(move); }))
                return move;
        }
    }
    return std::nullopt;
}

} // namespace

TbpClient::TbpClient(const BotCommand &command, Randomizer randomizer, Clock clock, QObject *parent)
    : QObject(parent)
    , m_process(new BotProcess(command))
    , m_randomizer(randomizer)
    , m_clock(std::move(clock))
    , m_giveUpAt(m_clock() + kTimeToStart)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &TbpClient::catchUp);
    connect(m_process, &BotProcess::wrote, this, &TbpClient::read);
    connect(m_process, &BotProcess::ended, this,
            [this](const QString &cause) { fail(Failure::Quit, cause); });
    connect(m_process, &BotProcess::failedToStart, this,
            [this](const QString &cause) { fail(Failure::CannotStart, cause); });
    armTimer();
}

TbpClient::~TbpClient()
{
    m_process->disconnect(this);
    if (m_phase != Phase::Failed)
        send({{"type", "quit"}});
    m_process->dismiss();
}

void TbpClient::request(const View &view, Millis thinkingTime)
{
    m_wanted = view;
    m_thinkingTime = thinkingTime;
    if (m_phase == Phase::Ready)
        show();
}

void TbpClient::stop()
{
    m_wanted.reset();
    if (m_phase != Phase::Ready || !m_shown)
        return;
    send({{"type", "stop"}});
    m_shown.reset();
    m_stale = m_unanswered;
    m_askAt = m_giveUpAt = kNever;
    armTimer();
}

void TbpClient::catchUp()
{
    const Millis now = m_clock();
    // Time that the machine spent asleep is not held against the bot.
    if (m_giveUpAt != kNever && now - std::min(m_askAt, m_giveUpAt) > kTimeToStart)
        m_giveUpAt = now + kTimeToAnswer;
    if (now >= m_giveUpAt) {
        fail(m_offeredNothing ? Failure::NoMove : Failure::Silent);
        return;
    }
    if (now >= m_askAt) {
        m_askAt = kNever;
        ++m_unanswered;
        send({{"type", "suggest"}});
    }
    armTimer();
}

void TbpClient::setSuspended(bool suspended)
{
    m_process->setSuspended(suspended);
}

qint64 TbpClient::processId() const
{
    return m_process->id();
}

QString TbpClient::describe(Failure failure)
{
    switch (failure) {
    case Failure::CannotStart:
        return tr("The bot's program could not be started.");
    case Failure::Quit:
        return tr("The bot quit or crashed.");
    case Failure::Silent:
        return tr("The bot did not answer in time.");
    case Failure::Flooded:
        return tr("The bot sent too much output.");
    case Failure::Garbled:
        return tr("The bot sent something that is not a TBP message.");
    case Failure::RefusedRules:
        return tr("The bot does not support these rules.");
    case Failure::IllegalMove:
        return tr("The bot played an illegal move.");
    case Failure::NoMove:
        return tr("The bot found no move.");
    }
    return {};
}

void TbpClient::read(const QByteArray &bytes)
{
    m_bytesUnasked += bytes.size() + kLineCost * bytes.count('\n');
    m_partialLine += bytes;
    if (m_bytesUnasked > tbp::kLongestLine || m_partialLine.size() > tbp::kLongestLine) {
        fail(Failure::Flooded);
        return;
    }
    QByteArrayList lines = m_partialLine.split('\n');
    m_partialLine = lines.takeLast();
    for (const QByteArray &line : std::as_const(lines)) {
        if (const std::optional<QJsonObject> message = tbp::parseMessage(line))
            receive(*message);
        else if (!line.trimmed().isEmpty())
            fail(Failure::Garbled, tr("It sent: %1").arg(excerpt(QString::fromUtf8(line))));
    }
}

void TbpClient::receive(const QJsonObject &message)
{
    const QString type = message["type"].toString();
    if (m_phase == Phase::AwaitingInfo && type == "info") {
        m_phase = Phase::AwaitingReady;
        constexpr std::array names{"seven_bag", "uniform", "unknown"};
        send({{"type", "rules"}, {"randomizer", names[indexOf(m_randomizer)]}});
    } else if (type == "error") {
        m_errorReason = message["reason"].toString();
        if (m_phase != Phase::Ready)
            fail(Failure::RefusedRules);
    } else if (m_phase == Phase::AwaitingReady && type == "ready") {
        m_phase = Phase::Ready;
        m_giveUpAt = kNever;
        if (m_wanted)
            show();
    } else if (m_phase == Phase::Ready && type == "suggestion" && m_unanswered > 0) {
        --m_unanswered;
        if (m_stale > 0)
            --m_stale;
        else
            takeSuggestion(message);
    }
}

void TbpClient::takeSuggestion(const QJsonObject &message)
{
    const QJsonArray offers = message["moves"].toArray();
    m_offeredNothing = offers.isEmpty();
    if (m_offeredNothing) {
        m_askAt = m_clock() + kAskAgainAfter;
        armTimer();
        return;
    }
    m_nodes += message["move_info"]["nodes"].toDouble();
    m_lastMove = firstLegal(offers, *m_shown);
    m_wanted.reset();
    m_giveUpAt = kNever;
    armTimer();
    if (const std::optional<Move> move = m_lastMove) {
        m_hasMoved = true;
        Q_EMIT answered(*move);
    } else {
        const QString offer = QString::fromUtf8(tbp::lineOf(offers.first().toObject()));
        fail(Failure::IllegalMove, tr("It sent: %1").arg(excerpt(offer)));
    }
}

void TbpClient::show()
{
    if (!m_shown || !continueFrom(*m_shown)) {
        if (m_shown)
            send({{"type", "stop"}});
        send(tbp::startMessage(*m_wanted));
    }
    m_shown = m_wanted;
    m_lastMove.reset();
    m_offeredNothing = false;
    m_stale = m_unanswered;
    m_askAt = m_clock() + m_thinkingTime;
    m_giveUpAt = std::min(m_giveUpAt, m_askAt + kTimeToAnswer); // an answer may be owed already
    armTimer();
}

bool TbpClient::continueFrom(const View &known)
{
    View next = known;
    const std::vector<PieceType> &queue = m_wanted->queue;
    if (!m_lastMove || !next.play(*m_lastMove) || !sameCells(next.board, m_wanted->board)
        || next.hold != m_wanted->hold || next.chain != m_wanted->chain
        || std::ranges::mismatch(next.queue, queue).in1 != next.queue.end())
        return false;
    send({{"type", "play"}, {"move", tbp::toJson(*m_lastMove)}});
    for (std::size_t i = next.queue.size(); i < queue.size(); ++i)
        send({{"type", "new_piece"}, {"piece", tbp::toJson(queue[i])}});
    return true;
}

void TbpClient::send(const QJsonObject &message)
{
    m_bytesUnasked = 0;
    m_process->write(tbp::lineOf(message) + '\n');
}

void TbpClient::fail(Failure failure, const QString &detail)
{
    if (std::exchange(m_phase, Phase::Failed) == Phase::Failed)
        return;
    m_askAt = m_giveUpAt = kNever;
    m_timer.stop();
    m_process->disconnect(this);
    m_process->kill();
    QStringList reason{describe(failure), detail};
    if (!m_errorReason.isEmpty())
        reason << tr("Its reason: %1").arg(excerpt(m_errorReason));
    if (const QString line = m_process->lastErrorLine(); !line.isEmpty())
        reason << tr("Its last error line: %1").arg(excerpt(line));
    Q_EMIT failed(reason.join(' ').simplified());
}

void TbpClient::armTimer()
{
    const Millis due = std::min(m_askAt, m_giveUpAt);
    if (due == kNever)
        m_timer.stop();
    else
        m_timer.start(static_cast<int>(std::max<Millis>(0, due - m_clock())));
}

} // namespace quadwell
