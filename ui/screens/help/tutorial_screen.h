#pragma once

#include "engine/training/tutorial.h"
#include "ui/shell/board_pane.h"
#include "ui/shell/key_caps.h"
#include "ui/shell/key_guard.h"

namespace quadwell {

/// Plays the tutorial: one phrase and its keys above the well, and at the end an offer to play.
class TutorialScreen : public Screen {
    Q_OBJECT

public:
    /// The quad is celebrated before the offer covers it.
    static constexpr int kOfferDelay = 1400;

    TutorialScreen(Services &services, Navigator &navigator);

    GameModel *model() override { return &m_model; }
    void restart() override;
    const Tutorial &tutorial() const { return m_tutorial; }

protected:
    void build() override;
    void entered() override;
    void left() override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void follow(const Event &event);
    void showProgress();
    void showPrompt();
    QString phrase() const;
    QLayout *keys() const;
    QLayout *progress() const;
    QLayout *offer();
    const Game &game() const { return m_model.match().game(); }

    Tutorial m_tutorial;
    GameModel m_model;
    BoardPane m_pane;
    GameControls *m_controls;
    KeyCaps m_caps;
    KeyGuard m_guard;
    QWidget *m_prompt = nullptr;
    Tutorial::Step m_step = Tutorial::Step::Move;
    std::optional<Button> m_nextButton;
    bool m_missed = false; ///< With the current piece.
};

} // namespace quadwell
