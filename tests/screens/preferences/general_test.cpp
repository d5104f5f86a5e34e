#include "tests/support/app.h"
#include "tests/support/virtual_pad.h"
#include "ui/input/game_controls.h"
#include "ui/shell/settings.h"

#include <QCheckBox>
#include <QLineEdit>

using namespace quadwell;
using test::App;

class GeneralTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPadChangesEverySetting()
    {
        App app;
        test::VirtualPad pad(app.services().pads);
        const auto change = [&](const QString &id, PadInput input) {
            for (int i = 0; i < 4 && app.top().focusWidget()->objectName() != id; ++i)
                pad.tap(PadInput::DpadDown);
            QCOMPARE(app.top().focusWidget()->objectName(), id);
            pad.tap(input);
            App::settle();
        };
        const Preferences &stored = app.preferences();
        app.trigger("preferences");
        change("language", PadInput::DpadRight);
        const QList<Language> &offered = languages();
        QCOMPARE(stored.get(settings::kLanguage),
                 std::next(std::ranges::find(offered, "en", &Language::code))->code);
        change("theme", PadInput::DpadRight);
        QCOMPARE(stored.get(settings::kTheme), "dark");
        change("patterns", PadInput::A);
        QVERIFY(app.services().look.patterns());
        change("reducedMotion", PadInput::A);
        QVERIFY(app.services().look.reducedMotion());
        change("fullScreen", PadInput::A);
        QVERIFY(app.window().isFullScreen());
        change("effectsVolume", PadInput::DpadLeft);
        QCOMPARE(stored.get(settings::kVolume), settings::kVolume.fallback - 5);
        change("musicVolume", PadInput::DpadRight);
        QCOMPARE(stored.get(settings::kMusicVolume), settings::kMusicVolume.fallback + 5);
        change("mute", PadInput::A);
        QVERIFY(stored.get(settings::kMuted));
        change("countdown", PadInput::DpadRight);
        QCOMPARE(stored.get(settings::kCountdownLength), 400);

        app.tap(Qt::Key_M, Qt::ControlModifier);
        app.tap(Qt::Key_F11);
        QVERIFY(!app.find<QCheckBox>("mute")->isChecked());
        QVERIFY(!app.find<QCheckBox>("fullScreen")->isChecked());
    }

    void aPadFillsTextAndNumbers()
    {
        App app;
        test::VirtualPad pad(app.services().pads);
        app.trigger("difficulties");
        app.find<QLineEdit>("levelName")->setFocus();
        using enum PadInput;
        for (const PadInput input : {A, DpadDown, A, A, Start, DpadDown, DpadRight}) {
            pad.tap(input);
            App::settle();
        }
        QVERIFY(app.click("Save as New"));
        QCOMPARE(chosenDifficulty(app.preferences()).name, "Aa");
        QCOMPARE(chosenDifficulty(app.preferences()).startLevel, 2);
    }

    void aRestartTakesAsLongAsChosen_data()
    {
        QTest::addColumn<int>("countdown");
        QTest::addColumn<int>("total");
        QTest::newRow("full") << 3000 << 3400;
        QTest::newRow("short") << 400 << 450;
        QTest::newRow("off") << 0 << 250;
    }

    void aRestartTakesAsLongAsChosen()
    {
        QFETCH(int, countdown);
        QFETCH(int, total);
        App app;
        app.services().countdown = true;
        app.preferences().set(settings::kCountdownLength, countdown);
        app.play("sprint");
        QCOMPARE(app.game().time(), -countdown);
        app.wait(countdown + 100);
        app.press(Qt::Key_R);
        auto *controls = app.board().findChild<GameControls *>();
        QVERIFY(controls->restartTimer().isActive());
        const int hold = controls->restartTimer().interval();
        Q_EMIT controls->restartRequested();
        app.release(Qt::Key_R);
        QCOMPARE(hold - app.game().time(), total);
        app.wait(total - hold);
        app.tap(Qt::Key_Space);
        QCOMPARE(app.game().tally().pieces, 1);
    }

    void itSaysWhoseTheyAre()
    {
        App app;
        app.services().household().choose(app.services().household().add("Mei").id);
        app.trigger("preferences");
        QVERIFY(app.shows("countdown for: Mei"));
    }

    void dasCanBeCancelled()
    {
        App app;
        app.trigger("preferences");
        QVERIFY(app.click("Handling") && app.click("Cancel DAS on a change of direction"));
        app.play("sprint");
        QVERIFY(app.game().handling().cancelDas);
    }

    void holdWarnsUnlessTurnedOff()
    {
        for (const bool on : {true, false}) {
            App app;
            app.trigger("preferences");
            QVERIFY(app.click("Handling") && (on || app.click("Warn when hold would top out")));
            // The tower reaches a cell that the I needs and the O does not.
            Setup setup = Setup::of(*findMode("marathon"));
            setup.start = test::positionOf(std::vector<std::string>(21, "...X......"), "OIO");
            app.router().play({.given = setup});
            App::settle();
            QCOMPARE(app.board().holdWarning(), on);
            app.tap(Qt::Key_Space);
            QVERIFY(!app.board().holdWarning());
        }
    }
};

QUADWELL_WINDOW_SUITE(GeneralTest)
#include "general_test.moc"
