#pragma once

#include "engine/model/game_model.h"
#include "engine/movegen/move.h"
#include "engine/training/deal.h"

namespace quadwell {

/// One moment of practice.
struct PracticeStep {
    Position position;
    Deal deal;
    QString comment;
    std::optional<Piece> played; ///< What led here from the step before; nothing for an edit.
};

/// Undo, redo and editing for the game in a model. Each step is a whole position, so undo restores
/// board, hold, queue and counters alike.
class PracticeHistory : public QObject {
    Q_OBJECT

public:
    explicit PracticeHistory(GameModel &model, QObject *parent = nullptr);

    /// Begins the history at the game that is in the model already.
    void adopt();

    const Game &game() const { return m_model.match().game(); }
    const std::vector<PracticeStep> &steps() const { return m_history; }
    std::size_t cursor() const { return m_cursor; }
    const PracticeStep &current() const { return m_history[m_cursor]; }
    /// Rises with each change that is no move, undo or redo.
    int edits() const { return m_edits; }

    bool canUndo() const { return m_cursor > 0; }
    bool canRedo() const { return m_cursor + 1 < m_history.size(); }
    /// At the oldest step it only takes the piece back to where it began.
    void undo();
    void redo();
    void goTo(std::size_t index);
    /// Goes on from another position. With `amend` it joins the last edit as one step.
    void edit(const Position &position, bool amend = false);
    /// The same, with other pieces to come.
    void deal(Deal deal, const Position &position);
    void open(const PracticeStep &step);
    /// Locks the piece there as the player would have, through hold if need be.
    void play(const Move &move);
    void setComment(const QString &comment) { m_history[m_cursor].comment = comment; }
    void setGravity(bool on);
    void setRules(const RuleSet &ruleSet);

Q_SIGNALS:
    void historyChanged();

private:
    void record(const PracticeStep &step);
    void start(const Position &position);
    void load(const Position &position);

    GameModel &m_model;
    Setup m_setup;
    std::vector<PracticeStep> m_history;
    std::size_t m_cursor = 0;
    int m_edits = 0;
};

} // namespace quadwell
