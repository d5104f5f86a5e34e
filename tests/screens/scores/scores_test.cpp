#include "engine/storage/daily_record.h"
#include "tests/screens/scores/household.h"
#include "tests/support/virtual_pad.h"
#include "ui/screens/scores/period.h"
#include "ui/screens/scores/podium.h"
#include "ui/text/formats.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>

using namespace quadwell;
using namespace quadwell::test;

namespace {

constexpr int kName = 1;
constexpr int kScore = 2;

/// Mei has 900 and 300, of long ago; Bo has 500, of today.
struct Family : App {
    Family()
    {
        Household &household = services().household();
        household.rename(household.current().id, "Mei");
        mei = household.current();
        bo = household.add("Bo");
        store(*this, {gameOf(mei, 900, 50), gameOf(bo, 500), gameOf(mei, 300, 40)});
        openPage(*this, "scores");
    }

    void renameTo(const QString &name) const
    {
        QVERIFY(click("Rename…"));
        qobject_cast<QLineEdit *>(QApplication::focusWidget())->setText(name);
        tap(Qt::Key_Return);
    }

    Player mei;
    Player bo;
};

} // namespace

class ScoresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void clearingCountsTheWholeLeaderboard_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<int>("expectedScoreCount");
        QTest::addColumn<int>("expectedGameCount");
        QTest::newRow("cancel") << "Cancel" << 4 << 4;
        QTest::newRow("keep games") << "Clear, Keep Games" << 1 << 4;
        QTest::newRow("delete games") << "Delete Games" << 1 << 1;
    }

    void clearingCountsTheWholeLeaderboard()
    {
        QFETCH(QString, answer);
        QFETCH(int, expectedScoreCount);
        QFETCH(int, expectedGameCount);
        Family app;
        QVERIFY(pick(app, "player", "Bo"));
        app.find<QAbstractButton>("clear")->click();
        QVERIFY(app.shows("removes 3 score") && app.shows("• 3 game"));
        store(app, {gameOf(app.bo, 1)}); // not counted by the question, so it must stay
        QVERIFY(app.click(answer));
        QCOMPARE(app.rows().size(), expectedScoreCount);
        QCOMPARE(app.services().scores().totals().games, expectedGameCount);
        for (const ScoreRow &row : app.services().scores().rowsOf(app.mei.id))
            QCOMPARE(row.name, "Mei");
    }

    void aDailyChallengeHasALeaderboard()
    {
        App app;
        ScoreRow row = gameOf(app.services().household().current(), 100);
        row.table = tableOf(dailyOn(QDate(2026, 3, 8)));
        store(app, {row});
        openPage(app, "scores");
        QCOMPARE(app.find<QComboBox>("table")->currentText(),
                 "Daily Challenge · " + formatDate({2026, 3, 8}));
        QCOMPARE(listed(app, kScore).size(), 1);
    }

    void filtersNarrowTheListAndThePodium()
    {
        const Family app;
        QCOMPARE(listed(app, kScore), QStringList({"900", "500", "300"}));
        QVERIFY(pick(app, "player", "Mei"));
        QCOMPARE(listed(app, kScore), QStringList({"900", "300"}));
        QCOMPARE(app.top().findChild<Podium *>()->accessibleName(), "Mei 900, Mei 300");
        QVERIFY(pick(app, "period", "This month"));
        QVERIFY(app.shows("No scores here yet"));
        QVERIFY(pick(app, "player", "Everyone"));
        QCOMPARE(listed(app, kName), QStringList{"Bo"});
    }

    void periodsStartWhereTheLocaleSays()
    {
        const auto start = [](Period period) {
            return QDateTime::fromSecsSinceEpoch(startOf(period, {2026, 3, 8})); // a Sunday
        };
        const QLocale before;
        QLocale::setDefault(QLocale("de_DE"));
        QCOMPARE(start(Period::ThisWeek), QDate(2026, 3, 2).startOfDay());
        QLocale::setDefault(QLocale("en_US"));
        QCOMPARE(start(Period::ThisWeek), QDate(2026, 3, 8).startOfDay());
        QCOMPARE(start(Period::Today), QDate(2026, 3, 8).startOfDay());
        QCOMPARE(start(Period::ThisMonth), QDate(2026, 3, 1).startOfDay());
        QLocale::setDefault(before);
    }

    void everyRemovalCanBeUndoneEvenTheLast()
    {
        const Family app;
        const QList<ScoreRow> before = app.rows();
        QVERIFY(app.click("Remove"));
        QCOMPARE(listed(app, kScore), QStringList({"900", "300"}));
        QVERIFY(app.click("Remove") && app.click("Remove"));
        QVERIFY(app.shows("No scores yet"));
        QCOMPARE(app.services().scores().totals().games, 3);
        QVERIFY(app.click("Undo") && app.click("Undo"));
        app.tap(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.rows(), before);
        QVERIFY(!app.click("Undo"));
    }

    void aPlayersNameGivesThemTheGame()
    {
        const Family app;
        const QList<ScoreRow> before = app.rows();
        app.renameTo("<b>Gran");
        QCOMPARE(listed(app, kName), QStringList({"Mei", "<b>Gran", "Mei"}));
        app.renameTo(" mei ");
        QCOMPARE(listed(app, kName), QStringList({"Mei", "Mei", "Mei"}));
        QCOMPARE(app.rows()[1].player, app.mei.id);
        QVERIFY(app.click("Undo") && app.click("Undo"));
        QCOMPARE(app.rows(), before);
    }

    void noFigureIsCutShortAtAnyWidth()
    {
        Family app;
        QList<ScoreRow> rows;
        for (int i = 0; i < 1200; ++i)
            rows << gameOf(app.bo, 1000 + i, i);
        rows[0].score = 98'765'432'100;
        rows[0].name = QString(20, 'W');
        rows[1].time = 400'000'000;
        store(app, rows);
        QSet<int> columnsShown;
        for (const QSize size : {QSize(480, 560), QSize(640, 1000), QSize(1920, 1080)}) {
            app.window().resize(size);
            QTRY_COMPARE(app.top().width(), size.width());
            App::settle();
            const auto *list = app.find<QTableView>("rows");
            QCOMPARE(list->horizontalHeader()->length(), list->viewport()->width());
            QVERIFY(!list->isColumnHidden(0) && !list->isColumnHidden(kScore));
            for (int column = 0; column < list->model()->columnCount(); ++column) {
                if (column == kName || list->isColumnHidden(column))
                    continue;
                for (const QString &text : listed(app, column))
                    QVERIFY(list->fontMetrics().horizontalAdvance(text)
                            < list->columnWidth(column));
            }
            columnsShown << list->horizontalHeader()->hiddenSectionCount();
        }
        QVERIFY(columnsShown.contains(0) && columnsShown.size() > 1);
    }

    void aPadReachesTheButtonsAndEveryPage()
    {
        const Family app;
        VirtualPad pad(app.services().pads);
        const auto tap = [&](PadInput input) {
            pad.tap(input);
            App::settle();
            return QApplication::focusWidget()->objectName();
        };
        QCOMPARE(tap(PadInput::DpadRight), "watch");
        QCOMPARE(tap(PadInput::DpadUp), "rows");
        QCOMPARE(tap(PadInput::DpadUp), "rows");
        QCOMPARE(tap(PadInput::DpadUp), "player");
        QCOMPARE(tap(PadInput::DpadDown), "period");
        QCOMPARE(tap(PadInput::DpadDown), "rows");
        tap(PadInput::DpadLeft);
        for (const char *page : {"GamesPage", "StatisticsPage", "BadgesPage"}) {
            tap(PadInput::DpadRight);
            tap(PadInput::A);
            QCOMPARE(app.screenName(), page);
        }
        tap(PadInput::B);
        QCOMPARE(app.screenName(), "HomePage");
    }
};

QUADWELL_WINDOW_SUITE(ScoresTest)
#include "scores_test.moc"
