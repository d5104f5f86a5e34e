#pragma once

#include "ui/music/voice.h"

namespace quadwell::music {

/// Plays the bars of a score in time. It allocates nothing once it is made.
class Band {
public:
    static constexpr double kDangerTempo = 1.06;

    Band();

    /// These two start at the next block, and damp what still sounds. The score must outlive us.
    void begin(const Score &score);
    void conclude(const std::vector<Bar> &ending);
    /// Falls silent at once, and will go on from the start of the bar.
    void rest();
    /// Takes effect on the next bar.
    void setLayers(int layers) { m_wantedLayers = layers; }
    /// Takes effect on the next beat.
    void setDanger(bool danger) { m_wantedDanger = danger; }

    Block render();

    const Score *score() const { return m_score; }
    /// The next block starts a beat.
    bool onBeat() const { return m_untilStep <= 0 && m_step % kStepsPerBeat == 0; }
    bool concluding() const { return m_bars != &m_score->bars; }
    /// The ending's last bar is over.
    bool done() const { return m_bar >= m_bars->size(); }

private:
    void turnTo(const std::vector<Bar> &bars);
    void playStep();
    void strike(const Note &note);
    double msPerStep() const;

    const Score *m_score = nullptr;
    const std::vector<Bar> *m_bars = nullptr;
    std::vector<Voice> m_voices;
    Space m_space;
    std::size_t m_bar = 0;
    int m_step = 0;
    double m_untilStep = 0; ///< ms
    int m_layers = kLayers;
    int m_wantedLayers = kLayers;
    bool m_danger = false;
    bool m_wantedDanger = false;
    float m_beatPulse = 0;
    float m_pump = 0;
    std::uint32_t m_seed = 1;
};

} // namespace quadwell::music
