#pragma once

#include "engine/model/clock.h"
#include "ui/input/game_controls.h"

class QInputMethodEvent;
class QLineEdit;

namespace quadwell {

/// Stands between a game's end and the card that follows it. It lets the ending be seen, and then
/// keeps keys and pad buttons that are left over from the game away from the card. They do nothing
/// until none has been pressed for a moment. Any other letter shows that the player is typing, and
/// ends that at once.
class KeyGuard : public QObject {
    Q_OBJECT

public:
    static constexpr Millis kQuietTime = 600;

    KeyGuard(GameControls &controls, Clock clock, QObject *parent);

    /// cardDue() follows after so many ms, or at once for 0.
    void waitForCard(int delay);
    bool waiting() const { return m_delay.isActive(); }
    /// The game has started again.
    void cancel() { m_delay.stop(); }
    /// Guards every widget below this one that can have the keyboard.
    void watch(QWidget &card);

Q_SIGNALS:
    void cardDue();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void arm();
    void admitCard();
    bool isLeftOver(const QInputMethodEvent &event);
    bool takeRestart(QLineEdit &field, QEvent &event);

    GameControls &m_controls;
    Clock m_clock;
    QTimer m_delay{this};
    Millis m_quietAt = 0;
    QString m_undecided; ///< What the restart key types, if it turns out to have been tapped.
};

} // namespace quadwell
