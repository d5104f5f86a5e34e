#include "engine/coach/remarks.h"

#include "engine/coach/sequel.h"

namespace quadwell {
namespace {

/// A stack this low is not yet in trouble, and one this high that never comes down is lost.
constexpr int kCalmHeight = 8;
constexpr int kHopelessHeight = 12;
constexpr int kShortestScramble = 8;
/// The turning point is sought from where the chart last stood this high. But a player may live
/// with holes for long, so from at most a run-up before the stack rose for good.
constexpr int kHealthyValue = 35;
constexpr int kRunUp = 10;
/// A stack that began high has risen for good once it stays so many rows above its start.
constexpr int kLeastRise = 4;
/// Mistakes this close together are one stretch, up to its longest.
constexpr int kStretchGap = 3;
constexpr int kLongestStretch = 8;
/// A match has many lost rounds; the review is not to be only about them.
constexpr std::size_t kMostTurningPoints = 2;
/// A player knows of their slips.
constexpr double kSlipWorth = 0.45;
/// A mistake counts in full from this loss, and otherwise as little as a half.
constexpr int kPlainLoss = 1000;

/// Whether the harm was there to the end.
bool wasNeverMended(const Sequel &sequel, int piecesLeft)
{
    using enum Sequel::Kind;
    return sequel.kind == NeverReopened || sequel.kind == GarbageRose || sequel.kind == GameLost
           || (sequel.kind == ForcedHole && sequel.pieces + 1 == piecesLeft);
}

double worthOf(const Review::Moment &moment)
{
    return moment.cost * (moment.slip ? kSlipWorth : 1);
}

} // namespace

Remarks::Remarks(Attempts attempts, Jury &jury, const std::vector<Review::Moment> &ofPace)
    : m_attempts(attempts)
    , m_jury(jury)
    , m_waiting(ofPace)
    , m_told(attempts.size())
    , m_scramble(attempts.size())
{
    for (int i = 0; i < std::ssize(attempts); ++i) {
        if (attempts[i].lost)
            m_losses.push_back(i);
        if (jury.suspects(i)) {
            const Reason &reason = jury[i].fault.reason;
            m_waiting.push_back({.index = i,
                                 .judgement = {.reason = reason},
                                 .cost = costOf(reason, *jury[i].sequel)});
        }
    }
}

int Remarks::lastNoHigherThan(int height, int last) const
{
    const int first = firstOfRound(m_attempts, last);
    int index = last;
    while (index > first && heightAt(index) > height)
        --index;
    return index;
}

int Remarks::fallOf(int last) const
{
    const int first = firstOfRound(m_attempts, last);
    const int risen = std::max(kHopelessHeight, heightAt(first) + kLeastRise);
    const int earliest = std::max(first, lastNoHigherThan(risen - 1, last) - kRunUp);
    int fall = last;
    while (fall > earliest && valueAtAGlance(m_jury[fall].decision) < kHealthyValue)
        --fall;
    return fall;
}

std::optional<Review::Moment> Remarks::turningPointOf(int last)
{
    const int first = firstOfRound(m_attempts, last);
    const int fall = fallOf(last);
    const auto lasts = [&](int index) {
        return wasNeverMended(*m_jury[index].sequel, last - index);
    };
    const auto tell = [&](int start) {
        Review::Moment moment = stretchFrom(
            start, [&](int index) { return index <= fall + kStretchGap || lasts(index); });
        moment.turningPoint = true;
        moment.piecesToLoss = last - moment.index;
        return moment;
    };
    for (int i = std::max(first, fall - 1); i <= last; ++i) {
        if (!m_jury.suspects(i))
            continue;
        // Long after the fall, one more hole decides nothing; a last chance to clear may.
        const bool atTheFall = i >= fall && i <= fall + kStretchGap;
        const bool decides = i < fall || heightAt(i) < kHopelessHeight + heightAt(first)
                             || m_jury[i].fault.reason.kind == Reason::Kind::MissedClear;
        if ((atTheFall || (decides && lasts(i))) && m_jury.convicts(i))
            return tell(i);
    }
    // Nothing went wrong from the fall on, so the cause is the last harm that was there by then.
    for (int i = fall - 1; i >= std::max(first, fall - kRunUp); --i) {
        if (m_jury.suspects(i) && lasts(i) && m_jury.convicts(i))
            return tell(i);
    }
    // Every hole was opened in the end, and yet the digging never caught up.
    for (int i = fall; i <= last - kShortestScramble; ++i) {
        if (m_jury.convicts(i))
            return tell(i);
    }
    return std::nullopt;
}

void Remarks::markScramble(int earliest, int last)
{
    for (int i = last;
         i >= earliest && (last - i < kShortestScramble || heightAt(i) >= kHopelessHeight); --i)
        m_scramble[i] = true;
}

int Remarks::startOfStretch(int index)
{
    const int first = std::max(firstOfRound(m_attempts, index), index - kLongestStretch + 1);
    const int cost = costOf(m_jury[index].fault.reason, *m_jury[index].sequel);
    int start = index;
    for (int i = index - 1; i >= first && start - i <= kStretchGap && isOpen(i); --i) {
        if (!m_jury.suspects(i))
            continue;
        // A cause is still there when the later mistake is made, and is no trifle beside it.
        const Sequel &sequel = *m_jury[i].sequel;
        if (i + sequel.pieces >= index && 3 * costOf(m_jury[i].fault.reason, sequel) >= 2 * cost
            && m_jury.convicts(i))
            start = i;
    }
    return start;
}

Review::Moment Remarks::stretchFrom(int start, const std::function<bool(int)> &mayLead)
{
    std::vector<int> mistakes{start};
    const int last = std::min(lastOfRound(m_attempts, start), start + kLongestStretch - 1);
    for (int i = start + 1; i <= last && i - mistakes.back() <= kStretchGap && !m_told[i]; ++i) {
        if (m_jury.convicts(i))
            mistakes.push_back(i);
    }
    std::fill(m_told.begin() + start, m_told.begin() + mistakes.back() + 1, true);

    // The remark is on the first mistake that is no trifle beside the others. Each answers for the
    // move after it too, which it may have forced.
    const auto lossAt = [&](int at) {
        return std::ranges::count(mistakes, at) > 0 ? m_jury[at].judgement->loss : 0;
    };
    const auto weightOf = [&](int at) {
        return at == start || mayLead(at) ? lossAt(at) + lossAt(at + 1) : 0;
    };
    const int gravest = weightOf(std::ranges::max(mistakes, {}, weightOf));
    const int index =
        *std::ranges::find_if(mistakes, [&](int at) { return 3 * weightOf(at) >= gravest; });
    const Jury::Case &cause = m_jury[index];
    return {.index = index,
            .judgement = *cause.judgement,
            .sequel = *cause.sequel,
            .lastIndex = mistakes.back(),
            .moreMistakes = int(mistakes.end() - std::ranges::find(mistakes, index)) - 1,
            .cost = costAt(index),
            .slip = m_jury.isSlip(index)};
}

int Remarks::costAt(int index) const
{
    const Jury::Case &known = m_jury[index];
    const int cost = costOf(known.fault.reason, *known.sequel);
    return cost * (kPlainLoss + std::min(known.judgement->loss, kPlainLoss)) / (2 * kPlainLoss);
}

std::optional<Review::Moment> Remarks::next()
{
    while (!m_losses.empty()) {
        const int last = m_losses.back();
        m_losses.pop_back();
        std::optional<Review::Moment> moment = turningPointOf(last);
        markScramble((moment ? moment->index : lastNoHigherThan(kCalmHeight, last)) + 1, last);
        if (moment && m_turningPoints++ < kMostTurningPoints)
            return moment;
        if (moment)
            m_waiting.push_back(*moment);
    }
    while (!m_waiting.empty()) {
        const auto best = std::ranges::max_element(m_waiting, {}, worthOf);
        Review::Moment moment = *best;
        m_waiting.erase(best);
        if (moment.turningPoint)
            return moment;
        if (!moment.judgement.reason.hasBetterMove()) {
            if (!m_scramble[moment.index])
                return moment;
        } else if (isOpen(moment.index) && m_jury.convicts(moment.index)) {
            if (moment.judgement.mistake())
                return stretchFrom(startOfStretch(moment.index),
                                   [this](int index) { return !m_scramble[index]; });
            // Judged, it may be worth less than was hoped, and so waits its turn again.
            moment.judgement = *m_jury[moment.index].judgement;
            moment.cost = costAt(moment.index);
            moment.slip = m_jury.isSlip(moment.index);
            m_waiting.push_back(moment);
        }
    }
    return std::nullopt;
}

} // namespace quadwell
