#include "ui/text/solver_words.h"

#include "ui/text/formats.h"

#include <algorithm>

namespace quadwell {

QString SolverWords::patternHelp()
{
    return tr("Type pieces or a pattern, and press Enter. * is any piece, [SZ] one of those, and "
              "*p4 four different ones. A semicolon separates alternatives.");
}

QString SolverWords::patternError(const PatternError &error, const std::string &text)
{
    using enum PatternError::Kind;
    const int index = error.computeCharacterIndex(text);
    const QString place = formatNumber(index + 1);
    switch (error.kind) {
    case TooLong:
        return tr("A pattern has at most %1 characters.").arg(formatNumber(kMaxPatternLength));
    case AlternativeTooLong:
        return tr("Character %1: each alternative has at most %2 characters.")
            .arg(place, formatNumber(kMaxAlternativeLength));
    case LengthMismatch:
        return tr("Character %1: this alternative has %n piece(s), but the first has %2.", nullptr,
                  error.length)
            .arg(place, formatNumber(error.expectedLength));
    case NotAPiece: {
        const QString rest = QString::fromStdString(text).mid(index);
        const bool pair = !rest.isEmpty() && rest.front().isHighSurrogate();
        return tr("Character %1: “%2” is not a piece.").arg(place, rest.left(pair ? 2 : 1));
    }
    case UnclosedBracket:
        return tr("Character %1: this bracket is never closed.").arg(place);
    case EmptyBracket:
        return tr("Character %1: this bracket leaves no piece.").arg(place);
    case BadCount:
        return tr("Character %1: p needs a number, from 1 to as many pieces as there are to "
                  "choose from.")
            .arg(place);
    case Empty:
        break;
    }
    return tr("This names no piece.");
}

QString SolverWords::percent(double share)
{
    const bool whole = share <= 0 || share >= 1;
    return tr("%1%").arg(whole ? formatDecimal(share * 100, 0)
                               : formatDecimal(std::clamp(share * 100, 0.01, 99.99), 2));
}

} // namespace quadwell
