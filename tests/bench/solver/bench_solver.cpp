// Measures the solver's table in docs/performance.md, on one thread, beside the named peers.

#include "engine/rules/names.h"
#include "engine/solver/perfect_clear.h"

#include <QCommandLineParser>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>
#include <sys/resource.h>

namespace {

using namespace quadwell;

struct Question {
    ClearTask task;
    QString pattern;

    Pattern parsed() const
    {
        return cutFor(task, std::get<Pattern>(Pattern::parse(pattern.toStdString())));
    }
};

struct Figure {
    std::uint64_t solved = 0;
    double seconds = 0;
};

QString lettersOf(const Queue &queue)
{
    QString letters;
    for (const PieceType type : queue)
        letters += letterOf(type);
    return letters;
}

QStringList linesOf(const ClearTask &task, QChar empty)
{
    QStringList rows(task.lines, QString(kColumns, empty));
    for (int y = 0; y < task.lines; ++y) {
        for (int x = 0; x < kColumns; ++x)
            rows[task.lines - 1 - y][x] = task.board.solid({x, y}) ? 'X' : empty;
    }
    return rows;
}

/// Those with hold and fewer than ten pieces; the one that has ten is a column of its own.
std::vector<Question> readPercentCases(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", qPrintable(path));
    std::vector<Question> questions;
    while (!file.atEnd()) {
        const QJsonObject json = QJsonDocument::fromJson(file.readLine()).object();
        std::vector<std::string> rows;
        for (const auto row : json["board"].toArray())
            rows.push_back(row.toString().toStdString());
        const ClearTask task{parseBoard(rows).value(), json["lines"].toInt()};
        if (json["hold"].toBool() && task.pieces() < 10)
            questions.push_back({task, json["pattern"].toString()});
    }
    return questions;
}

/// Each question starts with empty tables.
Figure askQuadwell(const std::vector<Question> &questions)
{
    Figure figure;
    const std::clock_t start = std::clock();
    for (const Question &question : questions) {
        const Pattern pattern = question.parsed();
        figure.solved += pattern.size() == 1
                             ? Solver().solve(question.task, pattern.queue(0)).has_value()
                             : clearOdds(question.task, pattern, {.threads = 1})->solved;
    }
    figure.seconds = double(std::clock() - start) / CLOCKS_PER_SEC;
    return figure;
}

/// The program reads "LINES HOLD CELLS QUEUE" lines, the cells from the top left, and prints how
/// many it solved and the seconds that took, reading aside.
Figure askPcf(const QString &program, const std::vector<Question> &questions)
{
    QProcess process;
    process.start(program, QStringList());
    for (const Question &question : questions) {
        const QString head =
            QString("%1 1 %2 ").arg(question.task.lines).arg(linesOf(question.task, '.').join(""));
        const Pattern pattern = question.parsed();
        for (std::uint64_t i = 0; i < pattern.size(); ++i)
            process.write((head + lettersOf(pattern.queue(i)) + '\n').toUtf8());
    }
    process.closeWriteChannel();
    process.waitForFinished(-1);
    const QByteArrayList words = process.readAll().trimmed().split(' ');
    if (words.size() != 2)
        qFatal("%s gave no answer", qPrintable(program));
    return {words[0].toULongLong(), words[1].toDouble()};
}

/// By its own stopwatch, which leaves out the start of Java.
Figure askSolutionFinder(const QString &jar, const std::vector<Question> &questions)
{
    static const QRegularExpression answer(R"(avg\.time = (\d+).*success = \S+ \((\d+)/)",
                                           QRegularExpression::DotMatchesEverythingOption);
    Figure figure;
    const QTemporaryDir folder;
    for (const auto &[task, pattern] : questions) {
        QFile field(folder.filePath("field.txt"));
        if (field.open(QIODevice::WriteOnly))
            field.write(
                (QString::number(task.lines) + '\n' + linesOf(task, '_').join('\n')).toUtf8());
        field.close();
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.start("java", {"-jar", jar, "percent", "-fp", field.fileName(), "-p", pattern, "-c",
                               QString::number(task.lines), "-th", "1", "-td", "0", "-fc", "0"});
        process.waitForFinished(-1);
        const QRegularExpressionMatch match = answer.match(process.readAll());
        if (!match.hasMatch())
            qFatal("solution-finder gave no answer: %s", process.readAllStandardError().data());
        figure.seconds += match.captured(1).toDouble() / 1000;
        figure.solved += match.captured(2).toULongLong();
    }
    return figure;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addPositionalArgument("CASES", "Percent cases, one JSON object a line.");
    parser.addOptions({{"pcf", "A program around pcf; see askPcf().", "PROGRAM"},
                       {"sfinder", "solution-finder, for the percent cases.", "JAR"}});
    parser.addHelpOption();
    parser.process(application);
    if (parser.positionalArguments().size() != 1)
        parser.showHelp(2);

    const auto column = [&](const char *title, const std::vector<Question> &questions, bool java) {
        const Figure ours = askQuadwell(questions);
        const auto print = [&](const char *who, Figure figure) {
            std::printf("  %-16s %10.3f ms %8.1f x, %.0f solved\n", who, 1000 * figure.seconds,
                        figure.seconds / ours.seconds, double(figure.solved));
        };
        std::printf("%s (%zu)\n", title, questions.size());
        print("Quadwell", ours);
        if (parser.isSet("pcf"))
            print("pcf", askPcf(parser.value("pcf"), questions));
        if (java && parser.isSet("sfinder"))
            print("solution-finder", askSolutionFinder(parser.value("sfinder"), questions));
    };
    column("Percent cases", readPercentCases(parser.positionalArguments().front()), true);
    std::vector<Question> firstClears(2000);
    Random random{1};
    for (Question &question : firstClears)
        question.pattern = lettersOf(Pattern::after({}, 0x7F, 11).draw(random));
    column("Single queues of *p7,*p4", firstClears, false);
    column("IISJOZOZIST, which has no solution", {{{}, "IISJOZOZIST"}}, false);
    column("S,Z,O,T,*p7", {{{}, "S,Z,O,T,*p7"}}, false);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%.0f MiB at the peak\n", double(usage.ru_maxrss) / 1024);
}
