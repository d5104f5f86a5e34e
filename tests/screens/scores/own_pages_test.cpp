#include "engine/storage/daily_record.h"
#include "tests/screens/scores/household.h"
#include "tests/support/fixtures.h"
#include "ui/screens/scores/game_charts.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLabel>
#include <QTemporaryDir>

using namespace quadwell;
using namespace quadwell::test;

namespace {

constexpr int kResult = 1;
constexpr int kReplay = 4;

void playAndOpenGames(App &app)
{
    app.play("marathon");
    app.lose();
    QTRY_VERIFY(!app.services().storage.replays().find(app.rows().value(0).id).isEmpty());
    openPage(app, "games");
}

} // namespace

class OwnPagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void emptyPagesInviteToPlay()
    {
        App app;
        for (const char *page : {"scores", "games", "statistics"}) {
            openPage(app, page);
            QVERIFY(!app.shows("0"));
            app.tap(Qt::Key_Return);
            QCOMPARE(app.screenName(), "ModesPage");
        }
    }

    void gamesAreOnesOwnNewestFirstRankedOrNot()
    {
        App app;
        const Player me = app.services().household().current();
        QList<ScoreRow> rows{gameOf(me, 100, 3), gameOf(me, 200, 1), gameOf(me, 300, 0),
                             gameOf(app.services().household().add("Bo"), 400)};
        rows[0].favorite = true;
        rows[1].table = tableOf(dailyOn(QDate(2026, 3, 8)));
        rows[2].table.mode = "sprint";
        rows[2].ranked = false;
        store(app, rows);
        openPage(app, "games");
        QCOMPARE(listed(app, 0).size(), 3);
        QVERIFY(listed(app, 0)[1].startsWith("Daily: "));
        QCOMPARE(listed(app, kResult).front(), "Unfinished");
        QVERIFY(pick(app, "mode", "Marathon"));
        QCOMPARE(listed(app, kResult), QStringList{"100"});
        QVERIFY(pick(app, "mode", "All modes") && app.click("Favorites"));
        QCOMPARE(listed(app, kResult), QStringList{"100"});
        QVERIFY(pick(app, "period", "Today"));
        QVERIFY(app.shows("None of your games match"));
    }

    void aReplayThatIsGoneSaysSo()
    {
        App app;
        store(app, {gameOf(app.services().household().current(), 100)});
        openPage(app, "games");
        QTRY_COMPARE(listed(app, kReplay), QStringList{"Missing"});
        QVERIFY(app.shows("is missing"));
        QCOMPARE(app.find<QWidget>("watch")->isEnabled(), false);
        QCOMPARE(app.find<QWidget>("delete")->isEnabled(), true);
        app.tap(Qt::Key_Right);
        QCOMPARE(QApplication::focusWidget()->objectName(), "favorite");
    }

    void aGameIsFavoritedWatchedAndReviewed()
    {
        App app;
        playAndOpenGames(app);
        QVERIFY(app.click("Favorite"));
        app.relaunch();
        openPage(app, "games");
        QCOMPARE(listed(app, kReplay), QStringList{"★ Favorite"});
        app.tap(Qt::Key_Return);
        QTRY_COMPARE(app.screenName(), "ReplayScreen");
        app.router().back();
        App::settle();
        QVERIFY(app.click("Review"));
        QTRY_COMPARE(app.screenName(), "ReviewScreen");
    }

    void aGameIsDeletedOnlyAfterConfirmation()
    {
        App app;
        playAndOpenGames(app);
        Storage &storage = app.services().storage;
        storage.imports().add(samplePath("match.ttrm"), [](const ImportLibrary::Report &) { });
        app.services().keeper.flush();
        for (int expectedCount = 3; expectedCount > 0; --expectedCount) {
            for (const char *answer : {"Cancel", "Delete"}) {
                QCOMPARE(listed(app, 0).size(), expectedCount);
                app.find<QAbstractButton>("delete")->click();
                QVERIFY(app.click(answer));
                storage.flush();
            }
        }
        QCOMPARE(listed(app, 0).size(), 0);
        QCOMPARE(Home::list(storage.folders().replays()), QStringList());
        QCOMPARE(storage.imports().countGames(kFirstPlayer), 0);
    }

    void anExportedGameIsAReplay()
    {
        App app;
        playAndOpenGames(app);
        const QTemporaryDir folder;
        QVERIFY(app.click("Export…"));
        auto *dialog = app.window().findChild<QFileDialog *>();
        Q_EMIT dialog->fileSelected(folder.filePath("mine.qwreplay"));
        dialog->reject();
        QTRY_VERIFY(QFile::exists(folder.filePath("mine.qwreplay")));
        QCOMPARE(readVerifiedReplay(folder.filePath("mine.qwreplay"))->replay.id, app.rows()[0].id);
    }

    void statisticsAreOnesOwnAndLeaveOutZeros()
    {
        App app;
        Household &household = app.services().household();
        store(app, {gameOf(household.current(), 100), gameOf(household.current(), 300, 2),
                    gameOf(household.add("Bo"), 900)});
        openPage(app, "statistics");
        QCOMPARE(app.find<QWidget>("totals")->accessibleName(),
                 "Games 2, Time 3:10, Lines 24, Pieces 80");
        QCOMPARE(app.top().findChild<Chart *>()->accessibleDescription(),
                 "Best so far 300, Average of 10 200");
        QVERIFY(app.find<QWidget>("duels") == nullptr);
    }

    void daysAreLabelledBackFromToday()
    {
        const App app;
        ScoreRow game;
        game.date = QDate(2026, 3, 8).startOfDay();
        const Look &look = app.services().look;
        QVERIFY(GameCharts::days(look, {game}, {2026, 4, 5}, 100) == nullptr);
        const std::unique_ptr<Chart> chart(GameCharts::days(look, {game}, {2026, 3, 9}, 100));
        chart->resize(500, 150);
        const QLocale before;
        for (const auto &[locale, label] :
             {std::pair("en_US", "3/9"), {"de_DE", "09.03"}, {"zh_CN", "3/9"}}) {
            QLocale::setDefault(QLocale(locale));
            QCOMPARE(chart->frame().xs.back().text, label);
        }
        QLocale::setDefault(before);
    }

    void badgesOpenAtTheNextToAimFor()
    {
        App app;
        openPage(app, "badges");
        QCOMPARE(app.find<QLabel>("badge")->text(), "First Line");
        QVERIFY(app.shows("Next to aim for"));
        store(app, {gameOf(app.services().household().current(), 100)});
        openPage(app, "badges");
        QTRY_VERIFY(app.shows("2 of 32 earned"));
        QCOMPARE(app.find<QLabel>("badge")->text(), "Two at Once");
        app.tap(Qt::Key_Right);
        QVERIFY(app.shows("Warmed Up") && app.shows("Earned"));
        QVERIFY(app.click("Bricklayer"));
        QVERIFY(app.shows("12 of 1,000"));
    }
};

QUADWELL_WINDOW_SUITE(OwnPagesTest)
#include "own_pages_test.moc"
