#include "tests/support/app.h"
#include "tests/support/virtual_pad.h"
#include "ui/input/pad_labels.h"

#include <QPushButton>

using namespace quadwell;
using test::App;
using test::VirtualPad;
using Kind = JoystickPart::Kind;

class PadFamiliesTest : public QObject {
    Q_OBJECT

    static QString turnLeftLabel(const App &app)
    {
        return app.find<QPushButton>("slot5-2")->text();
    }

private Q_SLOTS:
    void buttonsAreNamedForThePadThatIsPluggedIn()
    {
        App app;
        app.trigger("preferences");
        QVERIFY(app.click("Controls"));
        for (const auto &[family, label] : {std::pair{PadFamily::PlayStation, "✕"},
                                            {PadFamily::Nintendo, "B"},
                                            {PadFamily::Joystick, "Button 1"},
                                            {PadFamily::Xbox, "A"}}) {
            const VirtualPad pad(app.services().pads, family);
            QCOMPARE(turnLeftLabel(app), label);
        }
    }

    void aNintendoPadConfirmsWithItsAAndPlaysByPosition()
    {
        const PadInput bottom = PadInput::A;
        const PadInput right = PadInput::B;
        App app;
        VirtualPad pad(app.services().pads, PadFamily::Nintendo);
        const QString home = app.screenName();
        app.trigger("preferences");
        QVERIFY(app.click("Controls"));
        pad.tap(bottom);
        QCOMPARE(app.screenName(), home);
        pad.tap(right);
        QVERIFY(app.running());
        pad.tap(bottom);
        QCOMPARE(app.game().piece()->orientation, Orientation::West);
    }

    void aJoystickWorksMenusAndPlaysUnbound()
    {
        App app;
        VirtualPad stick(app.services().pads, PadFamily::Joystick);
        stick.tap({Kind::Button, 0});
        QVERIFY(app.running());
        stick.tap({Kind::Axis, 0, 0});
        stick.tap({Kind::Hat, 0, 2});
        QCOMPARE(app.game().piece()->x, 2);
        stick.set({Kind::Hat, 0, 3}, true);
        stick.unplug();
        QVERIFY(app.paused());
        QCOMPARE(app.game().held().bits, 0U);
    }

    void anyPartOfAJoystickCanBeBoundAndIsStored()
    {
        for (const auto &[part, label] : {std::pair{JoystickPart{Kind::Button, 17}, "Button 18"},
                                          {{Kind::Hat, 1, 1}, "Hat 2↓"},
                                          {{Kind::Axis, 2, 0}, "Axis 3−"},
                                          {{Kind::Axis, 3, 1}, "Axis 4+"}}) {
            App app;
            {
                VirtualPad stick(app.services().pads, PadFamily::Joystick);
                app.trigger("preferences");
                QVERIFY(app.click("Controls"));
                app.find<QPushButton>("slot3-2")->setFocus();
                stick.tap({Kind::Button, 0});
                stick.tap(part);
                QCOMPARE(app.find<QPushButton>("slot3-2")->text(), label);
            }
            app.relaunch();
            VirtualPad stick(app.services().pads, PadFamily::Joystick);
            app.play("marathon");
            stick.tap(part);
            QCOMPARE(app.game().tally().pieces, 1);
        }
    }

    void everyInputHasItsOwnNameAndLabel()
    {
        for (const PadFamily family :
             {PadFamily::Xbox, PadFamily::PlayStation, PadFamily::Nintendo, PadFamily::Joystick}) {
            QSet<QString> labels;
            for (int i = 0; i < kJoystickPartCount; ++i) {
                const auto input = PadInput(i);
                labels << PadLabels::of(input, family);
                QVERIFY(parsePadInput(nameOf(input)) == input);
                QVERIFY(padInputOf(joystickPartOf(input)) == input);
            }
            QCOMPARE(labels.size(), kJoystickPartCount);
        }
        QCOMPARE(PadLabels::of(PadInput::StickLeft, PadFamily::Xbox), "Stick ←");
        QVERIFY(!padInputOf({Kind::Button, kJoystickButtons}));
    }
};

QUADWELL_WINDOW_SUITE(PadFamiliesTest)
#include "pad_families_test.moc"
