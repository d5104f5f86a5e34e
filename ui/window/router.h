#pragma once

#include "engine/io/job.h"
#include "engine/session/game_session.h"
#include "ui/shell/navigator.h"
#include "ui/shell/stage.h"
#include "ui/window/exit_dialog.h"
#include "ui/window/importer.h"

namespace quadwell {

/// Makes the screens and their sessions, and sees to it that going anywhere never loses a game
/// unasked.
class Router : public QObject, public Navigator {
    Q_OBJECT

public:
    Router(Services &services, Stage &stage);

    /// The screen with a board, on top or beneath a page; null if there is none.
    Screen *boardScreen() const;
    /// That screen's game, if it has one.
    GameSession *session() const;
    void pause() const;
    /// Calls `onConfirmed` with the action that the exit policy gives for session(), at once or
    /// after the user has chosen it. Cancel does not call it.
    void confirmExit(ExitReason reason, const ExitDialog::Handler &onConfirmed);

    void back() override;
    void open(PageId page) override;
    void play(const GameRequest &request) override;
    void restart() override;
    void tryOut(const Setup &setup) override;
    void playRemote(std::shared_ptr<network::Room> room) override;
    void continueGame(const QUuid &id) override;
    void watch(const Replay &replay) override;
    void openReplay(const QString &path) override;
    void review(const GameLog &log, int seat = 0, std::optional<int> placement = {}) override;
    void practise(const Position &position, const Setup &from) override;
    void train(std::shared_ptr<Task> task) override;
    void drill(const Drill &drill) override;
    void tutorial() override;
    void notify(const QString &message) override { m_stage.showBanner(message); }

Q_SIGNALS:
    /// Another screen is on top, or its model is in another state.
    void changed();

private:
    using Step = std::function<void()>;
    using Indexed = Result<std::pair<Replay, Timeline>>;

    void followTop();
    void showOwnGame(const QString &id);
    std::shared_ptr<GameSession> makeSession();
    Millis countDownIn(GameSession &game) const;
    void show(const std::shared_ptr<GameSession> &session);
    void watchWhenIndexed(const std::function<Indexed()> &index);
    Screen *makePage(PageId page);
    /// Closes the game in progress, if any, as the exit policy says, and then calls `onExited`.
    void exitGame(ExitReason reason, const Step &onExited);
    void closeGame(ExitAction action);
    void removeAllButHome();

    Services &m_services;
    Stage &m_stage;
    QMetaObject::Connection m_stateOfTop;
    Job m_indexer;
    Importer m_importer;
};

} // namespace quadwell
