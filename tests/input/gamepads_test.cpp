#include "tests/support/suite.h"
#include "tests/support/virtual_pad.h"

#include <csignal>

using namespace quadwell;
using test::VirtualPad;

namespace {

/// Writes down every signal, as "0+a", "0-a", "0 in" or "0 out".
class Listener : public Gamepads {
public:
    Listener()
    {
        connect(this, &Gamepads::changed, this, [this](int pad, PadInput input, bool down) {
            m_heard << QString::number(pad) + (down ? "+" : "-") + nameOf(input);
        });
        connect(this, &Gamepads::connected, this,
                [this](int pad) { m_heard << QString::number(pad) + " in"; });
        connect(this, &Gamepads::disconnected, this,
                [this](int pad) { m_heard << QString::number(pad) + " out"; });
    }

    bool heardAny() const { return !m_heard.isEmpty(); }
    QString take() { return std::exchange(m_heard, {}).join(", "); }

private:
    QStringList m_heard;
};

} // namespace

class GamepadsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesAreStableAndReadBack()
    {
        QStringList names;
        for (int i = 0; i < kPadInputCount; ++i) {
            const auto input = static_cast<PadInput>(i);
            names << nameOf(input);
            QVERIFY(parsePadInput(" " + nameOf(input).toUpper()) == input);
        }
        QCOMPARE(names.join(' '),
                 "a b x y back guide start left-stick-click right-stick-click left-shoulder "
                 "right-shoulder dpad-up dpad-down dpad-left dpad-right stick-left stick-right "
                 "stick-up stick-down left-trigger right-trigger");
        QVERIFY(!parsePadInput("dpad"));
    }

    void reportsEveryInput()
    {
        Listener pads;
        VirtualPad pad(pads);
        QCOMPARE(pads.take(), "0 in");
        for (int i = 0; i < kPadInputCount; ++i) {
            const auto input = static_cast<PadInput>(i);
            pad.press(input);
            QCOMPARE(pads.take(), "0+" + nameOf(input));
            pad.release(input);
            QTRY_VERIFY(pads.heardAny()); // SDL stretches a short press of Guide
            QCOMPARE(pads.take(), "0-" + nameOf(input));
        }
    }

    void padInputInhibitsScreenSaverOnEveryPlatform()
    {
        Gamepads pads;
        VirtualPad pad(pads);
        const QTimer &idleTimer = pads.screenSaverGuard().idleTimer();
        QCOMPARE(idleTimer.isActive(), false);
        pad.tap(PadInput::DpadLeft);
        QCOMPARE(idleTimer.isActive(), true);
        pads.setActive(false);
        QCOMPARE(idleTimer.isActive(), false);
    }

    void aWobblingStickPressesOnce()
    {
        Listener pads;
        VirtualPad pad(pads);
        for (const double amount : {0.2, 0.45, 0.3, 0.45})
            pad.push(PadInput::StickLeft, amount);
        QCOMPARE(pads.take(), "0 in");
        for (const double amount : {0.55, 0.45, 0.55, 0.4, 0.9})
            pad.push(PadInput::StickLeft, amount);
        QCOMPARE(pads.take(), "0+stick-left");
        pad.press(PadInput::StickRight);
        QCOMPARE(pads.take(), "0-stick-left, 0+stick-right");
        pad.press(PadInput::StickLeft);
        QCOMPARE(pads.take(), "0-stick-right, 0+stick-left");
    }

    void unpluggingReleasesFirst()
    {
        Listener pads;
        VirtualPad pad(pads);
        pad.press(PadInput::DpadLeft);
        pad.unplug();
        QCOMPARE(pads.take(), "0 in, 0+dpad-left, 0-dpad-left, 0 out");
        QCOMPARE(pads.count(), 0);
    }

    void slotsAreStableAndAThirdPadWaits()
    {
        Listener pads;
        VirtualPad first(pads);
        VirtualPad second(pads);
        VirtualPad third(pads);
        third.tap(PadInput::X);
        QCOMPARE(pads.take(), "0 in, 1 in");
        QCOMPARE(pads.count(), 2);
        first.unplug();
        second.press(PadInput::A);
        third.press(PadInput::B);
        QCOMPARE(pads.take(), "0 out, 0 in, 1+a, 0+b");
    }

    void ignoredWhileInactive()
    {
        Listener pads;
        VirtualPad pad(pads);
        pad.press(PadInput::DpadDown);
        pads.setActive(false);
        QCOMPARE(pads.take(), "0 in, 0+dpad-down, 0-dpad-down");
        pad.tap(PadInput::A);
        pad.stopPolling();
        pad.press(PadInput::Start);
        pads.setActive(true);
        pads.poll();
        pad.release(PadInput::Start);
        pad.release(PadInput::DpadDown);
        pads.poll();
        QCOMPARE(pads.take(), "");
        pad.press(PadInput::Start);
        pads.poll();
        QCOMPARE(pads.take(), "0+start");
    }

    void pollsFastOnlyWhileAPadCanPlay()
    {
        Listener pads;
        QVERIFY(!pads.timer().isActive());
        VirtualPad pad(pads);
        QCOMPARE(pads.timer().interval(), 8);
        pads.setActive(false);
        QCOMPARE(pads.timer().interval(), 1000);
        pads.setActive(true);
        pad.stopPolling();
        pad.unplug();
        QTRY_COMPARE(pads.count(), 0);
        QCOMPARE(pads.timer().interval(), 1000);
        QVERIFY(pads.timer().isActive());
    }

    void leavesTerminationToTheSystem()
    {
        const auto before = std::signal(SIGTERM, SIG_DFL);
        Gamepads pads;
        const VirtualPad pad(pads);
        QVERIFY(std::signal(SIGTERM, before) == SIG_DFL);
    }
};

QUADWELL_SUITE(GamepadsTest)
#include "gamepads_test.moc"
