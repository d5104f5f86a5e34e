#pragma once

#include "ui/window/router.h"

class QMainWindow;
class QMenu;

namespace quadwell {

/// The menu bar. Each command is one QAction, with a stable objectName.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow &window, Services &services, Router &router, Stage &stage);

    /// Builds the menus, again after a change of language.
    void build();

private:
    using Command = std::function<void()>;

    void addGameMenu();
    void addViewMenu();
    void addSoundMenu();
    void addScoresMenu();
    void addHelpMenu();
    void fillThemes(QMenu *menu, const std::vector<Look::ThemeEntry> &themes);
    void fillDifficulties(QMenu *menu);
    QAction *add(QMenu *menu, const QString &id, const QString &text, const Command &command,
                 const QKeySequence &shortcut = {});
    void addPage(QMenu *menu, const QString &id, const QString &text, PageId page,
                 const QKeySequence &shortcut = {});
    /// An item whose tick is read afresh whenever its menu opens.
    QAction *addTicked(QMenu *menu, const QString &id, const QString &text,
                       const std::function<bool()> &ticked, const Command &command);
    QAction *addSwitch(QMenu *menu, const QString &text, const Setting<bool> &setting);
    void updateGameItems();
    void showAbout();
    Preferences &preferences() const { return m_services.preferences(); }

    QMainWindow &m_window;
    Services &m_services;
    Router &m_router;
    Stage &m_stage;
    QList<QMenu *> m_menus;
    QAction *m_pause = nullptr;
    QAction *m_restart = nullptr;
    QAction *m_endGame = nullptr;
    bool m_offersResume = false;
};

} // namespace quadwell
