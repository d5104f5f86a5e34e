#include "ui/screens/training/puzzle_task.h"

#include "engine/training/hint_progress.h"
#include "engine/training/milestones.h"
#include "ui/text/reasons.h"

namespace quadwell {

PuzzleTask::PuzzleTask(Preferences &preferences, std::vector<Puzzle> puzzles, PuzzleDeck *deck)
    : Task(preferences)
    , m_puzzles(std::move(puzzles))
    , m_deck(deck)
{
}

QString PuzzleTask::title() const
{
    return m_puzzles.size() == 1 && m_deck == nullptr
               ? tr("Try It")
               : tr("Puzzle %1 of %2").arg(m_index + 1).arg(m_puzzles.size());
}

Setup PuzzleTask::setup() const
{
    const Rules played = puzzle().setup.rulesFor(0);
    Setup result = practiceSetup(puzzle().setup.start.value(), puzzle().setup);
    result.rules.previews = played.previews;
    result.rules.hold = played.hold;
    result.rules.turning = played.turning;
    return result;
}

void PuzzleTask::begin()
{
    m_judging.cancel();
    if (puzzle().answer)
        m_best = puzzle().answer;
    if (m_best)
        return;
    // Judging any placement names the best one.
    const Position &position = puzzle().setup.start.value();
    const Piece piece = position.piece.value_or(spawnOf(position.queue.upcoming.front()));
    startJudging(m_findingBest, position.board.dropped(piece), Spin::None,
                 [this](const Judgement &judgement) {
                     m_best = judgement.better;
                     Q_EMIT changed();
                 });
}

void PuzzleTask::judge(const Event::Locked &lock, const Game & /*game*/)
{
    startJudging(m_judging, lock.piece, lock.clear.spin, [this](const Judgement &judgement) {
        m_attempt = judgement;
        if (m_deck != nullptr && !m_daysToReturn)
            m_daysToReturn = m_deck->record(puzzle(), judgement.good() && !m_helped);
        if (judgement.good())
            preferences().set(milestones::kPuzzle, true);
        Q_EMIT judged(judgement.good() ? Verdict::Solved : Verdict::Failed);
    });
}

Task::Note PuzzleTask::feedback(Verdict verdict, const Game &game, bool hinted) const
{
    if (verdict == Verdict::Solved) {
        return {
            Reasons::joined({tr("Better! That is as good as the coach’s move."), whenItReturns()}),
            SideNote::Tone::Good};
    }
    if (verdict == Verdict::Open) {
        const Reachability reachability =
            hinted && m_best ? checkReachability(game, m_best->piece) : Reachability::Direct;
        if (reachability == Reachability::Unreachable)
            return {getUndoFirstText()};
        return {reachability == Reachability::AfterHold ? tr("Use Hold first.") : QString()};
    }
    const bool better = m_attempt.loss + kGoodLoss < puzzle().lossInGame;
    return {Reasons::joined({better ? tr("Better than in the game, but not the best.")
                                    : tr("No better than in the game."),
                             Reasons::happened(m_attempt.reason, m_attempt.played.piece.type)}),
            better ? SideNote::Tone::Plain : SideNote::Tone::Bad};
}

std::vector<Mark> PuzzleTask::marks(const Game & /*game*/, bool hinted) const
{
    return hinted && m_best ? std::vector<Mark>{{m_best->piece, Mark::Tone::Good}}
                            : std::vector<Mark>{};
}

bool PuzzleTask::advance()
{
    if (m_index + 1 >= m_puzzles.size())
        return false;
    ++m_index;
    m_best.reset();
    m_daysToReturn.reset();
    m_helped = false;
    return true;
}

QString PuzzleTask::whenItReturns() const
{
    return m_daysToReturn ? tr("It returns in %n day(s).", nullptr, *m_daysToReturn) : QString();
}

void PuzzleTask::startJudging(Job &job, const Piece &piece, Spin spin,
                              const std::function<void(const Judgement &)> &done) const
{
    job.start([puzzle = puzzle(), piece,
               spin](const Job::Control &) { return puzzle.judge(piece, spin); },
              done);
}

} // namespace quadwell
