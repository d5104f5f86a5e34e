#include "app/cli/counting.h"

namespace quadwell::cli {
namespace {

constexpr int kMostThreads = 256;

QString describePatternError(const PatternError &error)
{
    switch (error.kind) {
    case PatternError::Kind::TooLong:
        return QString("it is longer than %1 characters").arg(kMaxPatternLength);
    case PatternError::Kind::AlternativeTooLong:
        return QString("this alternative is longer than %1 characters").arg(kMaxAlternativeLength);
    case PatternError::Kind::LengthMismatch:
        return QString("this alternative has length %1, but the first has length %2")
            .arg(error.length)
            .arg(error.expectedLength);
    case PatternError::Kind::NotAPiece:
        return "expected a piece, * or [";
    case PatternError::Kind::UnclosedBracket:
        return "this bracket is never closed";
    case PatternError::Kind::EmptyBracket:
        return "this bracket leaves no piece";
    case PatternError::Kind::BadCount:
        return "p needs a number from 1 to as many pieces as there are to choose from";
    case PatternError::Kind::Empty:
        break;
    }
    return "it names no piece";
}

} // namespace

QList<QCommandLineOption> effortOptions()
{
    return {{"threads", "How many count a pattern; 0 is one for each core.", "N", "0"},
            {"progress", "Report each percent of a pattern on stderr."}};
}

Effort effortOf(const Arguments &arguments)
{
    Effort effort{.threads = int(arguments.number("threads", 0, kMostThreads))};
    if (arguments.has("progress"))
        effort.progress = [](int percent) { printError(QString::number(percent) + '%'); };
    return effort;
}

CaseFumen readCaseFumen(const JsonField &fields, const QString &boardKey)
{
    if (!fields["fumen"].given())
        return {};
    if (fields[boardKey].given())
        failData(QString("a case may have %1 or fumen, but not both").arg(boardKey));
    const auto pages = decodeFumen(fields["fumen"].text());
    if (!pages)
        failData("fumen: " + pages.error);
    return {*pages, FinderOptions::parse(pages->front().comment)};
}

Pattern readPattern(const JsonField &fields, const FinderOptions &defaults)
{
    const bool fromComment = !fields["pattern"].given() && defaults.pattern;
    const std::string text =
        (fromComment ? *defaults.pattern : fields["pattern"].text()).toStdString();
    const auto pattern = Pattern::parse(text);
    if (const auto *error = std::get_if<PatternError>(&pattern)) {
        failData(QString("%1, character %2: %3")
                     .arg(fromComment ? "pattern in the fumen's comment" : "pattern")
                     .arg(error->computeCharacterIndex(text) + 1)
                     .arg(describePatternError(*error)));
    }
    return std::get<Pattern>(pattern);
}

Hold readHold(const JsonField &fields, const FinderOptions &defaults)
{
    const bool allowed =
        fields["hold"].given() ? fields["hold"].flag() : defaults.hold.value_or(true);
    return allowed ? Hold::Allowed : Hold::Never;
}

void warnIfQueueTooShort(QJsonObject &answer, const QString &key, int length, int requiredLength)
{
    if (length < requiredLength) {
        answer["warning"] = QString("the queue is too short: %1 has length %2, but %3 pieces must "
                                    "be placed")
                                .arg(key)
                                .arg(length)
                                .arg(requiredLength);
    }
}

void requireCountable(const Pattern &cut)
{
    if (cut.size() > kMostQueues)
        failData(QString("the pattern has more than %1 queues of the %2 pieces that matter")
                     .arg(kMostQueues)
                     .arg(cut.length()));
}

} // namespace quadwell::cli
