#include "engine/formats/json_fields.h"
#include "engine/formats/leb128.h"
#include "engine/formats/replay_v2_inputs.h"
#include "engine/formats/valid_values.h"
#include "engine/modes/ladder.h"
#include "engine/rules/names.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QtEndian>

namespace quadwell::replay_v2 {

namespace {

struct RulesText {
    Q_DECLARE_TR_FUNCTIONS(RulesText)
};

// Frozen but for additions: a new word, or a new field through JsonFields::added().
constexpr auto kRotations = std::to_array<Spelling<Rotation>>(
    {{Rotation::Srs, "srs"}, {Rotation::Console, "console"}, {Rotation::SrsPlus, "srs-plus"}});
constexpr auto kSpinTests =
    std::to_array<Spelling<SpinTest>>({{SpinTest::None, "none"},
                                       {SpinTest::Corners, "corners"},
                                       {SpinTest::AllPieces, "all-pieces"},
                                       {SpinTest::ImmobileExceptT, "immobile-except-t"}});
constexpr auto kRandomizers = std::to_array<Spelling<Randomizer>>(
    {{Randomizer::Bag, "bag"}, {Randomizer::Uniform, "uniform"}, {Randomizer::Classic, "classic"}});
constexpr auto kTables =
    std::to_array<Spelling<Scoring::Table>>({{Scoring::Table::Guideline, "guideline"},
                                             {Scoring::Table::OnePerLine, "one-per-line"},
                                             {Scoring::Table::Console, "console"},
                                             {Scoring::Table::AllSpins, "all-spins"}});
constexpr auto kControls = std::to_array<Spelling<Timing::Control>>(
    {{Timing::Control::Continuous, "continuous"}, {Timing::Control::Frames, "frames"}});
constexpr auto kSpeeds =
    std::to_array<Spelling<Timing::Speed>>({{Timing::Speed::Guideline, "guideline"},
                                            {Timing::Speed::TenthFaster, "tenth-faster"},
                                            {Timing::Speed::Console, "console"},
                                            {Timing::Speed::Ramp, "ramp"},
                                            {Timing::Speed::Instant, "instant"}});
constexpr auto kLevels =
    std::to_array<Spelling<Timing::Levels>>({{Timing::Levels::EveryTenLines, "every-ten-lines"},
                                             {Timing::Levels::Console, "console"},
                                             {Timing::Levels::None, "none"}});
constexpr auto kDasCuts = std::to_array<Spelling<Timing::DasCut>>(
    {{Timing::DasCut::AfterLockOrHold, "after-lock-or-hold"},
     {Timing::DasCut::HeldAtSpawn, "held-at-spawn"}});
constexpr auto kTopOuts = std::to_array<Spelling<TopOut>>(
    {{TopOut::AboveWell, "above-well"}, {TopOut::Overlap, "overlap"}, {TopOut::Clutch, "clutch"}});
constexpr auto kLockResets = std::to_array<Spelling<Timing::LockReset>>(
    {{Timing::LockReset::AfterTouchdown, "after-touchdown"},
     {Timing::LockReset::EveryMove, "every-move"}});
constexpr auto kCombos = std::to_array<Spelling<AttackTable::Combo>>(
    {{AttackTable::Combo::Table, "table"}, {AttackTable::Combo::Multiplier, "multiplier"}});
constexpr auto kPerfects = std::to_array<Spelling<AttackTable::Perfect>>(
    {{AttackTable::Perfect::Replaces, "replaces"},
     {AttackTable::Perfect::Adds, "adds"},
     {AttackTable::Perfect::AddsAndChains, "adds-and-chains"}});
constexpr auto kRankings = std::to_array<Spelling<Ranking>>({{Ranking::None, "none"},
                                                             {Ranking::Score, "score"},
                                                             {Ranking::Time, "time"},
                                                             {Ranking::Lasting, "lasting"}});
constexpr auto kFigures =
    std::to_array<Spelling<Figure>>({{Figure::Score, "score"},
                                     {Figure::Level, "level"},
                                     {Figure::Lines, "lines"},
                                     {Figure::LinesLeft, "lines-left"},
                                     {Figure::DigRowsLeft, "dig-rows-left"},
                                     {Figure::Time, "time"},
                                     {Figure::TimeLeft, "time-left"},
                                     {Figure::Pieces, "pieces"},
                                     {Figure::Pace, "pace"},
                                     {Figure::Attack, "attack"},
                                     {Figure::AttackRate, "attack-rate"},
                                     {Figure::GarbageCleared, "garbage-cleared"},
                                     {Figure::QuadsLeft, "quads-left"},
                                     {Figure::Grade, "grade"},
                                     {Figure::Combo, "combo"},
                                     {Figure::LongestCombo, "longest-combo"},
                                     {Figure::NextWave, "next-wave"}});
constexpr auto kKinds =
    std::to_array<Spelling<Occupant::Kind>>({{Occupant::Kind::Person, "person"},
                                             {Occupant::Kind::Bot, "bot"},
                                             {Occupant::Kind::Program, "program"},
                                             {Occupant::Kind::Remote, "remote"}});
constexpr auto kStatuses = std::to_array<Spelling<Status>>({{Status::Waiting, "waiting"},
                                                            {Status::Playing, "playing"},
                                                            {Status::Finished, "finished"},
                                                            {Status::Lost, "lost"}});
constexpr auto kFacings = std::to_array<Spelling<Orientation>>({{Orientation::North, "north"},
                                                                {Orientation::East, "east"},
                                                                {Orientation::South, "south"},
                                                                {Orientation::West, "west"}});
constexpr auto kSpins = std::to_array<Spelling<Spin>>(
    {{Spin::None, "none"}, {Spin::Mini, "mini"}, {Spin::Full, "full"}});

// These bounds leave the engine room to go on counting without overflow.
constexpr qint64 kMostCount = 1'000'000'000;
constexpr qint64 kMostInList = 10'000;
constexpr Millis kLatestTime = Millis{1} << 40;
constexpr qint64 kLatestDate = 253'402'300'799; // the end of the year 9999
constexpr qsizetype kLargestHeader = 1 << 20;

template <class T>
void addedNumber(JsonFields &io, const char *key, T &value, int atFirst, int least, int most)
{
    io.added(key, value, T(atFirst),
             [&](const char *, T &) { io.number(key, value, least, most); });
}

/// At first it has the first of the spellings.
template <class Enum, std::size_t Size>
void addedWord(JsonFields &io, const char *key, Enum &value,
               const std::array<Spelling<Enum>, Size> &spellings)
{
    io.added(key, value, spellings[0].value,
             [&](const char *, Enum &) { io.word(key, value, spellings); });
}

void addedFlag(JsonFields &io, const char *key, bool &value, bool atFirst)
{
    io.added(key, value, atFirst, [&](const char *, bool &) { io.flag(key, value); });
}

void transferPieces(JsonFields &io, const char *key, std::vector<PieceType> &pieces,
                    std::size_t most)
{
    std::string letters;
    for (const PieceType type : pieces)
        letters += letterOf(type);
    io.text(key, letters);
    const auto read = letters.size() <= most ? parsePieces(letters) : std::nullopt;
    io.require(key, read.has_value());
    pieces = read.value_or(std::vector<PieceType>());
}

void transferPiece(JsonFields &io, const char *key, std::optional<PieceType> &type)
{
    std::vector<PieceType> pieces(type ? 1 : 0, type.value_or(PieceType::I));
    transferPieces(io, key, pieces, 1);
    type = pieces.empty() ? std::nullopt : std::optional(pieces.front());
}

void transferName(JsonFields &io, const char *key, std::string &name)
{
    const auto clean = [&] { name = cleanName(QString::fromStdString(name)).toStdString(); };
    clean();
    io.text(key, name);
    clean();
}

void transferKey(JsonFields &io, const char *key, std::string &value)
{
    io.text(key, value);
    io.require(key, value.size() <= 256 && isPlainKey(QString::fromStdString(value)));
}

void transferParts(JsonFields &io, Rules &rules)
{
    io.word("rotation", rules.turning.rotation, kRotations);
    io.flag("kicks", rules.turning.kicks);
    io.word("spins", rules.turning.spins, kSpinTests);
    io.word("randomizer", rules.randomizer, kRandomizers);
    io.group("scoring", [&](JsonFields &part) {
        part.word("table", rules.scoring.table, kTables);
        part.flag("bonuses", rules.scoring.bonuses);
        part.flag("drops", rules.scoring.dropPoints);
        part.flag("full-rows", rules.scoring.creditsFullRows);
    });
    io.group("attack", [&](JsonFields &part) {
        part.numbers("lines", rules.attack.byLines, 40);
        part.number("spin", rules.attack.perLineOfSpin, 0, 40);
        part.number("back-to-back", rules.attack.backToBack, 0, 40);
        part.number("perfect", rules.attack.perfectClear, 0, 40);
        part.numbers("combo", rules.attack.byCombo, 40);
        addedWord(part, "combo-kind", rules.attack.combo, kCombos);
        addedWord(part, "perfect-kind", rules.attack.perfect, kPerfects);
        addedFlag(part, "rising-back-to-back", rules.attack.risingBackToBack, false);
        addedNumber(part, "surge-after", rules.attack.surgeAfter, 0, 0, 40);
        addedNumber(part, "surge-base", rules.attack.surgeBase, 0, 0, 40);
        addedNumber(part, "garbage-bonus", rules.attack.garbageBonus, 0, 0, 40);
        addedNumber(part, "margin-from", rules.attack.marginFrom, 0, 0, kMostCount);
        addedNumber(part, "margin-rate", rules.attack.marginRate, 0, 0, kMostInList);
    });
    io.group("timing", [&](JsonFields &part) {
        part.word("control", rules.timing.control, kControls);
        part.word("speed", rules.timing.speed, kSpeeds);
        part.word("levels", rules.timing.levels, kLevels);
        part.word("das-cut", rules.timing.dasCut, kDasCuts);
        addedWord(part, "lock-reset", rules.timing.lockReset, kLockResets);
        addedNumber(part, "ramp-from", rules.timing.rampFrom, 0, 0, kMostCount);
        addedNumber(part, "ramp-rate", rules.timing.rampRate, 0, 0, 1'000'000);
    });
    io.word("top-out", rules.topOut, kTopOuts);
    addedNumber(io, "garbage-delay", rules.exchange.delay, 0, 0, Exchange::kMaxDelay);
    addedNumber(io, "garbage-cap", rules.exchange.cap, 10, 1, kRows);
    addedNumber(io, "opener", rules.exchange.opener, 0, 0, kMostInList);
}

void transferTwists(JsonFields &io, Rules &rules)
{
    addedNumber(io, "entry-delay", rules.delays.entry, 0, 0, Delays::kLongest);
    addedNumber(io, "clear-delay", rules.delays.clear, 0, 0, Delays::kLongest);
    addedNumber(io, "delays-shrink", rules.delays.shrink, 0, 0, Delays::kMostShrink);
    io.added("wave-every", rules.flood.every, 0, [&](const char *key, int &interval) {
        // 0 is for no waves.
        const bool off = io.map().value(QLatin1String(key)) == 0;
        io.number(key, interval, off ? 0 : Flood::kShortest, Flood::kLongest);
    });
    addedNumber(io, "wave-rows", rules.flood.rows, 1, 1, Flood::kMostRows);
    addedNumber(io, "waves-quicken", rules.flood.quicken, 0, 0, Flood::kMostQuicken);
    addedNumber(io, "width", rules.shaft.width, kColumns, Shaft::kNarrowest, kColumns);
    addedNumber(io, "sight", rules.sight, 0, 0, kLongestSight);
    addedNumber(io, "top-grade", rules.topGrade, 0, 0, kMostCount);
}

void transferRules(JsonFields &io, Rules &rules)
{
    transferParts(io, rules);
    transferTwists(io, rules);
    io.number("start-level", rules.startLevel, rules.lowestStartLevel(), rules.highestStartLevel());
    io.number("speed-cap", rules.speedCap, 1, kTopSpeedLevel);
    addedNumber(io, "slowdown", rules.slowdown, 1, 1, kMaxSlowdown);
    io.number("lock-delay", rules.lockDelay, kMinLockDelay, kMaxLockDelay);
    io.number("previews", rules.previews, 0, kMaxPreviews);
    io.flag("hold", rules.hold);
    io.flag("ghost", rules.ghost);
    io.flag("gravity", rules.gravity);
    io.flag("levels-by-clock", rules.levelsByClock);
    io.flag("never-lost", rules.neverLost);
    io.group("goal", [&](JsonFields &goal) {
        goal.number("lines", rules.goal.lines, 0, kMostCount);
        goal.number("time", rules.goal.timeLimit, 0, kMostCount);
        goal.number("dig", rules.goal.digRows, 0, kMostCount);
        addedNumber(goal, "quads", rules.goal.quads, 0, 0, kMostCount);
    });
    if (rules.shaft.narrow() && rules.goal.digRows > 0)
        io.reject("width", rules.shaft.width,
                  RulesText::tr("%1 when the goal is to dig").arg(kColumns));
    if (rules.timing.control == Timing::Control::Frames && rules.topOut != TopOut::Overlap) {
        io.reject("top-out",
                  std::ranges::find(kTopOuts, rules.topOut, &Spelling<TopOut>::value)->word,
                  RulesText::tr("\"overlap\" when “rules.timing.control” is \"frames\""));
    }
    io.require("rules", rules.valid());
}

void transferSeat(JsonFields &io, Seat &seat)
{
    Occupant &occupant = seat.occupant;
    io.word("kind", occupant.kind, kKinds);
    if (occupant.kind == Occupant::Kind::Bot) {
        int level = occupant.botLevel.value_or(0);
        io.number("level", level, 1, kBotLevels);
        occupant.botLevel = level;
        addedNumber(io, "speed", occupant.botSpeed, 0, kSlowestBot, kFastestBot);
        io.added("rival", occupant.rung, 0, [&](const char *key, int &rung) {
            std::string id(rung >= 1 && rung <= kRungs ? rivalOn(rung).id : "");
            io.text(key, id);
            rung = rungOf(id);
            io.require(key, rung != 0);
        });
    }
    io.require("level", occupant.botLevel.has_value() == (occupant.kind == Occupant::Kind::Bot));
    transferName(io, "name", seat.name);
    Handling &handling = seat.handling;
    io.number("das", handling.das, 0, Handling::kMaxDas);
    io.number("arr", handling.arr, 0, Handling::kMaxArr);
    io.number("soft-drop", handling.softDropFactor, 0, Handling::kMaxSoftDropFactor);
    io.number("das-cut", handling.dasCut, 0, Handling::kMaxDasCut);
    io.flag("drop-guard", handling.dropGuard);
    io.flag("initial-actions", handling.initialActions);
    addedFlag(io, "cancel-das", handling.cancelDas, false);
    addedFlag(io, "guided", handling.guided, false);
    Handicap &handicap = seat.handicap;
    addedNumber(io, "slowdown", handicap.slowdown, 1, 1, kMaxSlowdown);
    addedNumber(io, "extra-lock-delay", handicap.extraLockDelay, 0, 0, kMaxLockDelay);
    addedNumber(io, "garbage-percent", handicap.garbagePercent, 100, 0, 100);
    addedNumber(io, "extra-attack", handicap.extraAttack, 0, 0, Handicap::kMaxExtraAttack);
}

/// The rows from the top, run together.
std::string textOf(const Board &board)
{
    std::string text;
    for (const std::string &row : rowsOf(board))
        text += row;
    return text;
}

void transferBoard(JsonFields &io, Board &board)
{
    std::string text = textOf(board);
    io.text("board", text);
    std::vector<std::string> rows;
    for (std::size_t at = 0; at < text.size() && rows.size() <= kRows; at += kColumns)
        rows.push_back(text.substr(at, kColumns));
    const std::optional<Board> read = parseBoard(rows);
    io.require("board", read.has_value());
    board = read.value_or(Board());
}

void transferTally(JsonFields &io, Tally &tally)
{
    io.number("score", tally.score, 0, qint64{1} << 56);
    io.number("lines", tally.lines, 0, kMostCount);
    io.number("pieces", tally.pieces, 0, kMostCount);
    io.number("keys", tally.keys, 0, kMostCount);
    io.number("faults", tally.faults, 0, kMostCount);
    io.number("attack", tally.attack, 0, kMostCount);
    addedNumber(io, "garbage-cleared", tally.garbageCleared, 0, 0, kMostCount);
    io.number("dug", tally.digRowsCleared, 0, kMostCount);
    io.numbers("clears", tally.clears, kMostCount);
    io.number("spins", tally.tSpins, 0, kMostCount);
    io.number("perfect-clears", tally.perfectClears, 0, kMostCount);
    io.number("longest-combo", tally.longestCombo, 0, kMostCount);
    io.added("by-type", tally.byType, {},
             [&](const char *key, auto &counts) { io.numbers(key, counts, kMostCount); });
    addedNumber(io, "drought", tally.drought, 0, 0, kMostCount);
    addedNumber(io, "longest-drought", tally.longestDrought, 0, 0, kMostCount);
    addedNumber(io, "burn", tally.burn, 0, 0, kMostCount);
}

void transferPosition(JsonFields &io, Position &position)
{
    transferBoard(io, position.board);
    io.word("randomizer", position.queue.randomizer, kRandomizers);
    io.bits("queue-state", position.queue.random.state);
    transferPieces(io, "queue", position.queue.upcoming, kLongestQueue);
    transferPiece(io, "last-drawn", position.queue.lastDrawn);
    io.maybe("piece", position.piece, [](JsonFields &fields, Piece &piece) {
        std::optional type = piece.type;
        transferPiece(fields, "type", type);
        piece.type = type.value_or(PieceType::I);
        fields.word("orientation", piece.orientation, kFacings);
        fields.number("x", piece.x, 0, kColumns - 1);
        fields.number("y", piece.y, 0, kRows - 1);
        fields.require("piece", type && Board().fits(piece));
    });
    io.word("spin", position.spin, kSpins);
    transferPiece(io, "hold", position.hold);
    io.flag("hold-used", position.holdUsed);
    io.number("clears-in-a-row", position.chain.clearsInARow, 0, kMostInList);
    io.flag("back-to-back", position.chain.backToBack);
    addedNumber(io, "chain", position.chain.length, 0, 0, kMostCount);
    Garbage &garbage = position.garbage;
    io.bits("garbage-state", garbage.random.state);
    io.list("garbage", garbage.waiting, 0, kMostWaitingAttacks,
            [](JsonFields &fields, Garbage::Attack &attack) {
                fields.number("rows", attack.rows, 0, kMostInList);
                fields.number("hole", attack.hole, 0, kColumns - 1);
                addedNumber(fields, "wait", attack.wait, 0, 0, Exchange::kMaxDelay);
            });
    addedNumber(io, "sent-in-opener", garbage.sentInOpener, 0, 0, kMostCount);
    io.number("dig-rows", garbage.digRowsOnBoard, 0, kMaxRowsPerRise);
    io.number("dig-hole", garbage.lastDigHole, -1, kColumns - 1);
    io.group("tally", [&](JsonFields &fields) { transferTally(fields, position.tally); });
}

void transferSetup(JsonFields &io, Setup &setup)
{
    transferKey(io, "mode", setup.modeId);
    transferKey(io, "difficulty", setup.difficultyKey);
    transferName(io, "difficulty-name", setup.difficultyName);
    transferGame(io, setup.rules, setup.ranking);
    // Outside transferGame(), so that it is in no game file and in no leaderboard's digest.
    addedFlag(io, "late-first-level-up", setup.rules.timing.lateFirstLevelUp, false);
    addedFlag(io, "must-finish", setup.mustFinish, false);
    io.list("figures", setup.figures, 0, 4,
            [](JsonFields &fields, Figure &figure) { fields.word("is", figure, kFigures); });
    io.flag("editable", setup.editable);
    io.list("seats", setup.seats, 1, 2, transferSeat);
    io.number("rounds", setup.roundsToWin, 1, kMostInList);
    addedFlag(io, "trades-garbage", setup.tradesGarbage, true);
    io.bits("seed", setup.seed);
    io.number("start-time", setup.startTime, -60'000, kLatestTime);
    io.maybe("position", setup.start, transferPosition);
    io.added("board", setup.board, Board(),
             [&](const char *, Board &board) { transferBoard(io, board); });
    io.flag("chosen-start", setup.chosenStart);
    io.added("rule-set", setup.ruleSetId, std::string("standard"),
             [&](const char *key, std::string &value) { transferKey(io, key, value); });
}

void transferOutcome(JsonFields &io, Outcome &outcome)
{
    constexpr int most = std::numeric_limits<int>::max();
    io.word("status", outcome.status, kStatuses);
    io.number("score", outcome.score, 0, std::numeric_limits<qint64>::max());
    io.number("lines", outcome.lines, 0, most);
    io.number("level", outcome.level, 0, most);
    io.number("pieces", outcome.pieces, 0, most);
    io.bits("checksum", outcome.checksum);
    io.number("checksum-version", outcome.checksumVersion, 1, 2);
}

void transferPlayerId(JsonFields &io, const char *key, QString &playerId)
{
    std::string text = playerId.toStdString();
    io.added(key, text, std::string(),
             [&](const char *, std::string &value) { transferKey(io, key, value); });
    playerId = QString::fromStdString(text);
}

/// All but the inputs. Unknown fields here and in the result do not change the game.
void transferHeader(JsonFields &io, Replay &replay)
{
    std::string id = replay.id.toString(QUuid::WithoutBraces).toStdString();
    io.text("id", id);
    replay.id = QUuid::fromString(QString::fromStdString(id));
    io.require("id", !replay.id.isNull());
    qint64 date = replay.date.isValid() ? std::max<qint64>(0, replay.date.toSecsSinceEpoch()) : 0;
    io.number("date", date, 0, kLatestDate);
    replay.date = QDateTime::fromSecsSinceEpoch(date).toUTC();
    io.flag("resumed", replay.resumed);
    transferPlayerId(io, "owner", replay.owner);
    transferPlayerId(io, "second-owner", replay.secondOwner);
    addedFlag(io, "expired", replay.expired, false);
    io.group("result", [&](JsonFields &fields) { transferOutcome(fields, replay.outcome); }, true);
    io.group("setup", [&](JsonFields &fields) { transferSetup(fields, replay.log.setup); });
    io.number("end-time", replay.log.endTime, replay.log.setup.startTime, 2 * kLatestTime);
}

} // namespace

void transferGame(JsonFields &io, Rules &rules, Ranking &ranking)
{
    io.group("rules", [&](JsonFields &fields) { transferRules(fields, rules); });
    io.word("ranking", ranking, kRankings);
}

ReplayFault decode(QByteArrayView body, Replay &replay)
{
    const std::uint64_t size = takeLeb128(body).value_or(0);
    if (size > std::uint64_t(std::min(body.size(), kLargestHeader)))
        return {.badField = "header"};
    const QJsonDocument header = QJsonDocument::fromJson(body.first(qsizetype(size)).toByteArray());
    ReplayFault fault;
    fault.require("header", header.isObject());
    JsonFields io = JsonFields::forReading(header.object(), fault);
    transferHeader(io, replay);
    return fault ? fault : decodeInputs(body.sliced(qsizetype(size)), replay.log);
}

ReplayFault encode(const Replay &replay, QByteArray &body)
{
    ReplayFault fault;
    JsonFields io = JsonFields::forWriting(fault);
    Replay copy{replay.id,          replay.date,
                replay.resumed,     {.setup = replay.log.setup, .endTime = replay.log.endTime},
                replay.outcome,     replay.owner,
                replay.secondOwner, replay.expired};
    transferHeader(io, copy);
    const QByteArray header = QJsonDocument(io.map()).toJson(QJsonDocument::Compact);
    fault.require("header", header.size() <= kLargestHeader);
    appendLeb128(body, header.size());
    body += header;
    return fault ? fault : encodeInputs(replay.log, body);
}

std::uint64_t checksumOf(const Match &match)
{
    // A list of its own, so that the header can gain fields.
    QByteArray text = QByteArray::number(qint64{match.time()});
    for (int seat = 0; seat < match.seats(); ++seat) {
        const Position &position = match.game(seat).position();
        text += '|' + QByteArray::fromStdString(textOf(position.board)) + ' ';
        for (const PieceType type : position.queue.upcoming)
            text += letterOf(type);
        text += ' ';
        text += position.hold ? letterOf(*position.hold) : '-';
        Cells cells{};
        if (position.piece)
            cells = position.piece->cells();
        std::ranges::sort(cells);
        for (const Point cell : cells)
            text += ' ' + QByteArray::number(cell.y * 10 + cell.x);
        const Tally &tally = position.tally;
        for (const qint64 number :
             std::initializer_list<qint64>{tally.score, tally.lines, tally.pieces, tally.attack,
                                           position.garbage.waitingRows(), match.wins(seat)})
            text += ' ' + QByteArray::number(number);
    }
    return qFromLittleEndian<quint64>(
        QCryptographicHash::hash(text, QCryptographicHash::Sha256).data());
}

} // namespace quadwell::replay_v2
