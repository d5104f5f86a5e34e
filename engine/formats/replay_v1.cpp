#include "engine/formats/leb128.h"
#include "engine/formats/replay_versions.h"
#include "engine/formats/valid_values.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <algorithm>
#include <limits>

namespace quadwell::replay_v1 {

namespace {

// Frozen: players' files depend on every number and order here.
constexpr std::array kTypes{PieceType::I, PieceType::O, PieceType::T, PieceType::J,
                            PieceType::L, PieceType::S, PieceType::Z};
constexpr std::array kTiles{Tile::I, Tile::O, Tile::T,       Tile::J,    Tile::L,
                            Tile::S, Tile::Z, Tile::Garbage, Tile::Empty};
constexpr std::array kFacings{Orientation::North, Orientation::East, Orientation::South,
                              Orientation::West};
constexpr std::array kSpins{Spin::None, Spin::Mini, Spin::Full};
constexpr std::array kRandomizers{Randomizer::Bag, Randomizer::Uniform, Randomizer::Classic};
constexpr std::array kStatuses{Status::Waiting, Status::Playing, Status::Finished, Status::Lost};
constexpr std::array kButtons{Button::Left,     Button::Right,     Button::SoftDrop,
                              Button::HardDrop, Button::Clockwise, Button::Anticlockwise,
                              Button::HalfTurn, Button::Hold,      Button::Resign};
constexpr std::array kCounts{&Tally::lines,  &Tally::pieces,        &Tally::keys,
                             &Tally::faults, &Tally::attack,        &Tally::digRowsCleared,
                             &Tally::tSpins, &Tally::perfectClears, &Tally::longestCombo};
constexpr auto kModes =
    std::to_array<std::string_view>({"marathon", "endless", "time-attack", "sprint", "dig", "zen",
                                     "basic", "classic", "versus", "two-player", "practice"});
constexpr int kMostCount = 1'000'000'000;
constexpr int kMostInList = 10'000;
constexpr Millis kLatestTime = Millis{1} << 40;

/// Rules version 1 as parts: modern, basic and classic.
constexpr auto kRuleSets = [] {
    using T = Timing;
    constexpr AttackTable attack{{0, 1, 2, 4}, 2, 1, 10, {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5}};
    constexpr Turning srs{Rotation::Srs, true, SpinTest::Corners};
    constexpr auto cut = T::DasCut::HeldAtSpawn;
    return std::array{
        Rules{srs,
              {},
              {Scoring::Table::Guideline, true, true, true},
              attack,
              {T::Control::Continuous, T::Speed::Guideline, T::Levels::EveryTenLines, cut},
              TopOut::AboveWell},
        Rules{srs,
              {},
              {Scoring::Table::OnePerLine, false, false, true},
              attack,
              {T::Control::Continuous, T::Speed::TenthFaster, T::Levels::EveryTenLines, cut},
              TopOut::AboveWell},
        Rules{{Rotation::Console, false, SpinTest::None},
              {},
              {Scoring::Table::Console, false, true, true},
              attack,
              {T::Control::Frames, T::Speed::Console, T::Levels::Console, cut},
              TopOut::Overlap},
    };
}();

/// After a fault every number reads as its least, so the rest is quick and in range.
class Reader {
public:
    explicit Reader(QByteArrayView bytes)
        : m_rest(bytes)
    {
    }

