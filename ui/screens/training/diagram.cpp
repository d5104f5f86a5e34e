#include "ui/screens/training/diagram.h"

#include "engine/coach/habits.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace quadwell {

namespace {

using Kind = Reason::Kind;
using Sign = Reasons::Sign;

Board after(Board board, const Piece &piece)
{
    board.place(piece);
    board.clearFullRows();
    return board;
}

Diagram diagramOf(const Board &board, const Move &move)
{
    Diagram diagram{.board = board, .pieces = {{move.piece.type, move.piece.cells()}}};
    Board placed = board;
    placed.place(move.piece);
    diagram.cleared = placed.clearFullRows();
    const Clear clear{.lines = std::popcount(diagram.cleared),
                      .spin = move.spin,
                      .perfect = placed.height() == 0};
    diagram.result = Reasons::clearTitle(clear, move.piece.type);
    return diagram;
}

/// Draws all the moves on the first one's board, as if no row had gone in between.
void addFollowers(Diagram &diagram, std::span<const Move> moves)
{
    std::vector<int> firstRows(kRows);
    std::iota(firstRows.begin(), firstRows.end(), 0);
    Board board = diagram.board;
    diagram.pieces.clear();
    for (const Move &move : moves) {
        Cells cells = move.piece.cells();
        for (Point &cell : cells)
            cell.y = firstRows[cell.y];
        diagram.pieces.push_back({move.piece.type, cells});
        board.place(move.piece);
        const RowSet gone = board.clearFullRows();
        for (int y = kRows - 1; y >= 0; --y) {
            if ((gone >> y & 1) != 0) {
                firstRows.erase(firstRows.begin() + y);
                firstRows.push_back(firstRows.back() + 1);
            }
        }
    }
    if (board.height() == 0)
        diagram.result = Reasons::clearTitle({.lines = 1, .perfect = true}, PieceType::I);
}

void markHolesUnderLastPiece(Diagram &diagram)
{
    const auto filled = [&](Point cell) {
        return diagram.board.solid(cell)
               || std::ranges::any_of(diagram.pieces, [&](const Diagram::Shown &piece) {
                      return std::ranges::count(piece.cells, cell) > 0;
                  });
    };
    diagram.sign = Sign::Cross;
    diagram.marked.clear();
    for (const Point cell : diagram.pieces.back().cells) {
        for (Point below{cell.x, cell.y - 1}; !filled(below); --below.y)
            diagram.marked.push_back(below);
    }
}

/// Where one move does not show the reason, the next ones do.
void addWhatFollows(Comparison &both, const Review &review, const Review::Moment &moment)
{
    const Reason &reason = moment.judgement.reason;
    const std::span<const Move> line = moment.line;
    if (reason.kind == Kind::MissedPerfectClear && std::ssize(line) >= reason.count
        && reason.count > 0)
        addFollowers(both.other, line.first(reason.count));
    if (reason.kind != Kind::NextPieces)
        return;
    if (line.size() > 1)
        addFollowers(both.other, line.first(2));
    if (moment.sequel.kind != Sequel::Kind::ForcedHole
        || moment.index + 1 >= std::ssize(review.placements))
        return;
    const Move &played = moment.judgement.played;
    const Review::Placement &next = review.placements[moment.index + 1];
    if (next.position.board == after(moment.position.board, played.piece)) {
        addFollowers(both.played, std::array{played, next.played});
        markHolesUnderLastPiece(both.played);
    }
}

void mark(Comparison &both, const Reason &reason)
{
    const Sign sign = Reasons::signOf(reason.kind);
    if (sign == Sign::None)
        return;
    both.played.sign = both.other.sign = sign;
    both.played.marked = reason.cells;
    // What is there whichever move is made.
    if (sign == Sign::Ring || reason.kind == Kind::BuriesGap)
        both.other.marked = reason.cells;
    for (const Diagram::Shown &piece : both.other.pieces)
        std::erase_if(both.other.marked,
                      [&](Point cell) { return std::ranges::count(piece.cells, cell) > 0; });
}

/// In few sizes, so that the wells seldom change theirs from one move to the next.
int rowsFor(int height)
{
    for (const int rows : {12, 16}) {
        if (height + 2 <= rows)
            return rows;
    }
    return std::clamp(height, kVisibleRows + 2, kVisibleRows + 4);
}

} // namespace

