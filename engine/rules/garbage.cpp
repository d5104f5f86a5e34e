#include "engine/rules/garbage.h"

#include <algorithm>
#include <span>

namespace quadwell {

namespace {

/// Only the newest attacks can still be on their way, which bounds the work of a passing moment.
constexpr std::size_t kMostOnTheirWay = 64;

} // namespace

int Garbage::waitingRows() const
{
    int rows = 0;
    for (const Attack &attack : waiting)
        rows += attack.rows;
    return rows;
}

void Garbage::receive(int rows, int wait)
{
    if (rows > 0)
        receive({rows, random.below(kColumns), wait});
}

void Garbage::receive(const Attack &attack)
{
    if (waiting.size() < kMostWaitingAttacks)
        waiting.push_back(attack);
    if (waiting.size() > kMostOnTheirWay)
        waiting[waiting.size() - kMostOnTheirWay - 1].wait = 0;
}

int Garbage::cancel(int attack)
{
    for (; attack > 0 && !waiting.empty(); --attack) {
        if (--waiting.front().rows <= 0)
            waiting.erase(waiting.begin());
    }
    return attack;
}

int Garbage::cancelInOpener(int attack)
{
    const bool doubled = waitingRows() >= sentInOpener;
    const int left = cancel(attack);
    cancel(doubled ? attack : 0);
    sentInOpener += left;
    return left;
}

void Garbage::letTimePass(std::int64_t ms)
{
    for (Attack &attack : std::span(waiting).last(std::min(waiting.size(), kMostOnTheirWay)))
        attack.wait = static_cast<int>(std::max<std::int64_t>(0, attack.wait - ms));
}

Rise Garbage::riseInto(Board &board, int cap)
{
    Rise rise;
    for (; rise.rows < cap && !waiting.empty() && waiting.front().wait == 0; ++rise.rows) {
        rise.toppedOut |= !board.pushGarbage(waiting.front().hole);
        cancel(1);
    }
    return rise;
}

Rise Garbage::refillDigRows(Board &board, int rowsLeft)
{
    Rise rise;
    for (; digRowsOnBoard < std::min(rowsLeft, kMaxRowsPerRise); ++digRowsOnBoard, ++rise.rows) {
        lastDigHole = lastDigHole < 0 ? random.below(kColumns)
                                      : (lastDigHole + 1 + random.below(kColumns - 1)) % kColumns;
        rise.toppedOut |= !board.pushGarbage(lastDigHole);
    }
    return rise;
}

} // namespace quadwell