    ReplayFault read(Replay &replay)
    {
        const std::string id = text("id");
        m_fault.require("id", id.size() == 16);
        replay.id = QUuid::fromRfc4122(QByteArray::fromStdString(id));
        const std::string player = name("player");
        replay.date = QDateTime::fromSecsSinceEpoch(big("date", 0, 253'402'300'799)).toUTC();
        replay.resumed = flag("resumed");
        constexpr int most = std::numeric_limits<int>::max();
        replay.outcome = {oneOf("result", kStatuses),
                          big("result", 0, std::numeric_limits<std::int64_t>::max()),
                          number("result", most),
                          number("result", most),
                          number("result", most),
                          word("result"),
                          1};
        replay.log.setup = setup();
        replay.log.setup.seats.front().name = player;
        inputs(replay.log);
        return m_fault;
    }

private:
    std::uint64_t word(const char *field)
    {
        const std::optional<std::uint64_t> value = takeLeb128(m_rest);
        m_fault.require(field, value.has_value());
        return value.value_or(0);
    }

    /// A number is stored as its distance from `least`.
    std::int64_t big(const char *field, std::int64_t least, std::int64_t most)
    {
        const std::uint64_t distance = word(field);
        m_fault.require(field,
                        most >= least && distance <= static_cast<std::uint64_t>(most - least));
        return m_fault ? least : least + static_cast<std::int64_t>(distance);
    }

    int number(const char *field, int most) { return static_cast<int>(big(field, 0, most)); }
    bool flag(const char *field) { return number(field, 1) != 0; }

    template <class T, std::size_t Size>
    T oneOf(const char *field, const std::array<T, Size> &values)
    {
        return values[number(field, Size - 1)];
    }

    std::optional<PieceType> maybeType(const char *field)
    {
        return flag(field) ? std::optional(oneOf(field, kTypes)) : std::nullopt;
    }

    std::string text(const char *field)
    {
        const int size = number(field, 256);
        m_fault.require(field, size <= m_rest.size());
        const QByteArrayView bytes = m_rest.first(std::min<qsizetype>(size, m_rest.size()));
        m_rest = m_rest.sliced(bytes.size());
        return {bytes.begin(), bytes.end()};
    }

    std::string name(const char *field)
    {
        return cleanName(QString::fromStdString(text(field))).toStdString();
    }

    Rules rules()
    {
        Rules read = oneOf("rule set", kRuleSets);
        read.startLevel = number("start level", 20);
        read.speedCap = number("speed cap", 20);
        read.lockDelay = number("lock delay", 5000);
        read.previews = number("previews", 6);
        for (bool *value : {&read.hold, &read.ghost, &read.turning.kicks, &read.gravity,
                            &read.levelsByClock, &read.neverLost})
            *value = flag("rules");
        read.randomizer = oneOf("randomizer", kRandomizers);
        read.goal = {.lines = number("goal", kMostCount),
                     .timeLimit = number("goal", kMostCount),
                     .digRows = number("goal", kMostCount)};
        m_fault.require("rules", read.valid() && read.startLevel < read.lowestStartLevel() + 20);
        m_fault.require("lock delay", read.lockDelay >= 100);
        return read;
    }

    Position position()
    {
        Position read;
        for (int y = 0, height = number("board", 40); y < height; ++y) {
            for (int x = 0; x < 10; ++x)
                read.board.set({x, y}, oneOf("board", kTiles));
        }
        read.queue.randomizer = oneOf("randomizer", kRandomizers);
        read.queue.random.state = word("queue");
        for (int left = number("queue", kMostInList); left > 0; --left)
            read.queue.upcoming.push_back(oneOf("piece", kTypes));
        read.queue.lastDrawn = maybeType("queue");
        if (flag("piece")) {
            read.piece = Piece{oneOf("piece", kTypes), oneOf("piece", kFacings), number("piece", 9),
                               number("piece", 39)};
            m_fault.require("piece", Board().fits(*read.piece));
        }
        read.spin = oneOf("spin", kSpins);
        read.hold = maybeType("hold");
        read.holdUsed = flag("hold");
        read.chain = {.clearsInARow = number("combo", kMostInList),
                      .backToBack = flag("back-to-back")};
        read.garbage.random.state = word("garbage");
        for (int left = number("garbage", kMostInList); left > 0; --left)
            read.garbage.waiting.push_back(
                {.rows = number("garbage", kMostInList), .hole = number("garbage", 9)});
        read.garbage.digRowsOnBoard = number("dig rows", 10);
        read.garbage.lastDigHole = number("dig rows", 10) - 1;
        read.tally.score = big("score", 0, std::int64_t{1} << 56);
        for (const auto count : kCounts)
            read.tally.*count = number("tally", kMostCount);
        for (int &count : read.tally.clears)
            count = number("tally", kMostCount);
        return read;
    }

    Setup setup()
    {
        // Version 1 leaves to the mode how a game is ranked and shown, and who sits opposite.
        const std::string modeId = text("mode");
        m_fault.require("mode", std::ranges::count(kModes, modeId) > 0);
        Setup read = m_fault ? Setup() : Setup::of(*findMode(modeId));
        read.difficultyKey = text("difficulty");
        m_fault.require("difficulty", isPlainKey(QString::fromStdString(read.difficultyKey)));
        read.difficultyName = name("difficulty");
        read.rules = rules();
        m_fault.require("seats", number("seats", 2) == std::ssize(read.seats));
        for (Seat &seat : read.seats) {
            seat.handling = {.das = number("das", 400),
                             .arr = number("arr", 100),
                             .softDropFactor = number("soft drop", 100),
                             .dasCut = number("das cut", 200),
                             .dropGuard = flag("drop guard"),
                             .initialActions = flag("initial actions")};
        }
        read.roundsToWin = static_cast<int>(big("rounds", 1, kMostInList));
        read.seed = word("seed");
        read.startTime = big("start time", -60'000, kLatestTime);
        if (flag("position"))
            read.start = position();
        read.chosenStart = flag("chosen start");
        if (const int botLevel = number("bot level", 5); botLevel > 0)
            read.seats.back().occupant = Occupant::bot(botLevel);
        else if (modeId == "versus")
            read.seats.back().occupant = Occupant::program();
        return read;
    }

    void inputs(GameLog &log)
    {
        Millis time = log.setup.startTime;
        log.endTime = big("end time", time, 2 * kLatestTime);
        const auto count = static_cast<std::size_t>(big("inputs", 0, m_rest.size()));
        m_fault.tooLong = log.endTime - time > kLongestLog || count > kMostInputs;
        while (log.inputs.size() < count && !m_fault) {
            const std::int64_t packed = big("inputs", 0, (log.endTime - time + 1) * 36 - 1);
            time += packed / 36;
            const auto seat = static_cast<std::uint8_t>(packed % 36 / 18);
            m_fault.require("inputs", seat < log.setup.seats.size());
            log.inputs.push_back(
                {time, seat, KeyChange{kButtons[packed / 2 % 9], packed % 2 != 0}});
        }
        m_fault.require("end", m_fault.tooLong || m_rest.isEmpty());
    }

    QByteArrayView m_rest;
    ReplayFault m_fault;
};

/// The bytes that Reader::position() reads.
void append(QByteArray &bytes, const Position &position)
{
    const auto put = [&](auto... values) { (appendLeb128(bytes, std::uint64_t(values)), ...); };
    const auto code = [](const auto &values, auto value) {
        return std::ranges::find(values, value) - values.begin();
    };
    const auto putType = [&](std::optional<PieceType> type) {
        put(type.has_value());
        if (type)
            put(code(kTypes, *type));
    };

    const Board &board = position.board;
    const PieceQueue &queue = position.queue;
    const std::optional<Piece> &piece = position.piece;
    const Garbage &garbage = position.garbage;
    const Tally &tally = position.tally;
    put(board.height());
    for (int cell = 0, cells = 10 * board.height(); cell < cells; ++cell)
        put(code(kTiles, board.at({cell % 10, cell / 10})));
    put(code(kRandomizers, queue.randomizer), queue.random.state, queue.upcoming.size());
    for (const PieceType type : queue.upcoming)
        put(code(kTypes, type));
    putType(queue.lastDrawn);
    put(piece.has_value());
    if (piece)
        put(code(kTypes, piece->type), code(kFacings, piece->orientation), piece->x, piece->y);
    put(code(kSpins, position.spin));
    putType(position.hold);
    put(position.holdUsed, position.chain.clearsInARow, position.chain.backToBack,
        garbage.random.state, garbage.waiting.size());
    for (const Garbage::Attack &attack : garbage.waiting)
        put(attack.rows, attack.hole);
    put(garbage.digRowsOnBoard, garbage.lastDigHole + 1, tally.score);
    for (const auto count : kCounts)
        put(tally.*count);
    put(tally.clears[0], tally.clears[1], tally.clears[2], tally.clears[3]);
}

} // namespace

ReplayFault decode(QByteArrayView body, Replay &replay)
{
    return Reader(body).read(replay);
}

std::uint64_t checksumOf(const Match &match)
{
    QByteArray bytes;
    for (int seat = 0; seat < match.seats(); ++seat) {
        append(bytes, match.game(seat).position());
        appendLeb128(bytes, match.wins(seat));
    }
    appendLeb128(bytes, match.time());
    return qFromLittleEndian<quint64>(
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).data());
}

} // namespace quadwell::replay_v1
