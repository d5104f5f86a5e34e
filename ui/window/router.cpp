#include "ui/window/router.h"

#include "engine/formats/game_file.h"
#include "engine/training/exercise.h"
#include "ui/screens/editor/editor_page.h"
#include "ui/screens/help/help_page.h"
#include "ui/screens/help/tutorial_screen.h"
#include "ui/screens/home/daily_page.h"
#include "ui/screens/home/home_page.h"
#include "ui/screens/home/ladder_page.h"
#include "ui/screens/home/modes_page.h"
#include "ui/screens/home/network_page.h"
#include "ui/screens/home/players_page.h"
#include "ui/screens/play/play_screen.h"
#include "ui/screens/preferences/preferences_page.h"
#include "ui/screens/replay/replay_screen.h"
#include "ui/screens/scores/badges_page.h"
#include "ui/screens/scores/games_page.h"
#include "ui/screens/scores/scores_page.h"
#include "ui/screens/scores/statistics_page.h"
#include "ui/screens/training/habits_page.h"
#include "ui/screens/training/openers_page.h"
#include "ui/screens/training/practice_screen.h"
#include "ui/screens/training/review_screen.h"
#include "ui/screens/training/task_screen.h"
#include "ui/screens/training/trainer_screen.h"
#include "ui/screens/training/training_page.h"
#include "ui/shell/settings.h"
#include "ui/widgets/question.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace quadwell {
namespace {

bool isNetworkPage(const Screen *screen)
{
    return qobject_cast<const NetworkPage *>(screen) != nullptr;
}

} // namespace

Router::Router(Services &services, Stage &stage)
    : m_services(services)
    , m_stage(stage)
    , m_importer(services.storage.imports(), *this, stage)
{
    connect(&m_importer, &Importer::interrupting, this, &Router::pause);
    connect(&stage, &Stage::topChanged, this, &Router::followTop);
    connect(&services.pads, &Gamepads::disconnected, this, &Router::pause);
    connect(&services.shelf, &GameShelf::added, this, &Router::showOwnGame);
    m_stage.add(new HomePage(services, *this));
}

Screen *Router::boardScreen() const
{
    Screen *found = nullptr;
    for (Screen *screen : m_stage.screens())
        found = screen->model() != nullptr ? screen : found;
    return found;
}

GameSession *Router::session() const
{
    return boardScreen() != nullptr ? boardScreen()->session() : nullptr;
}

void Router::pause() const
{
    if (session() != nullptr)
        session()->pause();
}

void Router::back()
{
    if (m_stage.screens().size() == 1)
        return;
    const auto pop = [this, screen = QPointer(m_stage.top())] {
        m_stage.removeFrom(screen);
        m_stage.reveal();
    };
    if (m_stage.top()->session() != nullptr)
        exitGame(ExitReason::Navigate, pop);
    else
        pop();
}

void Router::open(PageId page)
{
    // A game belongs to the player who began it, so none stays open while that may change.
    // Nor does one wait beneath a match with another computer.
    const bool network = page == PageId::Host || page == PageId::Join;
    if ((page == PageId::Players || network)
        && (boardScreen() != nullptr || std::ranges::any_of(m_stage.screens(), isNetworkPage))) {
        exitGame(ExitReason::Navigate, [this, page] {
            removeAllButHome();
            open(page);
        });
        return;
    }
    if (GameSession *game = session(); game != nullptr && game->remote() != nullptr) {
        game->pause();
        if (game->model().state() == GameModel::State::Running) // no pause is left
            return;
    }
    // A page takes the place of another, so that Back leads to the game or the start. Only the
    // editor, the network and Learn's own pages go back to the page that opened them. A lobby
    // stays, or the other player would be turned out.
    while (!network && !isNetworkPage(m_stage.top()) && page != PageId::Editor
           && page != PageId::Habits && page != PageId::Openers && m_stage.top()->model() == nullptr
           && m_stage.screens().size() > 1)
        m_stage.removeFrom(m_stage.top());
    m_stage.push([this, page] { return makePage(page); });
}

void Router::play(const GameRequest &request)
{
    exitGame(ExitReason::NewGame, [this, request] {
        if (request.kept && !request.given && !findMode(request.modeId)->editable)
            m_services.preferences().set(settings::kLastMode,
                                         QString::fromStdString(request.modeId));
        if (const auto own = request.given ? OwnGame::of(*request.given) : std::nullopt)
            m_services.preferences().set(settings::kLastOwnGame, QString::fromStdString(own->id));
        else if (request.kept && !request.given && !findMode(request.modeId)->editable)
            m_services.preferences().remove(settings::kLastOwnGame.key);
        removeAllButHome();
        GameRequest counted = request;
        const auto game = makeSession();
        counted.countdown = countDownIn(*game);
        game->start(counted);
        show(game);
    });
}

