#include "engine/import/ttr_reader.h"

#include "engine/formats/valid_values.h"
#include "engine/io/json_input.h"
#include "engine/modes/rule_sets.h"
#include "engine/rules/names.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace quadwell {

namespace {

struct TtrText {
    Q_DECLARE_TR_FUNCTIONS(TtrText)
};

constexpr int kVersion = 19;
constexpr int kOldestSoloVersion = 15;
constexpr int kMostRows = 1000;
constexpr double kHuge = 1e9;

/// Options that change play, each with the only value that is known to reproduce. A list holds
/// several spellings of that value.
constexpr const char *kFixedOptions = R"({
    "boardwidth": 10, "boardheight": 20, "boardbuffer": 20, "map": "", "bagtype": ["7-bag", "7bag"],
    "kickset": "SRS+", "are": 0, "lineclear_are": 0, "stock": 0, "survivalmode": "none",
    "zenith": false, "levels": false, "masterlevels": false, "zenlevels": false,
    "infinite_hold": false, "infinite_movement": false, "infinitemovement": false,
    "allow_harddrop": true, "display_hold": true, "allclears": true
})";
/// The same for attack and garbage, which a solo game does not use.
constexpr const char *kFixedVersusOptions = R"({
    "combotable": "multiplier", "roundmode": "down", "usebombs": false,
    "allclear_charges": false, "b2bextras": false, "garbageentry": "instant",
    "garbageblocking": "combo blocking", "passthrough": "zero", "garbagemultiplier": 1,
    "receivemultiplier": 1, "cancelmultiplier": 1, "garbageholesize": 1, "garbagecapincrease": 0,
    "garbageabsolutecap": 0, "garbageattackcap": 0, "garbagephase": 0, "garbagequeue": false,
    "garbagefavor": 0, "messiness_change": 1, "messiness_inner": 0, "messiness_nosame": false,
    "messiness_center": false, "messiness_timeout": 0
})";

/// What the container of a file says about each of its games.
struct GameContext {
    QString mode;
    QDateTime date; ///< Invalid if the file gives none.
    bool solo = false;

    /// False without a date, so that such a game has the latest rules.
    bool isPlayedBefore(const char *isoDateTime) const
    {
        return date.isValid() && date < QDateTime::fromString(isoDateTime, Qt::ISODate);
    }
};

// Two changes to the rules of game version 19 that no option records.
constexpr const char *kLongerOpenerDate = "2025-02-16T00:00:00Z";
constexpr const char *kCancelingMovesHoleDate = "2025-05-06T19:00:00Z";

constexpr std::array<std::pair<QLatin1String, Button>, 8> kKeys{{
    {QLatin1String("moveLeft"), Button::Left},
    {QLatin1String("moveRight"), Button::Right},
    {QLatin1String("softDrop"), Button::SoftDrop},
    {QLatin1String("hardDrop"), Button::HardDrop},
    {QLatin1String("rotateCW"), Button::Clockwise},
    {QLatin1String("rotateCCW"), Button::Anticlockwise},
    {QLatin1String("rotate180"), Button::HalfTurn},
    {QLatin1String("hold"), Button::Hold},
}};

/// Thrown to give up on one round.
struct Refusal {
    QString reason;
};

[[noreturn]] void refuseField(QStringView key, const QJsonValue &value, const QString &expected)
{
    throw Refusal{JsonInput::describeMismatch(key.toString(), value, expected)};
}

[[noreturn]] void refuseOption(QStringView key, const QJsonValue &value, const QString &expected)
{
    throw Refusal{TtrText::tr("It uses an option that Quadwell does not support.") + ' '
                  + JsonInput::describeMismatch(key.toString(), value, expected)};
}

double needed(const QJsonValue &object, QStringView key, double least, double most)
{
    const double value = object[key].toDouble(least - 1);
    if (value < least || value > most)
        refuseField(key, object[key], JsonInput::describeNumberRange(least, most));
    return value;
}

/// A file lists only the options that differ from its game's defaults.
class Options {
public:
    explicit Options(QJsonValue values)
        : m_values(std::move(values))
    {
    }

