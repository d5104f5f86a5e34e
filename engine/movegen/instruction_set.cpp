#include "engine/movegen/instruction_set.h"

#include <algorithm>
#include <array>
#include <atomic>

namespace quadwell {
namespace {

std::atomic<InstructionSet> &chosenSet()
{
    static std::atomic<InstructionSet> set = bestInstructionSet();
    return set;
}

} // namespace

std::string_view nameOf(InstructionSet set)
{
    constexpr std::array<std::string_view, 3> names{"portable", "avx2", "avx512"};
    return names[static_cast<std::size_t>(set)];
}

InstructionSet bestInstructionSet()
{
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi")
        || !__builtin_cpu_supports("popcnt"))
        return InstructionSet::Portable;
    const bool wide = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
    return wide ? InstructionSet::Avx512 : InstructionSet::Avx2;
#else
    return InstructionSet::Portable;
#endif
}

InstructionSet instructionSet()
{
    return chosenSet().load(std::memory_order_relaxed);
}

void limitInstructionSet(InstructionSet widest)
{
    chosenSet() = std::min(widest, bestInstructionSet());
}

} // namespace quadwell