int Diagram::height() const
{
    int rows = board.height();
    for (const Shown &piece : pieces) {
        for (const Point cell : piece.cells)
            rows = std::max(rows, cell.y + 1);
    }
    return rows;
}

std::optional<Move> Comparison::betterMove(const Review &review, int index)
{
    const Review::Placement &move = review.placements[index];
    if (const Review::Moment *moment = momentAt(review, index)) {
        return moment->judgement.reason.hasBetterMove() ? std::optional(moment->judgement.better)
                                                        : std::nullopt;
    }
    const bool faulted =
        move.grade == Grade::Doubtful || move.grade == Grade::Slip || move.grade == Grade::Mistake;
    return review.complete && faulted && !move.better.sameAs(move.played)
               ? std::optional(move.better)
               : std::nullopt;
}

Comparison Comparison::of(const Review &review, const Rules &rules, int index)
{
    const Review::Placement &move = review.placements[index];
    const Review::Moment *moment = momentAt(review, index);
    const Board &board = move.position.board;
    const View view = View::of(rules, move.position);
    Comparison both{diagramOf(board, move.played), {}, view.hold, view.queue, rules.hold};
    both.played.title =
        move.played.hold ? tr("Played, with Hold") : tr("Played", "the move that was made");
    both.played.garbage = move.position.garbage.waitingRows();

    const std::optional<Move> better = betterMove(review, index);
    if (better) {
        both.other = diagramOf(board, *better);
        both.other.title = better->hold ? tr("Better, with Hold") : tr("Better");
        both.other.tone = Diagram::Tone::Good;
        both.other.garbage = both.played.garbage;
    } else {
        both.other = {.title = tr("Afterwards"), .board = after(board, move.played.piece)};
    }
    const Reason &reason = moment != nullptr ? moment->judgement.reason : move.reason;
    if (better && (moment != nullptr || move.grade != Grade::Doubtful))
        both.played.tone = Diagram::Tone::Bad;
    if (moment != nullptr)
        addWhatFollows(both, review, *moment);
    if (moment != nullptr || both.played.tone == Diagram::Tone::Bad)
        mark(both, reason);

    // Height is only seen against the top of the well.
    const bool aboutHeight = reason.kind == Kind::TooHigh || reason.kind == Kind::MissedClear;
    both.rows = rowsFor(
        std::max({both.played.height(), both.other.height(), aboutHeight ? kVisibleRows : 0}));
    return both;
}

Comparison Comparison::playedOut(const Review &review, const Rules &rules, int index,
                                 const std::vector<Move> &line, int step)
{
    Comparison both = of(review, rules, index);
    const int last = int(review.placements.size()) - 1;
    View view = View::of(rules, review.placements[index].position);
    int height = 0;
    for (int i = 0; i < std::ssize(line); ++i) {
        const Review::Placement &move = review.placements[std::min(index + i, last)];
        Diagram game = index + i <= last
                           ? diagramOf(move.position.board, move.played)
                           : Diagram{.board = after(move.position.board, move.played.piece)};
        Diagram better = diagramOf(view.board, line[i]);
        height = std::max({height, game.height(), better.height()});
        if (i == step && step > 0) {
            const QString count = QString("  %1/%2").arg(step + 1).arg(line.size());
            game.title = tr("Played", "the move that was made") + count;
            game.tone = both.played.tone;
            game.garbage = move.position.garbage.waitingRows();
            better.title = tr("Better") + count;
            better.tone = Diagram::Tone::Good;
            both.played = game;
            both.other = better;
            both.hold = view.hold;
            both.queue = view.queue;
        }
        view.play(line[i]);
    }
    both.rows = std::max(both.rows, rowsFor(height));
    return both;
}

} // namespace quadwell
