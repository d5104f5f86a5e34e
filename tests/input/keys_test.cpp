#include "tests/support/app.h"
#include "tests/support/virtual_pad.h"
#include "ui/input/bindings.h"
#include "ui/input/physical_key.h"
#include "ui/screens/play/play_screen.h"

#include <QMenu>
#include <QMenuBar>
#include <QSignalSpy>
#include <QStyle>

using namespace quadwell;
using test::App;

class KeysTest : public QObject {
    Q_OBJECT

    static void sendScanCode(QEvent::Type type, quint32 scanCode, int key,
                             Qt::KeyboardModifiers modifiers = {})
    {
        QKeyEvent event(type, key, modifiers, scanCode, 0, 0);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
    }

    static void tapScanCode(quint32 scanCode, int key, Qt::KeyboardModifiers modifiers = {})
    {
        sendScanCode(QEvent::KeyPress, scanCode, key, modifiers);
        sendScanCode(QEvent::KeyRelease, scanCode, key, modifiers);
    }

    static void bindHardDrop(const App &app, const QString &name)
    {
        app.preferences().set(Setting<QString>{"controls-solo/hard-key1"}, name);
    }

    /// Too soon for a press that still has its delay to wait.
    static bool reachesTheLeftWallAtOnce(App &app, int seat = 0)
    {
        App::settle();
        const Handling &handling = app.model().match().setup().seats[seat].handling;
        app.wait(4 * handling.arr + 1);
        return app.game(seat).piece()->bottomLeft().x == 0;
    }

private Q_SLOTS:
    void defaultKeysMoveThePiece()
    {
        App app;
        app.play("marathon");
        const PieceType first = app.game().piece()->type;
        app.tap(Qt::Key_Left);
        QCOMPARE(app.game().piece()->x, 3);
        app.tap(Qt::Key_Right);
        app.tap(Qt::Key_Down);
        QCOMPARE(app.game().piece(), spawnOf(first).moved(0, -2));
        for (const auto &[key, facing] : {std::pair{Qt::Key_Up, Orientation::East},
                                          {Qt::Key_X, Orientation::South},
                                          {Qt::Key_Z, Orientation::East},
                                          {Qt::Key_A, Orientation::West}}) {
            app.tap(key);
            QCOMPARE(app.game().piece()->orientation, facing);
        }
        app.tap(Qt::Key_Shift);
        QCOMPARE(app.game().position().hold, first);
        app.tap(Qt::Key_Space);
        QCOMPARE(app.game().tally().pieces, 1);
    }

    void theSystemsRepeatDoesNothing()
    {
        App app;
        app.play("marathon");
        for (const int key : {Qt::Key_Space, Qt::Key_P}) {
            app.press(key);
            for (int i = 0; i < 5; ++i) {
                app.release(key, true);
                app.press(key, true);
            }
            app.release(key);
        }
        QCOMPARE(app.game().tally().pieces, 1);
        QVERIFY(app.paused());
    }

    void aHeldDirectionTakesOverAfterATap()
    {
        App app;
        app.play("marathon");
        app.press(Qt::Key_Left);
        app.tap(Qt::Key_Right);
        app.wait(400);
        QCOMPARE(app.game().piece()->bottomLeft().x, 0);
    }

    void keysInTheCountdownChargeAndSwallowNothing()
    {
        App app;
        app.services().countdown = true;
        app.play("marathon");
        app.tap(Qt::Key_Space);
        app.press(Qt::Key_Left);
        app.wait(kCountdown + 140);
        QCOMPARE(app.game().piece()->bottomLeft().x, 0);
        app.tap(Qt::Key_Space);
        QCOMPARE(app.game().tally().pieces, 1);
    }

    void anotherWindowReleasesKeysAndPauses()
    {
        App app;
        app.play("marathon");
        app.press(Qt::Key_Left);
        QWidget other;
        other.show();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        QVERIFY(app.paused());
        QCOMPARE(app.game().held().bits, 0U);
    }

