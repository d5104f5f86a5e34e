#include "engine/training/lessons.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace quadwell {

namespace {

Exercise exerciseOf(const QJsonObject &json)
{
    const QJsonObject goal = json["goal"].toObject();
    Exercise exercise{.queue = json["queue"].toString().toStdString(),
                      .goal = {goal["pieces"].toInt(1), goal["lines"].toInt(),
                               goal["linesAtOnce"].toInt(), goal["combo"].toInt(),
                               goal["tSpin"].toBool(), goal["perfectClear"].toBool(),
                               goal["noHoles"].toBool()},
                      .solution = json["solution"].toString().toStdString()};
    for (const auto row : json["board"].toArray())
        exercise.board.push_back(row.toString().toStdString());
    return exercise;
}

Lesson readLesson(const QString &path)
{
    QFile file(path);
    const auto lesson = Lesson::parse(file.open(QIODevice::ReadOnly) ? file.readAll() : "");
    if (!lesson)
        qFatal("%s is not a lesson", qPrintable(path));
    return *lesson;
}

/// Bit i stands for position i.
Setting<int> solvedPositions(const Lesson &lesson)
{
    return {"lessons/" + lesson.id + "-positions", 0, [](const int &bits) { return bits >= 0; }};
}

} // namespace

std::optional<Lesson> Lesson::parse(const QByteArray &bytes)
{
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    // Version 1 is its own single position.
    const QJsonArray positions =
        json["version"] == 1 ? QJsonArray{json} : json["positions"].toArray();
    if ((json["version"] != 1 && json["version"] != 2) || positions.isEmpty())
        return std::nullopt;
    Lesson lesson{json["id"].toString(), json["title"].toString().toUtf8()};
    QString text = json["text"].toString();
    for (const QJsonValue position : positions) {
        text = position["text"].toString(text);
        lesson.positions.push_back({text.toUtf8(), exerciseOf(position.toObject())});
    }
    return lesson;
}

bool Lesson::solved(const Preferences &preferences, std::size_t position) const
{
    return preferences.get(done())
           || (preferences.get(solvedPositions(*this)) >> position & 1) != 0;
}

int Lesson::solvedCount(const Preferences &preferences) const
{
    int count = 0;
    for (std::size_t i = 0; i < positions.size(); ++i)
        count += int(solved(preferences, i));
    return count;
}

void Lesson::markSolved(Preferences &preferences, std::size_t position) const
{
    preferences.update(solvedPositions(*this),
                       [position](int solvedMask) { return solvedMask | 1 << position; });
    if (solvedCount(preferences) == std::ssize(positions))
        preferences.set(done(), true);
}

const std::vector<Lesson> &lessons()
{
    static const std::vector<Lesson> all = [] {
        std::vector<Lesson> read;
        for (const QFileInfo &file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
            read.push_back(readLesson(file.filePath()));
        return read;
    }();
    return all;
}

} // namespace quadwell
