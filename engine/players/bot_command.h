#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace quadwell {

/// How to start an outside bot. No shell is involved.
struct BotCommand {
    Q_DECLARE_TR_FUNCTIONS(BotCommand)

public:
    /// A line as typed: "quotes" keep spaces, and a word that starts with ~/ is in the home folder.
    /// A line that is a file's path as a whole needs no quotes.
    static BotCommand parse(const QString &line);

    /// After a failed start, the cause as a sentence. `systemError` is the last resort.
    QString whyNotStarted(const QString &systemError) const;

    QString program;
    QStringList arguments;
};

} // namespace quadwell
