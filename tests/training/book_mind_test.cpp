#include "engine/bot/clock_duel.h"
#include "engine/bot/duel.h"
#include "engine/modes/ladder.h"
#include "engine/training/book_mind.h"
#include "engine/training/opener_book.h"
#include "tests/support/suite.h"

#include <set>

using namespace quadwell;
using namespace quadwell::test;

class BookMindTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theOpenerExpertPlaysFromTheBookEvenOverGarbage()
    {
        const BotLevel level = botLevelOf(occupantOf(rungOf("quill")));
        std::set<std::string> openers;
        int payOffs = 0;
        constexpr int games = 12;
        for (int seed = 0; seed < games; ++seed) {
            Match match(Setup::of(*findMode("versus"), {}, seed));
            Events events;
            match.advanceTo(0, events);
            std::vector<Placed> placed;
            for (int piece = 0; piece < 22; ++piece) {
                if (piece == 3 && seed % 2 == 1)
                    match.apply({0, 0, Garbage::Attack{2, 4}}, events);
                const View view = View::of(match.game());
                const Move move = chooseWithBook(level, view, Aim::Versus, reachableMoves(view, {}),
                                                 luckOf(match, 0))
                                      .value();
                events.clear();
                match.apply({0, 0, Placement{move.piece, move.spin}}, events);
                placed.push_back({move.piece, move.spin, firstOf<Event::Locked>(events)->rows,
                                  piece > 3 && seed % 2 == 1 ? 2 : 0});
            }
            const std::optional<OpenerMatch> found = findOpener(openerBook(), placed);
            if (found)
                openers.insert(found->opener->id);
            payOffs += int((found && found->payOff) || match.game().tally().perfectClears > 0);
        }
        QCOMPARE_GE(openers.size(), 7U);
        QCOMPARE_GE(payOffs, games - 1);
    }

    void otherStylesLeaveTheBookShut()
    {
        const View view = TurnGame(1).view();
        const std::vector<Move> moves = reachableMoves(view, {});
        const BotLevel level = botLevelOf(occupantOf(rungOf("mason")));
        QVERIFY(chooseWithBook(level, view, Aim::Versus, moves, {1})
                == chooseMove(level, view, Aim::Versus, moves, {1}));
    }
};

QUADWELL_SUITE(BookMindTest)
#include "book_mind_test.moc"
