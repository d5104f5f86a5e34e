#pragma once

#include "engine/io/job.h"
#include "engine/session/game_session.h"
#include "ui/board/board_view.h"
#include "ui/shell/services.h"

namespace quadwell {

/// Shows the current player's best beside the well, and in a race the splits against it.
class RecordNotes : public QObject {
    Q_OBJECT

public:
    RecordNotes(Services &services, GameSession &session, BoardView &board);

    void show();

private:
    void start();
    void lookUpBest();
    void watchScore();
    bool isRace() const;
    bool aboveBest() const;
    /// How much later than the best run the latest line or row was cleared.
    std::optional<Millis> behindBy() const;
    std::optional<Millis> behindAt(int mark, Millis time) const;
    std::vector<Split> splits() const;

    Services &m_services;
    GameSession &m_session;
    BoardView &m_board;

    std::optional<ScoreRow> m_best;
    std::optional<Timeline> m_bestRun;
    bool m_passed = false;
    Job m_loader;
};

} // namespace quadwell
