#include "tests/support/fixtures.h"
#include "tests/support/other_computer.h"
#include "tests/window/places.h"
#include "ui/screens/home/network_page.h"
#include "ui/widgets/question.h"

#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QMenuBar>

using namespace quadwell;
using test::App;

namespace {

constexpr int kDefaultSteps = 1500;
/// Of the steps, each other place gets one in so many.
constexpr int kShareOfPlace = 25;

QStringList &warnings()
{
    static QStringList messages;
    return messages;
}

void noteWarning(QtMsgType type, const QMessageLogContext & /*context*/, const QString &message)
{
    // The offscreen platform says this of whatever it cannot do.
    if (type != QtDebugMsg && type != QtInfoMsg
        && !message.startsWith("This plugin does not support"))
        warnings() << message;
}

/// At another computer of the fake network. Joins whenever the window hosts, and is always ready.
struct Friend {
    App &app;
    std::optional<test::OtherComputer> computer;

    void keepUp()
    {
        using Phase = network::Room::Phase;
        const auto *page = app.window().findChild<NetworkPage *>();
        network::Room *room = page != nullptr ? page->room() : nullptr;
        const QLabel *code = app.find<QLabel>("code");
        if (room != nullptr && room->phase() == Phase::Waiting && code != nullptr
            && (!computer || computer->room.phase() != Phase::Calling)) {
            computer.emplace(app.network(), "10.0.0.2", app.services().clock);
            computer->style = test::OtherComputer::Style::Dropping;
            computer->room.join({App::kAddress}, code->text());
        }
        if (computer && computer->room.phase() == Phase::Lobby)
            computer->getReady();
        if (computer)
            computer->poll();
        if (room != nullptr)
            room->poll();
        App::settle();
    }

    template <class Done>
    bool keepsUpUntil(Done done)
    {
        for (int turn = 0; turn < 200 && !done(); ++turn) {
            app.wait(50);
            keepUp();
        }
        return done();
    }
};

/// Does what a bored cat might.
struct Monkey {
    App &app;
    Random random;

    template <class List>
    auto pick(const List &list)
    {
        return list[random.below(int(list.size()))];
    }

    void act()
    {
        const int roll = random.below(1000);
        if (roll < 620)
            key();
        else if (roll < 710)
            App::tapPad(PadInput(random.below(int(PadInput::DpadRight) + 1)));
        else if (roll < 720)
            bringSomething();
        else if (roll < 830)
            app.wait(random.below(900));
        else if (roll < 930)
            click();
        else if (roll < 975)
            command();
        else if (roll < 982)
            pick(app.window().menuBar()->actions())->menu()->popup({});
        else if (roll < 988)
            app.window().resize(480 + random.below(500), 560 + random.below(300));
        else if (roll < 994)
            switchWindows();
        else
            dropMany();
        App::settle();
        // It would write to a real folder.
        if (auto *files = qobject_cast<QFileDialog *>(QApplication::activeModalWidget()))
            files->reject();
        if (QApplication::activeWindow() == nullptr) {
            app.window().show();
            app.window().activateWindow();
        }
    }

    void key()
    {
        const int key = pick(std::array{
            Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Down,   Qt::Key_Up,     Qt::Key_Space,
            Qt::Key_Space, Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab,
            Qt::Key_Z,     Qt::Key_A,      Qt::Key_C,      Qt::Key_V,      Qt::Key_P,
            Qt::Key_R,     Qt::Key_H,      Qt::Key_T,      Qt::Key_Shift,  Qt::Key_Delete,
            Qt::Key_F});
        const int style = random.below(20);
        if (style == 0)
            app.press(key);
        else if (style == 1)
            app.release(key);
        else
            app.tap(key, style == 2 ? Qt::ControlModifier : Qt::NoModifier);
    }

    void click()
    {
        QWidget *front = QApplication::activePopupWidget();
        if (front == nullptr)
            front = QApplication::activeModalWidget();
        if (front == nullptr)
            front = &app.window();
        QPoint at(random.below(front->width()), random.below(front->height()));
        auto buttons = front->findChildren<QAbstractButton *>();
        buttons.removeIf([front](const QWidget *button) {
            return !button->isVisible() || button->window() != front;
        });
        if (!buttons.isEmpty() && random.below(3) > 0) {
            const QWidget *button = pick(buttons);
            at = button->mapTo(front, button->rect().center());
        }
        if (QRect({}, front->windowHandle()->size()).contains(at))
            QTest::mouseClick(front->windowHandle(), Qt::LeftButton, {}, at);
    }