    void aMenuPausesYetStillOffersPause()
    {
        App app;
        app.play("marathon");
        app.press(Qt::Key_Left);
        QMenu *menu = app.window().menuBar()->actions().first()->menu();
        menu->popup({});
        QVERIFY(app.paused());
        QCOMPARE(app.game().held().bits, 0U);
        menu->close();
        app.trigger("pause");
        QVERIFY(app.paused());
        app.trigger("pause");
        QVERIFY(app.running());
    }

    void neitherAltNorAnInputMethodTakesTheKeys()
    {
        App app;
        app.play("marathon");
        app.tap(Qt::Key_Alt);
        app.tap(Qt::Key_Space);
        QCOMPARE(app.game().tally().pieces, 1);
        QVERIFY(!app.board().testAttribute(Qt::WA_InputMethodEnabled));
    }

    void physicalKeysPlayUnderAnyLayout_data()
    {
        QTest::addColumn<int>("label");
        QTest::newRow("us") << int('Z');
        QTest::newRow("fr") << int('W');
        QTest::newRow("de") << int('Y');
        QTest::newRow("ru") << 0x42F;
    }

    void physicalKeysPlayUnderAnyLayout()
    {
        QFETCH(int, label);
        App app;
        app.play("marathon");
        sendScanCode(QEvent::KeyPress, 52, label);
        QCOMPARE(app.game().piece()->orientation, Orientation::West);
        sendScanCode(QEvent::KeyRelease, 52, '!'); // a release may carry another label
        QCOMPARE(app.game().held().bits, 0U);
    }

    void aStoredKeyPlaysByItsPlace_data()
    {
        QTest::addColumn<QString>("stored");
        QTest::addColumn<int>("scanCode");
        QTest::addColumn<int>("label");
        QTest::addColumn<bool>("plays");
        const auto row = [](const char *stored, int scanCode, int label, bool plays = true) {
            QTest::addRow("%s %d %x", stored, scanCode, label)
                << stored << scanCode << label << plays;
        };
        row("Num+4", 83, '4');
        row("Num+4", 83, Qt::Key_Left);
        row("Num+4", 13, '4', false);
        row("Num++", 86, '+');
        row("Num+,", 91, Qt::Key_Delete);
        row("Home", 79, '7');
        row("<", 94, '>');
        row("<", 94, '\\');
        row("<", 59, '<', false);
        row("Tab", 23, Qt::Key_Backtab);
        row("Shift", 50, Qt::Key_Shift);
        row("Shift", 62, Qt::Key_Shift);
        row("Ctrl", 37, Qt::Key_Control);
        row("Ctrl", 105, Qt::Key_Control);
        row("AltGr", 108, Qt::Key_AltGr);
        row("Right Shift", 62, Qt::Key_Shift);
        row("Right Shift", 50, Qt::Key_Shift, false);
        row("Left Ctrl", 105, Qt::Key_Control, false);
        row("Left Alt", 64, Qt::Key_Meta);
        row("Left Alt", 108, Qt::Key_Alt, false);
    }

    void aStoredKeyPlaysByItsPlace()
    {
        QFETCH(QString, stored);
        QFETCH(int, scanCode);
        QFETCH(int, label);
        QFETCH(bool, plays);
        App app;
        bindHardDrop(app, stored);
        app.play("marathon");
        tapScanCode(scanCode, label);
        QCOMPARE(app.game().tally().pieces, plays ? 1 : 0);
    }

    void everyPlaceHasANameOfItsOwnThatReadsBack()
    {
        QSet<int> keys;
        for (quint32 scanCode = 9; scanCode < 256; ++scanCode) {
            const int key = physicalKey(QKeyEvent(QEvent::KeyPress, 0, {}, scanCode, 0, 0));
            if (key == 0)
                continue;
            QVERIFY(!keys.contains(key));
            keys << key;
            QCOMPARE(parseKeyName(storedKeyName(key)), key);
            QVERIFY(!keyLabel(key).isEmpty());
        }
        QCOMPARE(keys.size(), 47 + 3 + 16 + 8 + 1); // US, other layouts', keypad, modifiers, Tab
    }

