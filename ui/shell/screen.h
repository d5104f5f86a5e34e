#pragma once

#include "ui/shell/navigator.h"
#include "ui/shell/services.h"
#include "ui/widgets/kit.h"

#include <QPointer>
#include <QWidget>

namespace quadwell {

class GameSession;

/// Fills the window below the menus. A screen keeps its state in members and builds its widgets
/// from them, so a new language, theme or window size is simply another build. Every screen derives
/// from this alone, and has the parts that it needs: a Sheet, a BoardPane or a LiveBoard.
class Screen : public QWidget {
    Q_OBJECT

public:
    Screen(Services &services, Navigator &navigator);

    /// It has come to the top of the stack, or back to it.
    void enter(double scale);
    /// Another screen has come over it, or it is about to go. Its game pauses.
    void leave();
    void setScale(double scale);
    bool current() const { return m_current; }

    /// The game that is played here, if any.
    virtual GameSession *session() { return nullptr; }
    /// What its board shows. A screen without one is a page.
    virtual GameModel *model();
    /// What Restart does here, without asking.
    virtual void restart() { }

    /// Builds again if current. The focus stays on the widget of the same objectName.
    void rebuild();
    /// Once the event loop runs again, and only once for many calls.
    void rebuildSoon();
    /// Names the widget that gets the focus after a build, unless one keeps it.
    void focusFirst(QWidget *widget) { m_firstFocus = widget; }
    /// Makes a part fill the screen.
    void fillWith(QWidget *part);
    QPushButton *backButton();
    /// For a widget that may be in the middle of its own click.
    static void discard(QWidget *widget);

    template <class Widget>
    static Widget *named(Widget *widget, const QString &name)
    {
        widget->setObjectName(name);
        return widget;
    }

    Services &services() const { return m_services; }
    Preferences &preferences() const { return m_services.preferences(); }
    Navigator &navigator() const { return m_navigator; }
    const Kit &kit() const { return m_kit; }

protected:
    virtual void build() = 0;
    virtual void entered() { }
    virtual void left() { }

    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    Services &m_services;
    Navigator &m_navigator;
    Kit m_kit;
    QPointer<QWidget> m_firstFocus;
    bool m_current = false;
    bool m_rebuildQueued = false;
};

} // namespace quadwell