    void command()
    {
        if (Question::over(&app.window()) != nullptr
            || QApplication::activePopupWidget() != nullptr)
            return;
        auto actions = app.window().menuBar()->findChildren<QAction *>();
        const bool anySetting = random.below(4) == 0;
        actions.removeIf([anySetting](const QAction *action) {
            return action->objectName().isEmpty() || action->objectName() == "quit"
                   || (action->isCheckable() && !anySetting);
        });
        if (random.below(4) == 0)
            app.play(std::string(pick(allModes()).id));
        else
            pick(actions)->trigger();
    }

    /// A file as if it were dropped on the window, or text for the next Ctrl+V.
    void bringSomething()
    {
        if (random.below(2) == 0) {
            QGuiApplication::clipboard()->setText(
                pick(std::array{"v115@RhE8AeI8AeD8JeAgH", "v115@vhAVQJ", "I,*p4", "v115@"}));
            app.tap(Qt::Key_V, Qt::ControlModifier);
        } else if (Question::over(&app.window()) == nullptr) {
            app.router().openReplay(test::samplePath(
                pick(std::array{"versus.qwreplay", "own.qwgame", "match.ttrm", "scores-1.ini"})));
        }
    }

    void switchWindows() const
    {
        QWidget other;
        other.show();
        App::settle();
        app.window().activateWindow();
    }

    void dropMany()
    {
        for (int i = 0; i < 20 && app.running(); ++i)
            app.tap(Qt::Key_Space);
        app.wait(1000);
    }
};

} // namespace

/// QUADWELL_MONKEY_STEPS and QUADWELL_MONKEY_SEED make a longer or another run.
class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        qputenv("PATH",
                m_nowhere.path().toUtf8()); // typed letters must not name a real outside bot
        qputenv("HOME", m_nowhere.path().toUtf8());
    }

    /// It seldom finds the deeper screens by itself, so it is also set down on each.
    void randomInputDoesNoHarm_data()
    {
        QTest::addColumn<int>("start");
        const QList<test::Place> places = test::allPlaces();
        for (int i = 0; i < places.size(); ++i)
            QTest::newRow(places[i].name()) << i;
    }

    void randomInputDoesNoHarm()
    {
        QFETCH(int, start);
        const test::Place place = test::allPlaces().at(start);
        const bool roams = place.presses.isEmpty();
        App app;
        Friend guest{app};
        if (!roams)
            test::furnish(app);
        QVERIFY(test::goTo(app, place));
        QSet<QString> visited;
        letLoose(guest, start, roams ? 1 : kShareOfPlace, visited);
        QVERIFY2(!roams || visited.size() >= 7, qPrintable(visited.values().join(' ')));
    }

    void randomInputDoesANetworkMatchNoHarm()
    {
        for (int run = 0; run < 3; ++run) {
            App app;
            Friend guest{app};
            app.trigger("host");
            QVERIFY(guest.keepsUpUntil([&] { return app.find<QPushButton>("ready") != nullptr; }));
            QVERIFY(test::press(app, "ready"));
            QVERIFY(guest.keepsUpUntil([&] { return app.running(); }));
            QSet<QString> visited;
            letLoose(guest, 100 + run, kShareOfPlace / 2, visited);
        }
    }

private:
    static void letLoose(Friend &guest, int run, int share, QSet<QString> &visited)
    {
        App &app = guest.app;
        const int asked = qEnvironmentVariableIntValue("QUADWELL_MONKEY_STEPS");
        const int steps = (asked > 0 ? asked : kDefaultSteps) / share;
        const std::uint64_t seed = qEnvironmentVariableIntValue("QUADWELL_MONKEY_SEED");
        Monkey monkey{app, {1000 * seed + run}};
        warnings().clear();
        const QtMessageHandler previous = qInstallMessageHandler(noteWarning);
        const auto restore = qScopeGuard([previous] { qInstallMessageHandler(previous); });
        for (int step = 0; step < steps; ++step) {
            monkey.act();
            guest.keepUp();
            visited << app.screenName();
            QVERIFY2(warnings().isEmpty(),
                     qPrintable(QString("step %1: ").arg(step) + warnings().join('\n')));
            QVERIFY2(app.top().current() && app.top().isVisibleTo(&app.window()),
                     qPrintable(app.screenName()));
            QVERIFY2(!app.running() || app.top().model() != nullptr, qPrintable(app.screenName()));
        }
    }

    QTemporaryDir m_nowhere;
};

QUADWELL_WINDOW_SUITE(MonkeyTest)
#include "monkey_test.moc"
