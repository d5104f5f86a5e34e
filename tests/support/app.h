#pragma once

#include "tests/support/fake_network.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"
#include "ui/board/board_view.h"
#include "ui/input/pad_input.h"
#include "ui/window/main_window.h"

#include <QApplication>

#define QUADWELL_WINDOW_SUITE(Suite) QUADWELL_SUITE_IN(Suite, QApplication)

namespace quadwell::test {

/// The real window, on a fake clock and in throwaway folders. It starts in English, with no
/// countdown and with full motion, which QUADWELL_REDUCED_MOTION=1 turns off.
class App {
public:
    /// Only a newcomer is offered the tutorial.
    enum class Who : std::uint8_t { Regular, Newcomer };

    static constexpr const char *kAddress = "10.0.0.1";

    explicit App(Who who = Who::Regular);
    ~App();

    /// Closes the window and starts again on the same folders.
    void relaunch();
    /// With seed 1.
    void play(const std::string &modeId);

    Services &services() const { return *m_services; }
    Preferences &preferences() const { return m_services->preferences(); }
    /// The window is at kAddress on it, and never on the real one.
    FakeNetwork &network() { return m_network; }
    MainWindow &window() const { return *m_window; }
    Router &router() const { return m_window->router(); }
    GameSession &session() const { return *router().session(); }
    /// That of the topmost board, or an idle one.
    GameModel &model() const
    {
        return router().boardScreen() != nullptr ? *router().boardScreen()->model() : m_noModel;
    }
    const Game &game(int seat = 0) const { return model().match().game(seat); }
    bool running() const { return model().state() == GameModel::State::Running; }
    bool paused() const { return model().state() == GameModel::State::Paused; }
    Screen &top() const { return *m_window->stage().top(); }
    QString screenName() const;
    BoardView &board() const { return *top().findChild<BoardView *>(); }
    template <class Widget>
    Widget *find(const QString &name) const
    {
        return top().findChild<Widget *>(name);
    }

    /// The leaderboard's rows for a mode on Normal.
    QList<ScoreRow> rows(const char *mode = "marathon") const
    {
        return m_services->scores().table({mode, "normal"});
    }

    void wait(Millis time);
    /// Sets the wall clock, which starts at the real time and does not advance by itself.
    void setDateTime(const QDateTime &dateTime);
    /// Through the window system, so filters and shortcuts see it.
    void tap(int key, Qt::KeyboardModifiers modifiers = {}) const;
    void press(int key, bool repeat = false) const;
    void release(int key, bool repeat = false) const;
    void tapButton(Button button) const;
    /// As the first pad's, without going through SDL.
    static void tapPad(PadInput input);
    /// Stacks tidily with the default keys until the game ends or this many pieces have locked.
    void stackTidily(int pieces, Millis timePerPiece = 200);
    /// Hard-drops until the game ends, then lets the results' guard lapse.
    void lose();

    QAction *action(const QString &id) const;
    void trigger(const QString &id) const;
    /// A visible button, of a question if one is open, by its text or accessible name.
    bool click(const QString &text) const;
    /// Whether a visible label contains the text.
    bool shows(const QString &text) const;
    /// Runs what is queued, deletions included.
    static void settle();

private:
    /// Waits for the game that a press on Continue has started to load, if any.
    void waitUntilGameLoaded() const;
    void launch();
    void close();

    Who m_who;
    QTemporaryDir m_home;
    Millis m_now = 0;
    QDateTime m_dateTime = systemWallClock()();
    FakeNetwork m_network{[this] { return m_now; }};
    mutable GameModel m_noModel;
    std::unique_ptr<Services> m_services;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace quadwell::test
