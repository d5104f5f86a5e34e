#include "engine/storage/score_row.h"

#include "engine/formats/replay.h"
#include "engine/formats/valid_values.h"
#include "engine/modes/ladder.h"
#include "engine/modes/match_story.h"
#include "engine/modes/own_game.h"

#include <tuple>

namespace quadwell {
namespace {

constexpr QLatin1String kGroup{"games/"};
constexpr QChar kSeparator = u'|';
constexpr qsizetype kFields = 14;
// Small enough that no file's worth of rows overflows the totals.
constexpr Millis kLongestTime = Millis{1} << 41;

constexpr std::array<std::pair<QLatin1String, bool ScoreRow::*>, 7> kMarks{{
    {QLatin1String("ranked"), &ScoreRow::ranked},
    {QLatin1String("won"), &ScoreRow::won},
    {QLatin1String("undecided"), &ScoreRow::undecided},
    {QLatin1String("chosen"), &ScoreRow::chosenStart},
    {QLatin1String("resumed"), &ScoreRow::resumed},
    {QLatin1String("expired"), &ScoreRow::expired},
    {QLatin1String("kept"), &ScoreRow::favorite},
}};

constexpr QLatin1String kAllRoundsMark{"all-rounds"};
constexpr QLatin1String kOwnerMark{"by-"};
constexpr QLatin1String kRulesMark{"rules-"};
constexpr QLatin1String kRivalMark{"rival-"};
constexpr QLatin1String kSpeedMark{"speed-"};

QString escaped(QString name)
{
    return name.replace('%', "%25").replace(kSeparator, "%7C");
}

QString unescaped(QStringView field)
{
    QString name = field.toString();
    if (name.contains('%'))
        name.replace("%7C", kSeparator).replace("%25", "%");
    return cleanName(name);
}

/// What follows the mark; empty if there is none.
QString keyAfter(QLatin1String mark, QStringView field)
{
    const qsizetype at = field.indexOf(mark, 0, Qt::CaseInsensitive);
    if (at < 0)
        return {};
    const QString key =
        field.mid(at + mark.size()).toString().section('+', 0, 0).trimmed().toLower();
    return isPlainKey(key) ? key : QString();
}

void readMarks(QStringView field, ScoreRow &row)
{
    row.player = keyAfter(kOwnerMark, field);
    row.table.rules = keyAfter(kRulesMark, field);
    for (const auto &[word, mark] : kMarks)
        row.*mark = field.contains(word, Qt::CaseInsensitive);
}

Occupant botOf(int level, QStringView marks)
{
    if (const int rung = rungOf(keyAfter(kRivalMark, marks).toStdString()); rung > 0)
        return occupantOf(rung);
    const int speed = keyAfter(kSpeedMark, marks).toInt();
    return Occupant::bot(level, speed >= kSlowestBot && speed <= kFastestBot ? speed : 0);
}

template <class T>
bool readNumber(QStringView field, T &number, qint64 most = std::numeric_limits<T>::max())
{
    bool whole = false;
    const qint64 value = field.toLongLong(&whole);
    number = static_cast<T>(value);
    return whole && value >= 0 && value <= most;
}

} // namespace

TableId TableId::of(const Setup &setup)
{
    return {QString::fromStdString(setup.modeId), QString::fromStdString(setup.difficultyKey),
            setup.ruleSetId == kStandardRuleSet ? QString()
                                                : QString::fromStdString(setup.ruleSetId)};
}

std::optional<Ranking> TableId::ownRanking() const
{
    if (mode != QLatin1String(kOwnModeId.data(), kOwnModeId.size()))
        return std::nullopt;
    const std::optional<OwnKey> key = OwnKey::parse(kOwnModeId, difficulty.toStdString());
    return key ? std::optional(key->ranking) : std::nullopt;
}

bool TableId::operator<(const TableId &other) const
{
    return std::tie(mode, difficulty, rules) < std::tie(other.mode, other.difficulty, other.rules);
}

ScoreRow ScoreRow::of(const Replay &replay, const Match &match)
{
    const Setup &setup = replay.log.setup;
    const std::optional<Occupant> opponent = setup.opponent();
    const Tally &tally = match.game().tally();
    ScoreRow row{.id = replay.id,
                 .name = replay.player(),
                 .table = TableId::of(setup),
                 .difficultyName = cleanName(QString::fromStdString(setup.difficultyName)),
                 .score = tally.score,
                 .lines = tally.lines,
                 .level = match.game().level(),
                 .time = std::max<Millis>(0, match.time()),
                 .pieces = tally.pieces,
                 .quads = tally.clears.back(),
                 .tSpins = tally.tSpins,
                 .computer = opponent && opponent->isComputer() ? opponent : std::nullopt,
                 .date = replay.date,
                 .ranked = !replay.expired && setup.ranks(match.game()),
                 .chosenStart = setup.chosenStart,
                 .resumed = replay.resumed,
                 .won = match.status() == Status::Finished,
                 .undecided = match.seats() > 1 && !match.over(),
                 .player = replay.owner,
                 .expired = replay.expired};
    if (match.seats() > 1)
        row.setMatchTotals(MatchStory::of(replay.log));
    return row;
}

void ScoreRow::setMatchTotals(const MatchStory &story)
{
    const MatchStory::Totals &totals = story.totals.front();
    score = totals.score;
    lines = totals.lines;
    time = story.length();
    pieces = totals.pieces;
    quads = totals.quads;
    tSpins = totals.tSpins;
    lastRoundOnly = false;
}

bool ScoreRow::isMatch() const
{
    const std::string modeId = table.mode.toStdString();
    const Mode *mode = findMode(modeId);
    return computer || modeId == kNetworkModeId || (mode != nullptr && mode->opponent);
}

std::optional<double> ScoreRow::piecesPerSecond() const
{
    if (lastRoundOnly)
        return std::nullopt;
    return time > 0 ? 1000.0 * pieces / double(time) : 0.0;
}

QString ScoreRow::toKey(const QUuid &id)
{
    return kGroup + id.toString(QUuid::WithoutBraces);
}

QUuid ScoreRow::parseKey(const QString &key)
{
    const QUuid id = QUuid::fromString(QStringView(key).mid(kGroup.size()));
    return toKey(id) == key ? id : QUuid();
}

QString ScoreRow::value() const
{
    QStringList marks;
    for (const auto &[word, mark] : kMarks) {
        if (this->*mark)
            marks.append(word);
    }
    if (isMatch() && !lastRoundOnly)
        marks.append(kAllRoundsMark);
    if (!table.rules.isEmpty())
        marks.append(kRulesMark + table.rules);
    if (computer && computer->rung > 0)
        marks.append(kRivalMark + QString::fromUtf8(rivalOn(computer->rung).id));
    if (computer && computer->botSpeed > 0)
        marks.append(kSpeedMark + QString::number(computer->botSpeed));
    if (!player.isEmpty())
        marks.append(kOwnerMark + player);
    QStringList fields{date.toUTC().toString(Qt::ISODate), table.mode, table.difficulty};
    for (const qint64 number :
         std::initializer_list<qint64>{score, lines, level, time, pieces, quads, tSpins,
                                       computer ? computer->botLevel.value_or(0) : 0})
        fields.append(QString::number(number));
    fields << marks.join('+') << escaped(difficultyName) << escaped(name);
    return fields.join(kSeparator);
}

std::optional<ScoreRow> ScoreRow::parse(const QString &key, const QVariant &value)
{
    // A name typed by hand may hold commas, at which QSettings splits, or quotes and separators.
    const QString joined = value.toStringList().join(", ");
    const bool quoted = joined.startsWith('"') && joined.endsWith('"');
    const QStringView text = quoted ? QStringView(joined).mid(1, joined.size() - 2) : joined;
    QList<QStringView> fields = text.split(kSeparator);
    if (fields.size() < kFields)
        return std::nullopt;
    fields[kFields - 1] = QStringView(fields[kFields - 1].begin(), text.end());
    for (QStringView &field : fields)
        field = field.trimmed();

    ScoreRow row{.id = parseKey(key),
                 .name = unescaped(fields[13]),
                 .table = {fields[1].toString().toLower(), fields[2].toString().toLower()},
                 .difficultyName = unescaped(fields[12]),
                 .date = QDateTime::fromString(fields[0], Qt::ISODate).toUTC()};
    readMarks(fields[11], row);
    int botLevel = 0;
    const bool valid = !row.id.isNull() && row.date.isValid() && isPlainKey(row.table.mode)
                       && isPlainKey(row.table.difficulty) && readNumber(fields[3], row.score)
                       && readNumber(fields[4], row.lines) && readNumber(fields[5], row.level)
                       && readNumber(fields[6], row.time, kLongestTime)
                       && readNumber(fields[7], row.pieces) && readNumber(fields[8], row.quads)
                       && readNumber(fields[9], row.tSpins)
                       && readNumber(fields[10], botLevel, kBotLevels);
    // The file has a 0 both for no bot and for an outside one.
    if (botLevel > 0)
        row.computer = botOf(botLevel, fields[11]);
    else if (row.table.mode == "versus")
        row.computer = Occupant::program();
    row.lastRoundOnly = row.isMatch() && !fields[11].contains(kAllRoundsMark, Qt::CaseInsensitive);
    return valid ? std::optional(std::move(row)) : std::nullopt;
}

QSet<QUuid> collectIds(const QList<ScoreRow> &rows)
{
    QSet<QUuid> ids;
    ids.reserve(rows.size());
    for (const ScoreRow &row : rows)
        ids.insert(row.id);
    return ids;
}

} // namespace quadwell
