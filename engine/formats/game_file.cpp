#include "engine/formats/game_file.h"

#include "engine/formats/json_fields.h"
#include "engine/formats/valid_values.h"
#include "engine/rules/names.h"

#include <QCryptographicHash>
#include <QJsonDocument>

#include <bit>

namespace quadwell {

namespace {

constexpr QLatin1String kFormat{"quadwell-game"};

QJsonObject rulesAndRanking(OwnGame game)
{
    ReplayFault ignored;
    JsonFields io = JsonFields::forWriting(ignored);
    replay_v2::transferGame(io, game.rules, game.ranking);
    return io.map();
}

/// A file leaves out what is as in the modern rules.
QJsonObject differences(const QJsonObject &fields, const QJsonObject &usual)
{
    QJsonObject result;
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        const QJsonValue other = usual[field.key()];
        if (field.value() == other)
            continue;
        result[field.key()] = other.isObject() ? differences(field->toObject(), other.toObject())
                                               : QJsonValue(field.value());
    }
    return result;
}

QJsonObject completed(QJsonObject fields, const QJsonObject &usual)
{
    for (auto field = usual.begin(); field != usual.end(); ++field) {
        const QJsonValue given = fields.value(field.key());
        if (given.isUndefined())
            fields[field.key()] = field.value();
        else if (given.isObject() && field->isObject())
            fields[field.key()] = completed(given.toObject(), field->toObject());
    }
    return fields;
}

/// All that decides how the game plays.
QJsonObject playOf(const OwnGame &game)
{
    QJsonObject fields = differences(rulesAndRanking(game), rulesAndRanking({}));
    QJsonArray rows;
    for (const std::string &row : rowsOf(game.rules.shaft.withoutWalls(game.board)))
        rows.append(QString::fromStdString(row));
    if (!rows.isEmpty())
        fields["board"] = rows;
    return fields;
}

/// Trims every string in `value` and puts it in lower case.
QJsonValue normalizeWords(const QJsonValue &value)
{
    if (value.isString())
        return value.toString().trimmed().toLower();
    if (!value.isObject())
        return value;
    QJsonObject fields = value.toObject();
    for (QJsonValueRef field : fields)
        field = normalizeWords(field);
    return fields;
}

QString describeBoardHeight(int rowCount)
{
    return GameFile::tr("“board” has %n row(s), but can have at most %1.", nullptr, rowCount)
        .arg(OwnGame::kMostRows);
}

Result<Board> readStartingBoard(const QJsonValue &value)
{
    if (!value.isArray() && !value.isUndefined())
        return {.error = JsonInput::describeMismatch("board", value, JsonInput::describeArray())};
    std::vector<std::string> rows;
    for (const QJsonValue row : value.toArray()) {
        rows.push_back(row.toString().trimmed().toStdString());
        if (!parseBoard({rows.back()})) {
            return {
                .error = JsonInput::describeMismatch(
                    QString("board[%1]").arg(rows.size() - 1), row,
                    GameFile::tr("ten of the characters %1 in quotes").arg("I O T J L S Z X ."))};
        }
    }
    const std::optional<Board> board = parseBoard(rows);
    return {board, board ? QString() : describeBoardHeight(int(rows.size()))};
}

/// `fields` lacks "format" and "version".
Result<OwnGame> gameFrom(QJsonObject fields)
{
    const QJsonValue name = fields.take("name");
    if (!name.isString() && !name.isUndefined())
        return {.error = JsonInput::describeMismatch("name", name, JsonInput::describeString())};
    OwnGame game{.name = cleanName(name.toString()).toStdString()};
    fields = normalizeWords(fields).toObject();
    const QJsonValue id = fields.take("id");
    if (!id.isUndefined()
        && (!isPlainKey(id.toString()) || id.toString().size() > GameFile::kLongestId)) {
        return {.error = JsonInput::describeMismatch(
                    "id", id,
                    GameFile::tr("1 to %1 of the characters %2 in quotes")
                        .arg(GameFile::kLongestId)
                        .arg("a-z 0-9 - _"))};
    }
    game.id = id.isString() ? id.toString().toStdString()
                            : GameFile::idFrom(QByteArray::fromStdString(game.name));
    const Result<Board> board = readStartingBoard(fields.take("board"));
    if (!board)
        return {.error = board.error};

    ReplayFault fault;
    JsonFields io = JsonFields::forReading(completed(fields, rulesAndRanking({})), fault);
    replay_v2::transferGame(io, game.rules, game.ranking);
    io.rejectUnreadFields();
    if (fault)
        return {.error = fault.detail};
    game.board = game.rules.shaft.withoutWalls(*board);
    return {game};
}

QString describeGoalMismatch(const OwnGame &game)
{
    constexpr int msPerSecond = 1000;
    if (const int timeLimit = game.rules.goal.timeLimit; timeLimit % msPerSecond != 0) {
        return JsonInput::describeMismatch(
            "rules.goal.time", timeLimit,
            GameFile::tr("whole seconds written in milliseconds, from 1000 to 1000000000 (90 "
                         "seconds is 90000)"));
    }
    const QJsonValue goal = playOf(game).value("rules")[u"goal"].toObject();
    switch (game.ranking) {
    case Ranking::Score:
        return JsonInput::describeMismatch(
            "rules.goal", goal,
            GameFile::tr("empty, or have either “lines” or “time”, when “ranking” is \"score\""));
    case Ranking::Time:
        return JsonInput::describeMismatch(
            "rules.goal", goal,
            GameFile::tr(
                "an object with one of “lines”, “quads” and “dig” when “ranking” is \"time\""));
    case Ranking::Lasting:
        return JsonInput::describeMismatch("rules.goal", goal,
                                           GameFile::tr("empty when “ranking” is \"lasting\""));
    case Ranking::None:
        break;
    }
    return JsonInput::describeMismatch("ranking", "none",
                                       JsonInput::describeChoices({"score", "time", "lasting"}));
}

/// In terms of the file's fields; GameFile::describe() uses the editor's terms.
QString describeInvalidField(const OwnGame &game, OwnGame::Flaw flaw)
{
    switch (flaw) {
    case OwnGame::Flaw::NoAim:
        return describeGoalMismatch(game);
    case OwnGame::Flaw::NoEnd:
        return JsonInput::describeMismatch("rules.never-lost", true, "false");
    case OwnGame::Flaw::BoardTooHigh:
        return describeBoardHeight(game.board.height());
    case OwnGame::Flaw::FullRow: {
        Board walled = game.board;
        game.rules.shaft.raiseWalls(walled);
        return GameFile::tr("Row %1 from the bottom of “board” is full, but must have an empty "
                            "cell in columns %2 to %3.")
            .arg(std::countr_zero(walled.fullRows()) + 1)
            .arg(game.rules.shaft.left() + 1)
            .arg(game.rules.shaft.left() + game.rules.shaft.width);
    }
    case OwnGame::Flaw::DigInFlood:
        return JsonInput::describeMismatch("rules.wave-every", game.rules.flood.every,
                                           GameFile::tr("%1 when the goal is to dig").arg(0));
    case OwnGame::Flaw::LastWithoutGravity:
        break;
    }
    return JsonInput::describeMismatch("rules.gravity", false,
                                       GameFile::tr("true when “ranking” is \"lasting\""));
}

} // namespace

