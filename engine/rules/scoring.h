#pragma once

#include "engine/rules/piece.h"

#include <algorithm>

namespace quadwell {

/// What earlier locks pass on to the next one.
struct Chain {
    int clearsInARow = 0;
    bool backToBack = false; ///< The last line clear was a difficult one.
    int length = 0;          ///< Difficult clears in a row, where the attack table counts them.

    bool operator==(const Chain &) const = default;
};

/// What one lock achieved.
struct Clear {
    int lines = 0;
    Spin spin = Spin::None;
    bool backToBack = false;
    int combo = 0;
    bool perfect = false;
    int chain = 0;        ///< Chain::length afterwards.
    int surge = 0;        ///< Rows that the broken chain released, before the margin.
    bool garbage = false; ///< A cleared row held garbage. Only told where that earns a bonus.

    constexpr bool difficult() const { return lines >= 4 || (lines > 0 && spin != Spin::None); }
    bool operator==(const Clear &) const = default;
};

/// The attack of one lock, in the order sent: three parts of a surge, the clear's own rows, and
/// those for a perfect clear. Each part that is not 0 is cancelled, and gets its hole, by itself.
using Packets = std::array<int, 5>;

/// The part of the rules that says how many garbage rows a clear sends.
struct AttackTable {
    enum class Combo : std::uint8_t {
        Table,      ///< Adds byCombo.
        Multiplier, ///< Each step adds a quarter, and a long run of singles sends something too.
    };
    enum class Perfect : std::uint8_t {
        Replaces, ///< perfectClear is sent in place of all the rest.
        Adds,
        AddsAndChains, ///< It also counts as a difficult clear.
    };

    std::array<std::uint8_t, 4> byLines{0, 1, 2, 4}; ///< Single to quad, mini spins included.
    std::uint8_t perLineOfSpin = 2;
    std::uint8_t backToBack = 1;
    std::uint8_t perfectClear = 10;
    std::array<std::uint8_t, 12> byCombo{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5}; ///< The last goes on.
    Combo combo = Combo::Table;
    Perfect perfect = Perfect::Replaces;
    bool risingBackToBack = false; ///< The bonus grows with the logarithm of the chain's length.
    /// A chain longer than this sends a surge when it breaks: surgeBase, and a row for each clear
    /// past this one. 0 for none.
    std::uint8_t surgeAfter = 0;
    std::uint8_t surgeBase = 0;
    std::uint8_t garbageBonus = 0; ///< For a quad or spin that clears garbage.
    int marginFrom = 0;            ///< ms. From then on attacks grow,
    int marginRate = 0;            ///< by this many thousandths a second.

    constexpr bool countsChain() const { return surgeAfter > 0 || risingBackToBack; }
    /// What a chain of this length would release, before the margin.
    constexpr int surgeOf(int chain) const
    {
        return surgeAfter > 0 && chain > surgeAfter ? chain - surgeAfter + surgeBase : 0;
    }
    /// Before any cancelling, at this game time in ms.
    Packets packetsFor(const Clear &clear, std::int64_t time = 0) const;
    int rowsFor(const Clear &clear, std::int64_t time = 0) const;
    /// The part of those rows that is owed to the combo.
    int forCombo(const Clear &clear) const;

    bool operator==(const AttackTable &) const = default;
};

/// Judges a lock and moves the chain on.
constexpr Clear judgeLock(Chain &chain, int lines, Spin spin, bool boardEmpty,
                          const AttackTable &attack = {})
{
    Clear clear{.lines = lines, .spin = spin};
    if (lines == 0) {
        chain.clearsInARow = 0;
        return clear;
    }
    const bool difficult =
        clear.difficult() || (boardEmpty && attack.perfect == AttackTable::Perfect::AddsAndChains);
    clear.backToBack = chain.backToBack && difficult;
    clear.combo = chain.clearsInARow++;
    clear.perfect = boardEmpty;
    chain.backToBack = difficult;
    if (attack.countsChain()) {
        clear.surge = difficult ? 0 : attack.surgeOf(chain.length);
        clear.chain = chain.length = difficult ? chain.length + 1 : 0;
    }
    return clear;
}

/// The part of the rules that says what a lock is worth.
struct Scoring {
    enum class Table : std::uint8_t {
        Guideline,
        OnePerLine,
        Console,  ///< By the level after the clear.
        AllSpins, ///< Pays for mini spins of any size, and 3500 for a perfect clear.
    };

    Table table = Table::Guideline;
    bool bonuses = true; ///< Spins, combos, back-to-back and perfect clears are recognized.
    bool dropPoints = true;
    bool creditsFullRows = false; ///< Rows that were full before the lock count as cleared by it.

    std::int64_t pointsFor(const Clear &clear, int levelBefore, int levelAfter) const;

    bool operator==(const Scoring &) const = default;
};

} // namespace quadwell
