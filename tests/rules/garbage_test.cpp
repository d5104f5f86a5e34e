#include "tests/rules/rig.h"
#include "tests/support/suite.h"

#include <set>

using namespace quadwell;
using namespace quadwell::test;

namespace {

Rig underAttack(const QString &queue, const QString &board, std::vector<Garbage::Attack> attacks)
{
    Position position = positionFrom(queue, board);
    position.garbage.waiting = std::move(attacks);
    return {position, {}};
}

} // namespace

class GarbageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void entersOldestFirstAfterALockWithoutLines()
    {
        Rig rig = underAttack("I", "", {{2, 0}, {1, 9}});
        QCOMPARE(rig.play("@5000").board(), "");
        QCOMPARE(rig.play("hard").board(), "...IIII... .XXXXXXXXX .XXXXXXXXX XXXXXXXXX.");
    }

    void atMostTenRowsEnterAtOnce()
    {
        Rig rig = underAttack("II", "", {{7, 0}, {6, 1}});
        QCOMPARE(rig.play("hard").game.board().height(), 11);
        QCOMPARE(rig.game.position().garbage.waitingRows(), 3);
        QCOMPARE(rig.play("hard").game.board().height(), 15);
    }

    void anAttackCancelsTheOldestRowsFirst()
    {
        const QString well = rows(5, "XXXXXXXXX.");
        Rig rig = underAttack("I", well, {{3, 0}, {3, 1}});
        QCOMPARE(rig.play("cw right*4 hard").board(), "XXXXXXXXX.");
        QVERIFY(rig.game.position().garbage.waiting == (std::vector<Garbage::Attack>{{2, 1}}));
        QVERIFY(rig.all<Event::Attacked>().empty());

        rig = underAttack("I", well, {{1, 0}});
        QCOMPARE(rig.play("cw right*4 hard").all<Event::Attacked>().at(0).rows, 3);
    }

    void topOutNeedsACellAboveTheMatrix()
    {
        const QString tower = rows(38, "X.........");
        QVERIFY(!underAttack("O", tower, {{2, 5}}).play("hard").game.over());
        QVERIFY(underAttack("O", tower, {{3, 5}}).play("hard").game.status() == Status::Lost);
    }

    void holesUseEveryColumnAndLeaveThePiecesAlone()
    {
        Rig quiet("");
        Rig attacked("");
        std::set<int> holes;
        for (int i = 0; i < 100; ++i) {
            attacked.game.receiveAttack(1);
            holes.insert(attacked.game.position().garbage.waiting.back().hole);
        }
        QVERIFY(holes == (std::set{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
        QVERIFY(quiet.game.position().queue == attacked.game.position().queue);
    }
};

QUADWELL_SUITE(GarbageTest)
#include "garbage_test.moc"
