#pragma once

#include <cstdint>
#include <string_view>

namespace quadwell {

/// Portable uses the 128-bit vectors that every x86-64 and ARM64 processor has.
enum class InstructionSet : std::uint8_t { Portable, Avx2, Avx512 };

std::string_view nameOf(InstructionSet set);
/// The widest that this processor runs.
InstructionSet bestInstructionSet();
/// The one in use, which is the best unless limited.
InstructionSet instructionSet();
/// For tests and benchmarks. Every set gives the same results.
void limitInstructionSet(InstructionSet widest);

} // namespace quadwell
