#include "engine/training/opener_book.h"

#include "engine/io/json_input.h"
#include "engine/rules/names.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonObject>

namespace quadwell {

namespace {

Opener readOpener(const QString &path)
{
    // The files are compiled in, so an error is for whoever edited one.
    const auto fail = [&path](const QString &error) {
        qFatal("%s: %s", qUtf8Printable(path), qUtf8Printable(error));
    };
    QFile file(path);
    const Result<QJsonObject> parsed =
        JsonInput::parse(file.open(QIODevice::ReadOnly) ? file.readAll() : "");
    if (!parsed)
        fail(parsed.error);
    const QJsonObject &json = *parsed;
    if (json["version"] != 1)
        fail(JsonInput::describeMismatch("version", json["version"], "1"));
    Opener opener{.id = json["id"].toString().toStdString(),
                  .name = json["name"].toString().toStdString(),
                  .text = json["text"].toString().toStdString(),
                  .clearLines = json["perfectClear"].toInt()};
    for (const auto drawing : json["drawings"].toArray()) {
        std::vector<std::string> rows;
        for (const auto row : drawing.toArray())
            rows.push_back(row.toString().toStdString());
        const std::optional<Board> board = parseBoard(rows);
        if (!board) {
            fail(JsonInput::describeMismatch(QString("drawings[%1]").arg(opener.drawings.size()),
                                             drawing,
                                             "rows of ten of the characters I O T J L S Z X ."));
        }
        opener.drawings.push_back(*board);
    }
    auto routes = routesThrough(opener.drawings);
    if (!std::holds_alternative<Routes>(routes))
        fail(JsonInput::describeMismatch("drawings", json["drawings"],
                                         "setups that whole pieces can build"));
    opener.routes = std::get<Routes>(std::move(routes));
    return opener;
}

QString translated(const Opener &opener, const std::string &words)
{
    return bookOpener(QString::fromStdString(opener.id)) != nullptr
               ? QCoreApplication::translate("Opener", words.c_str())
               : QString::fromStdString(words);
}

} // namespace

const Book &openerBook()
{
    static const Book book = [] {
        Book read;
        for (const QFileInfo &file : QDir(":/openers").entryInfoList(QDir::Files, QDir::Name))
            read.push_back(readOpener(file.filePath()));
        return read;
    }();
    return book;
}

const Opener *bookOpener(const QString &id)
{
    const auto found = std::ranges::find(openerBook(), id.toStdString(), &Opener::id);
    return found == openerBook().end() ? nullptr : &*found;
}

QString nameOf(const Opener &opener)
{
    return translated(opener, opener.name);
}

QString textOf(const Opener &opener)
{
    return translated(opener, opener.text);
}

} // namespace quadwell
