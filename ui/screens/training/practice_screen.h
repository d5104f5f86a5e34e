#pragma once

#include "ui/screens/training/edit_tab.h"
#include "ui/screens/training/positions_tab.h"
#include "ui/screens/training/solve_tab.h"

namespace quadwell {

/// Free practice: a board with undo and hints, and beside it one of three tabs of tools.
class PracticeScreen : public Screen {
    Q_OBJECT

public:
    PracticeScreen(Services &services, Navigator &navigator, std::shared_ptr<GameSession> session);

    GameSession *session() override { return &m_live.session(); }
    /// Back to the pasted page, or else to an empty well.
    void restart() override;

protected:
    void build() override { m_live.build(panel()); }
    void entered() override;
    void left() override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Tab : std::uint8_t { Solve, Edit, Positions };

    const Game &game() const { return m_live.game(); }
    QLayout *panel();
    QLayout *tabRow();
    QWidget *tabBody();
    QLayout *footer();
    void showTab(Tab tab);
    void hint();
    void solve();
    void pointOut(const std::optional<Move> &move, Mark::Tone tone);
    void updateMark();

    LiveBoard m_live;
    StudyTools m_tools{*this, m_live};
    PracticeHistory m_history{m_live.model()};
    ClearFinder m_finder{m_history, m_live.model()};
    SolveTab m_solve{m_tools, m_history, m_finder};
    EditTab m_edit{m_tools, m_history};
    PositionsTab m_positions{m_tools, m_history};
    Tab m_tab = Tab::Solve;
    std::optional<Mark> m_mark; ///< The bot's hint, or the next piece of a solution.
    Job m_hint;
};

} // namespace quadwell
