#include "engine/training/puzzle_deck.h"
#include "engine/training/review_store.h"
#include "tests/support/fixtures.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

namespace {

Puzzle puzzle()
{
    Setup setup = setupOf("marathon");
    setup.start = positionOf({"XXXX..XXXX"}, "O");
    return {setup,
            500,
            {.tucks = false, .spins = false},
            Move{{PieceType::O, Orientation::North, 4, 0}}};
}

} // namespace

class PuzzlesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPuzzleReturnsAtGrowingIntervalsAndIsNeverDeleted()
    {
        const Home home;
        QDate today(2027, 1, 1);

        for (const int days : {1, 3, 7, 21, 60, 60, 60}) {
            Copy copy(home);
            PuzzleDeck deck(copy.storage, [&] { return today.startOfDay(); });
            deck.add(puzzle());
            deck.flush();
            QCOMPARE(deck.due().size(), 1U);
            QVERIFY(deck.due().front().skills == puzzle().skills);
            QVERIFY(deck.due().front().answer == puzzle().answer);
            QCOMPARE(deck.record(puzzle(), true), days);
            QVERIFY(deck.due().empty());
            QVERIFY(
                !deck.record(puzzle(), true)); // a second solve on the same day counts for nothing
            QCOMPARE(deck.nextDue(), today.addDays(days));
            today = today.addDays(days);
        }
    }

    void theDeckHasNoSizeLimit()
    {
        const Home home;
        Copy copy(home);
        PuzzleDeck deck(copy.storage);
        Puzzle next = puzzle();
        for (int index = 0; index < 120; ++index) {
            next.setup.start->tally.score = index;
            deck.add(next);
        }
        deck.flush();
        QCOMPARE(deck.countPuzzles(kFirstPlayer), 120);
    }

    void aPuzzleDeletedByAnotherInstanceIsNotWrittenBack()
    {
        const Home home;
        Copy copy(home);
        PuzzleDeck first(copy.storage);
        PuzzleDeck second(copy.storage);
        for (PuzzleDeck *deck : {&first, &second}) {
            deck->add(puzzle());
            deck->flush();
        }
        first.remove(puzzle());
        first.flush();
        QCOMPARE(second.record(puzzle(), true), 1);
        second.flush();
        QCOMPARE(second.countPuzzles(kFirstPlayer), 0);
    }

    void aMissStartsTheIntervalsAgain()
    {
        const Home home;
        Copy copy(home);
        QDate today(2027, 1, 1);
        PuzzleDeck deck(copy.storage, [&] { return today.startOfDay(); });
        deck.add(puzzle());
        deck.flush();
        for (const auto &[solved, days] :
             {std::pair(true, 1), {true, 3}, {true, 7}, {false, 1}, {true, 1}, {true, 3}}) {
            QCOMPARE(deck.record(puzzle(), solved), days);
            today = today.addDays(days);
        }
    }

    void eachVersionOfTheFileOpensWhole_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("due");
        QTest::newRow("1") << "puzzles-1.ini" << 5;
        QTest::newRow("2") << "puzzles-2.ini" << 4;
    }

    void eachVersionOfTheFileOpensWhole()
    {
        QFETCH(QString, file);
        QFETCH(int, due);
        const Home home;
        writeAll(home.folders.puzzlesFile(), readAll(samplePath(file)));
        for (const int solved : {0, 1}) {
            Copy copy(home);
            PuzzleDeck deck(copy.storage, [] { return QDate(2027, 1, 1).startOfDay(); });
            deck.load();
            deck.flush();
            QCOMPARE(deck.puzzles().size(), 5U);
            QCOMPARE(std::ssize(deck.due()), due - solved);
            QVERIFY(deck.due().front().skills == Skills());
            QCOMPARE(deck.record(deck.due().front(), true), 1);
            deck.flush();
            QCOMPARE(copy.notices, QStringList());
        }
    }

    void anyMoveThatIsAsGoodSolvesIt()
    {
        Puzzle flat = puzzle();
        flat.setup.start = positionOf({".XXXXXXXX.", ".XXXXXXXX.", ".XXXXXXXX."}, "OIIIII");
        flat.setup.rules.hold = false;
        flat.answer = Move{{PieceType::O, Orientation::North, 1, 3}};
        QVERIFY(flat.judge(flat.answer->piece, Spin::None).good());
        QVERIFY(
            flat.judge({PieceType::O, Orientation::North, 7, 3}, Spin::None).good()); // its mirror
        QVERIFY(!flat.judge({PieceType::O, Orientation::North, 0, 3}, Spin::None).good());
    }

    void aGameIsReviewedOnlyOnce()
    {
        ReviewStore store;
        const GameLog log = mashKeys(setupOf("marathon"), 3, 2000);
        const auto findings = store.review(log, {.gradeAll = false});
        QVERIFY(findings != nullptr && !findings->placements.empty());
        QCOMPARE(store.review(log, {.gradeAll = false}), findings);

        int early = 0;
        const auto graded = store.review(log, {.firstFinding = [&](const Review &rough) {
                                             early += int(rough.moments == findings->moments);
                                         }});
        QCOMPARE(early, 1);
        QVERIFY(graded != findings && graded->moments == findings->moments);
        QCOMPARE(store.review(log, {}), graded);
        QCOMPARE(store.review(log, {.gradeAll = false}), graded);
        QVERIFY(store.review(mashKeys(setupOf("marathon"), 4, 500), {.gradeAll = false}) != graded);
    }
};

QUADWELL_SUITE(PuzzlesTest)
#include "puzzles_test.moc"
