#pragma once

#include "engine/io/job.h"
#include "engine/training/puzzle_deck.h"
#include "ui/screens/training/task.h"

namespace quadwell {

/// Gives moments back one by one, and accepts any move that is as good as the best.
class PuzzleTask : public Task {
    Q_OBJECT

public:
    /// There must be at least one. With a deck, each first attempt decides when its puzzle returns.
    PuzzleTask(Preferences &preferences, std::vector<Puzzle> puzzles, PuzzleDeck *deck = nullptr);

    QString title() const override;
    QString brief() const override { return tr("Find a better place for this piece."); }
    Setup setup() const override;
    void begin() override;
    void takeHint() override { m_helped = true; }
    void judge(const Event::Locked &lock, const Game &game) override;
    Note feedback(Verdict verdict, const Game &game, bool hinted) const override;
    std::vector<Mark> marks(const Game &game, bool hinted) const override;
    bool advance() override;
    bool isDeletable() const override { return m_deck != nullptr; }
    void deleteCurrent() override { m_deck->remove(puzzle()); }

private:
    const Puzzle &puzzle() const { return m_puzzles[m_index]; }
    QString whenItReturns() const;
    /// The search takes too long for the window's thread.
    void startJudging(Job &job, const Piece &piece, Spin spin,
                      const std::function<void(const Judgement &)> &done) const;

    std::vector<Puzzle> m_puzzles;
    PuzzleDeck *m_deck;
    std::size_t m_index = 0;
    Judgement m_attempt;
    std::optional<Move> m_best; ///< Once it is found.
    std::optional<int> m_daysToReturn;
    bool m_helped = false;
    Job m_judging;
    Job m_findingBest;
};

} // namespace quadwell
