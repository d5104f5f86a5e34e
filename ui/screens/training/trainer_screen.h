#pragma once

#include "ui/screens/training/drill_cards.h"
#include "ui/screens/training/study_tools.h"
#include "ui/screens/training/trainer_notes.h"

namespace quadwell {

/// Shows a Trainer: the board with its outline, a panel, and cards that introduce and ask.
class TrainerScreen : public Screen {
    Q_OBJECT

public:
    TrainerScreen(Services &services, Navigator &navigator, const Drill &drill, std::uint64_t seed);

    GameSession *session() override { return &m_live.session(); }
    void restart() override { m_trainer.again(); }
    const Trainer &trainer() const { return m_trainer; }

protected:
    void build() override;
    void entered() override { session()->resume(); }
    void keyPressEvent(QKeyEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QLayout *panel();
    QLayout *buttons();
    QLayout *introduction();
    QLayout *steps(const Opener &opener) const;
    QLayout *question();
    void setPosition();
    void showChange();
    void updateHintText();
    void countOdds();
    void next();
    void remove();
    bool introducing() const { return m_introducing && m_trainer.opener() != nullptr; }
    std::optional<Drill> nextLevel() const;

    LiveBoard m_live;
    StudyTools m_tools{*this, m_live};
    Trainer m_trainer;
    TrainerNotes m_notes{m_trainer, preferences()};
    DrillCards m_cards{*this};
    bool m_introducing;
    QPointer<QLabel> m_feedbackLabel;
    QString m_announced;
    std::optional<Odds> m_firstBags;
    std::optional<Odds> m_secondBags;
    Job m_counter;
};

} // namespace quadwell