    void oneSideOfAModifierCanBeTakenFromBoth()
    {
        App app;
        bindHardDrop(app, "Right Shift");
        app.play("marathon");
        tapScanCode(62, Qt::Key_Shift);
        QVERIFY(!app.game().position().hold);
        tapScanCode(50, Qt::Key_Shift);
        QVERIFY(app.game().position().hold);
        QCOMPARE(app.game().tally().pieces, 1);
    }

    void aDirectionHeldThroughAPauseIsChargedAndReplays()
    {
        for (const bool pressedOnTheCard : {false, true}) {
            App app;
            app.play("marathon");
            if (!pressedOnTheCard)
                app.press(Qt::Key_Left);
            app.tap(Qt::Key_P);
            if (pressedOnTheCard)
                app.press(Qt::Key_Left);
            app.model().resume();
            QVERIFY(reachesTheLeftWallAtOnce(app));
            app.release(Qt::Key_Left);
            QCOMPARE(app.game().held().bits, 0U);

            const auto replay =
                decodeReplay(*encodeReplay(Replay::of(app.model().log(), app.model().match())));
            QVERIFY(replay);
            QVERIFY(replay->log.inputs == app.model().log().inputs);
            QVERIFY(replay->log.play() == app.model().match());
        }
    }

    void aDirectionHeldThroughARestartIsCharged()
    {
        for (const bool lost : {false, true}) {
            App app;
            app.play("sprint");
            if (lost)
                app.lose();
            app.press(Qt::Key_Left);
            app.press(Qt::Key_R);
            QVERIFY(QSignalSpy(&app.model(), &GameModel::matchReplaced).wait());
            QVERIFY(reachesTheLeftWallAtOnce(app));
        }
    }

    void aDrillsNextPieceIgnoresTheLastDirection()
    {
        App app;
        app.play("practice");
        app.press(Qt::Key_Left);
        app.press(Qt::Key_Space);
        app.model().start(Setup(app.model().match().setup()));
        App::settle();
        QCOMPARE(app.game().held().bits, 0U);
    }

    void aDirectionLetGoInThePauseStaysUp()
    {
        App app;
        app.play("marathon");
        app.press(Qt::Key_Left);
        app.tap(Qt::Key_P);
        app.release(Qt::Key_Left);
        app.model().resume();
        App::settle();
        QCOMPARE(app.game().held().bits, 0U);
    }

    void aPadsDirectionIsChargedForItsOwnSeat()
    {
        App app;
        const test::VirtualPad left(app.services().pads);
        test::VirtualPad right(app.services().pads);
        app.play("two-player");
        right.tap(PadInput::Start);
        right.press(PadInput::DpadLeft);
        app.model().resume();
        QVERIFY(reachesTheLeftWallAtOnce(app, 1));
        QCOMPARE(app.game(0).held().bits, 0U);
        right.release(PadInput::DpadLeft);
        QCOMPARE(app.game(1).held().bits, 0U);
    }

    void ctrlZNeverMovesAPiece()
    {
        App app;
        Bindings::bind(app.preferences(), Profile::Solo, Action::HardDrop, 1,
                       {Control::Device::Keyboard, Qt::Key_W});
        app.play("marathon");
        const auto before = app.game().position();
        sendScanCode(QEvent::KeyPress, 52, 'Z', Qt::ControlModifier);
        sendScanCode(QEvent::KeyPress, 25, 'Z', Qt::ControlModifier); // where a French Z is
        QCOMPARE(app.game().position(), before);
    }

