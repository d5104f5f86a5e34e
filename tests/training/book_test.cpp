#include "engine/training/dealer.h"
#include "engine/training/opener_book.h"
#include "engine/training/plain_keys.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"
#include "tests/training/student.h"

using namespace quadwell;
using namespace quadwell::test;

namespace {

const std::vector<Placed> kTki{{{PieceType::I, Orientation::North, 4, 0}},
                               {{PieceType::L, Orientation::East, 0, 1}},
                               {{PieceType::O, Orientation::North, 8, 0}},
                               {{PieceType::S, Orientation::East, 6, 1}},
                               {{PieceType::Z, Orientation::North, 4, 1}},
                               {{PieceType::J, Orientation::South, 4, 3}},
                               {{PieceType::T, Orientation::South, 2, 1}, Spin::Full, 0b11}};

} // namespace

class BookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBagToBuildFromMemoryFitsThePictureOnOneSide()
    {
        const Opener &opener = *bookOpener("dt-cannon");
        const auto sides = std::make_shared<Routes>(1, opener.routes.front());
        addMirrors(*sides);
        const auto countOthers = [&](Fit fit) {
            int others = 0;
            for (int seed = 0; seed < 20; ++seed) {
                const Position dealt = dealOpener(opener, seed, fit).value().position();
                others += int(!DrillAttempt::along(sides, 0, dealt));
            }
            return others;
        };
        QCOMPARE(countOthers(Fit::AsDrawnOrMirrored), 0);
        QCOMPARE_GT(countOthers(Fit::Any), 0);
    }

    void everyOpenerPaysOffInARealGame_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<std::vector<int>>("spins");
        QTest::addColumn<int>("firstBags");
        // The counts are the published ones for the first drawing.
        const auto row = [](const char *id, const std::vector<int> &spins, int firstBags) {
            QTest::newRow(id) << id << spins << firstBags;
        };
        row("tki", {2}, 3360);
        row("perfect-clear", {}, 3036);
        row("dt-cannon", {2, 3}, 4704);
        row("mko", {2}, 2184);
        row("albatross", {2, 3}, 3612);
        row("hachispin", {1, 3}, 3416);
        row("pelican", {2}, 2940);
        row("number-one", {2}, 1436);
        row("grace-system", {}, 1160);
        row("sdpc", {1, 2}, 3780);
        row("mountainous-2", {3}, 5040);
        row("mountainous-1", {3}, 2688);
        row("honey-cup", {3}, 2688);
        row("stray-cannon", {3}, 4536);
        row("gamushiro", {3}, 5040);
        row("bt-cannon", {2, 3}, 5040);
        QCOMPARE(openerBook().size(), 16U);
    }

    void everyOpenerPaysOffInARealGame()
    {
        QFETCH(const QString, id);
        const Opener &opener = *bookOpener(id);
        QTEST(opener.spins(), "spins");
        const Opener first{.routes = std::get<Routes>(routesThrough({opener.drawings.front()}))};
        QTEST(int(firstBagOdds(first)->solved), "firstBags");
        QVERIFY(firstBagOdds(opener)->solved >= firstBagOdds(first)->solved);
        QCOMPARE(textOf(opener).count(". "), 1);
        for (const std::uint64_t seed : {1, 2}) {
            Student student{dealOpener(opener, seed, seed == 1 ? Fit::AsDrawn : Fit::Any).value()};
            QVERIFY(student.finish());
            std::vector<int> spins;
            for (const Clear &clear : student.clears) {
                if (clear.spin == Spin::Full && opener.clearLines == 0)
                    spins.push_back(clear.lines);
            }
            QTEST(spins, "spins");
            QCOMPARE(student.clears.back().perfect, opener.clearLines > 0);

            const OpenerMatch match = findOpener(openerBook(), student.placed).value();
            QCOMPARE(match.opener->id, opener.id);
            QCOMPARE(match.placements.size(), student.placed.size());
            QVERIFY(student.placed[match.payOff.value()].rows != 0);
        }
    }

    void everyDrawingIsOnARouteThatBagsCanBuild()
    {
        for (const Opener &opener : openerBook()) {
            for (std::size_t i = 0; i < opener.drawings.size(); ++i) {
                std::vector<Board> line{opener.drawings[i]};
                for (std::size_t earlier = i; earlier-- > 0;) {
                    if (remainderOf(opener.drawings[earlier]) == greyOf(line.front()))
                        line.insert(line.begin(), opener.drawings[earlier]);
                }
                const Route route = std::get<Routes>(routesThrough(line)).front();
                const QByteArray name = opener.id.c_str() + QByteArray::number(int(i));
                QVERIFY2(route.start.height() == 0, name);
                Random random{1};
                const Supply bags{Pattern::after({}, kWholeBag, 28).draw(random)};
                QVERIFY2(finishRoute(route, 0, bags, 1).order, name);
            }
        }
    }

    void theKeysThatAreShownMakeEachMove()
    {
        for (const Opener &opener : openerBook()) {
            Student student{dealOpener(opener, 3, Fit::Any).value()};
            while (!student.attempt.done()) {
                if (student.attempt.nextMove().hold)
                    QVERIFY(!student.tap({Button::Hold}));
                const Move move = student.attempt.nextMove();
                const std::vector<FinesseKey> keys = plainKeysTo(View::of(student.game()), move);
                std::vector<Button> taps;
                for (const FinesseKey key : keys)
                    taps.insert(taps.end(), key.toWall ? kRows : 1, key.button);
                QVERIFY2(!taps.empty() && !student.tap(taps), opener.id.c_str());
                QVERIFY(student.placed.back().piece.sameCells(move.piece));
                if (opener.id == "tki" && move.spin == Spin::Full)
                    QCOMPARE(keys[keys.size() - 3], (FinesseKey{Button::SoftDrop, true}));
            }
        }
    }

    void aTuckInMidAirIsNotShownAsAHeldKey()
    {
        Game game({.gravity = false}, {},
                  positionOf({"XX........", "..........", "..........", "XX........"}, "O"));
        Events events;
        game.advanceTo(0, events);
        const Piece tucked{PieceType::O, Orientation::North, 0, 1};
        for (const FinesseKey key : plainKeysTo(View::of(game), {tucked})) {
            for (int i = 0; i < (key.toWall ? kRows : 1); ++i)
                game.tap(key.button, events);
        }
        QVERIFY(firstOf<Event::Locked>(events)->piece.sameCells(tucked));
    }

    void countsTheSecondBagOfAPerfectClear()
    {
        QCOMPARE(secondBagOdds(*bookOpener("perfect-clear")), (Odds{711, 840}));
        QCOMPARE(secondBagOdds(*bookOpener("grace-system")), (Odds{744, 840}));
    }

    void countingCanBeStopped()
    {
        const std::stop_source source;
        std::stop_source(source).request_stop();
        QVERIFY(!firstBagOdds(*bookOpener("tki"), {.stop = source.get_token()}));
    }

    void namesAnOpenerUnderGarbageAndOnEitherSide()
    {
        const OpenerMatch plain = findOpener(openerBook(), kTki).value();
        QCOMPARE(plain.opener->id, "tki");
        QVERIFY(!plain.mirrored);
        QCOMPARE(plain.payOff, 6);

        std::vector<Placed> raised = kTki;
        for (Placed &placed : std::span(raised).subspan(3))
            placed = {placed.piece.moved(0, 4), placed.spin, placed.rows << 4, 4};
        QCOMPARE(findOpener(openerBook(), raised)->placements, plain.placements);

        Opener mirror = *bookOpener("tki");
        std::erase_if(mirror.routes, [](const Route &route) { return !route.mirrored; });
        Student student{dealOpener(mirror, 1, Fit::AsDrawn).value()};
        QVERIFY(student.finish());
        QVERIFY(findOpener(openerBook(), student.placed)->mirrored);
    }

    void toleratesAPiecePutAside()
    {
        std::vector<Placed> game = kTki;
        game[5] = {{PieceType::J, Orientation::South, 8, 3}};
        const OpenerMatch spun = findOpener(openerBook(), game).value();
        QCOMPARE(spun.opener->id, "tki");
        QCOMPARE(spun.payOff, 6);

        game = kTki;
        game.back() = {{PieceType::O, Orientation::North, 8, 2}};
        const OpenerMatch waiting = findOpener(openerBook(), game).value();
        QCOMPARE(waiting.placements, (std::vector{0, 1, 2, 3, 4, 5}));
        QVERIFY(!waiting.payOff);
    }

    void followsAContinuationOfThePlayersOwn()
    {
        Student student{dealOpener(*bookOpener("dt-cannon"), 1, Fit::AsDrawn).value()};
        QVERIFY(student.finish());
        std::vector<Placed> game = student.placed;
        game.insert(game.end() - 1, 3, {{PieceType::O, Orientation::North, 8, 12}});
        game.push_back({{PieceType::I, Orientation::North, 4, 12}});
        const OpenerMatch match = findOpener(openerBook(), game).value();
        QCOMPARE(match.payOff, int(game.size()) - 2);
        QCOMPARE(match.placements.size(), game.size() - 1);
    }

    void namesNoOpenerInOtherPlay()
    {
        QVERIFY(!findOpener(openerBook(), {}));
        QVERIFY(!findOpener(openerBook(), std::span(kTki).first(5)));
        std::vector<Placed> shifted = kTki;
        shifted[0].piece.y = 5;
        shifted[1].piece.y = 8;
        QVERIFY(!findOpener(openerBook(), shifted));
    }
};

QUADWELL_SUITE(BookTest)
#include "book_test.moc"
