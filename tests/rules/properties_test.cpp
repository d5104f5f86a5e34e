#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <bit>

using namespace quadwell;
using namespace quadwell::test;

namespace {

constexpr int kSeeds = 12;

/// Seeded rules and handling, and a stack of nearly full rows so that mashing clears some.
Setup variedSetup(const char *mode, int seed)
{
    Random random{static_cast<std::uint64_t>(seed)};
    Setup setup = setupOf(mode, seed);
    setup.startTime = -random.below(2) * kCountdown;
    setup.rules.startLevel = setup.rules.lowestStartLevel() + random.below(20);
    for (Seat &seat : setup.seats) {
        seat.handling = {random.below(3) * 80, random.below(3) * 15, random.below(3) * 20,
                         random.below(2) * 50, random.below(2) == 0, random.below(2) == 0};
    }
    if (setup.rules.goal.digRows == 0) {
        setup.start = Position::fresh(setup.rules.randomizer, seed);
        setup.start->board = boardOf(std::vector<std::string>(6, "XXXX..XXXX"));
    }
    return setup;
}

int filledCells(const Board &board)
{
    int cells = 0;
    for (int y = 0; y < kRows; ++y)
        cells += std::popcount(board.row(y));
    return cells;
}

bool soundBoard(const Board &board)
{
    for (int y = 0; y < kRows; ++y) {
        for (int x = 0; x < kColumns; ++x) {
            if (board.solid({x, y}) != (board.at({x, y}) != Tile::Empty))
                return false;
        }
        if (board.row(y) >= kFullRow)
            return false;
    }
    return true;
}

int cellsAfter(int cells, const Events &events)
{
    for (const Event &event : events) {
        if (event.is<Event::Locked>())
            cells += 4 - kColumns * event.as<Event::Locked>()->clear.lines;
        else if (event.is<Event::GarbageRose>())
            cells += (kColumns - 1) * event.as<Event::GarbageRose>()->rows;
        else if (event.is<Event::WellEmptied>())
            cells = 0;
    }
    return cells;
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cellsAreConservedAndNothingOverlaps()
    {
        int lines = 0;
        for (const char *mode : {"marathon", "dig", "zen", "basic", "practice"}) {
            for (int seed = 0; seed < kSeeds; ++seed) {
                const GameLog log = mashKeys(variedSetup(mode, seed), seed, 60'000);
                Playback playback(log);
                const Game &game = playback.match().game();
                int cells = filledCells(game.board());
                for (Events events; playback.step(events); events.clear()) {
                    cells = cellsAfter(cells, events);
                    QCOMPARE(filledCells(game.board()), cells);
                    QVERIFY(!game.piece() || game.board().fits(*game.piece()));
                    QVERIFY(soundBoard(game.board()));
                }
                lines += game.tally().lines;
            }
        }
        QCOMPARE_GT(lines, 10);
    }

    void oneStepOrManyGiveOneState()
    {
        for (const char *mode : {"endless", "zen", "basic", "classic", "two-player"}) {
            for (int seed = 0; seed < kSeeds; ++seed) {
                const GameLog log = mashKeys(variedSetup(mode, seed), seed, 30'000);
                Match coarse(log.setup);
                Match fine(log.setup);
                Events coarseEvents;
                Events fineEvents;
                const int frame = std::array{1, 7, 16}[seed % 3];
                for (const Input &input : log.inputs) {
                    coarse.apply(input, coarseEvents);
                    while (fine.time() + frame < input.time && !fine.over())
                        fine.advanceTo(fine.time() + frame, fineEvents);
                    fine.apply(input, fineEvents);
                }
                QVERIFY2(coarse == fine && coarseEvents == fineEvents, mode);
            }
        }
    }

    void nothingHappensBeforeTheDeadline()
    {
        for (int seed = 0; seed < kSeeds; ++seed) {
            const GameLog log = mashKeys(variedSetup("zen", seed), seed, 10'000);
            Playback playback(log);
            for (Events events; playback.step(events);) {
                Game copy = playback.match().game();
                events.clear();
                copy.advanceTo(copy.nextDeadline() - 1, events);
                QVERIFY(events.empty());
            }
        }
    }
};

QUADWELL_SUITE(PropertiesTest)
#include "properties_test.moc"