    double real(QStringView key, double usual, double most, double least = 0) const
    {
        const QJsonValue stored = m_values[key];
        const double value = stored.isUndefined() ? usual : stored.toDouble(least - 1);
        if (value < least || value > most)
            refuseOption(key, stored, JsonInput::describeNumberRange(least, most));
        return value;
    }
    int whole(QStringView key, int usual, int most, int least = 0) const
    {
        return static_cast<int>(real(key, usual, most, least));
    }
    std::uint8_t rows(QStringView key, int usual) const
    {
        return static_cast<std::uint8_t>(whole(key, usual, kRows));
    }
    int millis(QStringView key) const
    {
        return static_cast<int>(millisOfFrame(whole(key, 0, 50'000'000)));
    }
    bool flag(QStringView key, bool usual = false) const { return m_values[key].toBool(usual); }
    /// The first of the words is the usual one.
    QString oneOf(QStringView key, const QStringList &words) const
    {
        const QJsonValue stored = m_values[key];
        if (!stored.isUndefined() && !words.contains(stored.toString()))
            refuseOption(key, stored, JsonInput::describeChoices(words));
        return stored.toString(words.front());
    }

private:
    QJsonValue m_values;
};

void requireFixedOptions(const QJsonValue &options, const char *fixedJson)
{
    const QJsonObject fixed = QJsonDocument::fromJson(fixedJson).object();
    for (auto option = fixed.begin(); option != fixed.end(); ++option) {
        const QJsonArray spellings = option->isArray() ? option->toArray() : QJsonArray{*option};
        if (const QJsonValue value = options[option.key()];
            !value.isUndefined() && !spellings.contains(value))
            refuseOption(option.key(), value, JsonInput::formatValue(spellings.first()));
    }
}

Recording::Physics readPhysics(const Options &options)
{
    return {.gravity = options.real(u"g", 0.02, 1000),
            .gravityFrom = options.real(u"gmargin", 0, kHuge),
            .gravityGain = options.real(u"gincrease", 0, 1),
            .lockTime = options.real(u"locktime", 30, kHuge),
            .lockResets = options.whole(u"lockresets", 15, 30, 1),
            .garbageTravel = options.whole(u"garbagespeed", 20, 3600),
            .halfTurns = options.flag(u"allow180"),
            .clutch = options.flag(u"clutch", true),
            .lockOut = !options.flag(u"nolockout"),
            .easyFirstPiece = options.flag(u"no_szo")};
}

Recording::Handling readHandling(const Options &options)
{
    const QStringList initial{"tap", "hold", "off"};
    return {.das = options.real(u"das", 10, 1000),
            .arr = options.real(u"arr", 2, 1000),
            .dasCut = options.real(u"dcd", 0, 1000),
            .softDropFactor = options.real(u"sdf", 6, 41),
            .dropGuard = options.flag(u"safelock", true),
            .cancelDas = options.flag(u"cancel"),
            .slams = options.flag(u"may20g", true),
            .initialTurn = options.oneOf(u"irs", initial) == "hold",
            .initialHold = options.oneOf(u"ihs", initial) == "hold"};
}

Rules readRules(const Options &options, const Recording::Physics &physics)
{
    Rules rules = kLeagueRules;
    const QString spins = options.oneOf(u"spinbonuses", {"T-spins", "all-mini", "all-mini+"});
    if (spins != "all-mini+")
        rules.turning.spins = spins == "T-spins" ? SpinTest::Corners : SpinTest::ImmobileExceptT;
    AttackTable &attack = rules.attack;
    attack.perfectClear = options.rows(u"allclear_garbage", 10);
    if (options.whole(u"allclear_b2b", 0, 1) == 0)
        attack.perfect = AttackTable::Perfect::Adds;
    attack.risingBackToBack = options.flag(u"b2bchaining");
    attack.surgeAfter = options.flag(u"b2bcharging") ? options.rows(u"b2bcharge_at", 4) : 0;
    attack.surgeBase = attack.surgeAfter > 0 ? options.rows(u"b2bcharge_base", 0) : 0;
    attack.garbageBonus = options.flag(u"garbagespecialbonus") ? 1 : 0;
    attack.marginFrom = options.millis(u"garbagemargin");
    attack.marginRate = int(std::lround(1000 * options.real(u"garbageincrease", 0, 10)));
    rules.exchange = {.delay = physics.garbageTravel * 1000 / 60,
                      .cap = options.whole(u"garbagecap", 8, kRows, 1),
                      .opener = options.whole(u"openerphase", 0, kMostRows)};
    rules.timing.rampFrom = options.millis(u"gmargin");
    rules.timing.rampRate = int(std::lround(1e6 * physics.gravityGain));
    rules.previews = std::min(options.whole(u"nextcount", 5, kMostRows), kMaxPreviews);
    return rules;
}

/// The older files nest what the newer ones spell with an underscore.
int readGoal(const QJsonValue &options, int usual)
{
    const bool nested = options[u"objective"].isObject();
    const Options goal(nested ? options[u"objective"] : options);
    const QString type = goal.oneOf(nested ? u"type" : u"objective_type", {"none", "lines"});
    return type == "lines" ? goal.whole(nested ? u"count" : u"objective_count", usual, kMostRows)
                           : usual;
}

