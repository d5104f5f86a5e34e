#include "engine/rules/scoring.h"

#include <numeric>

namespace quadwell {
namespace {

/// Fractions of a row are counted in millionths.
constexpr std::int64_t kRow = 1'000'000;
/// Longer combos and chains count as this long.
constexpr int kLongestRun = 255;
/// The margin multiplier is counted in these parts of 1: thousandths a second, at 60 frames.
constexpr std::int64_t kUnity = 60'000;

/// ln(1 + step x n) for each n. Worked out by the compiler, so that no library's rounding counts.
consteval std::array<int, kLongestRun + 1> logarithms(double step)
{
    std::array<int, kLongestRun + 1> table{};
    double sum = 0;
    for (int n = 1; n <= kLongestRun; ++n) {
        // ln(a / b) = 2 artanh((a - b) / (a + b))
        const double z = step / (2 + step * (2 * n - 1));
        double power = z;
        for (int odd = 1; odd < 30; odd += 2, power *= z * z)
            sum += 2 * power / odd;
        table[n] = static_cast<int>(sum * kRow);
    }
    return table;
}

std::int64_t backToBackBonus(const AttackTable &table, const Clear &clear)
{
    if (!clear.backToBack)
        return 0;
    if (!table.risingBackToBack || clear.chain <= 2)
        return table.backToBack * kRow;
    static constexpr auto byChain = logarithms(0.8);
    const std::int64_t log = byChain[std::min(clear.chain - 1, kLongestRun)];
    return table.backToBack * (kRow + log - log % kRow + (kRow + log % kRow) / 3);
}

std::int64_t withCombo(const AttackTable &table, std::int64_t rows, int combo)
{
    if (table.combo == AttackTable::Combo::Table)
        return rows + kRow * table.byCombo[std::min<std::size_t>(combo, table.byCombo.size() - 1)];
    static constexpr auto atLeast = logarithms(1.25);
    combo = std::min(combo, kLongestRun);
    return std::max<std::int64_t>(rows * (4 + combo) / 4, combo >= 2 ? atLeast[combo] : 0);
}

/// Whole rows, after the margin multiplier.
int grown(const AttackTable &table, std::int64_t rows, std::int64_t time)
{
    const std::int64_t frames = (time - table.marginFrom) * 60 / 1000;
    if (table.marginRate == 0 || frames <= 0 || rows == 0)
        return static_cast<int>(rows / kRow);
    // The game that these rules come from sums its multiplier in floating point, which leaves it
    // a hair short, so a product that should be whole rounds down.
    const std::int64_t factor = std::min(kUnity + frames * table.marginRate, 10 * kUnity);
    return static_cast<int>((rows * factor - 1) / (kRow * kUnity));
}

} // namespace

Packets AttackTable::packetsFor(const Clear &clear, std::int64_t time) const
{
    if (clear.lines == 0)
        return {};
    const int forPerfect = clear.perfect ? grown(*this, perfectClear * kRow, time) : 0;
    if (clear.perfect && perfect == Perfect::Replaces)
        return {0, 0, 0, 0, forPerfect};
    const int plain = clear.spin == Spin::Full ? perLineOfSpin * clear.lines
                                               : byLines[std::min(clear.lines, 4) - 1];
    const std::int64_t own =
        withCombo(*this, plain * kRow + backToBackBonus(*this, clear), clear.combo);
    const int surge = grown(*this, std::min(clear.surge, kLongestRun) * kRow, time);
    const int third = (surge + 1) / 3;
    return {third, third, surge - 2 * third,
            grown(*this, own, time) + (clear.garbage && clear.difficult() ? garbageBonus : 0),
            forPerfect};
}

int AttackTable::rowsFor(const Clear &clear, std::int64_t time) const
{
    const Packets packets = packetsFor(clear, time);
    return std::reduce(packets.begin(), packets.end());
}

int AttackTable::forCombo(const Clear &clear) const
{
    if (combo == Combo::Table)
        return static_cast<int>(withCombo(*this, 0, clear.combo) / kRow);
    Clear alone = clear;
    alone.combo = 0;
    return clear.combo == 0 ? 0 : rowsFor(clear) - rowsFor(alone);
}

} // namespace quadwell
