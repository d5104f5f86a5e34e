#include "tests/support/app.h"
#include "tests/support/fixtures.h"
#include "tests/support/virtual_pad.h"
#include "ui/input/bindings.h"
#include "ui/input/physical_key.h"
#include "ui/screens/training/lesson_task.h"
#include "ui/shell/settings.h"

#include <QLineEdit>
#include <QSpinBox>

using namespace quadwell;
using test::App;

class PreferencesPageTest : public QObject {
    Q_OBJECT

    static void choose(const App &app, const QString &slot)
    {
        QVERIFY(app.click("Controls"));
        app.find<QPushButton>(slot)->setFocus();
        app.tap(Qt::Key_Return);
    }

private Q_SLOTS:
    void aReboundKeyPlaysAfterARestart()
    {
        App app;
        app.trigger("preferences");
        choose(app, "slot3-0");
        app.tap(Qt::Key_J);
        app.relaunch();
        app.play("marathon");
        app.tap(Qt::Key_Space);
        QCOMPARE(app.game().tally().pieces, 0);
        app.tap(Qt::Key_J);
        QCOMPARE(app.game().tally().pieces, 1);
    }

    void conflictsShowUntilDefaultsAreRestored()
    {
        App app;
        app.trigger("preferences");
        choose(app, "slot0-1");
        app.tap(Qt::Key_X);
        QVERIFY(app.shows("X is used more than once: Move left, Turn right"));
        QVERIFY(app.click("Restore Defaults"));
        QVERIFY(!app.shows("more than once"));
    }

    void escapeCancelsExceptForPause()
    {
        App app;
        app.trigger("preferences");
        for (const char *slot : {"slot0-0", "slot8-0"}) {
            choose(app, slot);
            app.tap(Qt::Key_Escape);
        }
        const Bindings bindings(app.preferences(), Profile::Solo);
        QCOMPARE(bindings.at(Action::Left, 0).code, Qt::Key_Left);
        QCOMPARE(bindings.at(Action::Pause, 0).code, Qt::Key_Escape);
    }

    void aPadInputCanBeBound()
    {
        App app;
        test::VirtualPad pad(app.services().pads);
        app.trigger("preferences");
        choose(app, "slot3-2");
        pad.tap(PadInput::RightTrigger);
        app.play("marathon");
        pad.tap(PadInput::RightTrigger);
        QCOMPARE(app.game().tally().pieces, 1);
    }

    void keyNamesRoundTrip()
    {
        for (const int key : QList<int>{Qt::Key_Left, Qt::Key_Shift, Qt::Key_Control, Qt::Key_Comma,
                                        Qt::Key_Semicolon, Qt::Key_Backslash, Qt::Key_F5,
                                        Qt::Key_4 | int(Qt::KeypadModifier)})
            QCOMPARE(parseKeyName(storedKeyName(key)), key);
        QCOMPARE(parseKeyName("space"), Qt::Key_Space);
    }

