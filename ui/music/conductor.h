#pragma once

#include "ui/music/band.h"
#include "ui/music/scene.h"

#include <span>

namespace quadwell::music {

/// A score for each Tune, in their order.
using Repertoire = std::array<Score, kTuneCount>;

/// Makes the band follow the scene: chooses the piece, ends it, and softens, ducks and fades it.
class Conductor {
public:
    /// The longest that a pause takes to reach silence, in ms.
    static constexpr int kPauseFade = 3500;

    explicit Conductor(Repertoire repertoire);
    Conductor(const Conductor &) = delete;
    Conductor &operator=(const Conductor &) = delete;

    void setScene(const Scene &scene);
    /// Makes room for an effect that lasts this long.
    void duck(int ms) { m_duckFor = std::max(m_duckFor, ms); }
    /// Overwrites the frames.
    void render(std::span<Frame> frames);

    /// Nothing sounds, and nothing will until the scene changes.
    bool asleep() const { return m_asleep; }
    /// Of the piece that is playing, or that played last. Null before the first.
    const Key *key() const { return m_band.score() ? &m_band.score()->key : nullptr; }

private:
    const Score *wantedScore() const;
    void changeOnBeat();
    float wantedLevel() const;
    void renderBlock();

    Repertoire m_repertoire;
    Band m_band;
    Scene m_scene;
    Block m_block{};
    std::size_t m_used = kFramesPerMs; ///< Frames of the block.
    std::array<TwoPole, 2> m_mufflers;
    bool m_asleep = true;
    int m_pausedFor = 0; ///< ms
    int m_duckFor = 0;
    float m_level = 0;
    float m_duck = 1;
    float m_muffle = 0;
};

} // namespace quadwell::music
