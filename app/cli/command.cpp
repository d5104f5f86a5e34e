#include "app/cli/command.h"

#include <QJsonDocument>

#include <cstdio>

namespace quadwell::cli {

void failData(const QString &message)
{
    throw Exit{kBadData, message};
}

void failUsage(const QString &message)
{
    throw Exit{kBadUsage, message};
}

void printLine(const QByteArray &line)
{
    std::fwrite(line.constData(), 1, line.size(), stdout);
    std::fputc('\n', stdout);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        failData("cannot write the output");
}

void printJson(const QJsonObject &object)
{
    printLine(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

void printError(const QString &message)
{
    std::fprintf(stderr, "quadwell-cli: %s\n", qUtf8Printable(message));
}

Arguments::Arguments(const Command &command, QStringList words)
    : m_command(command)
    , m_words(std::move(words))
{
}

QStringList Arguments::parse(int fewest, int most, const QList<QCommandLineOption> &options)
{
    m_parser.addOptions(options);
    m_parser.addOption({{"h", "help"}, "Show this help."});
    if (!m_parser.parse(QStringList(m_command.name) + m_words))
        failUsage(m_parser.errorText() + '\n' + usage());
    if (has("help")) {
        const QString optionsHelp = m_parser.helpText().section('\n', 1).trimmed();
        printLine(QString("%1\n%2\n\n%3").arg(usage(), m_command.summary, optionsHelp).toUtf8());
        throw Exit{};
    }
    QStringList words = m_parser.positionalArguments();
    if (words.size() < fewest)
        failUsage("an argument is missing\n" + usage());
    if (words.size() > most)
        failUsage(QString("unexpected argument \"%1\"\n%2").arg(words[most], usage()));
    return words;
}

qint64 Arguments::number(const QString &option, qint64 least, qint64 most) const
{
    bool whole = false;
    const qint64 value = text(option).toLongLong(&whole);
    if (!whole || value < least || value > most) {
        failUsage(QString("--%1 must be a whole number from %2 to %3, not \"%4\"")
                      .arg(option, QString::number(least), QString::number(most), text(option)));
    }
    return value;
}

QString Arguments::usage() const
{
    return QString("Usage: quadwell-cli %1 %2").arg(m_command.name, m_command.synopsis).trimmed();
}

} // namespace quadwell::cli