void readKey(const QJsonValue &data, bool down, int frame, Recording &game)
{
    const QString name = data[u"key"].toString();
    const auto *key =
        std::ranges::find_if(kKeys, [&](const auto &row) { return row.first == name; });
    const double subframe = data[u"subframe"].isDouble() ? needed(data, u"subframe", 0, 1) : 0;
    if (key != kKeys.end())
        game.entries.push_back(
            {frame, Recording::Key{key->second, down, data[u"hoisted"].toBool(), subframe}});
}

void readInteraction(const QJsonValue &data, int frame, Recording &game)
{
    const QJsonValue attack = data[u"data"];
    if (attack[u"type"] != "garbage")
        return;
    const auto id = static_cast<int>(needed(attack, u"iid", 0, kHuge));
    if (data[u"type"] == "interaction_confirm") {
        game.entries.push_back({frame, Recording::Confirmation{id}});
    } else if (data[u"type"] == "interaction") {
        game.entries.push_back({frame, Recording::Attack{int(needed(attack, u"amt", 0, kMostRows)),
                                                         id, attack[u"ackiid"].toInt()}});
    }
}

std::optional<Board> readBoard(const QJsonValue &stored)
{
    const QJsonArray rows = stored.toArray();
    if (rows.size() != kRows)
        return std::nullopt;
    Board board;
    for (int y = 0; y < kRows; ++y) {
        const QJsonValue row = rows[kRows - 1 - y];
        for (int x = 0; x < kColumns; ++x) {
            const std::string word = row[x].toString().toStdString();
            if (!word.empty())
                board.set({x, y}, parseTile(word[0]).value_or(Tile::Garbage));
        }
    }
    return board;
}

void readEvents(const QJsonValue &events, Recording &game)
{
    if (!events.isArray())
        refuseField(u"events", events, JsonInput::describeArray());
    for (const QJsonValue event : events.toArray()) {
        const auto frame = static_cast<int>(needed(event, u"frame", 0, kHuge));
        const QString type = event[u"type"].toString();
        const QJsonValue data = event[u"data"];
        if (type == u"keydown" || type == u"keyup") {
            readKey(data, type == u"keydown", frame, game);
        } else if (type == u"ige") {
            readInteraction(data, frame, game);
        } else if (type == u"end") {
            game.entries.push_back({frame, Recording::End{}});
            game.board =
                readBoard((data[u"export"].isObject() ? data[u"export"] : data)[u"game"][u"board"]);
        }
    }
}

Recording::Totals readTotals(const QJsonValue &stats)
{
    const auto count = [](const QJsonValue &object, QStringView key) {
        return static_cast<std::int64_t>(needed(object, key, 0, kHuge));
    };
    return {count(stats, u"piecesplaced"), count(stats, u"lines"),
            count(stats[u"garbage"], u"attack"), count(stats[u"garbage"], u"sent"),
            count(stats, u"score")};
}

Recording readGame(const QJsonValue &player, const GameContext &context)
{
    const QJsonValue replay = player[u"replay"];
    const QJsonValue stored = replay[u"options"];
    if (!stored.isObject())
        refuseField(u"options", stored, JsonInput::describeObject());
    const Options options(stored);
    options.whole(u"version", 0, kVersion, context.solo ? kOldestSoloVersion : kVersion);
    requireFixedOptions(stored, kFixedOptions);
    if (!context.solo)
        requireFixedOptions(stored, kFixedVersusOptions);
    if (replay[u"frames"].toDouble() > kMostImportedFrames)
        throw Refusal{TtrText::tr("It is longer than half an hour.")};

    Recording game{.playerId = player[u"id"].toString(),
                   .name = cleanName(player[u"username"].toString()),
                   .physics = readPhysics(options),
                   .handling = readHandling(Options(stored[u"handling"])),
                   .seed = static_cast<std::int64_t>(needed(stored, u"seed", -1e15, 1e15)),
                   .frames = static_cast<int>(needed(replay, u"frames", 0, kMostImportedFrames)),
                   .won = replay[u"results"][u"gameoverreason"] == "winner",
                   .totals = readTotals(replay[u"results"][u"stats"])};
    game.rules = readRules(options, game.physics);
    game.rules.goal.lines = readGoal(stored, context.mode == "40l" ? 40 : 0);
    if (!context.solo && game.rules.goal.lines > 0)
        refuseOption(u"objective_type", "lines", JsonInput::formatValue("none"));
    if (int &opener = game.rules.exchange.opener;
        opener > 0 && context.isPlayedBefore(kLongerOpenerDate))
        --opener;
    game.physics.cancelingMovesHole = !context.isPlayedBefore(kCancelingMovesHoleDate);
    if (const QJsonValue stats = replay[u"results"][u"stats"];
        context.solo && !stats[u"finaltime"].isUndefined())
        game.finalTime = std::llround(needed(stats, u"finaltime", 0, kHuge));
    readEvents(replay[u"events"], game);
    return game;
}

