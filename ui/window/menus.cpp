#include "ui/window/menus.h"

#include "ui/input/bindings.h"
#include "ui/shell/settings.h"
#include "ui/text/direction.h"
#include "ui/text/own_words.h"
#include "ui/text/words.h"
#include "ui/widgets/dialogs.h"

#include <QActionGroup>
#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>

namespace quadwell {
namespace {

void makeExclusive(QMenu *menu)
{
    auto *group = new QActionGroup(menu);
    for (QAction *action : menu->actions())
        group->addAction(action);
}

} // namespace

Menus::Menus(QMainWindow &window, Services &services, Router &router, Stage &stage)
    : m_window(window)
    , m_services(services)
    , m_router(router)
    , m_stage(stage)
{
    build();
    connect(&router, &Router::changed, this, [this] {
        // Opening a menu pauses the game, but Pause must not turn into Resume under the pointer.
        if (QApplication::activePopupWidget() == nullptr)
            updateGameItems();
    });
}

void Menus::build()
{
    qDeleteAll(m_menus);
    m_menus.clear();
    addGameMenu();
    addViewMenu();
    addSoundMenu();
    addScoresMenu();
    addHelpMenu();
    updateGameItems();
}

void Menus::addGameMenu()
{
    QMenu *menu = m_menus.emplace_back(m_window.menuBar()->addMenu(tr("&Game")));
    connect(menu, &QMenu::aboutToShow, this, &Menus::updateGameItems);
    addPage(menu, "new", tr("&New Game…"), PageId::Modes, QKeySequence::New);
    addPage(menu, "daily", tr("Today's &Challenge"), PageId::Daily, Qt::CTRL | Qt::Key_D);
    m_pause = add(
        menu, "pause", {},
        [this] {
            if (m_offersResume && m_router.session() != nullptr)
                m_router.session()->resume();
            else
                m_router.pause();
            updateGameItems();
        },
        Qt::Key_Pause);
    m_restart =
        add(menu, "restart", tr("&Restart"), [this] { m_router.restart(); }, Qt::CTRL | Qt::Key_R);
    m_endGame = add(menu, "end", tr("&End Game"), [this] {
        m_router.pause();
        const bool remote =
            m_router.session() != nullptr && m_router.session()->remote() != nullptr;
        ask(&m_stage,
            remote ? tr("Resign the match?") : tr("End this game now? It counts as it stands."),
            {{remote ? tr("Resign") : tr("End Game"), [game = QPointer(m_router.session())] {
                  if (game)
                      game->end();
              }}});
    });
    menu->addSeparator();
    QMenu *levels = menu->addMenu(tr("&Difficulty"));
    levels->setObjectName("difficulty");
    fillDifficulties(levels);
    connect(levels, &QMenu::aboutToShow, this, [this, levels] { fillDifficulties(levels); });
    addPage(menu, "host", tr("Host a &Match"), PageId::Host);
    addPage(menu, "join", tr("&Join a Match"), PageId::Join);
    add(menu, "watch", tr("&Watch the Bot"),
        [this] { m_router.play(GameRequest::watchingTheBot()); });
    addPage(menu, "training", tr("Le&arn"), PageId::Training, Qt::CTRL | Qt::Key_T);
    add(
        menu, "open", tr("&Open Replay…"),
        [this] {
            askForFileToOpen(&m_window, Words::openFilter() + ";;" + OwnWords::fileFilter(),
                             [this](const QString &path) { m_router.openReplay(path); });
        },
        QKeySequence::Open);
    menu->addSeparator();
    addPage(menu, "players", tr("P&layers"), PageId::Players, Qt::CTRL | Qt::Key_P);
    addPage(menu, "preferences", tr("Pre&ferences"), PageId::Preferences, Qt::CTRL | Qt::Key_Comma);
    add(menu, "quit", tr("&Quit"), [this] { m_window.close(); }, Qt::CTRL | Qt::Key_Q);
}

void Menus::addViewMenu()
{
    QMenu *menu = m_menus.emplace_back(m_window.menuBar()->addMenu(tr("&View")));
    QMenu *themes = menu->addMenu(tr("&Theme"));
    themes->setObjectName("themes");
    fillThemes(themes, Look::builtInThemes());
    connect(themes, &QMenu::aboutToShow, this,
            [this, themes] { fillThemes(themes, m_services.look.themes()); });
    addSwitch(menu, tr("&Colour-Blind Patterns"), settings::kPatterns);
    addSwitch(menu, tr("&Reduced Motion"), settings::kReducedMotion);
    menu->addSeparator();

    // The English word stays, for whoever has landed in a language that they cannot read.
    const QString language = tr("&Language");
    QMenu *languageMenu =
        menu->addMenu(language == "&Language" ? language : language + " / Language");
    for (const Language &each : QList<Language>{{{}, tr("Follow the System")}} + languages()) {
        addTicked(
            languageMenu, "language-" + each.code, each.nativeName,
            [this, code = each.code] { return m_services.language() == code; },
            [this, code = each.code] {
                preferences().set(settings::kLanguage, code);
                m_services.useLanguage(code);
            });
    }
    makeExclusive(languageMenu);
    addTicked(
        menu, "full-screen", tr("&Full Screen"), [this] { return m_window.isFullScreen(); },
        [this] { m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen); })
        ->setShortcut(Qt::Key_F11);
}

