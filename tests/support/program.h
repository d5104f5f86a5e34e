#pragma once

#include <QJsonObject>

namespace quadwell::test {

struct Answer {
    int status = -1; ///< -1 after a crash.
    QByteArray output;
    QString errors;

    /// The output's lines as JSON.
    QList<QJsonObject> objects() const;
};

/// Runs the real quadwell-cli.
Answer runCli(const QStringList &arguments, const QByteArray &input = {});
QByteArray linesOf(const QList<QJsonObject> &objects);
/// Replaces the single quotes in `text` with double ones, which moc misreads in raw strings, and
/// appends a newline.
QByteArray toJsonLine(QByteArray text);

} // namespace quadwell::test
