#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

class MatchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_match = Match(setupOf("two-player"));
        m_events.clear();
        m_match.advanceTo(0, m_events);
    }

    void bothSeatsGetTheSamePiecesAndEachRoundNewOnes()
    {
        const PieceQueue first = m_match.game(0).position().queue;
        QVERIFY(first == m_match.game(1).position().queue);
        loseRound(0);
        awaitRound();
        QVERIFY(m_match.game(0).position() == m_match.game(1).position());
        QVERIFY(m_match.game(0).position().queue != first);
    }

    void anAttackReachesTheOtherSeat()
    {
        Setup setup = setupOf("two-player");
        setup.start = positionOf(std::vector<std::string>(5, "XXXXX.XXXX"), "I");
        m_match = Match(setup);
        tap(1, Button::Clockwise);
        tap(1, Button::HardDrop);
        QCOMPARE(std::ranges::find_if(m_events, &Event::is<Event::Attacked>)->seat, 1);
        QCOMPARE(m_match.game(0).position().garbage.waitingRows(), 4);
        QCOMPARE(m_match.game(1).position().garbage.waitingRows(), 0);
        tap(0, Button::HardDrop);
        QCOMPARE(m_match.game(0).board().height(), 10);
    }

    void firstToThreeRounds()
    {
        for (const int loser : {0, 1, 1, 0}) {
            loseRound(loser);
            QVERIFY(m_match.betweenRounds() && m_match.winner() == 1 - loser);
            awaitRound();
            QVERIFY(!m_match.winner());
            QCOMPARE(m_match.game(loser).board().height(), 0);
        }
        loseRound(0);
        QVERIFY(m_match.over() && m_match.winner() == 1);
        QCOMPARE(m_match.wins(0), 2);
        QCOMPARE(m_match.wins(1), 3);
        QCOMPARE(m_match.nextDeadline(), kNever);
        QVERIFY(std::ranges::is_sorted(m_events, {}, &Event::time));
    }

    void losingTogetherIsADraw()
    {
        while (!m_match.betweenRounds())
            m_match.advanceTo(m_match.nextDeadline(), m_events);
        QVERIFY(!m_match.winner());
        QCOMPARE(m_match.wins(0) + m_match.wins(1), 0);
    }

    void theBreakFreezesBoardsButFollowsKeys()
    {
        loseRound(0);
        const Game survivor = m_match.game(1);
        tap(1, Button::HardDrop);
        m_match.apply({m_match.time() + 1500, 1, KeyChange{Button::Left, true}}, m_events);
        QVERIFY(m_match.game(1) == survivor);
        awaitRound();
        m_match.advanceTo(m_match.time() + 150, m_events);
        QCOMPARE(m_match.game(1).piece()->bottomLeft().x, 0);
    }

    void resigningGivesUpTheMatchAtAnyTime()
    {
        loseRound(0);
        tap(1, Button::Resign);
        QVERIFY(m_match.over() && m_match.winner() == 0 && !m_match.betweenRounds());
    }

    void anAbsentSeatIsIgnored()
    {
        const Match before = m_match;
        tap(2, Button::HardDrop);
        QVERIFY(m_match == before);
    }

private:
    void tap(int seat, Button button)
    {
        for (const bool down : {true, false})
            m_match.apply(
                {m_match.time(), static_cast<std::uint8_t>(seat), KeyChange{button, down}},
                m_events);
    }

    void loseRound(int seat)
    {
        while (!m_match.game(seat).over())
            tap(seat, Button::HardDrop);
    }

    void awaitRound()
    {
        while (m_match.betweenRounds() || !m_match.game().piece())
            m_match.advanceTo(m_match.nextDeadline(), m_events);
    }

    Match m_match;
    Events m_events;
};

QUADWELL_SUITE(MatchTest)
#include "match_test.moc"
