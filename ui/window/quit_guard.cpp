#include "ui/window/quit_guard.h"

#include "ui/text/words.h"
#include "ui/widgets/dialogs.h"

#include <QDir>
#include <QGuiApplication>

namespace quadwell {

QuitGuard::QuitGuard(QWidget &window, Stage &stage, Services &services, Router &router)
    : m_window(window)
    , m_stage(stage)
    , m_services(services)
    , m_router(router)
{
    // On Windows the process is killed soon after this signal, and no destructor runs.
    connect(qGuiApp, &QCoreApplication::aboutToQuit, this, &QuitGuard::terminate);
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &QuitGuard::saveGames);
    qGuiApp->installEventFilter(this);
}

bool QuitGuard::mayQuit()
{
    if (m_waived)
        return true;
    if (const GameSession *game = m_router.session();
        game != nullptr && game->planExit(ExitReason::Quit).needsConfirmation) {
        m_router.confirmExit(ExitReason::Quit, [this](ExitAction action) {
            if (m_router.session() != nullptr)
                m_router.session()->exit(action);
            m_window.close();
        });
        return false;
    }
    saveGames();
    const GameKeeper::Unsaved unsaved = m_services.keeper.unsaved();
    if (!unsaved.any())
        return true;

    QList<Answer> answers{{tr("Try Again"), [this] { m_window.close(); }}};
    if (const QList<Replay> games = unsaved.ended + unsaved.unfinished; !games.isEmpty()) {
        answers.append({tr("Save Elsewhere…"), [this, games] {
                            askForFolder(&m_stage, [this, games](const QString &folder) {
                                saveElsewhere(games, folder);
                            });
                        }});
    }
    answers.append({tr("Quit Anyway"), [this] { quitAnyway(); }});
    ask(&m_stage, describe(unsaved), answers);
    return false;
}

/// An X11 session manager ends the program with a spontaneous Quit event.
bool QuitGuard::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Quit && event->spontaneous())
        terminate();
    return false;
}

void QuitGuard::saveGames()
{
    for (Screen *screen : m_stage.screens()) {
        if (GameSession *game = screen->session())
            game->saveNow();
    }
    m_services.keeper.flush();
}

void QuitGuard::terminate()
{
    if (GameSession *game = m_router.session())
        game->leave();
    if (m_window.isVisible())
        quitAnyway(); // the close event stores the window's geometry
    saveGames();
}

QString QuitGuard::describe(const GameKeeper::Unsaved &unsaved) const
{
    constexpr qsizetype mostListed = 4;
    QStringList lines;
    for (const Replay &game : unsaved.ended)
        lines << tr("Finished game: %1").arg(Words::gameTitle(game.log.setup));
    for (const Replay &game : unsaved.unfinished)
        lines << tr("Unfinished game: %1").arg(Words::gameTitle(game.log.setup));
    if (const qsizetype more = lines.size() - mostListed; more > 0) {
        lines.resize(mostListed);
        lines << tr("%n more game(s)", nullptr, int(more));
    }
    if (unsaved.scoreChanges)
        lines << tr("Changes to the high scores");
    return tr("This could not be saved in %1, and is lost if you quit:")
               .arg(QDir::toNativeSeparators(m_services.storage.folders().data))
           + "\n• " + lines.join("\n• ");
}

void QuitGuard::saveElsewhere(const QList<Replay> &games, const QString &folder)
{
    for (const Replay &game : games) {
        const QString name = QString::fromStdString(game.log.setup.modeId) + '-'
                             + game.id.toString(QUuid::WithoutBraces) + kReplaySuffix;
        if (const QString error = writeReplay(QDir(folder).filePath(name), game);
            !error.isEmpty()) {
            m_router.notify(error);
            m_window.close(); // which asks again
            return;
        }
    }
    quitAnyway();
}

void QuitGuard::quitAnyway()
{
    m_waived = true;
    m_window.close();
}

} // namespace quadwell
