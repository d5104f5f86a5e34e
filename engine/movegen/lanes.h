#pragma once

#include "engine/movegen/instruction_set.h"

#include <array>
#include <cstring>

/// Code that takes vectors is inlined into one entry point for each instruction set, and only there
/// becomes wide instructions. It avoids vector comparisons, which GCC would split up before that.
#define QUADWELL_LANES [[gnu::always_inline]] inline
#define QUADWELL_LANES_LAMBDA [[gnu::always_inline]]

namespace quadwell::lanes {

template <class Word, int Bytes>
struct VectorOf {
    using Type [[gnu::vector_size(Bytes)]] = Word;
};

/// One lane for each board of a batch.
template <class Word, int Bytes>
using Vector = typename VectorOf<Word, Bytes>::Type;

template <class V>
inline constexpr int kLaneBits = 8 * sizeof(V{}[0]);

template <class V>
QUADWELL_LANES V load(const void *from)
{
    V value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

template <class V>
QUADWELL_LANES void store(void *to, V value)
{
    std::memcpy(to, &value, sizeof value);
}

template <class V>
QUADWELL_LANES bool any(V value)
{
    constexpr int bytes = sizeof value;
    if constexpr (bytes > 16) {
        using Half = Vector<std::uint64_t, bytes / 2>;
        std::array<Half, 2> halves;
        store(&halves, value);
        return any(halves[0] | halves[1]);
    } else {
        const auto words = load<Vector<std::uint64_t, bytes>>(&value);
        return (words[0] | words[1]) != 0;
    }
}

/// Moves the cells of a column up, or down if `rows` is negative.
template <class V>
QUADWELL_LANES V lift(V cells, int rows)
{
    return rows >= 0 ? cells >> rows : cells << -rows;
}

/// The highest of the cells.
template <class V>
QUADWELL_LANES V topOf(V cells)
{
    return cells & -cells;
}

/// The number of set bits in each byte. Thirty-one of these may be added up.
template <class V>
QUADWELL_LANES V countByByte(V bits)
{
    const V ones = ~V{};
    bits -= (bits >> 1) & (ones / 3);
    bits = (bits & (ones / 5)) + ((bits >> 2) & (ones / 5));
    return (bits + (bits >> 4)) & (ones / 17);
}

template <class V>
QUADWELL_LANES V sumOfBytes(V bytes)
{
    const V evenBytes = ~V{} / 257;
    const V pairs = (bytes & evenBytes) + ((bytes >> 8) & evenBytes);
    if constexpr (kLaneBits<V> == 16)
        return pairs;
    else
        return (pairs & 0xFFFF) + (pairs >> 16);
}

template <class V>
QUADWELL_LANES V countOf(V bits)
{
    return sumOfBytes(countByByte(bits));
}

#ifdef __x86_64__
template <class Kernel>
[[gnu::target("avx512bw,avx512vl,bmi,popcnt")]] void runAvx512(Kernel &kernel)
{
    kernel.template run<64>();
}

template <class Kernel>
[[gnu::target("avx2,bmi,popcnt")]] void runAvx2(Kernel &kernel)
{
    kernel.template run<32>();
}
#endif

/// Calls `kernel.run<Bytes>()`, compiled for the widest vectors in use.
template <class Kernel>
void run(Kernel kernel)
{
#ifdef __x86_64__
    const InstructionSet set = instructionSet();
    if (set == InstructionSet::Avx512)
        return runAvx512(kernel);
    if (set == InstructionSet::Avx2)
        return runAvx2(kernel);
#endif
    kernel.template run<16>();
}

} // namespace quadwell::lanes
