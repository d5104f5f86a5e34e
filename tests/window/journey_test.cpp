#include "engine/storage/daily_record.h"
#include "tests/support/app.h"
#include "tests/support/suite.h"
#include "tests/support/virtual_pad.h"
#include "ui/screens/help/tutorial_screen.h"
#include "ui/screens/play/play_screen.h"

using namespace quadwell;
using namespace quadwell::test;

namespace {

/// Someone who has only a pad.
struct InputDevice {
    App &app;
    VirtualPad pad{app.services().pads};

    void tap(std::initializer_list<PadInput> inputs)
    {
        for (const PadInput input : inputs) {
            pad.tap(input);
            App::settle();
        }
    }

    void press(Button button)
    {
        using enum PadInput;
        tap({std::array{DpadLeft, DpadRight, DpadDown, DpadUp, B, A, X,
                        LeftShoulder}[indexOf(button)]});
    }

    void rest()
    {
        app.wait(TutorialScreen::kOfferDelay); // longer than the wait for the results
        app.wait(PlayScreen::kQuietTime);
        App::settle();
    }

    void stack(int pieces)
    {
        while (app.running() && app.game().tally().pieces < pieces) {
            for (const Button button : tidyKeys(app.game()))
                press(button);
            press(Button::HardDrop);
            app.wait(200);
        }
    }

    void topOut()
    {
        while (app.running()) {
            press(Button::HardDrop);
            app.wait(400);
        }
        rest();
    }

    /// Steers the focus to a control with the d-pad, and presses it.
    bool choose(const QString &name)
    {
        for (int steps = 0; steps < 20; ++steps) {
            const QWidget *focus = app.window().focusWidget();
            if (focus->objectName() == name) {
                tap({PadInput::A});
                return true;
            }
            const auto centreOf = [this](const QWidget *widget) {
                return widget->mapTo(&app.window(), widget->rect().center());
            };
            const QPoint way = centreOf(app.find<QWidget>(name)) - centreOf(focus);
            if (std::abs(way.y()) > 10)
                tap({way.y() > 0 ? PadInput::DpadDown : PadInput::DpadUp});
            else
                tap({way.x() > 0 ? PadInput::DpadRight : PadInput::DpadLeft});
        }
        return false;
    }
};

} // namespace

class JourneyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHouseholdsFirstEveningByPadInChinese()
    {
        App app(App::Who::Newcomer);
        app.trigger("language-zh_CN");
        InputDevice device{app};
        Household &household = app.services().household();

        device.tap({PadInput::A});
        const Tutorial &tutorial = static_cast<TutorialScreen &>(app.top()).tutorial();
        for (int presses = 0; presses < 30 && tutorial.nextButton(app.game()); ++presses)
            device.press(*tutorial.nextButton(app.game()));
        device.rest();
        device.tap({PadInput::A});
        QCOMPARE(app.screenName(), "PlayScreen");

        device.stack(12);
        device.topOut();
        device.tap({PadInput::A, PadInput::A, PadInput::Start});
        QCOMPARE(app.rows().value(0).name, "A");

        device.tap({PadInput::B, PadInput::Y, PadInput::A, PadInput::DpadDown, PadInput::DpadRight,
                    PadInput::A, PadInput::Start});
        QCOMPARE(household.current().name, "B");

        QVERIFY(device.choose("modes") && device.choose("two-player"));
        QCOMPARE(app.session().secondPlayer().value().name, "A");
        device.topOut();
        QCOMPARE(app.session().tally(), (std::array{0, 1}));

        device.tap({PadInput::B});
        // A date whose challenge tidy stacking completes.
        QDate day(2027, 1, 1);
        while (dailyOn(day).kind != Daily::Kind::NoHold)
            day = day.addDays(1);
        app.setDateTime(day.startOfDay());
        QVERIFY(device.choose("today") && device.choose("play"));
        QCOMPARE(TableId::of(app.session().setup()), tableOf(dailyOn(day)));
        device.stack(200);
        device.rest();
        QVERIFY(DailyRecord::of(household.rowsOf(household.current().id)).days.contains(day));
        QVERIFY(app.find<QWidget>("share"));
    }
};

QUADWELL_WINDOW_SUITE(JourneyTest)
#include "journey_test.moc"
