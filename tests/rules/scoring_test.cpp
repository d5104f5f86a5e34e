#include "tests/rules/rig.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

class ScoringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void clears_data()
    {
        QTest::addColumn<Clear>("clear");
        QTest::addColumn<int>("points");
        QTest::addColumn<int>("attack");
        using enum Spin;
        QTest::newRow("nothing") << Clear{} << 0 << 0;
        QTest::newRow("single") << Clear{1} << 100 << 0;
        QTest::newRow("double") << Clear{2} << 300 << 1;
        QTest::newRow("triple") << Clear{3} << 500 << 2;
        QTest::newRow("quad") << Clear{4} << 800 << 4;
        QTest::newRow("mini") << Clear{0, Mini} << 100 << 0;
        QTest::newRow("mini single") << Clear{1, Mini} << 200 << 0;
        QTest::newRow("mini double") << Clear{2, Mini} << 400 << 1;
        QTest::newRow("spin") << Clear{0, Full} << 400 << 0;
        QTest::newRow("spin single") << Clear{1, Full} << 800 << 2;
        QTest::newRow("spin double") << Clear{2, Full} << 1200 << 4;
        QTest::newRow("spin triple") << Clear{3, Full} << 1600 << 6;
        QTest::newRow("second quad") << Clear{4, None, true} << 1200 << 5;
        QTest::newRow("second mini") << Clear{1, Mini, true} << 300 << 1;
        QTest::newRow("second spin, combo") << Clear{2, Full, true, 4} << 2000 << 7;
        QTest::newRow("perfect single") << Clear{1, None, false, 0, true} << 900 << 10;
        QTest::newRow("perfect double") << Clear{2, None, false, 0, true} << 1500 << 10;
        QTest::newRow("perfect triple") << Clear{3, None, false, 0, true} << 2300 << 10;
        QTest::newRow("perfect quad") << Clear{4, None, false, 0, true} << 2800 << 10;
        QTest::newRow("perfect second spin") << Clear{2, Full, true, 0, true} << 3000 << 10;
        QTest::newRow("everything") << Clear{4, None, true, 1, true} << 4450 << 10;
    }

    void clears()
    {
        QFETCH(Clear, clear);
        QFETCH(int, points);
        QCOMPARE(Scoring().pointsFor(clear, 1, 1 + 1), points);
        QCOMPARE(Scoring().pointsFor(clear, 23, 23 + 1), 23 * points);
        QTEST(AttackTable().rowsFor(clear), "attack");
    }

    void combos()
    {
        Chain chain;
        int combo = 0;
        for (const int attack : {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5}) {
            const Clear clear = judgeLock(chain, 1, Spin::None, false);
            QCOMPARE(AttackTable().rowsFor(clear), attack);
            QCOMPARE(Scoring().pointsFor(clear, 2, 2 + 1), 200 + 100 * combo++);
        }
        QCOMPARE(judgeLock(chain, 0, Spin::Full, false).combo, 0);
        QCOMPARE(judgeLock(chain, 1, Spin::None, false).combo, 0);
    }

    void onlyAnEasyClearBreaksBackToBack()
    {
        Chain chain;
        const auto bonus = [&](int lines, Spin spin = Spin::None) {
            return judgeLock(chain, lines, spin, false).backToBack;
        };
        QVERIFY(!bonus(0, Spin::Full));
        QVERIFY(!bonus(4));
        QVERIFY(!bonus(0));
        QVERIFY(!bonus(0, Spin::Mini));
        QVERIFY(bonus(1, Spin::Mini));
        QVERIFY(bonus(4));
        QVERIFY(!bonus(3));
        QVERIFY(!bonus(2, Spin::Full));
    }

    void twoQuadsInPlay()
    {
        Rig rig("II", rows(8, "XXXXXXXXX."), {.startLevel = 2});
        rig.play("cw right*4 hard cw right*4 hard");
        QCOMPARE(rig.game.tally().score, 1600 + 8900 + 2 * 2 * 17);
        QCOMPARE(rig.game.tally().attack, 14);
        QCOMPARE(rig.game.tally().perfectClears, 1);
        QCOMPARE(rig.board(), "");
    }

    void aClearScoresAtTheLevelBeforeIt()
    {
        Position position = positionFrom("I", "X......... XXX....XXX");
        position.tally.lines = 9;
        Rig rig(position, {.startLevel = 5});
        rig.play("hard");
        QCOMPARE(rig.game.tally().score, 500 + 2 * 19);
        QCOMPARE(rig.all<Event::LevelUp>().at(0).level, 6);
    }

    void dropsScoreByTheRowAtAnyLevel()
    {
        Rig rig("O", "", {.startLevel = 2});
        QCOMPARE(rig.play("@793").game.tally().score, 0);
        QCOMPARE(rig.play("soft*3").game.tally().score, 3);
        QCOMPARE(rig.play("hard").game.tally().score, 3 + 2 * 15);
    }

    void rowsAboveAClearMoveDownIntact()
    {
        Rig rig("I", "S......... XXXXXXXXX. ZZ.ZZZZZZ. XXXXXXXXX. XXXXXXXXX.");
        rig.play("cw right*4 hard");
        QCOMPARE(rig.board(), "S......... ZZ.ZZZZZZI");
        QCOMPARE(rig.all<Event::Locked>().at(0).rows, 0b1011U);
    }

    void rowsThatWereFullAlreadyGoUncredited()
    {
        const QString board = "XXXX..XXXX XXXXXXXXXX XXXXXXXXXX XXXXXXXXXX";
        Rig rig("O", board);
        QCOMPARE(rig.play("hard").board(), "....OO....");
        QCOMPARE(rig.all<Event::Locked>().at(0).clear.lines, 1);
        QCOMPARE(rig.game.tally().score, 100 + 2 * 16);
        QCOMPARE(
            Rig("O", board, {.scoring = {.creditsFullRows = true}}).play("hard").game.tally().lines,
            4);
    }
};

QUADWELL_SUITE(ScoringTest)
#include "scoring_test.moc"
