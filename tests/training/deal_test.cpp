#include "engine/rules/names.h"
#include "engine/training/board_edits.h"
#include "engine/training/clear_question.h"
#include "engine/training/exercise.h"
#include "engine/training/position_shelf.h"
#include "engine/training/practice_pages.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <set>

using namespace quadwell;
using namespace quadwell::test;

namespace {

Game gameAt(const Position &position)
{
    Game game(practiceSetup(position).rules, {}, position);
    Events ignored;
    game.advanceTo(0, ignored);
    return game;
}

} // namespace

class DealTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// What may come is exactly the pattern's queues that begin with all that has been in view.
    void theUnseenPiecesFollowThePattern()
    {
        const std::string text = "[SZT]!,*p5,[IO]p2";
        const Pattern pattern = std::get<Pattern>(Pattern::parse(text));
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            Random random{seed};
            Deal deal = std::get<Deal>(Deal::draw(text, random));
            const Position start = deal.dealInto(Position::fresh(Randomizer::Bag, seed));
            Game game = gameAt(start);
            Events events;
            game.tap(seed == 0 ? Button::HardDrop : Button::Hold, events);
            const Queue seen(start.queue.upcoming.begin(), start.queue.upcoming.begin() + 7);

            std::set<Queue> expected;
            for (std::uint64_t i = 0; i < pattern.size(); ++i) {
                const Queue queue = pattern.queue(i);
                if (std::equal(seen.begin(), seen.end(), queue.begin()))
                    expected.emplace(queue.begin() + 1, queue.end());
            }
            std::set<Queue> found;
            const Pattern ahead = deal.ahead(game).cut(pattern.length() - 1);
            for (std::uint64_t i = 0; i < ahead.size(); ++i)
                found.insert(ahead.queue(i));
            QCOMPARE(found.size(), 6U);
            QVERIFY(found == expected);
        }
    }

    void typedPiecesAreKnownBeyondThePreviews()
    {
        const Queue typed = *parsePieces("IIOOOOOOOO");
        Deal deal = Deal::exactly(typed);
        const Game game = gameAt(deal.dealInto(Position::fresh(Randomizer::Bag, 1)));
        QVERIFY(deal.known(game) == typed);
        const auto ways = ClearQuestion(game, deal).findWays({});
        QVERIFY(std::ranges::any_of(ways, [](const auto &way) { return way.moves.size() == 10; }));
    }

    void tooManyQueuesAreRefusedAtOnce()
    {
        Random random;
        Deal deal = std::get<Deal>(Deal::draw("***********", random));
        const Game game =
            gameAt(deal.dealInto(positionOf({"X.........", "X.........", "XX........"}, "")));
        QVERIFY(ClearQuestion(game, deal).obstacle() == ClearQuestion::Obstacle::TooManyQueues);
    }

    void aMirrorTwiceChangesNothing()
    {
        Random random;
        Deal deal = std::get<Deal>(Deal::draw("j,[^Sl]p3", random));
        const Position position = deal.dealInto(positionOf({"JSS.....XT"}, ""));
        QCOMPARE(deal.mirrored().text(), "l,[^Zj]p3");
        QCOMPARE(mirrorOf(position).board, boardOf({"TX.....ZZL"}));
        QVERIFY(mirrorOf(mirrorOf(position)) == position);
        QVERIFY(deal.mirrored().known(gameAt(mirrorOf(position)))
                == View::of(gameAt(mirrorOf(position))).queue);
    }

    void mirrorSwapsAlternativesButNotComments()
    {
        Random random;
        const Deal deal = std::get<Deal>(Deal::draw("J,S # last;L,T", random));
        QCOMPARE(deal.mirrored().text(), "L,Z # last;J,T");
    }

    void noRowPushesTheStackOutOfTheWell()
    {
        const Board tall = boardOf(std::vector<std::string>(kVisibleRows - 1, "X........."));
        const Board full = withRowAdded(tall, 3, 5).value();
        QCOMPARE(full.row(3), kFullRow ^ 1 << 5);
        QVERIFY(!withRowAdded(full, 0, 5));
        QCOMPARE(withRowRemoved(full, 3), tall);
    }

    void storedPositionsOpen()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(QUADWELL_SOURCE_DIR "/tests/training/data/positions.ini",
                            folder.filePath("settings.ini")));
        Preferences preferences(folder.filePath("settings.ini"));
        const QList<SavedPosition> saved = PositionShelf(preferences).positions();
        QCOMPARE(saved.size(), 1);
        QCOMPARE(saved[0].name, "Well, 井");
        const PracticeStep step =
            stepAt(*decodeFumen(saved[0].fumen), 0, {}, saved[0].pattern.toStdString());
        QCOMPARE(step.position.board, boardOf({"XXXXX.XXXX", "XXXXX.XXXX"}));
        QCOMPARE(step.deal.text(), "I,*p4");
    }
};

QUADWELL_SUITE(DealTest)
#include "deal_test.moc"