void Router::restart()
{
    confirmExit(ExitReason::Restart, [this](ExitAction action) {
        if (session() != nullptr)
            session()->exit(action);
        m_stage.top()->restart();
    });
}

void Router::tryOut(const Setup &setup)
{
    exitGame(ExitReason::Navigate, [this, setup] {
        const auto game = makeSession();
        game->start({.given = setup, .kept = false, .countdown = countDownIn(*game)});
        show(game);
    });
}

void Router::playRemote(std::shared_ptr<network::Room> room)
{
    const QList<Screen *> &screens = m_stage.screens();
    const auto lobby = std::ranges::find_if(screens, isNetworkPage);
    if (lobby == screens.end()) { // it has just been left
        room->close();
        return;
    }
    const qsizetype above = lobby - screens.begin() + 1;
    if (session() != nullptr) // the match has started, so the user cannot be asked
        closeGame(session()->planExit(ExitReason::Terminate).actions.front());
    m_stage.removeFrom(screens.value(above));
    const auto game = makeSession();
    game->startRemote(std::move(room));
    show(game);
    if (!m_stage.isActiveWindow())
        game->loseFocus();
    // A pause runs out wherever the player is.
    Screen *board = m_stage.top();
    const auto bringBack = [this, board] {
        const qsizetype at = m_stage.screens().indexOf(board);
        if (at >= 0 && (m_stage.top() != board || Question::over(board) != nullptr)) {
            m_stage.removeFrom(m_stage.screens().value(at + 1));
            m_stage.reveal();
        }
    };
    connect(game.get(), &GameSession::countChanged, board, [bringBack](int count) {
        if (count > 0)
            bringBack();
    });
    connect(&game->model(), &GameModel::stateChanged, board, [bringBack](GameModel::State state) {
        if (state == GameModel::State::Running) // a page can open during the last beat
            bringBack();
    });
}

void Router::continueGame(const QUuid &id)
{
    m_services.keeper.takeSuspended(id, [this, alive = QPointer(this)](const PlayedGame &saved) {
        if (!alive)
            return;
        if (m_stage.screens().size() > 1) { // the user has left Home during the load
            m_services.keeper.setAside(saved.replay);
            return;
        }
        const auto game = makeSession();
        game->continueSuspended(saved, countDownIn(*game));
        show(game);
    });
}

void Router::watch(const Replay &replay)
{
    watchWhenIndexed([replay] { return Indexed{std::pair(replay, Timeline(replay.log))}; });
}

void Router::showOwnGame(const QString &id)
{
    m_services.preferences().set(settings::kLastOwnGame, id);
    const QList<Screen *> &screens = m_stage.screens();
    const auto *modes = qobject_cast<ModesPage *>(screens.value(screens.size() - 2));
    if (modes != nullptr && qobject_cast<EditorPage *>(m_stage.top()) != nullptr)
        back();
    else if (qobject_cast<ModesPage *>(m_stage.top()) == nullptr)
        open(PageId::Modes);
}

void Router::openReplay(const QString &path)
{
    if (GameFile::hasSuffix(path)) {
        m_services.shelf.import(path);
        return;
    }
    if (isImportable(path)) {
        m_importer.import(path);
        return;
    }
    watchWhenIndexed([path]() -> Indexed {
        const Result<VerifiedReplay> file = readVerifiedReplay(path);
        if (!file)
            return {.error = QFileInfo(path).fileName() + ": " + file.error};
        return {std::pair(file->replay, Timeline(file->replay.log))};
    });
}

void Router::review(const GameLog &log, int seat, std::optional<int> placement)
{
    exitGame(ExitReason::Navigate, [this, log, seat, placement] {
        m_stage.push([&] { return new ReviewScreen(m_services, *this, log, seat, placement); });
    });
}

void Router::practise(const Position &position, const Setup &from)
{
    exitGame(ExitReason::Navigate, [this, setup = practiceSetup(position, from)] {
        const auto game = makeSession();
        game->start({.given = setup});
        show(game);
    });
}

void Router::train(std::shared_ptr<Task> task)
{
    exitGame(ExitReason::Navigate, [this, task] {
        m_stage.push([&] { return new TaskScreen(m_services, *this, task); });
    });
}

void Router::drill(const Drill &drill)
{
    exitGame(ExitReason::Navigate, [this, drill] {
        m_stage.push([&] {
            return new TrainerScreen(m_services, *this, drill,
                                     QRandomGenerator::global()->generate64());
        });
    });
}

void Router::tutorial()
{
    exitGame(ExitReason::Navigate,
             [this] { m_stage.push([this] { return new TutorialScreen(m_services, *this); }); });
}

