#include "tests/rules/rig.h"

#include "engine/rules/names.h"
#include "tests/support/play.h"

#include <QStringList>

namespace quadwell::test {

Rig::Rig(const QString &queue, const QString &board, const Rules &rules, const Handling &handling)
    : Rig(positionFrom(queue, board), rules, handling)
{
}

Rig::Rig(const Position &position, const Rules &rules, const Handling &handling, Millis startTime)
    : game(rules, handling, position, startTime)
{
    game.advanceTo(startTime, events);
}

Rig &Rig::play(const QString &script)
{
    const auto button = [](const QString &name) { return parseButton(name.toStdString()).value(); };
    for (const QString &word : script.split(' ', Qt::SkipEmptyParts)) {
        const QString rest = word.mid(1);
        if (word[0] == '@') {
            game.advanceTo(rest.toLongLong(), events);
        } else if (word[0] == '#') {
            game.advanceTo(classicFrameTime(rest.toInt()) - 1, events);
        } else if (word[0] == '+' || word[0] == '-') {
            game.setButton(button(rest), word[0] == '+', events);
        } else {
            for (int i = word.contains('*') ? word.section('*', 1).toInt() : 1; i > 0; --i)
                game.tap(button(word.section('*', 0, 0)), events);
        }
    }
    return *this;
}

QString Rig::board() const
{
    QStringList words;
    for (const std::string &row : rowsOf(game.board()))
        words << QString::fromStdString(row);
    return words.join(' ');
}

Position positionFrom(const QString &queue, const QString &board)
{
    std::vector<std::string> lines;
    for (const QString &row : board.split(' ', Qt::SkipEmptyParts))
        lines.push_back(row.toStdString());
    return positionOf(lines, queue.toStdString());
}

QString describe(const Piece &piece)
{
    return QString("%1 %2 %3,%4")
        .arg(letterOf(piece.type))
        .arg(QString::fromUtf8(nameOf(piece.orientation)))
        .arg(piece.x)
        .arg(piece.y);
}

Piece pieceFrom(const QString &description)
{
    const QStringList words = QString(description).replace(',', ' ').split(' ');
    return {parsePieceType(words[0][0].toLatin1()).value(),
            parseOrientation(words[1].toStdString()).value(), words[2].toInt(), words[3].toInt()};
}

QString rows(int count, const QString &row)
{
    return (row + ' ').repeated(count);
}

} // namespace quadwell::test
