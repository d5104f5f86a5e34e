#pragma once

#include "engine/model/game_model.h"
#include "ui/input/bindings.h"

#include <QMap>

class QKeyEvent;
class QWidget;

namespace quadwell {

/// Turns the keys and pad inputs that reach a widget into a model's buttons.
class GameControls : public QObject {
    Q_OBJECT

public:
    GameControls(QWidget *widget, GameModel &model, Preferences &preferences);

    /// One profile for each seat that a person plays.
    void setProfiles(std::vector<Profile> profiles);
    /// While off, the game's buttons do nothing; pause, restart and hint still work.
    void setPlaying(bool playing) { m_playing = playing; }
    /// Lets the restart key work while another widget, such as a card's button, has the keyboard.
    void takeRestartFrom(QWidget *widget);
    /// The same for one event of such a widget.
    void watchRestartKey(const QEvent &event);
    /// What a key press or PadEvent is bound to, for any seat.
    std::optional<Action> actionOf(const QEvent &event) const;
    const QTimer &restartTimer() const { return m_restartTimer; }

Q_SIGNALS:
    void pauseRequested();
    void restartRequested();
    void hintRequested();
    void solveRequested();
    /// Every button has been released by then.
    void focusLost();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Target {
        int seat = 0;
        Action action = Action::Left;
        bool operator==(const Target &) const = default;
    };

    void reload();
    std::optional<Target> targetOf(const QEvent &event) const;
    std::optional<Target> find(Control control, std::optional<int> onlySeat = {}) const;
    std::optional<Target> targetOf(Control control, int pad = 0) const;
    bool isShortcut(const QKeyEvent &event) const;
    bool modifiersAreGameKeys(const QKeyEvent &event) const;
    bool press(quint64 source, std::optional<Target> target);
    bool release(quint64 source);
    void forget();
    void beginPlay();
    void takeUpHeldDirections();

    GameModel &m_model;
    Preferences &m_preferences;
    std::vector<Profile> m_profiles;
    std::vector<Bindings> m_bindings;
    QMap<quint64, Target> m_down;
    QTimer m_restartTimer;
    bool m_playing = true;
};

} // namespace quadwell
