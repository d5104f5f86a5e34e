#include "engine/storage/game_settings.h"
#include "tests/support/app.h"
#include "ui/screens/help/tutorial_screen.h"

#include <QRandomGenerator>
#include <QScrollArea>
#include <QScrollBar>

using namespace quadwell;
using namespace quadwell::test;

namespace {

const Tutorial &tutorialOf(const App &app)
{
    return static_cast<TutorialScreen &>(app.top()).tutorial();
}

void followTheLitKeys(App &app)
{
    for (int presses = 0; presses < 30; ++presses) {
        if (const auto button = tutorialOf(app).nextButton(app.game()))
            app.tapButton(*button);
        app.wait(100);
    }
    app.wait(TutorialScreen::kOfferDelay);
    App::settle();
}

} // namespace

class HelpTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTutorialWaitsUnderAPage()
    {
        const App app;
        app.router().tutorial();
        app.trigger("daily");
        QVERIFY(app.paused());
        app.tap(Qt::Key_Escape);
        QVERIFY(app.running());
    }

    void theTutorialTeachesEachKeyAndOffersAGame()
    {
        App app(App::Who::Newcomer);
        app.trigger("help");
        QVERIFY(app.click("Play the Tutorial"));
        const QList<std::pair<QString, QList<int>>> steps{
            {"Move the piece", {Qt::Key_Left, Qt::Key_Left, Qt::Key_Left}},
            {"Drop it", {Qt::Key_Space}},
            {"Turn this one", {Qt::Key_Up, Qt::Key_Up}},
            {"Fill a row", {Qt::Key_Right, Qt::Key_Right, Qt::Key_Space}},
            {"Hold it", {Qt::Key_C}},
            {"four rows",
             {Qt::Key_Up, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right,
              Qt::Key_Space}}};
        for (const auto &[phrase, keys] : steps) {
            QVERIFY2(app.shows(phrase), qPrintable(phrase));
            QVERIFY(!app.preferences().get(settings::kTutorialOffered));
            for (const int key : keys)
                app.tap(key);
        }
        QCOMPARE(app.game().tally().lines, 5);
        QVERIFY(app.preferences().get(settings::kTutorialOffered));
        QCOMPARE(app.shows("You are ready"), app.services().look.reducedMotion());
        app.wait(TutorialScreen::kOfferDelay);
        App::settle();
        app.tap(Qt::Key_Space);
        QVERIFY(app.shows("You are ready"));
        app.tap(Qt::Key_Return);
        QCOMPARE(app.screenName(), "PlayScreen");
        QCOMPARE(app.services().scores().totals().games, 0);
    }

    void noRunOfKeysLeavesThePlayerStuck()
    {
        QRandomGenerator random(1);
        App app;
        for (int run = 0; run < 6; ++run) {
            app.router().tutorial();
            App::settle();
            for (int press = 0; press < 12 && tutorialOf(app).target(); ++press) {
                if (const auto next = tutorialOf(app).nextButton(app.game()); press < 2 * run)
                    app.tapButton(*next);
                app.tapButton(kKeyButtons[random.bounded(int(kKeyButtons.size()))]);
            }
            followTheLitKeys(app);
            QVERIFY(app.shows("You are ready"));
        }
    }

    void aPieceLoweredIntoTheWrongGapComesBack()
    {
        App app;
        app.router().tutorial();
        App::settle();
        const Piece atFirst = app.game().piece().value();
        app.tap(Qt::Key_Right);
        QCOMPARE(app.game().piece()->x, atFirst.x + 1);
        app.press(Qt::Key_Down);
        app.wait(5000);
        app.release(Qt::Key_Down);
        QCOMPARE(app.game().piece()->x, atFirst.x);
        QCOMPARE(app.game().tally().pieces, 0);
    }

    void theTutorialShowsThePlayersOwnControlsAndCanBeSkipped()
    {
        App app;
        Bindings::bind(app.preferences(), Profile::Solo, Action::Left, 0,
                       {Control::Device::Keyboard, Qt::Key_J});
        app.router().tutorial();
        App::settle();
        QCOMPARE(app.find<QLabel>("nextKey")->text(), "J");
        for (const PadInput input :
             {PadInput::DpadLeft, PadInput::DpadLeft, PadInput::DpadLeft, PadInput::DpadUp})
            App::tapPad(input);
        QCOMPARE(app.find<QLabel>("nextKey")->text(), "B");
        App::tapPad(PadInput::Start);
        QCOMPARE(app.screenName(), "HomePage");
        QVERIFY(app.preferences().get(settings::kTutorialOffered));
    }

    void everyTermHasAPictureThatTheArrowsReach()
    {
        App app;
        app.trigger("help");
        const auto pictures = app.top().findChildren<QLabel *>("picture");
        QCOMPARE(pictures.size(), 10);
        for (int press = 0; press < 20; ++press)
            app.tap(Qt::Key_Down);
        QVERIFY(!pictures.last()->visibleRegion().isEmpty());
    }
};

QUADWELL_WINDOW_SUITE(HelpTest)
#include "help_test.moc"
