#include "engine/coach/review.h"
#include "engine/formats/game_file.h"
#include "tests/support/app.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/screens/editor/board_canvas.h"
#include "ui/screens/editor/editor_page.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

using namespace quadwell;
using namespace quadwell::test;

namespace {

void save(const App &app)
{
    QVERIFY(app.click("Save"));
    app.services().shelf.flush();
    App::settle();
}

const OwnGame &draft(const App &app)
{
    return dynamic_cast<const EditorPage &>(app.top()).game();
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGameIsMadeTriedSavedPlayedAndReplayed()
    {
        App app;
        app.router().open(PageId::Modes);
        QVERIFY(app.click("Make a Game"));
        QTest::keyClicks(app.find<QLineEdit>("gameName"), "<b>Two & go");
        QVERIFY(app.click("Race to clear lines"));
        app.find<QSpinBox>("target")->setValue(2);
        QVERIFY(app.shows("Clear 2 line"));

        QVERIFY(app.click("Try It"));
        app.stackTidily(30);
        app.wait(5000);
        QVERIFY(app.click("Editor"));
        QVERIFY(app.services().scores().empty());

        save(app);
        QCOMPARE(app.screenName(), "ModesPage");
        QVERIFY(app.shows("<b>Two & go") && app.click("Play"));
        const std::uint64_t seed = app.session().setup().seed;
        app.session().restart();
        QVERIFY(app.session().setup().seed != seed);
        app.stackTidily(30);
        QCOMPARE(app.session().rank(), 1);
        const Replay replay = app.session().result()->replay;

        app.services().shelf.remove(app.services().shelf.games().back().id);
        app.services().shelf.flush();
        app.relaunch();
        app.router().watch(replay);
        QTRY_COMPARE(app.screenName(), "ReplayScreen");
        QCOMPARE(app.services().scores().tables().size(), 1);
    }

    void aChangedGameStartsANewTable()
    {
        App app;
        app.router().openReplay(samplePath("own.qwgame"));
        QTRY_COMPARE(app.screenName(), "ModesPage");
        QVERIFY(app.click("Edit"));
        QVERIFY(app.click("High score"));
        save(app);
        QVERIFY(app.click("Play"));
        app.lose();
        app.router().open(PageId::Modes);
        QVERIFY(app.shows("Your best") && app.click("Edit") && !app.shows("new table"));
        QVERIFY(app.click("Rules") && app.click("Ghost piece") && app.shows("new table"));
        save(app);
        QVERIFY(app.shows("No record of yours yet."));
        QCOMPARE(app.services().shelf.games().size(), 5U);
    }

    void aDraftOutlivesTheProgramAndIsNotReplacedUnasked()
    {
        App app;
        app.router().open(PageId::Editor);
        QVERIFY(app.click("Survive"));
        app.relaunch();
        app.router().open(PageId::Modes);
        app.find<QPushButton>("own:master")->setFocus();
        App::settle();
        QVERIFY(app.click("Edit a Copy") && app.shows("unsaved changes") && app.click("Cancel"));
        QVERIFY(app.click("Make a Game"));
        QCOMPARE(draft(app).aim(), OwnGame::Aim::Last);
    }

    void theBoardIsPaintedByKeysMouseAndFumen()
    {
        App app;
        app.router().open(PageId::Editor);
        QVERIFY(app.click("Well") && app.click("T"));
        auto *canvas = app.find<BoardCanvas>("canvas");
        canvas->setFocus();
        for (const int key : {Qt::Key_Up, Qt::Key_Return, Qt::Key_Left, Qt::Key_Space})
            app.tap(key);
        QTest::mousePress(canvas, Qt::LeftButton, {}, canvas->centreOf({0, 0}));
        QMouseEvent drag(QEvent::MouseMove, canvas->centreOf({9, 0}), QPointF(), Qt::NoButton,
                         Qt::LeftButton, {});
        QApplication::sendEvent(canvas, &drag);
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, canvas->centreOf({9, 0}));
        QVERIFY(app.shows("full row") && !app.find<QPushButton>("save")->isEnabled());
        QTest::mouseClick(canvas, Qt::RightButton, {}, canvas->centreOf({2, 0}));
        QCOMPARE(draft(app).board, boardOf({"...TT.....", "TT.TTTTTTT"}));
        QVERIFY(app.find<QPushButton>("save")->isEnabled());

        QGuiApplication::clipboard()->setText("v115@RhE8AeI8AeD8JeAgH");
        QVERIFY(app.click("Paste Fumen"));
        QCOMPARE(draft(app).board, boardOf({"XXXXX.XXXX", "XXXXX.XXXX"}));
    }

    void noChoiceMakesAGameThatCannotBeSaved()
    {
        App app;
        app.router().open(PageId::Editor);
        app.window().setUpdatesEnabled(false);
        Random random{3};
        for (int step = 0; step < 120; ++step) {
            if (step % 3 == 0)
                app.find<QPushButton>(QString("tab%1").arg(random.below(5)))->click();
            App::settle();
            QList<QWidget *> fields = app.top().findChildren<QWidget *>();
            fields.removeIf([](const QWidget *field) {
                return !field->inherits("QComboBox") && !field->inherits("QSpinBox")
                       && !field->inherits("QCheckBox") && !field->objectName().startsWith("aim");
            });
            QWidget *field = fields.value(random.below(int(fields.size()) + 1));
            if (auto *box = qobject_cast<QComboBox *>(field))
                Q_EMIT box->activated(random.below(box->count()));
            else if (auto *number = qobject_cast<QSpinBox *>(field))
                number->setValue(random.below(2) == 0 ? number->minimum() : number->maximum());
            else if (auto *toggle = qobject_cast<QAbstractButton *>(field))
                toggle->click();
            QCOMPARE(GameFile::decodeDraft(GameFile::encode(draft(app))).value, draft(app));
        }
    }

    void theShippedGamesEndInTheirOwnResults()
    {
        App app;
        for (const auto &[name, words] : {std::pair("Master", "Grade 9"),
                                          {"Survival", "0:03.000"},
                                          {"Invisible", "Game Over"},
                                          {"Four-Wide", "Game Over"}}) {
            app.router().open(PageId::Modes);
            QVERIFY(app.click(name));
            app.wait(3000);
            while (!app.model().match().over()) {
                app.tapButton(Button::HardDrop);
                app.wait(app.game().piece() ? 0 : 400);
            }
            app.wait(5000);
            QVERIFY2(app.shows(name) && app.shows(words), name);
            QCOMPARE(app.session().rank(), int(app.game().tally().score > 0));
        }
        app.relaunch();
        QVERIFY(app.shows("Four-Wide") && app.click("Play"));
        QCOMPARE(app.game().rules().shaft.width, 4);
        QVERIFY(!canReview(app.game().rules()));
        app.router().practise(app.game().position(), app.session().setup());
        QVERIFY(app.session().setup().editable);
        QCOMPARE(app.game().rules().shaft.width, 4);
    }

    void aBadFileIsNamedInABanner()
    {
        App app;
        const Home home;
        writeAll(home.root.filePath("odd.QWGAME"), "[]");
        app.router().openReplay(home.root.filePath("odd.QWGAME"));
        QTRY_VERIFY(app.shows("odd.QWGAME: This is not a Quadwell game."));
    }
};

QUADWELL_WINDOW_SUITE(EditorTest)
#include "editor_test.moc"
