#pragma once

#include <QCommandLineParser>
#include <QJsonObject>

namespace quadwell::cli {

inline constexpr int kDone = 0;
inline constexpr int kBadData = 1;
inline constexpr int kBadUsage = 2;

/// Thrown to end a command: main() prints the message, if any, and exits with the status.
struct Exit {
    int status = kDone;
    QString message;
};

[[noreturn]] void failData(const QString &message);
[[noreturn]] void failUsage(const QString &message);

/// Writes a line to stdout at once, so that a script can wait for each answer.
void printLine(const QByteArray &line);
void printJson(const QJsonObject &object);
void printError(const QString &message);

class Arguments;

struct Command {
    const char *name;
    const char *synopsis; ///< What follows the name.
    const char *summary;
    int (*run)(Arguments &arguments);
};

/// The words after a command's name.
class Arguments {
public:
    Arguments(const Command &command, QStringList words);

    /// Returns the words that are not options. Answers --help, and fails on bad usage.
    QStringList parse(int fewest, int most, const QList<QCommandLineOption> &options = {});

    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString text(const QString &option) const { return m_parser.value(option); }
    /// The option's value or default. Fails unless that is a whole number in the range.
    qint64 number(const QString &option, qint64 least, qint64 most) const;

private:
    QString usage() const;

    Command m_command;
    QStringList m_words;
    QCommandLineParser m_parser;
};

} // namespace quadwell::cli
