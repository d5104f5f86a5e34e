#include "ui/text/reasons.h"

#include "engine/coach/habits.h"
#include "engine/rules/names.h"
#include "engine/training/opener_book.h"
#include "ui/text/formats.h"
#include "ui/text/words.h"

namespace quadwell {

namespace {

using Kind = Reason::Kind;

QString letter(PieceType type)
{
    return QChar::fromLatin1(letterOf(type));
}

bool againstTheClock(Aim aim)
{
    return aim == Aim::Sprint || aim == Aim::Dig;
}

} // namespace

Reasons::Sign Reasons::signOf(Kind kind)
{
    switch (kind) {
    case Kind::CoversGap:
    case Kind::BuriesGap:
    case Kind::Uneven:
    case Kind::ExtraPieces:
        return Sign::Cross;
    case Kind::MissedQuad:
    case Kind::MissedTSpin:
    case Kind::MissedClear:
    case Kind::BlocksWell:
    case Kind::LosesSlot:
    case Kind::MissedPerfectClear:
        return Sign::Ring;
    default:
        return Sign::None;
    }
}

QString Reasons::title(Kind kind, bool slip)
{
    if (slip)
        return tr("Slip of the finger");
    switch (kind) {
    case Kind::EndsGame:
        return tr("Topped out");
    case Kind::MissedQuad:
        return tr("Missed quad");
    case Kind::MissedTSpin:
        return tr("Missed T-spin");
    case Kind::MissedClear:
        return tr("Missed clear");
    case Kind::CoversGap:
        return tr("Covered gap");
    case Kind::BuriesGap:
        return tr("Buried hole");
    case Kind::BlocksWell:
        return tr("Blocked well");
    case Kind::LosesSlot:
        return tr("Spoiled T-slot");
    case Kind::TooHigh:
        return tr("Built too high");
    case Kind::Uneven:
        return tr("Deep pit");
    case Kind::NextPieces:
        return tr("Next piece stuck");
    case Kind::MissedPerfectClear:
        return tr("Missed perfect clear");
    case Kind::Pause:
        return tr("Long pause");
    case Kind::ExtraKeys:
        return tr("Extra keys");
    case Kind::SlowPiece:
        return tr("Slow piece");
    case Kind::ExtraPieces:
        return tr("Extra pieces");
    case Kind::None:
        break;
    }
    return tr("Not the best");
}

QString Reasons::happened(const Reason &reason, PieceType played, Sign sign)
{
    const QString mark = std::array{"", "\u00a0(×)", "\u00a0(○)"}[indexOf(sign)];
    const QString piece = letter(played);
    const QString column = formatNumber(reason.column + 1);
    switch (reason.kind) {
    case Kind::EndsGame:
        return tr("The %1 filled the well to the top, though a safer move was left.").arg(piece);
    case Kind::MissedQuad:
        return tr("An I in the well%1 would have cleared four lines at once.").arg(mark);
    case Kind::MissedTSpin:
        return tr("A T turned into the slot%1 would have cleared %n line(s) with a T-spin.",
                  nullptr, reason.lines)
            .arg(mark);
    case Kind::MissedClear:
        return tr("The stack was high, and filling the gap%1 would have cleared %n line(s).",
                  nullptr, reason.lines)
            .arg(mark);
    case Kind::CoversGap:
        if (std::ranges::any_of(reason.cells, [&](Point cell) { return cell.x != reason.column; }))
            return tr("The %1 covered empty space%2 in more than one column.").arg(piece, mark);
        return tr("The %1 covered a gap%2 in column %3.").arg(piece, mark, column);
    case Kind::BuriesGap:
        return tr("The %1 piled more on top of the hole%2 in column %3.").arg(piece, mark, column);
    case Kind::BlocksWell:
        return tr("The %1 blocked the well%2 in column %3, with %n line(s) ready to clear.",
                  nullptr, reason.lines)
            .arg(piece, mark, column);
    case Kind::LosesSlot:
        return tr("The %1 spoiled the slot%2 for a T-spin of %n line(s).", nullptr, reason.lines)
            .arg(piece, mark);
    case Kind::TooHigh:
        return tr("The %1 went on top of a stack that was already high.").arg(piece);
    case Kind::Uneven:
        return tr("The %1 left a pit%2 in column %3, %n row(s) deep. Only an I fills it cleanly.",
                  nullptr, reason.lines)
            .arg(piece, mark, column);
    case Kind::NextPieces:
        return tr("The %1 left no clean place for the %2 that came next.")
            .arg(piece, letter(reason.piece));
    case Kind::MissedPerfectClear:
        return tr("Filling the gaps%1 would have emptied the board, with %n piece(s) already in "
                  "view.",
                  nullptr, reason.count)
            .arg(mark);
    case Kind::Pause:
        return tr("The %1 took %2, where a piece usually took %3.")
            .arg(piece, seconds(reason.time), seconds(reason.usualTime));
    case Kind::ExtraKeys:
        return tr("The %1 took %n key(s) more than it needed.", nullptr, reason.count).arg(piece);
    case Kind::SlowPiece:
        return tr("Each %1 took %2 on average, and the other pieces %3.")
            .arg(letter(reason.piece), seconds(reason.time), seconds(reason.usualTime));
    case Kind::ExtraPieces:
        return tr("The blocks%1 left at the finish add up to %n piece(s).", nullptr, reason.count)
            .arg(mark);
    case Kind::None:
        break;
    }
    return {};
}

QString Reasons::followed(const Sequel &sequel, Aim aim)
{
    const int pieces = sequel.pieces;
    const bool timed = againstTheClock(aim) && sequel.time > 0;
    const QString time = seconds(sequel.time);
    switch (sequel.kind) {
    case Sequel::Kind::Reopened:
        if (timed)
            return tr("It took %n piece(s) and %1 to reopen.", nullptr, pieces).arg(time);
        return pieces > 0 ? tr("It took %n piece(s) to reopen.", nullptr, pieces) : QString();
    case Sequel::Kind::NeverReopened:
        return pieces > 0
                   ? tr("It was still covered at the end, %n piece(s) later.", nullptr, pieces)
                   : QString();
    case Sequel::Kind::PitFilled:
        if (timed)
            return tr("It took %n piece(s) and %1 to fill.", nullptr, pieces).arg(time);
        return tr("It took %n piece(s) to fill.", nullptr, pieces);
    case Sequel::Kind::PitCovered:
        return pieces > 0 ? tr("%n piece(s) later it was still not filled.", nullptr, pieces)
                          : QString();
    case Sequel::Kind::ForcedHole:
        return pieces > 0 ? tr("The next piece made a hole, which stayed for %n piece(s).", nullptr,
                               pieces)
                          : tr("The next piece made a hole.");
    case Sequel::Kind::ChanceGone:
        return chanceGone(sequel, aim);
    case Sequel::Kind::GarbageRose:
        return tr("Then %n row(s) of garbage rose that the better move would have held off.",
                  nullptr, sequel.attack);
    case Sequel::Kind::GameLost:
        return pieces > 0 ? tr("The stack topped out %n piece(s) later.", nullptr, pieces)
                          : QString();
    case Sequel::Kind::TimeLost:
        return pieces > 1 ? tr("Over %n piece(s), that cost about %1.", nullptr, pieces).arg(time)
                          : tr("That cost about %1.").arg(time);
    }
    return {};
}

QString Reasons::advice(Kind kind, bool slip)
{
    if (slip)
        return tr("Let the piece arrive before you drop it. A glance costs less than a repair.");
    switch (kind) {
    case Kind::EndsGame:
    case Kind::TooHigh:
        return tr("Fill the low places first, and keep the middle low.");
    case Kind::MissedQuad:
        return tr("When four lines are ready, look for an I in play or in Hold.");
    case Kind::MissedTSpin:
        return tr("Before you drop a piece, check whether a T-slot is ready.");
    case Kind::MissedClear:
        return tr("When the stack is high, take any line that you can get.");
    case Kind::CoversGap:
        return tr(
            "Find a place that matches the piece’s underside, so nothing stays empty below it.");
    case Kind::BuriesGap:
        return tr("Build beside a hole, not above it, so there is less to dig through.");
    case Kind::BlocksWell:
        return tr("Stack beside the well, and keep it open until the I comes.");
    case Kind::LosesSlot:
        return tr("Keep the slot and the way into it open until the T comes.");
    case Kind::Uneven:
        return tr("Keep the top nearly flat. Fill a dip before it is three rows deep.");
    case Kind::NextPieces:
        return tr("Glance at the next piece, and leave a place for it.");
    case Kind::MissedPerfectClear:
        return tr("When the stack is low and clean, try the next pieces against its gaps.");
    case Kind::Pause:
        return tr("Choose the next piece’s place while this one drops. A good place now beats the "
                  "best one later.");
    case Kind::ExtraKeys:
        return tr("Keep the key pressed to reach a wall, and turn the shorter way.");
    case Kind::SlowPiece:
        return tr("Find this piece a place while it is still in the queue.");
    case Kind::ExtraPieces:
        return tr("Near the finish, stop building and clear the lines that you have.");
    case Kind::None:
        break;
    }
    return {};
}

QString Reasons::wayAround(const Judgement &judgement)
{
    const QString better = letter(judgement.better.piece.type);
    switch (judgement.remedy) {
    case Remedy::Spin:
        return tr("A spin was ready for the %1. Look for one before you build over a slot.")
            .arg(better);
    case Remedy::Clear:
        return tr("The %1 could have cleared instead, and covered nothing. Look for a clear first.")
            .arg(better);
    case Remedy::Hold:
        return tr("The %1 had no clean place anywhere. When nothing fits, use Hold.")
            .arg(letter(judgement.played.piece.type));
    case Remedy::Swap:
        return tr("The %1 suited this surface better. Compare both pieces in hand before you drop "
                  "one.")
            .arg(better);
    case Remedy::Turn:
        return tr("Turned another way, the %1 sits flush in the same spot. Try each turn before "
                  "you drop.")
            .arg(better);
    case Remedy::Elsewhere:
        break;
    }
    return tr("The %1 sits flush from column %2. Find the shape of its underside before you move "
              "it.")
        .arg(better, formatNumber(judgement.better.piece.bottomLeft().x + 1));
}

Reasons::Remark Reasons::finding(const Review &review, const Review::Moment &moment)
{
    const Reason &reason = moment.judgement.reason;
    QStringList before{happened(reason, moment.judgement.played.piece.type, signOf(reason.kind))};
    if (const int rows = moment.position.garbage.waitingRows(); rows > 0 && reason.hasBetterMove())
        before.prepend(tr("%n row(s) of garbage were waiting.", nullptr, rows));
    QStringList after{outcome(moment, review.aim)};
    if (moment.moreMistakes > 0)
        after << tr("%n more mistake(s) came in the same stretch.", nullptr, moment.moreMistakes);
    if (const int repeats = repeatsOf(review, moment); repeats > 0)
        after << tr("The same happened %n more time(s) in this game.", nullptr, repeats);

    QString label = reason.hasBetterMove() ? tr("Mistake") : tr("Lost time");
    if (moment.turningPoint)
        label = tr("Turning point");
    else if (moment.slip)
        label = tr("Slip");
    QString remedy = reason.kind == Kind::CoversGap && !moment.slip
                         ? wayAround(moment.judgement)
                         : advice(reason.kind, moment.slip);
    if (moment.slip)
        remedy = joined({tr("The better place was only one column or one turn away."), remedy});
    return {label, title(reason.kind, moment.slip), joined(before), joined(after), remedy};
}

Reasons::Remark Reasons::praise(const Review &review, const Review::Highlight &highlight)
{
    using Feat = Review::Highlight::Kind;
    const auto remark = [](const QString &title, const QString &text) {
        return Remark{tr("Well played"), title, text};
    };
    const int amount = highlight.amount;
    switch (highlight.kind) {
    case Feat::Opener:
        return remark(openerTitle(review),
                      tr("%1, built and played through to its pay-off. A fine start!")
                          .arg(openerTitle(review)));
    case Feat::PerfectClear:
        return remark(tr("Perfect clear"), tr("A perfect clear: not one block was left!"));
    case Feat::TSpin: {
        const QString name = clearTitle({.lines = amount, .spin = Spin::Full}, PieceType::T);
        return remark(name,
                      tr("%1: the slot was ready, and the T turned neatly into it.").arg(name));
    }
    case Feat::Combo:
        return remark(tr("Combo"),
                      tr("A fine combo: %n piece(s) in a row cleared lines.", nullptr, amount));
    case Feat::Quad:
        return remark(Words::clearTitle(4),
                      tr("A quad: the well was open for the I, and four lines went at once."));
    case Feat::Repair:
        break;
    }
    return remark(tr("Clean again"),
                  tr("Patient digging: after %n piece(s) with holes, this opened the last one.",
                     nullptr, amount));
}

Reasons::Remark Reasons::grade(const Review &review, int index)
{
    const Review::Placement &move = review.placements[index];
    if (!review.complete)
        return {{}, tr("Still reviewing…")};
    switch (move.grade) {
    case Grade::Best:
        return {{}, tr("Best move"), tr("The coach found nothing better.")};
    case Grade::Good:
        return {{}, tr("Good move"), tr("Nothing to mend here.")};
    case Grade::Planned:
        return {tr("Planned"), planTitle(review, move.intent),
                tr("This move is part of a plan, and is judged with it.")};
    case Grade::Doubtful:
        return {{},
                title(Kind::None),
                tr("The coach prefers another move, but would not call this one a mistake.")};
    case Grade::Scramble:
        return {{},
                tr("Last struggle"),
                tr("The trouble began earlier, so this move is not counted as a mistake.")};
    case Grade::Slip:
    case Grade::Mistake:
        break;
    }
    const bool slip = move.grade == Grade::Slip;
    const Kind kind = move.reason.kind;
    return {slip ? tr("Slip") : tr("Mistake"),
            title(kind, slip),
            happened(move.reason, move.played.piece.type, signOf(kind)),
            {},
            advice(kind, slip)};
}

QStringList Reasons::summaries(const Review &review)
{
    if (review.moments.empty()) {
        const QString nothing = tr("Coach: %1").arg(nothingToMend());
        if (review.highlights.empty())
            return {nothing};
        return {tr("Coach: %1").arg(praise(review, review.highlights.front()).happened), nothing};
    }
    const Review::Moment &moment = review.moments.front();
    const Reason &reason = moment.judgement.reason;
    const auto said = [&](const QString &text) {
        if (reason.kind == Kind::SlowPiece || reason.kind == Kind::ExtraPieces)
            return tr("Coach: %1").arg(text);
        return tr("Coach, on move %1: %2").arg(formatNumber(moment.index + 1), text);
    };
    const QString what = happened(reason, moment.judgement.played.piece.type);
    return {said(joined({what, outcome(moment, review.aim)})),
            said(joined({what, followed(moment.sequel, review.aim)})), said(what),
            said(title(reason.kind, moment.slip))};
}

QString Reasons::clearTitle(const Clear &clear, PieceType piece)
{
    if (clear.lines == 0)
        return {};
    if (clear.perfect)
        return tr("Perfect clear");
    const QString lines = Words::clearTitle(std::min(clear.lines, 4));
    return clear.spin == Spin::None ? lines : Words::spinTitle(piece, clear.spin) + ' ' + lines;
}

QString Reasons::nothingToMend()
{
    return tr("No mistake stood out in this game.");
}

QString Reasons::joined(const QStringList &sentences)
{
    QString text;
    for (const QString &sentence : sentences) {
        if (!sentence.isEmpty())
            text = text.isEmpty() ? sentence
                                  : tr("%1 %2", "one sentence after another").arg(text, sentence);
    }
    return text;
}

QString Reasons::outcome(const Review::Moment &moment, Aim aim)
{
    QString sequel = followed(moment.sequel, aim);
    if (!moment.turningPoint || moment.piecesToLoss == 0)
        return sequel;
    // These would only count the same pieces twice.
    const bool toTheEnd = moment.sequel.kind == Sequel::Kind::GameLost
                          || moment.sequel.kind == Sequel::Kind::NeverReopened;
    if (toTheEnd)
        sequel =
            moment.sequel.kind == Sequel::Kind::GameLost ? QString() : tr("It was never reopened.");
    return joined(
        {sequel, tr("The stack never recovered from here, and topped out %n piece(s) later.",
                    nullptr, moment.piecesToLoss)});
}

QString Reasons::chanceGone(const Sequel &sequel, Aim aim)
{
    if (aim == Aim::Versus && sequel.attack > 0)
        return tr("That chance was worth at least %n row(s) of attack, and the next moves did not "
                  "take it.",
                  nullptr, sequel.attack);
    if (aim == Aim::Score && sequel.points > 0)
        return tr("That chance was worth at least %1 points, and the next moves did not take it.")
            .arg(formatNumber(sequel.points));
    return tr("The next moves did not take that chance.");
}

QString Reasons::planTitle(const Review &review, Intent intent)
{
    switch (intent) {
    case Intent::Opener:
        return openerTitle(review);
    case Intent::PerfectClear:
        return tr("Perfect clear");
    case Intent::TSpin:
        return Words::spinTitle(PieceType::T, Spin::Full);
    case Intent::Combo:
        return tr("Combo");
    case Intent::None:
        break;
    }
    return tr("Good move");
}

QString Reasons::openerTitle(const Review &review)
{
    const Opener *opener = bookOpener(QString::fromStdString(review.openerId));
    return opener != nullptr ? nameOf(*opener) : tr("Opener");
}

QString Reasons::seconds(Millis time)
{
    return tr("%1 s", "seconds")
        .arg(formatDecimal(double(time) / 1000, time < 1000 ? 2 : 1))
        .replace(' ', QChar::Nbsp);
}

} // namespace quadwell