void Menus::addSoundMenu()
{
    QMenu *menu = m_menus.emplace_back(m_window.menuBar()->addMenu(tr("S&ound")));
    for (const int volume : {100, 85, 70, 50, 30, 15}) {
        addTicked(
            menu, QString("volume-%1").arg(volume), tr("Effects %1%").arg(volume),
            [this, volume] { return preferences().get(settings::kVolume) == volume; },
            [this, volume] {
                preferences().set(settings::kVolume, volume);
                preferences().set(settings::kMuted, false);
                m_services.sound.playSample();
            });
    }
    makeExclusive(menu);
    menu->addSeparator();
    addSwitch(menu, tr("M&usic"), settings::kMusicOn)
        ->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_M);
    addSwitch(menu, tr("&Mute"), settings::kMuted)->setShortcut(Qt::CTRL | Qt::Key_M);
}

void Menus::addScoresMenu()
{
    QMenu *menu = m_menus.emplace_back(m_window.menuBar()->addMenu(tr("&Scores")));
    addPage(menu, "scores", tr("&High Scores"), PageId::Scores, Qt::CTRL | Qt::Key_H);
    addPage(menu, "games", tr("H&istory"), PageId::Games);
    addPage(menu, "statistics", tr("&Statistics"), PageId::Statistics);
    addPage(menu, "badges", tr("Ba&dges"), PageId::Badges);
}

void Menus::addHelpMenu()
{
    QMenu *menu = m_menus.emplace_back(m_window.menuBar()->addMenu(tr("&Help")));
    addPage(menu, "help", tr("&How to Play"), PageId::Help, Qt::Key_F1);
    add(menu, "about", tr("&About Quadwell"), [this] { showAbout(); });
}

void Menus::fillThemes(QMenu *menu, const std::vector<Look::ThemeEntry> &themes)
{
    menu->clear();
    delete menu->findChild<QActionGroup *>();
    for (const Look::ThemeEntry &theme : themes) {
        QAction *action = add(menu, "theme-" + theme.id, QString(theme.title).replace('&', "&&"),
                              [this, id = theme.id] { preferences().set(settings::kTheme, id); });
        action->setCheckable(true);
        action->setChecked(theme.id == m_services.look.themeId());
    }
    makeExclusive(menu);
}

void Menus::fillDifficulties(QMenu *menu)
{
    menu->clear();
    delete menu->findChild<QActionGroup *>();
    const Difficulty chosen = chosenDifficulty(preferences());
    for (const Difficulty &level : difficulties(preferences())) {
        QAction *action =
            add(menu, QString::fromStdString("difficulty-" + level.key),
                Words::difficultyTitle(level.key, level.name).replace('&', "&&"), [this, level] {
                    chooseDifficulty(preferences(), level);
                    if (m_router.session() != nullptr && m_router.session()->atStake())
                        m_router.notify(tr("The new difficulty applies from the next game."));
                });
        action->setCheckable(true);
        action->setChecked(level.key == chosen.key);
    }
    makeExclusive(menu);
    menu->addSeparator();
    addPage(menu, "difficulties", tr("Custom…"), PageId::Difficulties);
}

QAction *Menus::add(QMenu *menu, const QString &id, const QString &text, const Command &command,
                    const QKeySequence &shortcut)
{
    QAction *action = menu->addAction(text);
    action->setObjectName(id);
    action->setShortcut(shortcut);
    // Qt would write Ctrl+, as ,+Ctrl.
    if (mirrored() && !shortcut.isEmpty())
        action->setText(text + '\t' + isolated(shortcut.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [command] { command(); });
    return action;
}

void Menus::addPage(QMenu *menu, const QString &id, const QString &text, PageId page,
                    const QKeySequence &shortcut)
{
    add(menu, id, text, [this, page] { m_router.open(page); }, shortcut);
}

QAction *Menus::addTicked(QMenu *menu, const QString &id, const QString &text,
                          const std::function<bool()> &ticked, const Command &command)
{
    QAction *action = add(menu, id, text, command);
    action->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, action, [action, ticked] { action->setChecked(ticked()); });
    return action;
}

QAction *Menus::addSwitch(QMenu *menu, const QString &text, const Setting<bool> &setting)
{
    return addTicked(
        menu, setting.key, text, [this, setting] { return preferences().get(setting); },
        [this, setting] { preferences().set(setting, !preferences().get(setting)); });
}

void Menus::updateGameItems()
{
    GameSession *game = m_stage.top()->session();
    const bool inProgress = game != nullptr && game->model().inProgress();
    m_offersResume = inProgress && game->model().state() == GameModel::State::Paused;
    m_pause->setText((m_offersResume ? tr("Res&ume") : tr("&Pause")) + '\t'
                     + Bindings(preferences(), Profile::Solo).keyLabels(Action::Pause).value(0));
    m_pause->setEnabled(inProgress);
    m_restart->setEnabled(game != nullptr && !(inProgress && game->remote() != nullptr));
    m_endGame->setEnabled(inProgress && game->canEnd());
}

void Menus::showAbout()
{
    tell(&m_stage, QApplication::windowIcon().pixmap(64),
         "Quadwell " + QApplication::applicationVersion(),
         tr("A falling-block puzzle game. Free software under the MIT licence, made with Qt and "
            "SDL."));
}

} // namespace quadwell
