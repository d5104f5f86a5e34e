#pragma once

#include <QHash>
#include <QPointer>
#include <QWidget>

class QKeyEvent;

namespace quadwell {

/// Mends the keyboard for the whole program, before any widget or shortcut sees it.
///
/// The system's key repeat only reaches the widget that got the first press, and never a game, a
/// shortcut, Enter or Escape. Ctrl shortcuts also work under layouts with no Latin letters.
class KeyboardFilter : public QObject {
    Q_OBJECT

public:
    /// Set this property on a widget that times its own key repeat.
    static constexpr const char *kOwnRepeat = "ownKeyRepeat";

    explicit KeyboardFilter(QObject *parent = nullptr);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool isUnwantedRepeat(const QKeyEvent &event);

    /// On X11 isAutoRepeat() misses repeats, so there a repeat is a press of a key that is down.
    bool m_repeatsHaveNoRelease;
    QHash<quint32, QPointer<QWidget>> m_firstReceivers;
    bool m_swallowPress = false;
};

} // namespace quadwell
