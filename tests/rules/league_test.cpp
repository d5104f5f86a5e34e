#include "engine/modes/rule_sets.h"
#include "engine/rules/finesse.h"
#include "engine/rules/names.h"
#include "tests/rules/rig.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace quadwell;
using namespace quadwell::test;

namespace {

constexpr const AttackTable &kAttack = kLeagueRules.attack;

} // namespace

class LeagueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void attackAgreesWithAnOutsideEngine()
    {
        QUADWELL_SKIP_WITHOUT_SHARED_DIR();
        const auto cases = readSharedCases("league/attack.jsonl");
        for (const QJsonObject &sequence : cases) {
            Chain chain;
            QJsonArray totals;
            QJsonArray splits;
            for (const auto &entry : sequence["clears"].toArray()) {
                const QJsonObject lock = entry.toObject();
                const Spin spin = parseSpin(lock["spin"].toString().toStdString()).value();
                const Clear clear = judgeLock(chain, lock["lines"].toInt(), spin,
                                              lock["perfect"].toBool(), kAttack);
                QJsonArray split;
                for (const int rows : kAttack.packetsFor(clear)) {
                    if (rows > 0)
                        split.append(rows);
                }
                totals.append(kAttack.rowsFor(clear));
                splits.append(split);
            }
            QVERIFY2(sequence["attack"] == totals && sequence["packets"] == splits,
                     qPrintable(sequence["id"].toString()));
        }
    }

    void combosMultiply()
    {
        QCOMPARE(kAttack.rowsFor({.lines = 4, .combo = 2}), 6);
        QCOMPARE(kAttack.rowsFor({.lines = 2, .spin = Spin::Full, .backToBack = true, .combo = 1}),
                 6);
        for (const auto &[combo, rows] :
             {std::pair{1, 0}, {2, 1}, {5, 1}, {6, 2}, {15, 2}, {16, 3}})
            QCOMPARE(kAttack.rowsFor({.lines = 1, .combo = combo}), rows);
    }

    void aBrokenChainSurgesInThreeParts()
    {
        const auto breaking = [](int length) {
            Chain chain;
            for (int i = 0; i < length; ++i) {
                judgeLock(chain, 1, Spin::Mini, false, kAttack);
                judgeLock(chain, 0, Spin::None, false, kAttack);
            }
            return kAttack.packetsFor(judgeLock(chain, 2, Spin::None, false, kAttack));
        };
        QCOMPARE(breaking(4), (Packets{0, 0, 0, 1, 0}));
        QCOMPARE(breaking(5), (Packets{1, 1, 2, 1, 0}));
        QCOMPARE(breaking(6), (Packets{2, 2, 1, 1, 0}));
    }

    void attacksGrowAfterThreeMinutes()
    {
        QCOMPARE(kAttack.rowsFor({.lines = 4}, 180'000), 4);
        QCOMPARE(kAttack.rowsFor({.lines = 4}, 211'250), 4);
        QCOMPARE(kAttack.rowsFor({.lines = 4}, 211'267), 5);
        QCOMPARE(kAttack.packetsFor({.lines = 4, .perfect = true}, 240'000),
                 (Packets{0, 0, 0, 5, 7}));
    }

    void aQuadThroughGarbageSendsOneMore()
    {
        for (const auto &[row, sent] : {std::pair{"XXXXXXXXX.", 5}, {"IIIIOOLLL.", 4}}) {
            Rig rig("I", "X......... " + rows(4, row), kLeagueRules);
            QCOMPARE(rig.play("cw right*4 hard").all<Event::Attacked>().at(0).rows, sent);
        }
    }

    void garbageTravelsAndThenEntersEightRowsAtATime()
    {
        Rig rig("OOOO", {}, kLeagueRules);
        rig.game.receiveAttack(11);
        QVERIFY(rig.play("@332 left*4 hard").all<Event::GarbageRose>().empty());
        rig.play("@333 right*4 hard hard");
        QVERIFY(rig.all<Event::GarbageRose>() == (std::vector<Event::GarbageRose>{{8}, {3}}));
        QCOMPARE(rig.game.board().row(0), rig.game.board().row(10));
    }

    void theOpenerCancelsDouble()
    {
        for (const auto &[placed, left] : {std::pair{13, 2}, {14, 6}}) {
            Position position = positionFrom("I", "X......... " + rows(4, "IIIIOOLLL."));
            position.tally.pieces = placed;
            Rig rig(position, kLeagueRules);
            rig.game.receiveAttack(10);
            QVERIFY(rig.play("cw right*4 hard").all<Event::Attacked>().empty());
            QCOMPARE(rig.game.position().garbage.waitingRows(), left);
        }
    }

    void aWedgedPieceSpins()
    {
        const auto spinUnder = [](const Rules &rules) {
            Position position = positionFrom("S", "XXX..XXXXX XXX..XXXXX XX...XXXXX");

            position.piece = pieceFrom("S east 3,1");
            Rig rig(position, rules);
            const Clear clear = rig.play("cw hard").all<Event::Locked>().at(0).clear;
            return std::pair(clear.spin, rig.game.tally().tSpins);
        };
        QCOMPARE(spinUnder(kLeagueRules), std::pair(Spin::Mini, 0));
        QCOMPARE(spinUnder({}), std::pair(Spin::None, 0));
    }

    void aPieceStartsHighAndFallsFasterAfterTwoMinutes()
    {
        Rig rig("T", {}, kLeagueRules);
        QCOMPARE(describe(rig.piece()), "T north 4,21");
        QCOMPARE(rig.play("@1000").times<Event::Fell>(), "34 867");
        QCOMPARE(kLeagueRules.microsecondsPerRow(1, 120'000), 833'333);
        QCOMPARE(kLeagueRules.microsecondsPerRow(1, 180'000), 72'463);
        QCOMPARE(kLeagueRules.levelAt(100, 0), 1);
    }

    void theRampDoesNotDependOnHowTimeIsStepped()
    {
        Rig once(positionFrom("T", {}), kLeagueRules, {}, 118'500);
        Rig often = once;
        once.play("@150000");
        for (Millis time = 118'500; time <= 150'000; time += 7)
            often.game.advanceTo(time, often.events);
        QVERIFY(once.game.tally().pieces > 1 && once.game == often.game
                && once.events == often.events);
    }

    void onlyAClearSavesABlockedSpawn()
    {
        const QString tower = rows(22, "...XXXX...") + "XXXXXXXXX.";
        Position position = positionFrom("T", tower);
        position.piece = pieceFrom("I west 9,1");
        QCOMPARE(describe(Rig(position, kLeagueRules).play("hard").piece()), "T north 4,22");
        position.piece = pieceFrom("I west 8,2");
        QCOMPARE(Rig(position, kLeagueRules).play("hard").game.status(), Status::Lost);
    }

    void aLockAboveTheWellDoesNotLose()
    {
        Rig rig("OO", rows(20, "XX........"), kLeagueRules);
        QCOMPARE(rig.play("left*4 hard").game.status(), Status::Playing);
    }

    void everyCellShiftedCountsTowardTheLock()
    {
        Rig rig("O", {}, kLeagueRules, {.das = 0, .arr = 0, .softDropFactor = 0});
        QCOMPARE(rig.play("soft +left @1 -left +right @2 -right").game.tally().pieces, 0);
        QCOMPARE(rig.play("+left @3").game.tally().pieces, 1);
    }

    void aHalfTurnIsOneKeyOfFinesse()
    {
        QCOMPARE(shortestKeys(pieceFrom("T south 4,1"), Rotation::SrsPlus).size(), 1U);
        QCOMPARE(Rig("T", {}, kLeagueRules).play("half hard").game.tally().faults, 0);
        QCOMPARE(Rig("T", {}, kLeagueRules).play("cw cw hard").game.tally().faults, 1);
    }

    void aGuidedPieceMovesOnlyAsTold()
    {
        Rig rig("T", {}, kLeagueRules, {.guided = true});
        rig.game.guide(pieceFrom("T east 1,1"), Spin::None, rig.events);
        rig.game.guide(pieceFrom("T west 0,1"), Spin::None, rig.events);
        rig.game.guide(pieceFrom("S east 5,5"), Spin::None, rig.events);
        QCOMPARE(describe(rig.play("@60000").piece()), "T east 1,1");
        QCOMPARE(rig.all<Event::Turned>().size(), 1U);
    }
};

QUADWELL_SUITE(LeagueTest)
#include "league_test.moc"