void Router::followTop()
{
    GameModel *model = m_stage.top()->model();
    m_services.sound.follow(boardScreen() != nullptr ? boardScreen()->model() : nullptr);
    disconnect(m_stateOfTop);
    if (model != nullptr)
        m_stateOfTop = connect(model, &GameModel::stateChanged, this, &Router::changed);
    Q_EMIT changed();
}

std::shared_ptr<GameSession> Router::makeSession()
{
    auto game = std::make_shared<GameSession>(m_services.storage, m_services.keeper,
                                              m_services.clock, m_services.wallClock);
    m_services.sound.follow(&game->model()); // from the first beat of the countdown
    connect(game.get(), &GameSession::notice, this, &Router::notify);
    // Back to where the opponent is chosen.
    connect(game.get(), &GameSession::calledOff, this, [this](const QString &reason) {
        removeAllButHome();
        open(PageId::Modes);
        notify(reason);
    });
    return game;
}

/// Returns the length of the first countdown.
Millis Router::countDownIn(GameSession &game) const
{
    if (!m_services.countdown)
        return 0;
    game.followCountdownSetting();
    return m_services.preferences().get(settings::kCountdownLength);
}

void Router::show(const std::shared_ptr<GameSession> &session)
{
    m_stage.push([&]() -> Screen * {
        if (session->setup().editable)
            return new PracticeScreen(m_services, *this, session);
        return new PlayScreen(m_services, *this, session);
    });
}

void Router::watchWhenIndexed(const std::function<Indexed()> &index)
{
    const auto showReplay = [this](const Indexed &indexed) {
        if (!indexed) {
            notify(indexed.error);
            return;
        }
        exitGame(ExitReason::Navigate, [this, indexed] {
            m_stage.push([&] {
                return new ReplayScreen(m_services, *this, indexed->first, indexed->second);
            });
        });
    };
    m_indexer.start([index](const Job::Control &) { return index(); }, showReplay);
}

Screen *Router::makePage(PageId page)
{
    switch (page) {
    case PageId::Modes:
        return new ModesPage(m_services, *this);
    case PageId::Editor:
        return new EditorPage(m_services, *this);
    case PageId::Ladder:
        return new LadderPage(m_services, *this);
    case PageId::Players:
        return new PlayersPage(m_services, *this);
    case PageId::Daily:
        return new DailyPage(m_services, *this);
    case PageId::Openers:
        return new OpenersPage(m_services, *this);
    case PageId::Host:
        return new NetworkPage(m_services, *this, NetworkPage::Role::Host);
    case PageId::Join:
        return new NetworkPage(m_services, *this, NetworkPage::Role::Guest);
    case PageId::Training:
        return new TrainingPage(m_services, *this);
    case PageId::Scores:
        return new ScoresPage(
            m_services, *this,
            boardScreen() != nullptr
                ? std::optional(TableId::of(boardScreen()->model()->match().setup()))
                : std::nullopt);
    case PageId::Games:
        return new GamesPage(m_services, *this);
    case PageId::Habits:
        return new HabitsPage(m_services, *this);
    case PageId::Badges:
        return new BadgesPage(m_services, *this);
    case PageId::Statistics:
        return new StatisticsPage(m_services, *this);
    case PageId::Preferences:
        return new PreferencesPage(m_services, *this, PreferencesPage::Tab::General);
    case PageId::Difficulties:
        return new PreferencesPage(m_services, *this, PreferencesPage::Tab::Difficulty);
    case PageId::Help:
        break;
    }
    return new HelpPage(m_services, *this);
}

void Router::confirmExit(ExitReason reason, const ExitDialog::Handler &onConfirmed)
{
    if (session() == nullptr) {
        onConfirmed(ExitAction::None);
        return;
    }
    const ExitPlan plan = session()->planExit(reason);
    if (!plan.needsConfirmation) {
        onConfirmed(plan.actions.front());
        return;
    }
    pause();
    ExitDialog::open(&m_stage, plan, reason, onConfirmed);
}

void Router::exitGame(ExitReason reason, const Step &onExited)
{
    confirmExit(reason, [this, reason, onExited](ExitAction action) {
        closeGame(action);
        onExited();
        if (reason == ExitReason::Navigate && action == ExitAction::Suspend
            && m_stage.screens().size() > 1)
            notify(tr("Your game waits under Continue on the Home screen."));
    });
}

void Router::closeGame(ExitAction action)
{
    GameSession *game = session();
    if (game == nullptr || game->result())
        return;
    game->exit(action);
    m_stage.removeFrom(boardScreen());
}

void Router::removeAllButHome()
{
    for (Screen *screen : QList(m_stage.screens())) {
        // A screen is deleted later, but the next one may want its port now.
        if (const auto *lobby = qobject_cast<NetworkPage *>(screen); lobby && lobby->room())
            lobby->room()->close();
    }
    m_stage.removeFrom(m_stage.screens().value(1));
}

} // namespace quadwell
