#pragma once

#include "ui/screens/play/key_coach.h"
#include "ui/screens/play/match_pause.h"
#include "ui/screens/play/record_notes.h"
#include "ui/screens/play/results_card.h"
#include "ui/shell/key_guard.h"
#include "ui/shell/live_board.h"

namespace quadwell {

/// Shows a session's game, from countdown to results.
class PlayScreen : public Screen {
    Q_OBJECT

public:
    static constexpr Millis kQuietTime = KeyGuard::kQuietTime;

    /// In ms. It lets the ending be seen before the card covers it.
    static constexpr int kResultsDelay = 650;
    static constexpr int kUncoveredDelay = 2600; ///< Time to look at a stack that was invisible.

    PlayScreen(Services &services, Navigator &navigator, std::shared_ptr<GameSession> session);

    GameSession *session() override { return &m_live.session(); }
    void restart() override { session()->restart(); }

protected:
    void build() override;
    void left() override;

private:
    void nameSeats();
    void celebrate();
    void showResults();

    LiveBoard m_live;
    RecordNotes m_records;
    KeyCoach m_coach;
    KeyGuard m_guard;
    std::optional<MatchPause> m_pause; ///< In a match with another computer.
    std::unique_ptr<ResultsCard> m_results;
};

} // namespace quadwell
