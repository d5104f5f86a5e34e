#include "engine/coach/review.h"

#include "engine/coach/habits.h"
#include "engine/coach/intent.h"
#include "engine/coach/pace.h"
#include "engine/coach/remarks.h"

#include <cmath>

namespace quadwell {
namespace {

/// A placement's tidiness halves with each such loss: of a mistake, or of a mere preference.
constexpr double kHalvingLoss = 300;
constexpr double kHalvingDoubt = 900;
/// A preference of the search is no doubt unless it is this strong.
constexpr int kDoubtfulLoss = 200;
constexpr int kMostPauses = 2;

class Reviewer {
public:
    Reviewer(const GameLog &log, const ReviewOptions &options)
        : m_log(log)
        , m_options(options)
        , m_attempts(attemptsOf(log, options.seat, options.stop))
        , m_play(deliberatePlayOf(m_attempts, options.book))
        , m_review{.aim = aimOf(log.setup),
                   .skills = skillsOf(m_attempts),
                   .openerId = m_play.openerId,
                   .highlights = m_play.highlights}
        , m_jury(m_attempts, m_play.intents, m_review.aim, m_review.skills, options)
        , m_remarks(m_attempts, m_jury, timeLost(log, options.seat, m_attempts))
    {
    }

    std::optional<Review> run()
    {
        if (!stopped() && addRemark() && m_options.firstFinding && !stopped()) {
            grade();
            m_options.firstFinding(m_review);
        }
        m_jury.judgeTheRest(!m_options.gradeAll);
        while (!stopped() && addRemark()) {
        }
        if (stopped())
            return std::nullopt;
        std::ranges::sort(m_review.otherMoments, {}, [](const Review::Moment &moment) {
            return std::tuple(-moment.cost, moment.index, moment.judgement.reason.kind);
        });
        grade();
        m_review.complete = true;
        return m_review;
    }

private:
    bool stopped() const { return m_options.stop.stop_requested(); }

    /// One card for a lesson, however often it came up. Each pause is at a place worth seeing.
    bool hasRoomFor(const Review::Moment &moment) const
    {
        const std::vector<Review::Moment> &shown = m_review.moments;
        const auto alike = std::ranges::count_if(
            shown, [&](const Review::Moment &other) { return teachTheSame(moment, other); });
        return std::ssize(shown) < kMaxMoments
               && alike < (moment.judgement.reason.kind == Reason::Kind::Pause ? kMostPauses : 1)
               && std::ranges::count(shown, moment.index, &Review::Moment::index) == 0;
    }

    bool addRemark()
    {
        std::optional<Review::Moment> moment = m_remarks.next();
        if (!moment)
            return false;
        const int index = moment->index;
        moment->time = m_attempts[index].spawnTime;
        moment->position = m_attempts[index].game.position();
        const bool shown = hasRoomFor(*moment);
        if (shown && moment->judgement.reason.hasBetterMove())
            moment->line = lineFrom(m_jury[index].decision, moment->judgement.better);
        (shown ? m_review.moments : m_review.otherMoments).push_back(*moment);
        return true;
    }

    Grade gradeOf(int index, const Judgement &judgement)
    {
        if (m_remarks.isScramble(index))
            return Grade::Scramble;
        if (m_jury.convicts(index))
            return m_jury.isSlip(index) ? Grade::Slip : Grade::Mistake;
        if (judgement.loss >= kDoubtfulLoss)
            return Grade::Doubtful;
        return judgement.loss == 0 && !m_jury.suspects(index) ? Grade::Best : Grade::Good;
    }

    Review::Placement placementAt(int index)
    {
        const Attempt &attempt = m_attempts[index];
        const Jury::Case &known = m_jury[index];
        Review::Placement placement{.time = attempt.lockTime,
                                    .value = valueAtAGlance(known.decision),
                                    .intent = m_play.intents[index],
                                    .spawnTime = attempt.spawnTime,
                                    .position = attempt.game.position(),
                                    .played = attempt.move,
                                    .better = attempt.move,
                                    .clear = attempt.clear};
        if (placement.intent != Intent::None)
            placement.grade = Grade::Planned;
        if (const std::optional<Judgement> &judgement = known.judgement) {
            placement.loss = judgement->loss;
            placement.better = judgement->better;
            placement.grade = gradeOf(index, *judgement);
            if (placement.grade == Grade::Slip || placement.grade == Grade::Mistake)
                placement.reason = judgement->reason;
        }
        return placement;
    }

    void grade()
    {
        m_review.placements.clear();
        double credit = 0;
        for (int i = 0; i < std::ssize(m_attempts); ++i) {
            m_review.placements.push_back(placementAt(i));
            const double halving = m_jury.suspects(i) ? kHalvingLoss : kHalvingDoubt;
            credit +=
                m_remarks.isScramble(i) ? 0 : std::exp2(-m_review.placements.back().loss / halving);
        }
        if (!m_attempts.empty())
            m_review.accuracy = int(std::lround(100 * credit / double(m_attempts.size())
                                                * paceShare(m_log.setup, m_attempts)));
    }

    const GameLog &m_log;
    const ReviewOptions &m_options;
    std::vector<Attempt> m_attempts;
    DeliberatePlay m_play;
    Review m_review;
    Jury m_jury;
    Remarks m_remarks;
};

} // namespace

std::optional<Review> reviewGame(const GameLog &log, const ReviewOptions &options)
{
    if (!canReview(log.setup.rules))
        return std::nullopt;
    return Reviewer(log, options).run();
}

std::string_view nameOf(Grade grade)
{
    constexpr std::array<std::string_view, indexOf(Grade::Scramble) + 1> names{
        "best", "good", "planned", "doubtful", "slip", "mistake", "scramble"};
    return names[indexOf(grade)];
}

std::string_view nameOf(Intent intent)
{
    constexpr std::array<std::string_view, indexOf(Intent::Combo) + 1> names{
        "none", "opener", "perfect-clear", "t-spin", "combo"};
    return names[indexOf(intent)];
}

std::string_view nameOf(Review::Highlight::Kind kind)
{
    constexpr std::array<std::string_view, indexOf(Review::Highlight::Kind::Repair) + 1> names{
        "opener", "perfect-clear", "t-spin", "combo", "quad", "repair"};
    return names[indexOf(kind)];
}

} // namespace quadwell