    void settingsOfVersion1OpenWhole()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(QUADWELL_SOURCE_DIR "/tests/storage/data/settings-1-keys.ini",
                            folder.filePath("settings.ini")));
        Preferences preferences(folder.filePath("settings.ini"));
        QCOMPARE(preferences.get(settings::kTheme), "dark");
        QCOMPARE(preferences.get(settings::kLastMode), "dig");
        QVERIFY(!preferences.get(settings::kGeometry).isEmpty());
        QCOMPARE(Bindings(preferences, Profile::Solo).at(Action::Right, 1).code, Qt::Key_J);
        QVERIFY(preferences.get(lessons().front().done()));

        const test::Home home;
        test::writeAll(home.folders.settingsFile(),
                       test::readAll(test::samplePath("settings-1-keys.ini")));
        Storage storage(home.folders);
        QCOMPARE(PuzzleDeck(storage).puzzles().size(), 6U);
    }

    void aMistypedKeyFallsBackByItself()
    {
        App app;
        app.preferences().set(Setting<QString>{"controls-solo/left-key1"}, "Lefft");
        app.preferences().set(Setting<QString>{"controls-solo/right-key1"}, "l");
        const Bindings bindings(app.preferences(), Profile::Solo);
        QCOMPARE(bindings.at(Action::Left, 0).code, Qt::Key_Left);
        QCOMPARE(bindings.at(Action::Right, 0).code, Qt::Key_L);
    }

    void handlingReachesTheNextGameAndLeavesAPausedOneAlone()
    {
        App app;
        app.play("marathon");
        app.trigger("preferences");
        QVERIFY(app.click("Handling"));
        QVERIFY(app.click("Instant"));
        app.find<QSpinBox>("das")->setValue(50);
        auto *well = app.find<BoardView>("well");
        const QImage before = well->grab().toImage();
        well->setFocus();
        app.tap(Qt::Key_Space);
        well->clearFocus();
        QVERIFY(well->grab().toImage() != before);
        QCOMPARE(app.game().tally().pieces, 0);

        app.play("sprint");
        QVERIFY(app.click("Discard and Start New"));
        QCOMPARE(app.game().handling(), (Handling{.das = 50, .arr = 0, .softDropFactor = 0}));
    }

    void theDifficultyMenuIsRemembered()
    {
        App app;
        app.trigger("difficulty-expert");
        app.relaunch();
        app.tap(Qt::Key_Return);
        QCOMPARE(app.game().level(), 10);
        QCOMPARE(app.game().previews().size(), 1U);
    }

    void pagesShowTheChosenDifficultyAtOnce()
    {
        App app;
        app.trigger("difficulty-expert");
        QVERIFY(app.shows("Marathon · Expert"));

        app.trigger("new");
        QVERIFY(app.click("Hard"));
        QVERIFY(app.find<QAbstractButton>("hard")->isChecked());
        QVERIFY(!app.find<QAbstractButton>("expert")->isChecked());
        QVERIFY(app.shows("Starts at level 6."));
    }

    void aLevelSaysWhetherItIsSavedAndGetsANameOfItsOwn()
    {
        App app;
        app.trigger("difficulties");
        QTest::keyClicks(app.find<QLineEdit>("levelName"), "hard");
        QVERIFY(app.shows("Not saved yet"));
        QVERIFY(app.click("Save as New") && app.shows("Saved"));
        QVERIFY(app.click("Save"));
        QCOMPARE(chosenDifficulty(app.preferences()).name, "hard 2");
    }

    void thePresetInUseIsLit()
    {
        App app;
        app.trigger("preferences");
        QVERIFY(app.click("Handling") && app.click("Quick"));
        QVERIFY(app.find<QPushButton>("preset2")->isChecked());
        app.find<QSpinBox>("das")->setValue(90);
        QVERIFY(!app.find<QPushButton>("preset2")->isChecked());
    }

    void editingALevelNeverMixesOrLosesScores()
    {
        App app;
        for (const int level : {3, 4}) {
            app.trigger("difficulties");
            if (level == 3)
                QTest::keyClicks(app.find<QLineEdit>("levelName"), "A&B");
            app.find<QSpinBox>("start")->setValue(level);
            QVERIFY(app.click(level == 3 ? "Save as New" : "Save"));
            app.play("marathon");
            QCOMPARE(app.game().level(), level);
            app.lose();
        }
        app.trigger("difficulties");
        QVERIFY(app.click("Delete") && app.click("Cancel"));
        QCOMPARE(difficulties(app.preferences()).size(), 6U);
        QVERIFY(app.click("Delete") && app.click("Delete"));
        QCOMPARE(difficulties(app.preferences()).size(), 5U);
        const auto tables = app.services().scores().tables();
        QCOMPARE(tables.size(), 2);
        for (const TableSummary &table : tables) {
            QCOMPARE(table.rows, 1);
            QCOMPARE(table.difficultyName, "A&B");
        }
    }
};

QUADWELL_WINDOW_SUITE(PreferencesPageTest)
#include "preferences_page_test.moc"
