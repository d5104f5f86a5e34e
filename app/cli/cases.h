#pragma once

#include <QJsonObject>

#include <functional>

/// Commands that read a case a line and print a line for each. A case that calls failData() prints
/// its error in place of an answer, and the others still run. An empty path or "-" is stdin.
namespace quadwell::cli {

/// Returns the exit status.
int answerLines(const QString &path, const std::function<QJsonObject(const QString &)> &answer);
/// Each line is a JSON object, whose "id" is repeated in the answer.
int answerCases(const QString &path, const std::function<QJsonObject(const QJsonObject &)> &answer);

} // namespace quadwell::cli