    void aBoundCtrlDoesNotMakeShortcuts()
    {
        App app;
        Bindings::bind(app.preferences(), Profile::Solo, Action::Hold, 0,
                       {Control::Device::Keyboard, Qt::Key_Control});
        Bindings::bind(app.preferences(), Profile::Solo, Action::Clockwise, 0,
                       {Control::Device::Keyboard, Qt::Key_N});
        app.play("marathon");
        app.tap(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(app.screenName(), "PlayScreen");
        QCOMPARE(app.game().piece()->orientation, Orientation::East);
    }

    void restartNeedsALongPress()
    {
        App app;
        app.play("marathon");
        app.tap(Qt::Key_Space);
        const auto *controls = app.board().findChild<GameControls *>();
        app.tap(Qt::Key_R);
        QVERIFY(!controls->restartTimer().isActive());
        app.press(Qt::Key_R);
        QCOMPARE(app.game().tally().pieces, 1);
        QTRY_COMPARE(app.game().tally().pieces, 0);
    }

    void restartWorksOnThePauseCardAndTheResults()
    {
        App app;
        app.play("sprint");
        for (const bool lost : {false, true}) {
            app.tap(Qt::Key_Space);
            if (lost)
                app.lose();
            else
                app.tap(Qt::Key_P);
            app.tap(Qt::Key_R);
            QVERIFY(!app.board().findChild<GameControls *>()->restartTimer().isActive());
            app.press(Qt::Key_R);
            const auto keepHolding = [&] {
                app.press(Qt::Key_R, true);
                return app.running();
            };
            QTRY_VERIFY(keepHolding());
            QCOMPARE(app.game().tally().pieces, 0);
            app.release(Qt::Key_R);
        }
    }

    void hammeredKeysLeaveTheResultsAlone()
    {
        App app;
        app.play("marathon");
        while (app.running())
            app.tap(Qt::Key_Space);
        for (int i = 0; i < 20; ++i) {
            for (const int key : {Qt::Key_Space, Qt::Key_Down, Qt::Key_Z, Qt::Key_Escape})
                app.tap(key);
            app.wait(200);
        }
        app.wait(5000);
        app.tap(Qt::Key_Space);
        QVERIFY(app.shows("Game Over"));
        QCOMPARE(playerName(app.preferences()), "");
        app.tap(Qt::Key_Return); // past the name
        app.tap(Qt::Key_Return);
        QVERIFY(app.running());
    }

    void twoPlayersShareAKeyboard()
    {
        App app;
        app.play("two-player");
        app.press(Qt::Key_A);
        app.press(Qt::Key_Right);
        app.wait(400);
        QCOMPARE(app.game(0).piece()->bottomLeft().x, 0);
        QVERIFY(app.game(1).piece()->x > 6);
        app.tap(Qt::Key_Return);
        QCOMPARE(app.game(0).tally().pieces, 0);
        QCOMPARE(app.game(1).tally().pieces, 1);
    }

    void aPadStartsPausesAndPlaysAgain()
    {
        App app;
        app.services().household().rename(app.services().household().current().id, "Mei");
        test::VirtualPad pad(app.services().pads);
        pad.tap(PadInput::A);
        QVERIFY(app.running());
        pad.tap(PadInput::StickLeft);
        QCOMPARE(app.game().piece()->x, 3);
        pad.tap(PadInput::Start);
        QVERIFY(app.paused());
        pad.tap(PadInput::Start);
        while (app.running())
            pad.tap(PadInput::DpadUp);
        app.wait(PlayScreen::kResultsDelay);
        pad.tap(PadInput::A);
        QVERIFY(app.shows("Game Over"));
        app.wait(PlayScreen::kQuietTime);
        pad.tap(PadInput::A);
        QVERIFY(app.running());
    }

    void unpluggingReleasesAndPauses()
    {
        App app;
        test::VirtualPad pad(app.services().pads);
        app.play("marathon");
        pad.press(PadInput::DpadLeft);
        QVERIFY(app.game().held().has(Button::Left));
        pad.unplug();
        QVERIFY(app.paused());
        QCOMPARE(app.game().held().bits, 0U);
    }

    void aPadCannotUnpauseInTheBackground()
    {
        App app;
        test::VirtualPad pad(app.services().pads);
        app.play("marathon");
        app.tap(Qt::Key_P);
        Q_EMIT qGuiApp->applicationStateChanged(Qt::ApplicationInactive);
        pad.tap(PadInput::Start);
        QVERIFY(app.paused());
    }

    void eachPadHasItsSeat()
    {
        App app;
        const test::VirtualPad left(app.services().pads);
        test::VirtualPad right(app.services().pads);
        app.play("two-player");
        right.tap(PadInput::DpadUp);
        QCOMPARE(app.game(0).tally().pieces, 0);
        QCOMPARE(app.game(1).tally().pieces, 1);
    }
};

QUADWELL_WINDOW_SUITE(KeysTest)
#include "keys_test.moc"
