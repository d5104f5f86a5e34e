#include "engine/rules/referee.h"

#include <bit>

namespace quadwell {

namespace {

void countPiece(Tally &tally, PieceType type, int lines)
{
    ++tally.byType[indexOf(type)];
    tally.drought = type == PieceType::I ? 0 : tally.drought + 1;
    tally.longestDrought = std::max(tally.longestDrought, tally.drought);
    tally.burn = lines >= 4 ? 0 : tally.burn + lines;
}

} // namespace

void Referee::begin(Events &events)
{
    status = Status::Playing;
    report(events, Event::Started{});
}

void Referee::updateLevel(Events &events)
{
    const int before = level;
    level = rules.levelAt(position.tally.lines, time);
    if (level > before)
        report(events, Event::LevelUp{level});
}

Clear Referee::lock(const Piece &piece, int faults, Events &events)
{
    Board &board = position.board;
    const bool byOverlap = rules.topOut == TopOut::Overlap;
    const bool lockedOut =
        byOverlap ? !board.fits(piece)
                  : rules.topOut == TopOut::AboveWell && piece.bottomLeft().y >= kVisibleRows;
    const RowSet unearned = rules.scoring.creditsFullRows ? 0 : board.fullRows();
    board.place(piece, byOverlap ? kVisibleRows : kRows);
    const int garbageRows = board.garbageIn(board.fullRows());
    const RowSet rows = byOverlap && lockedOut ? 0 : board.clearFullRows();
    rules.shaft.raiseWalls(board);

    Clear clear{.lines = std::popcount(rows & ~unearned)};
    if (rules.scoring.bonuses)
        clear = judgeLock(position.chain, clear.lines, position.spin,
                          rules.shaft.heightOf(board) == 0, rules.attack);
    clear.garbage = rules.attack.garbageBonus > 0 && garbageRows > 0;
    position.tally.garbageCleared += garbageRows;

    position.piece.reset();
    position.spin = Spin::None;
    position.holdUsed = false;
    position.tally.faults += faults;
    count(piece.type, clear, rows);
    countPiece(position.tally, piece.type, clear.lines);
    report(events, Event::Locked{piece, clear, rows, faults});
    updateLevel(events);

    if (lockedOut)
        overflow(events);
    else if (goalReached())
        end(Status::Finished, events);
    else
        exchangeGarbage(clear, events);
    return clear;
}

std::optional<Piece> Referee::entryOf(PieceType type) const
{
    return entryOn(position.board, type, rules.turning.rotation,
                   rules.topOut == TopOut::Clutch && position.chain.clearsInARow > 0);
}

void Referee::overflow(Events &events)
{
    if (!rules.neverLost) {
        end(Status::Lost, events);
        return;
    }
    position.board = Board();
    rules.shaft.raiseWalls(position.board);
    position.garbage.digRowsOnBoard = 0;
    report(events, Event::WellEmptied{});
}

void Referee::end(Status outcome, Events &events)
{
    status = outcome;
    position.piece.reset();
    report(events, outcome == Status::Lost ? Event::What(Event::Lost{}) : Event::Finished{});
}

void Referee::count(PieceType type, const Clear &clear, RowSet rows)
{
    Tally &tally = position.tally;
    ++tally.pieces;
    tally.lines += clear.lines;
    tally.score += rules.scoring.pointsFor(clear, level, rules.levelAt(tally.lines, time));

    if (clear.lines > 0)
        ++tally.clears[std::min(clear.lines, 4) - 1];
    tally.tSpins += int(type == PieceType::T && clear.spin != Spin::None);
    tally.perfectClears += int(clear.perfect);
    tally.longestCombo = std::max(tally.longestCombo, clear.combo);
    tally.attack += rules.attack.rowsFor(clear, time);

    int &digRows = position.garbage.digRowsOnBoard;
    const int dug = std::popcount(rows & ((RowSet{1} << digRows) - 1));
    digRows -= dug;
    tally.digRowsCleared += dug;
}

void Referee::exchangeGarbage(const Clear &clear, Events &events)
{
    Garbage &garbage = position.garbage;
    const bool opening = position.tally.pieces <= rules.exchange.opener;
    Event::Attacked sent{.packets = rules.attack.packetsFor(clear, time)};
    for (int &packet : sent.packets) {
        packet = opening ? garbage.cancelInOpener(packet) : garbage.cancel(packet);
        sent.rows += packet;
    }
    if (sent.rows > 0)
        report(events, sent);
    const int digRowsLeft = rules.goal.digRows - position.tally.digRowsCleared;
    afterRise(clear.lines == 0 ? garbage.riseInto(position.board, rules.exchange.cap)
                               : garbage.refillDigRows(position.board, digRowsLeft),
              events);
}

void Referee::afterRise(Rise rise, Events &events)
{
    if (rise.rows > 0) {
        rules.shaft.raiseWalls(position.board);
        report(events, Event::GarbageRose{rise.rows});
    }
    if (rise.toppedOut)
        overflow(events);
}

bool Referee::goalReached() const
{
    const Goal &goal = rules.goal;
    return (goal.lines > 0 && position.tally.lines >= goal.lines)
           || (goal.digRows > 0 && position.tally.digRowsCleared >= goal.digRows)
           || (goal.quads > 0 && position.tally.clears.back() >= goal.quads);
}

} // namespace quadwell
