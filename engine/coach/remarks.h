#pragma once

#include "engine/coach/jury.h"

namespace quadwell {

/// Chooses what to say, the most useful first: one remark for a stretch of trouble, and none for
/// the panic at the end of a lost game. It asks the jury for as few judgements as it can.
class Remarks {
public:
    /// `ofPace` are the remarks on time, which need no judgement.
    Remarks(Attempts attempts, Jury &jury, const std::vector<Review::Moment> &ofPace);

    std::optional<Review::Moment> next();
    /// Only certain once next() has given all.
    bool isScramble(int index) const { return m_scramble[index]; }

private:
    // Each takes the last placement of a lost round.
    int lastNoHigherThan(int height, int last) const;
    int fallOf(int last) const;
    std::optional<Review::Moment> turningPointOf(int last);
    void markScramble(int earliest, int last);

    Review::Moment stretchFrom(int start, const std::function<bool(int)> &mayLead);
    int costAt(int index) const;
    int startOfStretch(int index);
    bool isOpen(int index) const { return !m_told[index] && !m_scramble[index]; }
    int heightAt(int index) const { return m_attempts[index].game.board().height(); }

    Attempts m_attempts;
    Jury &m_jury;
    std::vector<int> m_losses; ///< The last placement of each lost round still to look at.
    std::vector<Review::Moment> m_waiting;
    std::size_t m_turningPoints = 0;
    std::vector<bool> m_told;
    std::vector<bool> m_scramble;
};

} // namespace quadwell
