#include "tests/support/app.h"
#include "tests/support/fixtures.h"
#include "tests/support/other_computer.h"
#include "tests/support/suite.h"
#include "ui/screens/home/network_page.h"
#include "ui/widgets/question.h"

#include <QFileDialog>

using namespace quadwell;
using namespace quadwell::test;

class QuitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void closeAsksBeforeResigningNetworkMatch()
    {
        App app;
        OtherComputer peer{app.network(), "10.0.0.2", app.services().clock};
        QVERIFY(startNetworkMatch(app, peer));
        QVERIFY(!app.window().close());
        QVERIFY(app.click("Cancel"));
        QVERIFY(app.window().isVisible());
        QVERIFY(app.model().inProgress());

        app.trigger("quit");
        QVERIFY(app.click("Resign and Quit"));
        QVERIFY(!app.window().isVisible());
        QCOMPARE(app.services().scores().totals().games, 1);
        QVERIFY(pollUntil(app, peer, [&] { return peer.ended(); }));
        QCOMPARE(peer.model.match().winner(), 0);
    }

    void terminationResignsNetworkMatchWithoutQuestion()
    {
        App app;
        OtherComputer peer{app.network(), "10.0.0.2", app.services().clock};
        QVERIFY(startNetworkMatch(app, peer));
        QVERIFY(QMetaObject::invokeMethod(qApp, "aboutToQuit"));
        QCOMPARE(Question::over(&app.window()), nullptr);
        QVERIFY(!app.window().isVisible());
        // Before any destructor, as on a Windows logout.
        QCOMPARE(Home::list(app.services().storage.folders().replays()).size(), 1);
        QVERIFY(pollUntil(app, peer, [&] { return peer.ended(); }));
        QCOMPARE(peer.model.match().winner(), 0);
    }

    void anUnsavedGameHoldsTheWindowOpen_data()
    {
        QTest::addColumn<QString>("answer");
        for (const char *answer : {"Try Again", "Save Elsewhere…", "Quit Anyway"})
            QTest::newRow(answer) << answer;
    }

    void anUnsavedGameHoldsTheWindowOpen()
    {
        QFETCH(QString, answer);
        App app;
        const QString data = app.services().storage.folders().data;
        QVERIFY(QDir(data).removeRecursively());
        writeAll(data, "a file where the folder should be");
        app.play("marathon");
        app.lose();
        const Replay game = app.session().result()->replay;
        QVERIFY(!app.window().close());
        QVERIFY(app.shows("Finished game: Marathon"));

        const QTemporaryDir elsewhere;
        if (answer == "Try Again")
            QVERIFY(QFile::remove(data));
        app.click(answer);
        if (auto *dialog = app.window().findChild<QFileDialog *>()) {
            Q_EMIT dialog->fileSelected(elsewhere.path());
            QCOMPARE(readReplay(elsewhere.filePath(Home::list(elsewhere.path()).value(0))).value,
                     game);
        }
        QVERIFY(!app.window().isVisible());
        QCOMPARE(Home::list(elsewhere.path()).size(), int(answer == "Save Elsewhere…"));
        app.relaunch();
        QCOMPARE(app.rows().size(), int(answer == "Try Again"));
    }

private:
    static bool pollUntil(App &app, OtherComputer &peer, const std::function<bool()> &condition)
    {
        constexpr Millis timeout = 30'000;
        for (Millis elapsed = 0; elapsed < timeout && !condition(); elapsed += 50) {
            app.wait(50);
            peer.poll();
            app.window().findChild<NetworkPage *>()->room()->poll();
            App::settle();
        }
        return condition();
    }

    static bool startNetworkMatch(App &app, OtherComputer &peer)
    {
        app.trigger("host");
        peer.room.join({App::kAddress}, app.find<QLabel>("code")->text());
        if (!pollUntil(app, peer, [&] { return peer.room.phase() == network::Room::Phase::Lobby; }))
            return false;
        peer.getReady();
        app.window().findChild<NetworkPage *>()->room()->setReady(true, {});
        return pollUntil(app, peer, [&] { return app.running() && app.game().piece(); });
    }
};

QUADWELL_WINDOW_SUITE(QuitTest)
#include "quit_test.moc"
