#include "tests/support/program.h"

#include <QJsonDocument>
#include <QProcess>

namespace quadwell::test {

QList<QJsonObject> Answer::objects() const
{
    QList<QJsonObject> objects;
    for (const QByteArray &line : output.split('\n')) {
        if (!line.isEmpty())
            objects.append(QJsonDocument::fromJson(line).object());
    }
    return objects;
}

Answer runCli(const QStringList &arguments, const QByteArray &input)
{
    QProcess process;
    process.start(QUADWELL_BIN_DIR "/quadwell-cli", arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited =
        process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

QByteArray linesOf(const QList<QJsonObject> &objects)
{
    QByteArray lines;
    for (const QJsonObject &object : objects)
        lines += QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
    return lines;
}

QByteArray toJsonLine(QByteArray text)
{
    return text.replace('\'', '"') + '\n';
}

} // namespace quadwell::test
