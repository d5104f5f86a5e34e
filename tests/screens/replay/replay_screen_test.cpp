#include "tests/support/app.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/text/words.h"
#include "ui/widgets/question.h"

#include <QDropEvent>
#include <QMimeData>
#include <QSlider>

using namespace quadwell;
using namespace quadwell::test;

class ReplayScreenTest : public QObject {
    Q_OBJECT

    static void drop(const App &app, const QString &path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED // Qt 6.4 has no other constructor
        QDragEnterEvent enter(QPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QT_WARNING_POP
        QApplication::sendEvent(&app.window(), &enter);
        QDropEvent event(QPointF(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&app.window(), &event);
    }

private Q_SLOTS:
    void aDroppedMatchIsListedWatchedAndTakenOver()
    {
        App app;
        drop(app, samplePath("match.ttrm"));
        QTRY_VERIFY(app.shows("Which name is yours?"));
        QVERIFY(app.click("Grace"));
        App::settle();
        QCOMPARE(app.screenName(), "GamesPage");
        QVERIFY(app.services().scores().empty());

        drop(app, samplePath("match.ttrm"));
        QTRY_VERIFY(app.shows("already imported"));
        QVERIFY(Question::over(&app.window()) == nullptr && app.shows("Games: 2"));

        QVERIFY(app.click("Watch"));
        QTRY_COMPARE(app.screenName(), "ReplayScreen");
        QCOMPARE(app.model().match().setup().seats.front().name, "Grace");
        QCOMPARE(Words::gameTitle(app.model().match().setup()), "Imported · Custom Room · Round 2");
        app.find<QSlider>("seek")->setValue(9000);
        const Position then = app.game(1).position();
        QVERIFY(app.click("Play From Here") && app.click("Ada"));
        QVERIFY(app.running() && app.game().board() == then.board);
        QVERIFY(app.game().position().garbage.waitingRows() == then.garbage.waitingRows());
        QCOMPARE(app.game().rules().turning.spins, SpinTest::AllPieces);
        app.tapButton(Button::HardDrop);
        QCOMPARE(app.game().tally().pieces, then.tally.pieces + 1);
        QVERIFY(app.game().rules().scoring.dropPoints);
    }

    void aRefusedRoundIsNamedBeforeTheNameIsAsked()
    {
        App app;
        const Home home;
        const QString path = home.root.filePath("odd.TTRM");
        writeAll(path, readAll(samplePath("match.ttrm")).replace("\"seed\":33333", "\"stock\":2"));
        drop(app, path);
        QTRY_VERIFY(app.shows("odd.TTRM, round 1") && app.shows("“stock” is 2, but must be 0."));
        QVERIFY(app.click("Close"));
        App::settle();
        QTRY_VERIFY(app.shows("Which name is yours?"));
        QVERIFY(app.click("I Did Not Play"));
        App::settle();
        app.find<QAbstractButton>("delete")->click();
        QVERIFY(app.click("Delete"));
        QTRY_VERIFY(app.shows("No games yet"));
    }

    void aReplayOpensFromResultsAndReturnsToThem()
    {
        App app;
        app.play("marathon");
        app.stackTidily(10);
        app.lose();
        const Position end = app.game().position();
        QVERIFY(app.click("Details") && app.click("Replay"));
        QTRY_COMPARE(app.screenName(), "ReplayScreen");
        app.tap(Qt::Key_Right);
        app.tap(Qt::Key_Right);
        QCOMPARE(app.game().tally().pieces, 3); // the first piece was dropped at time 0
        auto *seek = app.find<QSlider>("seek");
        seek->setValue(seek->maximum());
        QCOMPARE(app.game().position(), end);
        seek->setValue(1000);
        const Board then = app.game().board();
        QVERIFY(app.click("Play From Here"));
        QVERIFY(app.running());
        QCOMPARE(app.game().board(), then);
        QVERIFY(app.click("Back"));
        QVERIFY(app.click("Back"));
        QVERIFY(app.shows("Game Over"));
        QCOMPARE(app.game().position(), end);
        QCOMPARE(app.rows().size(), 1);
    }

    void aDroppedFileIsWatchedOrExplained()
    {
        App app;
        app.play("marathon");
        app.tap(Qt::Key_Space);
        drop(app, QUADWELL_SOURCE_DIR "/LICENSE");
        QTRY_VERIFY(app.shows("LICENSE: "));
        QVERIFY(app.running());

        const QTemporaryDir folder;
        const GameLog log = test::playTidily(test::setupOf("dig"), 5000);
        QCOMPARE(writeReplay(folder.filePath("a.qwreplay"), Replay::of(log, log.play())), "");
        drop(app, folder.filePath("a.qwreplay"));
        QTRY_COMPARE(app.screenName(), "ReplayScreen");
        QVERIFY(app.click("Back"));
        QVERIFY(app.click("Continue"));
        QCOMPARE(app.game().tally().pieces, 1);
    }
};

QUADWELL_WINDOW_SUITE(ReplayScreenTest)
#include "replay_screen_test.moc"
