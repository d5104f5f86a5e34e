#include "engine/formats/fumen_problem.h"

#include <QRegularExpression>

namespace quadwell {
namespace {

/// The value after the first option whose name matches the regular expression `names`. It is one
/// word, or is enclosed in quotes.
std::optional<QString> findOptionValue(const QString &comment, const QString &names)
{
    const QRegularExpression option("(?:^|\\s)(?:" + names
                                    + ")(?:\\s+|=)(?|\"([^\"]*)\"|'([^']*)'(?!\\S)|(\\S+))");
    const QRegularExpressionMatch match = option.match(comment);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

} // namespace

FinderOptions FinderOptions::parse(const QString &comment)
{
    FinderOptions options{.pattern = findOptionValue(comment, "-p|--patterns")};
    const QString lineCount = findOptionValue(comment, "-c|--clear-line")
                                  .value_or(comment.simplified().section(' ', 0, 0));
    bool isNumber = false;
    if (const int number = lineCount.toInt(&isNumber); isNumber)
        options.lineCount = number;
    if (const std::optional<QString> hold = findOptionValue(comment, "-H|--hold")) {
        const QStringList falseValues{"avoid", "no", "n", "false", "f", "off", "ng", "hidden"};
        options.hold = !falseValues.contains(*hold, Qt::CaseInsensitive);
    }
    return options;
}

std::optional<Piece> findLockedPiece(const FumenPage &page)
{
    const bool rests =
        page.piece && page.board.fits(*page.piece) && page.board.grounded(*page.piece);
    return rests ? page.piece : std::nullopt;
}

Board mergeLockedPiece(const FumenPage &page)
{
    Board board = page.board;
    if (const std::optional<Piece> piece = findLockedPiece(page))
        board.place(*piece);
    return board;
}

} // namespace quadwell
