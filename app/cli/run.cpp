#include "app/cli/cases.h"
#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "engine/rules/names.h"
#include "engine/storage/replay_file.h"
#include "engine/storage/standard_game.h"

namespace quadwell::cli {
namespace {

/// Leaves room in a replay's queue for the randomizer's pieces.
constexpr std::size_t kLongestGivenQueue = kLongestQueue - 20;

Mode readMode(const JsonField &field)
{
    QStringList playable;
    for (const Mode &mode : allModes()) {
        if (mode.opponent == Occupant::person())
            continue;
        if (&mode == findMode(field.text().trimmed().toStdString()))
            return mode;
        playable.append(QString::fromUtf8(mode.id));
    }
    field.reject("one of " + playable.join(", "));
}

Difficulty readDifficulty(const JsonField &field)
{
    if (!field.given())
        return {};
    for (const Difficulty &level : builtInDifficulties()) {
        if (equalIgnoringCase(level.key, field.text().trimmed().toStdString()))
            return level;
    }
    field.reject("gentle, easy, normal, hard or expert");
}

/// Many JSON writers round large numbers, so a seed may also be a string of digits.
std::uint64_t readSeed(const JsonField &field)
{
    if (!field.value().isString())
        return field.given() ? field.number(0, std::numeric_limits<qint64>::max()) : 0;
    bool whole = false;
    const std::uint64_t seed = field.text().toULongLong(&whole);
    if (!whole)
        field.reject("a whole number from 0");
    return seed;
}

Handling readHandling(const JsonField &fields)
{
    Handling handling;
    if (!fields.given())
        return handling;
    const auto number = [&](const char *name, int &value, int most) {
        if (fields[name].given())
            value = static_cast<int>(fields[name].number(0, most));
    };
    const auto flag = [&](const char *name, bool &value) {
        if (fields[name].given())
            value = fields[name].flag();
    };
    number("das", handling.das, Handling::kMaxDas);
    number("arr", handling.arr, Handling::kMaxArr);
    number("sdf", handling.softDropFactor, Handling::kMaxSoftDropFactor);
    number("dasCut", handling.dasCut, Handling::kMaxDasCut);
    flag("dropGuard", handling.dropGuard);
    flag("initialActions", handling.initialActions);
    flag("cancelDas", handling.cancelDas);
    return handling;
}

Setup readSetup(const JsonField &fields)
{
    const Mode mode = readMode(fields["mode"]);
    const JsonField rulesField = fields["rules"];
    const RuleSet &ruleSet = rulesField.ruleSet();
    if (ruleSet.parts && mode.group == ModeGroup::Retro)
        rulesField.reject("standard in basic and classic");
    Setup setup =
        Setup::of(mode, readDifficulty(fields["difficulty"]), readSeed(fields["seed"]), ruleSet);
    Rules &rules = setup.rules;
    if (const JsonField level = fields["level"]; level.given())
        rules.startLevel =
            static_cast<int>(level.number(rules.lowestStartLevel(), rules.highestStartLevel()));
    setup.seats.front().handling = readHandling(fields["handling"]);
    if (setup.opponent())
        setup.seats.back().occupant = Occupant::program(); // one that presses nothing
    setup.chosenStart = true;

    const JsonField queue = fields["queue"];
    if (queue.given() || fields["board"].given()) {
        setup.start = Position::fresh(rules.randomizer, setup.seed);
        setup.start->board = fields["board"].board();
    }
    if (queue.given()) {
        const std::vector<PieceType> pieces = queue.parsed(parsePieces, "letters from IJLOSTZ");
        if (pieces.size() > kLongestGivenQueue)
            queue.reject(QString("at most %1 pieces").arg(kLongestGivenQueue));
        setup.start->queue.prepend(pieces);
    }
    return setup;
}

std::vector<Input> readInputs(const JsonField &field)
{
    std::vector<Input> inputs;
    if (!field.given())
        return inputs;
    for (const JsonField &item : field.items()) {
        const std::vector<JsonField> pair = item.items();
        if (pair.size() != 2)
            item.reject("[time, button]");
        const Millis time = pair[0].number(0, kLongestLog);
        if (!inputs.empty() && time < inputs.back().time)
            item.reject("in order of time");
        const QString text = pair[1].text().trimmed();
        const bool press = text.startsWith('+');
        const bool release = text.startsWith('-');
        const auto button = parseButton(text.mid(press || release ? 1 : 0).toStdString());
        if (!button)
            pair[1].reject("left, right, soft, hard, cw, ccw, half or hold, bare or after + or -");
        if (!release)
            inputs.push_back({.time = time, .what = KeyChange{*button, true}});
        if (!press)
            inputs.push_back({.time = time, .what = KeyChange{*button, false}});
    }
    return inputs;
}

} // namespace

int runCommand(Arguments &arguments)
{
    const QString path =
        arguments.parse(0, 1, {{"save", "Save the last good case as a replay.", "REPLAY"}})
            .value(0);
    std::optional<Replay> replay;
    const int status = answerCases(path, [&](const QJsonObject &object) {
        const JsonField fields(object);
        GameLog log{readSetup(fields), readInputs(fields["inputs"]),
                    fields["until"].number(0, kLongestLog)};
        const Match match = log.play();
        if (arguments.has("save")) {
            log.endTime = match.time();
            std::erase_if(log.inputs, [&](const Input &input) { return input.time > log.endTime; });
            replay = Replay::of(std::move(log), match);
        }
        return jsonOf(match);
    });
    if (arguments.has("save")) {
        const QString error = replay ? writeReplay(arguments.text("save"), *replay)
                                     : "no case ran, so no replay was saved";
        if (!error.isEmpty())
            failData(error);
    }
    return status;
}

int verifyCommand(Arguments &arguments)
{
    const QString path = arguments.parse(1, 1).front();
    const Result<VerifiedReplay> file = readVerifiedReplay(path);
    if (!file)
        failData(path + ": " + file.error);
    const auto &[replay, end] = *file;
    QJsonObject state = jsonOf(end);
    state["id"] = replay.id.toString(QUuid::WithoutBraces);
    state["name"] = replay.player();
    state["standard"] = isStandard(replay.log);
    state["mode"] = QString::fromUtf8(replay.log.setup.modeId);
    state["difficulty"] = QString::fromUtf8(replay.log.setup.difficultyKey);
    state["rules"] = QString::fromUtf8(replay.log.setup.ruleSetId);
    state["date"] = replay.date.toString(Qt::ISODate);
    printJson(state);
    return kDone;
}

} // namespace quadwell::cli
