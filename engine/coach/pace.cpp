#include "engine/coach/pace.h"

#include "engine/coach/stack.h"

#include <cmath>
#include <map>

namespace quadwell {
namespace {

using Kind = Reason::Kind;

constexpr int kMillisPerPoint = 5;
/// Less is not worth a remark.
constexpr Millis kNoticeable = 1000;
constexpr int kManyExtraKeys = 8;
constexpr int kManyExtraPieces = 5;

Millis medianOf(std::vector<Millis> times)
{
    if (times.empty())
        return 0;
    const auto middle = times.begin() + std::ssize(times) / 2;
    std::ranges::nth_element(times, middle);
    return *middle;
}

class Timekeeper {
public:
    explicit Timekeeper(Attempts attempts)
        : m_attempts(attempts)
        , m_usual(usualTime(attempts))
    {
    }

    void findPauses()
    {
        for (int i = 0; i < std::ssize(m_attempts); ++i) {
            const Millis time = m_attempts[i].duration();
            if (isPause(i))
                add(i, {.kind = Kind::Pause, .time = time, .usualTime = m_usual}, 1,
                    time - m_usual);
        }
    }

    void findSlowPiece()
    {
        struct Times {
            Millis sum = 0;
            int count = 0;
            int slowest = -1;
        };
        std::array<Times, kPieceTypes.size()> byType;
        Times all;
        for (int i = 0; i < std::ssize(m_attempts); ++i) {
            if (isPause(i))
                continue;
            for (Times *times : {&all, &byType[indexOf(m_attempts[i].move.piece.type)]}) {
                times->sum += m_attempts[i].duration();
                ++times->count;
                if (times->slowest < 0
                    || m_attempts[i].duration() > m_attempts[times->slowest].duration())
                    times->slowest = i;
            }
        }
        const auto meanOf = [](const Times &times) { return times.sum / std::max(1, times.count); };
        const Times slow = std::ranges::max(byType, {}, meanOf);
        const Millis others = meanOf({all.sum - slow.sum, all.count - slow.count});
        if (slow.count >= 5 && 3 * meanOf(slow) >= 4 * others) {
            add(slow.slowest, {.kind = Kind::SlowPiece, .time = meanOf(slow), .usualTime = others},
                slow.count, slow.sum - slow.count * others);
        }
    }

    /// Shows the placement that wasted most keys over the game.
    void findExtraKeys(Millis perKey)
    {
        std::map<std::tuple<PieceType, Orientation, int>, int> wasted;
        int total = 0;
        int pieces = 0;
        int worst = 0;
        int most = 0;
        for (int i = 0; i < std::ssize(m_attempts); ++i) {
            const Attempt &attempt = m_attempts[i];
            const Piece &piece = attempt.move.piece;
            const int here = wasted[{piece.type, piece.orientation, piece.x}] += attempt.extraKeys;
            if (attempt.extraKeys > 0 && here > most && !isPause(i)) {
                most = here;
                worst = i;
            }
            total += attempt.extraKeys;
            pieces += int(attempt.extraKeys > 0);
        }
        if (total >= kManyExtraKeys && most > 0)
            add(worst, {.kind = Kind::ExtraKeys, .count = m_attempts[worst].extraKeys}, pieces,
                total * perKey);
    }

    void findExtraPieces()
    {
        const Attempt &last = m_attempts.back();
        std::vector<Point> left = cellsOf(Bitboard::of(last.game.board()));
        std::erase_if(left, [&](Point cell) { return !last.follow(cell); });
        if (const int pieces = int(left.size()) / 4; pieces >= kManyExtraPieces)
            add(int(m_attempts.size()) - 1,
                {.kind = Kind::ExtraPieces, .cells = left, .count = pieces}, pieces,
                pieces * m_usual);
    }

    std::vector<Review::Moment> moments;

private:
    bool isPause(int index) const
    {
        return m_attempts[index].duration() >= std::max(3 * m_usual, m_usual + kNoticeable);
    }

    void add(int index, Reason reason, int pieces, Millis lost)
    {
        if (lost < kNoticeable)
            return;
        const Move &move = m_attempts[index].move;
        reason.piece = move.piece.type;
        if (reason.cells.empty())
            std::ranges::copy(move.piece.cells(), std::back_inserter(reason.cells));
        const auto cost = int(lost / kMillisPerPoint);
        moments.push_back({.index = index,
                           .judgement = {move, move, std::min(cost, kMaxLoss), 0, reason},
                           .sequel = {Sequel::Kind::TimeLost, pieces, lost},
                           .lastIndex = index,
                           .cost = cost});
    }

    Attempts m_attempts;
    Millis m_usual;
};

/// The median time from a key to the next, within one piece.
Millis timePerKey(const GameLog &log, int seat)
{
    std::vector<Millis> gaps;
    std::optional<Millis> previous;
    for (const Input &input : log.inputs) {
        const KeyChange *key = input.key();
        if (input.seat != seat || key == nullptr || !key->down)
            continue;
        if (previous)
            gaps.push_back(input.time - *previous);
        previous = key->button == Button::HardDrop ? std::nullopt : std::optional(input.time);
    }
    return medianOf(gaps);
}

} // namespace

bool isRace(const Setup &setup)
{
    const Aim aim = aimOf(setup);
    return aim == Aim::Sprint || aim == Aim::Dig
           || (aim == Aim::Score && setup.rules.goal.timeLimit > 0);
}

Millis usualTime(Attempts attempts)
{
    std::vector<Millis> times;
    std::ranges::transform(attempts, std::back_inserter(times), &Attempt::duration);
    return medianOf(times);
}

std::vector<Review::Moment> timeLost(const GameLog &log, int seat, Attempts attempts)
{
    if (attempts.empty() || !isRace(log.setup))
        return {};
    Timekeeper keeper(attempts);
    keeper.findPauses();
    keeper.findSlowPiece();
    keeper.findExtraKeys(timePerKey(log, seat));
    const Attempt &last = attempts.back();
    const int goal = log.setup.rules.goal.lines;
    if (aimOf(log.setup) == Aim::Sprint && goal > 0
        && last.game.tally().lines + last.clear.lines >= goal)
        keeper.findExtraPieces();
    return keeper.moments;
}

double paceShare(const Setup &setup, Attempts attempts)
{
    // Seconds a piece at which the share is a half: a 40-line Sprint of 100 s.
    constexpr double halfway = 1;
    if (attempts.empty() || (!isRace(setup) && aimOf(setup) != Aim::Versus))
        return 1;
    double seconds = 0;
    for (const Attempt &attempt : attempts)
        seconds += double(attempt.duration()) / 1000;
    return 1 / (1 + std::pow(seconds / double(attempts.size()) / halfway, 1.3));
}

} // namespace quadwell
