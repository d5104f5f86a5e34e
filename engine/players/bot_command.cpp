#include "engine/players/bot_command.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace quadwell {
namespace {

QString withHome(const QString &word)
{
    return word.startsWith("~/") ? QDir::homePath() + word.mid(1) : word;
}

bool isPath(const QString &program)
{
    return QDir::fromNativeSeparators(program).contains('/');
}

} // namespace

BotCommand BotCommand::parse(const QString &line)
{
    if (const QString whole = withHome(line.trimmed()); isPath(whole) && QFileInfo(whole).isFile())
        return {whole, {}};
    QStringList words = QProcess::splitCommand(line);
    for (QString &word : words)
        word = withHome(word);
    return {words.value(0), words.mid(1)};
}

QString BotCommand::whyNotStarted(const QString &systemError) const
{
    if (program.isEmpty())
        return tr("The command is empty.");
    const QFileInfo file(isPath(program) ? program : QStandardPaths::findExecutable(program));
    if (!file.exists() && !isPath(program))
        return tr("There is no program \"%1\" on the PATH.").arg(program);
    if (!file.exists())
        return tr("There is no file \"%1\".").arg(program);
    if (file.isDir())
        return tr("\"%1\" is a folder.").arg(program);
    if (!file.isExecutable())
        return tr("\"%1\" is not executable.").arg(program);
    return tr("The system cannot run \"%1\" (%2). If it is a script, check its first line.")
        .arg(program, systemError);
}

} // namespace quadwell
