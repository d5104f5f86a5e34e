#pragma once

#include "ui/input/keyboard_filter.h"
#include "ui/window/menus.h"
#include "ui/window/quit_guard.h"

#include <QMainWindow>

namespace quadwell {

/// Holds the stage and the menus, and remembers its size. `services` must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Services &services);
    ~MainWindow() override;

    /// Shows the window on the start screen, or with this game begun.
    void open(const std::optional<GameRequest> &game = {});
    Router &router() { return m_router; }
    Stage &stage() { return *m_stage; }

Q_SIGNALS:
    /// Once, when the first picture is on the screen.
    void painted();

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void restoreSize();
    void followScreen();
    void fitSize();
    void fitScreen();

    Services &m_services;
    KeyboardFilter m_keyboard;
    Stage *m_stage;
    Router m_router;
    QuitGuard m_quitGuard;
    Menus m_menus;
    QMetaObject::Connection m_screenChange;
    bool m_painted = false;
};

} // namespace quadwell
