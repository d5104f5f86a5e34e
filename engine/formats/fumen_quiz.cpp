#include "engine/formats/fumen_quiz.h"

#include "engine/rules/names.h"

#include <QRegularExpression>

#include <utility>

namespace quadwell {
namespace {

std::vector<PieceType> piecesIn(const QString &letters)
{
    return parsePieces(letters.simplified().remove(' ').toStdString()).value();
}

} // namespace

std::optional<FumenQuiz> FumenQuiz::parse(const QString &comment)
{
    // Both cases are spelled out: ignoring case would also let a long s through. Letters after a
    // space are pieces only as a whole word, so that "(S)ZL then spin" keeps its T.
    static const QRegularExpression pattern(
        QString(R"(^#[Qq]=\s*\[\s*(%1?)\s*\]\s*\(\s*(%1?)\s*\)(%1*+(?:\s+%1+\b)*+)\s*;?)")
            .arg("[IOTJLSZiotjlsz]"));
    const QRegularExpressionMatch found = pattern.match(comment);
    if (!found.hasMatch())
        return std::nullopt;
    FumenQuiz quiz{.pieces = piecesIn(found.captured(2) + found.captured(3)),
                   .remark = comment.mid(found.capturedLength())};
    if (const std::vector<PieceType> held = piecesIn(found.captured(1)); !held.empty())
        quiz.hold = held.front();
    return quiz;
}

QString FumenQuiz::comment() const
{
    QString letters;
    for (const PieceType type : pieces)
        letters += letterOf(type);
    return "#Q=[" + (hold ? QString(letterOf(*hold)) : QString()) + "](" + letters.left(1) + ')'
           + letters.mid(1) + (remark.isEmpty() ? QString() : ';' + remark);
}

void FumenQuiz::deal(PieceType type)
{
    if (pieces.empty()) {
        if (hold == type)
            hold.reset();
        return;
    }
    const bool swapped = pieces.front() != type;
    const bool second = swapped && !hold && pieces.size() > 1 && pieces[1] == type;
    if (swapped && hold != type && !second)
        return;
    if (swapped)
        hold = pieces.front();
    pieces.erase(pieces.begin(), pieces.begin() + (second ? 2 : 1));
}

QString commentAfter(const QString &comment, std::optional<PieceType> locked)
{
    std::optional<FumenQuiz> quiz = FumenQuiz::parse(comment);
    if (!quiz)
        return comment;
    if (locked)
        quiz->deal(*locked);
    if (quiz->pieces.empty() && quiz->hold)
        quiz->pieces.push_back(*std::exchange(quiz->hold, std::nullopt));
    return quiz->pieces.empty() ? quiz->remark : quiz->comment();
}

} // namespace quadwell
