#include "app/cli/cases.h"
#include "app/cli/commands.h"
#include "app/cli/counting.h"
#include "engine/rules/names.h"
#include "engine/solver/perfect_clear.h"

namespace quadwell::cli {
namespace {

ClearTask readClearTask(const JsonField &fields, const CaseFumen &fumen)
{
    Rules rules;
    fields["rules"].ruleSet().applyTo(rules);
    const JsonField lines =
        !fields["lines"].given() && fumen.options.lineCount
            ? JsonField(*fumen.options.lineCount, "lines in the fumen's comment")
            : fields["lines"];
    const ClearTask task{
        fumen.pages.empty() ? fields["board"].board() : mergeLockedPiece(fumen.pages.front()),
        int(lines.number(1, kMostClearLines)), readHold(fields, fumen.options), rules.turning};
    if (task.board.height() > task.lines)
        failData(QString("board is %1 rows high, but lines is %2")
                     .arg(task.board.height())
                     .arg(task.lines));
    return task;
}

void warnIfImpossible(QJsonObject &answer, const ClearTask &task, const QString &key, int length)
{
    if (const std::optional<int> pieceCount = task.pieces()) {
        warnIfQueueTooShort(answer, key, length, *pieceCount);
        return;
    }
    answer["warning"] = QString("with lines %1 the board has %2 empty cells, which is not a "
                                "positive multiple of 4")
                            .arg(task.lines)
                            .arg(task.countEmptyCells());
}

QJsonObject solvePattern(const ClearTask &task, const Pattern &pattern, const Effort &effort)
{
    requireCountable(cutFor(task, pattern));
    const Odds odds = clearOdds(task, pattern, effort).value_or(Odds{});
    QJsonObject answer{{"solved", qint64(odds.solved)}, {"total", qint64(odds.total)}};
    warnIfImpossible(answer, task, "pattern", pattern.length());
    return answer;
}

QJsonObject solveQueue(const ClearTask &task, const Queue &queue)
{
    const std::optional<Solution> solution = Solver().solve(task, queue);
    QJsonArray moves;
    for (const Solution::Step &step : solution.value_or(Solution{}).steps)
        moves.append(jsonOf(std::optional(step.piece)));
    QJsonObject answer{{"solvable", solution.has_value()}, {"moves", moves}};
    warnIfImpossible(answer, task, "queue", int(queue.size()));
    return answer;
}

QJsonObject solve(const JsonField &fields, const Effort &effort)
{
    const CaseFumen fumen = readCaseFumen(fields, "board");
    const ClearTask task = readClearTask(fields, fumen);
    const bool hasQueue = fields["queue"].given();
    const bool hasPattern = fields["pattern"].given() || (!hasQueue && fumen.options.pattern);
    if (hasQueue == hasPattern)
        failData("a case needs either queue or pattern");
    return hasQueue ? solveQueue(task, fields["queue"].parsed(parsePieces, "letters from IJLOSTZ"))
                    : solvePattern(task, readPattern(fields, fumen.options), effort);
}

} // namespace

int solveCommand(Arguments &arguments)
{
    const QString path = arguments.parse(0, 1, effortOptions()).value(0);
    const Effort effort = effortOf(arguments);
    return answerCases(path,
                       [&](const QJsonObject &object) { return solve(JsonField(object), effort); });
}

} // namespace quadwell::cli