std::string_view selectRuleSetId(const GameContext &context)
{
    if (context.solo)
        return context.mode == "40l" ? kFortyLinesRuleSetId : kCustomSoloRuleSetId;
    return context.mode == "league" ? "league" : kCustomRoomRuleSetId;
}

RecordedRound readRound(const QJsonArray &players, const GameContext &context)
{
    RecordedRound round{.players = static_cast<int>(std::min<qsizetype>(players.size(), kMostRows)),
                        .ruleSetId = selectRuleSetId(context)};
    try {
        if (!QStringList{"", "league", "private", "custom", "40l"}.contains(context.mode))
            throw Refusal{TtrText::tr("It is of a mode that Quadwell does not have: %1.")
                              .arg(cleanName(context.mode))};
        if (!context.solo && players.size() != 2)
            throw Refusal{
                TtrText::tr("Only rounds of two players can be imported; this one has %1.")
                    .arg(players.size())};
        for (const QJsonValue player : players)
            round.games.push_back(readGame(player, context));
    } catch (const Refusal &refusal) {
        round.games.clear();
        round.error = refusal.reason;
    }
    return round;
}

/// A solo game from before 2024, put as later files put it.
QJsonObject fromOldContainer(const QJsonValue &file)
{
    QJsonObject replay = file[u"data"].toObject();
    for (const QJsonValue event : file[u"data"][u"events"].toArray()) {
        if (event[u"type"] == "full" && !replay.contains(u"options"))
            replay[u"options"] = event[u"data"][u"options"];
        else if (event[u"type"] == "end")
            replay[u"results"] = event[u"data"][u"export"];
    }
    QJsonObject results = replay.value(u"results").toObject();
    QJsonObject stats = results.value(u"stats").toObject();
    stats.insert(u"finaltime", file[u"endcontext"][u"finalTime"]);
    results.insert(u"stats", stats);
    replay.insert(u"results", results);
    return {{"id", file[u"user"][u"_id"]},
            {"username", file[u"user"][u"username"]},
            {"replay", replay}};
}

Result<RecordedMatch> readContainer(const QJsonValue &file)
{
    RecordedMatch match{QDateTime::fromString(file[u"ts"].toString(), Qt::ISODate).toUTC()};
    const QJsonValue replay = file[u"replay"];
    const QString mode = file[u"gamemode"].toString();
    if (const QJsonValue version = file[u"version"]; replay.isObject() && version.toDouble(1) != 1)
        return {.error = TtrText::tr("The file is of a version that Quadwell cannot read: %1.")
                             .arg(JsonInput::formatValue(version))};
    const QJsonArray rounds = replay[u"rounds"].toArray();
    if (rounds.size() > kMostImportedRounds)
        return {.error = TtrText::tr("The file has more than %1 rounds.").arg(kMostImportedRounds)};
    for (const QJsonValue round : rounds)
        match.rounds.push_back(readRound(round.toArray(), {mode, match.date}));
    if (!match.rounds.empty())
        return {std::move(match)};

    if (replay[u"events"].isArray()) {
        QJsonObject player = file[u"users"][0].toObject();
        player[u"replay"] = replay;
        match.rounds.push_back(readRound({player}, {mode, match.date, true}));
    } else if (file[u"data"][u"events"].isArray()) {
        match.rounds.push_back(
            readRound({fromOldContainer(file)}, {file[u"gametype"].toString(), match.date, true}));
    } else if (file[u"data"][0][u"replays"].isArray()) {
        return {.error =
                    TtrText::tr("Matches in the format from before mid-2024 cannot be imported.")};
    } else {
        return {.error = TtrText::tr("The file holds no TETR.IO game.")};
    }
    return {std::move(match)};
}

} // namespace

Result<RecordedMatch> readTtr(const QByteArray &bytes)
{
    const Result<QJsonObject> file = JsonInput::parse(bytes);
    return file ? readContainer(*file) : Result<RecordedMatch>{.error = file.error};
}

} // namespace quadwell
