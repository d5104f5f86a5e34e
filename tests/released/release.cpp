#include "tests/released/release.h"

#include "engine/rules/names.h"
#include "tests/support/fixtures.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

#include <map>

namespace quadwell::test::release {
namespace {

QString text(std::string_view utf8)
{
    return QString::fromUtf8(utf8);
}

QJsonValue letter(std::optional<PieceType> type)
{
    return type ? QJsonValue(QString(letterOf(*type))) : QJsonValue();
}

/// The rule set that has exactly these parts, under version 1 of the rules.
QString ruleSetOf(const Rules &rules)
{
    for (const char *id : {"marathon", "basic", "classic"}) {
        Rules row = findMode(id)->rules;
        row.turning.kicks = rules.turning.kicks;
        row.timing.dasCut = Timing::DasCut::HeldAtSpawn;
        row.scoring.creditsFullRows = true;
        if (std::tie(row.turning, row.scoring, row.attack, row.timing, row.topOut)
            == std::tie(rules.turning, rules.scoring, rules.attack, rules.timing, rules.topOut))
            return QString(id).replace("marathon", "modern");
    }
    return "none";
}

QJsonObject describe(const Rules &rules)
{
    const QJsonObject goal{{"lines", rules.goal.lines},
                           {"timeLimit", rules.goal.timeLimit},
                           {"digRows", rules.goal.digRows}};
    return {{"ruleSet", ruleSetOf(rules)},
            {"startLevel", rules.startLevel},
            {"speedCap", rules.speedCap},
            {"lockDelay", rules.lockDelay},
            {"previews", rules.previews},
            {"hold", rules.hold},
            {"ghost", rules.ghost},
            {"kicks", rules.turning.kicks},
            {"randomizer", text(nameOf(rules.randomizer))},
            {"gravity", rules.gravity},
            {"levelsByClock", rules.levelsByClock},
            {"neverLost", rules.neverLost},
            {"goal", goal}};
}

QJsonObject describe(const Tally &tally)
{
    return {
        {"score", qint64{tally.score}},
        {"lines", tally.lines},
        {"pieces", tally.pieces},
        {"keys", tally.keys},
        {"faults", tally.faults},
        {"attack", tally.attack},
        {"digRowsCleared", tally.digRowsCleared},
        {"clears", QJsonArray{tally.clears[0], tally.clears[1], tally.clears[2], tally.clears[3]}},
        {"tSpins", tally.tSpins},
        {"perfectClears", tally.perfectClears},
        {"longestCombo", tally.longestCombo}};
}

QJsonObject describe(const Position &position)
{
    QJsonArray board;
    for (const std::string &row : rowsOf(position.board))
        board << text(row);
    QString upcoming;
    for (const PieceType type : position.queue.upcoming)
        upcoming += letterOf(type);
    QJsonArray waiting;
    for (const Garbage::Attack &attack : position.garbage.waiting)
        waiting << QJsonObject{{"rows", attack.rows}, {"hole", attack.hole}};
    QJsonValue piece;
    if (const auto &at = position.piece)
        piece = QJsonObject{{"type", letter(at->type)},
                            {"orientation", text(nameOf(at->orientation))},
                            {"x", at->x},
                            {"y", at->y}};
    const QJsonObject queue{{"randomizer", text(nameOf(position.queue.randomizer))},
                            {"random", QString::number(position.queue.random.state)},
                            {"upcoming", upcoming},
                            {"lastDrawn", letter(position.queue.lastDrawn)}};
    const QJsonObject garbage{{"random", QString::number(position.garbage.random.state)},
                              {"waiting", waiting},
                              {"digRowsOnBoard", position.garbage.digRowsOnBoard},
                              {"lastDigHole", position.garbage.lastDigHole}};
    const QJsonObject chain{{"clearsInARow", position.chain.clearsInARow},
                            {"backToBack", position.chain.backToBack}};
    return {{"board", board},
            {"queue", queue},
            {"piece", piece},
            {"spin", text(nameOf(position.spin))},
            {"hold", letter(position.hold)},
            {"holdUsed", position.holdUsed},
            {"chain", chain},
            {"garbage", garbage},
            {"tally", describe(position.tally)}};
}

} // namespace

QString pathOf(const QString &name, int release)
{
    return QUADWELL_SOURCE_DIR "/tests/released/" + QString::number(release) + '/' + name;
}

const QJsonObject &expected(int release)
{
    static std::map<int, QJsonObject> read;
    QJsonObject &all = read[release];
    if (all.isEmpty())
        all = QJsonDocument::fromJson(readAll(pathOf("expected.json", release))).object();
    return all;
}

void install(const Folders &folders, int release)
{
    for (const auto &[from, to] : {std::pair(pathOf("config", release), folders.config),
                                   std::pair(pathOf("data", release), folders.data)}) {
        for (QDirIterator files(from, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString source = files.next();
            const QString target = to + source.mid(from.size());
            QDir().mkpath(QFileInfo(target).path());
            writeAll(target, readAll(source));
        }
    }
}

QJsonObject describe(const Setup &setup)
{
    QJsonArray handling;
    for (const Seat &seat : setup.seats)
        handling << describe(seat.handling);
    return {{"mode", text(setup.modeId)},
            {"difficultyKey", text(setup.difficultyKey)},
            {"difficultyName", text(setup.difficultyName)},
            {"rules", describe(setup.rules)},
            {"handling", handling},
            {"roundsToWin", setup.roundsToWin},
            {"seed", QString::number(setup.seed)},
            {"startTime", qint64{setup.startTime}},
            {"chosenStart", setup.chosenStart},
            {"botLevel", setup.seats.back().occupant.botLevel.value_or(0)},
            {"start", setup.start ? QJsonValue(describe(*setup.start)) : QJsonValue()}};
}

QJsonObject describe(const Handling &handling)
{
    return {{"das", handling.das},
            {"arr", handling.arr},
            {"softDropFactor", handling.softDropFactor},
            {"dasCut", handling.dasCut},
            {"dropGuard", handling.dropGuard},
            {"initialActions", handling.initialActions}};
}

QJsonObject describe(const Difficulty &difficulty)
{
    return {{"key", text(difficulty.key)},
            {"name", text(difficulty.name)},
            {"startLevel", difficulty.startLevel},
            {"speedCap", difficulty.speedCap},
            {"lockDelay", difficulty.lockDelay},
            {"previews", difficulty.previews},
            {"hold", difficulty.hold},
            {"ghost", difficulty.ghost},
            {"kicks", difficulty.kicks},
            {"randomizer", text(nameOf(difficulty.randomizer))}};
}

} // namespace quadwell::test::release
