#pragma once

#include "ui/music/conductor.h"

#include <span>
#include <vector>

/// Measurements of stereo sound.
namespace quadwell::test {

using Frames = std::vector<Frame>;
using Excerpt = std::span<const Frame>;

Frames record(music::Conductor &conductor, double ms);
Excerpt excerpt(Excerpt frames, double fromMs, double toMs);

float peakOf(Excerpt frames);
/// Integrated loudness in LUFS, as ITU-R BS.1770 defines it. Needs at least 400 ms.
double loudnessOf(Excerpt frames);
/// The largest second difference: a click is far above anything that a soft note reaches.
float sharpestCornerOf(Excerpt frames);
/// The difference between the ears, in dB below their sum.
double widthOf(Excerpt frames);

inline constexpr std::size_t kSpectrumSize = 16'384;
inline constexpr double kHertzPerBin = double(kSampleRate) / kSpectrumSize;
/// Power by bin in the first kSpectrumSize frames of the left ear. A tone spreads over 4 bins on
/// each side, and is 92 dB down beyond them.
std::vector<double> spectrumOf(Excerpt frames);
/// The share of the power from 200 to 2,000 Hz that is nearest to each pitch class.
std::array<double, 12> chromaOf(Excerpt frames);

} // namespace quadwell::test
