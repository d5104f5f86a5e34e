#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

using namespace quadwell;
using namespace quadwell::test;

class LeaderboardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ranksByScoreOrByTimeAndThenByDate()
    {
        ScoreRow low = rowOf(10), high = rowOf(30), lateHigh = rowOf(30), slow = rowOf(99),
                 fast = rowOf(1);
        lateHigh.date = high.date.addSecs(1);
        slow.table = fast.table = {"sprint", "easy"};
        fast.time = slow.time - 1;
        ScoreRow easy = rowOf(5), unranked = rowOf(0), unknown = rowOf(5);
        easy.table.difficulty = "easy";
        unranked.ranked = false;
        unknown.table.mode = "from-a-later-version";

        ScoreBook book;
        book.put({slow, low, lateHigh, unranked, unknown});
        book.put({fast, high, easy, low});
        QCOMPARE(book.table(marathon()), QList({high, lateHigh, low}));
        QCOMPARE(book.best(fast.table), fast);
        QCOMPARE(book.best({"dig", "normal"}), std::nullopt);
        QCOMPARE(QList({book.rankOf(lateHigh.id), book.rankOf(slow.id), book.rankOf(unranked.id)}),
                 QList({2, 2, 0}));
        QList<TableId> tables;
        for (const TableSummary &table : book.tables())
            tables << table.id;
        QCOMPARE(tables, QList({easy.table, marathon(), fast.table}));
        QCOMPARE(book.totals().games, 8);
    }

    void manyRowsAtOnceRankLikeOneByOne()
    {
        Random random{1};
        QList<ScoreRow> rows;
        ScoreBook oneByOne;
        while (rows.size() < 100) {
            rows << rowOf(random.below(30));
            oneByOne.put({rows.last()});
        }
        ScoreBook atOnce;
        atOnce.put(rows);
        QCOMPARE(atOnce.table(marathon()), oneByOne.table(marathon()));
    }

    void namesRoundTrip()
    {
        const Home home;
        QList<ScoreRow> rows;
        for (const char *name : {"", "小明", "Зоя", "ليلى", "👩‍🚀", "<b>x</b>", "../x",
                                 "=1+1", "a|b%7C", "Smith, John", "5\" ;[zzz]\\", "@Invalid()"})
            rows << rowOf(100 - rows.size(), name);
        {
            Leaderboard board(home.folders.scoresFile());
            for (const ScoreRow &row : rows)
                board.add(row);
        }
        Copy copy(home);
        QCOMPARE(copy.book().table(marathon()), rows);
        QCOMPARE(copy.notices, QStringList());
    }

    void aGameAddedBeforeTheLoadIsKept()
    {
        const Home home;
        Leaderboard(home.folders.scoresFile()).add(rowOf(1));
        Leaderboard board(home.folders.scoresFile());
        board.load();
        board.add(rowOf(2));
        QVERIFY(!board.loaded());
        QTRY_VERIFY(board.loaded());
        QCOMPARE(board.book().table(marathon()).size(), 2);
    }

    void twoCopiesLoseNoRow()
    {
        const Home home;
        std::array copies{Leaderboard(home.folders.scoresFile()),
                          Leaderboard(home.folders.scoresFile())};
        for (int score = 1; score <= 20; ++score) {
            for (Leaderboard &board : copies)
                board.add(rowOf(score));
            QCoreApplication::processEvents(); // both saves start together
            for (Leaderboard &board : copies)
                board.flush();
        }
        for (Leaderboard &board : copies) {
            board.load();
            board.flush();
            QCOMPARE(board.book().table(marathon()).size(), 40);
        }
    }

    void clearingEmptiesOneTableAndKeepsTheTotals()
    {
        const Home home;
        ScoreRow other = rowOf(3, "Grace");
        other.table.mode = "endless";
        {
            Leaderboard board(home.folders.scoresFile());
            board.add(rowOf(1));
            board.add(other);
            board.flush();
            board.setRanked(collectIds(board.book().table(marathon())), false);
        }
        Copy copy(home);
        QCOMPARE(copy.book().tables().size(), 1);
        QCOMPARE(copy.book().best(other.table), other);
        QCOMPARE(copy.book().totals().lines, 24);
        QCOMPARE(copy.book().unrankedRows().value(0).name, "Ada");
        QCOMPARE(copy.notices, QStringList());
    }

    void exportsCsvWithNamesAsText()
    {
        const Home home;
        Leaderboard board(home.folders.scoresFile());
        const ScoreRow row = rowOf(3, "小明, \"M\"");
        for (const ScoreRow &each : {row, rowOf(2, "=1+1"), rowOf(1, "@x")})
            board.add(each);
        const QSignalSpy exports(&board, &Leaderboard::exported);
        board.exportCsv(home.root.filePath("scores.csv"));
        board.exportCsv(home.root.filePath("no/such/folder.csv"));
        board.flush();
        QCOMPARE(exports.at(0).at(1), "");
        QVERIFY(exports.at(1).at(1).toString().contains("folder.csv"));

        const QByteArrayList lines = readAll(home.root.filePath("scores.csv")).split('\n');
        QCOMPARE(lines.at(0), "\xEF\xBB\xBFrank,name,mode,difficulty,difficultyName,score,lines,"
                              "level,time,pieces,date,chosenStart,resumed,id\r");
        QCOMPARE(
            lines.at(1),
            R"(1,"小明, ""M""","marathon","normal","",3,12,2,61500,40,2026-03-04T05:06:07Z,false,false,)"
                + row.id.toByteArray(QUuid::WithoutBraces) + '\r');
        QVERIFY(lines.at(2).startsWith("2,\"'=1+1\","));
        QVERIFY(lines.at(3).startsWith("3,\"'@x\","));
    }

    void readsVersion1()
    {
        const Home home;
        const QByteArray sample = readAll(samplePath("scores-1.ini"));
        writeAll(home.folders.scoresFile(), sample);
        Copy copy(home);
        const ScoreRow sprint = copy.book().best({"sprint", "custom-0badcafe-01234567"}).value();
        QCOMPARE(sprint, ScoreRow({sprint.id,
                                   "Zoë, 小明",
                                   sprint.table,
                                   "Steep | 100%",
                                   9100,
                                   40,
                                   5,
                                   61234,
                                   102,
                                   7,
                                   2,
                                   std::nullopt,
                                   QDateTime::fromSecsSinceEpoch(1'772'704'800),
                                   true,
                                   true,
                                   true,
                                   true,
                                   false,
                                   false,
                                   sprint.player}));
        QCOMPARE(copy.book().tables().at(1).difficultyName, "Steep | 100%");
        const Totals totals = copy.book().totals();
        QCOMPARE(std::vector({totals.games, totals.time, totals.lines, totals.pieces, totals.quads,
                              totals.tSpins}),
                 std::vector<std::int64_t>({3, 336'484, 98, 273, 12, 3}));
        QCOMPARE(totals.versus.at(Occupant::bot(3)).wins, 1);

        copy.storage.flush();
        // The migration only adds each game's owner.
        QCOMPARE(QString(readAll(home.folders.scoresFile()))
                     .remove('\r')
                     .remove(QRegularExpression("\\+?by-\\w+"))
                     .replace("version=3", "version=1"),
                 sample);
        QCOMPARE(copy.notices, QStringList());
    }
};

QUADWELL_SUITE(LeaderboardTest)
#include "leaderboard_test.moc"