QByteArray GameFile::encode(const OwnGame &game)
{
    QJsonObject fields = playOf(game);
    fields["format"] = kFormat;
    fields["version"] = kVersion;
    fields["id"] = QString::fromStdString(game.id);
    fields["name"] = QString::fromStdString(game.name);
    return QJsonDocument(fields).toJson();
}

Result<OwnGame> GameFile::decode(const QByteArray &bytes)
{
    Result<OwnGame> game = decodeDraft(bytes);
    if (game && game->name.empty())
        return {.error = tr("“name” is missing or empty. The game needs a name.")};
    if (const auto flaw = game ? game->flaw() : std::nullopt)
        return {.error = describeInvalidField(*game, *flaw)};
    return game;
}

Result<OwnGame> GameFile::decodeDraft(const QByteArray &bytes)
{
    const Result<QJsonObject> parsed = JsonInput::parse(bytes);
    if (!parsed)
        return {.error = parsed.error};
    QJsonObject fields = *parsed;
    if (const QJsonValue format = fields.take("format"); normalizeWords(format) != kFormat) {
        return {.error = tr("This is not a Quadwell game.") + ' '
                         + JsonInput::describeMismatch("format", format,
                                                       JsonInput::formatValue(kFormat))};
    }
    const QJsonValue version = fields.take("version");
    if (version.toInteger() > kVersion)
        return {.error = tr("“version” is %1, which needs a newer version of Quadwell.")
                             .arg(version.toInteger())};
    if (version.toInteger() < 1)
        return {.error = JsonInput::describeMismatch("version", version,
                                                     JsonInput::describeIntegerRange(1, kVersion))};
    if (const QJsonValue name = fields.value("name");
        name.toString().contains(QChar::ReplacementCharacter) && !bytes.isValidUtf8())
        return {.error =
                    tr("“name” is %1, which has an unreadable character. Save the file as UTF-8.")
                        .arg(JsonInput::formatValue(name))};
    return gameFrom(fields);
}

QString GameFile::describe(OwnGame::Flaw flaw)
{
    switch (flaw) {
    case OwnGame::Flaw::NoAim:
        return tr("The goal and the ranking do not go together.");
    case OwnGame::Flaw::NoEnd:
        return tr("A game must end when the well is full.");
    case OwnGame::Flaw::BoardTooHigh:
        return tr("The starting board is higher than %1 rows.").arg(OwnGame::kMostRows);
    case OwnGame::Flaw::FullRow:
        return tr("The starting board has a full row. Leave a gap in it.");
    case OwnGame::Flaw::DigInFlood:
        return tr("A game of digging cannot have timed garbage.");
    case OwnGame::Flaw::LastWithoutGravity:
        break;
    }
    return tr(
        "Without gravity anyone could last for ever. Choose another goal, or let pieces fall.");
}

Setup GameFile::setupOf(const OwnGame &game)
{
    return game.setup(idFrom(QJsonDocument(playOf(game)).toJson(QJsonDocument::Compact)));
}

std::string GameFile::idFrom(const QByteArray &text)
{
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).left(6).toHex().toStdString();
}

} // namespace quadwell
