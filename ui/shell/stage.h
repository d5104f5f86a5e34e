#pragma once

#include "ui/shell/screen.h"

class QStackedLayout;

namespace quadwell {

/// The window's stack of screens, which it scales with its size, and the banner above them.
class Stage : public QWidget {
    Q_OBJECT

public:
    /// How long the keys must rest after play before a question listens to them.
    static constexpr Millis kQuietTime = 500;

    explicit Stage(Services &services);

    Screen *top() const { return m_screens.isEmpty() ? nullptr : m_screens.last(); }
    const QList<Screen *> &screens() const { return m_screens; }
    /// Puts a screen on top without building it. Follow with push() or reveal().
    void add(Screen *screen);
    /// Leaves the top screen first.
    /// An earlier screen of the same class goes, so the stack cannot grow for ever.
    void push(const std::function<Screen *()> &make);
    /// Takes off this screen and all above it. Follow with push() or reveal().
    void removeFrom(const Screen *screen);
    void reveal();
    void fitScale();
    /// About what was just done here. It goes with the screen or the game, or for the next one.
    void showBanner(const QString &message);

Q_SIGNALS:
    void topChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void remove(Screen *screen);
    void dismissQuestion();
    bool isLeftOverFromPlay(const QWidget &focus, const QEvent &event);
    void followFont();
    bool chooseScale();
    void restyle();
    void showNotice(const QString &message);
    void beginBanner(const QString &message);
    void clearRemark();
    void clearBanner();
    void updateBanner();
    void placeBanner();

    Services &m_services;
    QStackedLayout *m_layout;
    QList<Screen *> m_screens;
    QLabel *m_banner = nullptr;
    QString m_remark;
    QStringList m_notices; ///< About storage, so they hold on any screen.
    QMetaObject::Connection m_nextGame;
    QTimer m_bannerTimer;
    double m_scale = 0;
    Millis m_quietAt = 0;
    bool m_screenChangedSincePress = false;
};

} // namespace quadwell
