// Names that start with "ui" are what the window's thread pays; "background" ones run beside it.

#include "engine/io/ini_file.h"
#include "engine/modes/timeline.h"
#include "tests/support/fixtures.h"
#include "tests/support/play.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileInfo>

#include <benchmark/benchmark.h>

using namespace quadwell;
using namespace quadwell::test;

namespace {

constexpr Millis kHour = 3'600'000;

/// All in one table, which is the worst case.
const Home &homeWith(std::int64_t games)
{
    static std::map<std::int64_t, Home> homes;
    if (!homes.contains(games)) {
        Copy copy(homes[games]);
        IniFile::Changes rows;
        Random random{1};
        for (std::int64_t i = 0; i < games; ++i) {
            const ScoreRow row = rowOf(1 + random.below(1'000'000));
            rows[row.key()] << [value = row.value()](const IniFile::Value &) { return value; };
        }
        ScoreBook::fileAt(homes[games].folders.scoresFile()).update(rows);
    }
    return homes[games];
}

const GameLog &hourLongGame()
{
    static const GameLog log = playAtHumanPace(setupOf("zen"), kHour);
    return log;
}

/// Times one iteration by hand, so that what surrounds the work is left out.
void measure(benchmark::State &state, const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    const double seconds = double(timer.nsecsElapsed()) / 1e9;
    state.SetIterationTime(seconds);
    state.counters["worst_ms"] = std::max<double>(state.counters["worst_ms"], 1000 * seconds);
}

void uiStartUp(benchmark::State &state)
{
    const Home &home = homeWith(state.range());
    for ([[maybe_unused]] auto iteration : state) {
        std::optional<Storage> storage;
        std::optional<GameKeeper> keeper;
        measure(state, [&] { keeper.emplace(storage.emplace(home.folders)); });
    }
}

void backgroundLoad(benchmark::State &state)
{
    const QString path = homeWith(state.range()).folders.scoresFile();
    for ([[maybe_unused]] auto iteration : state) {
        Leaderboard board(path);
        measure(state, [&] {
            board.load();
            board.flush();
        });
        state.counters["games"] = double(board.book().totals().games);
    }
    state.counters["file_bytes"] = double(QFileInfo(path).size());
}

void uiOpenScores(benchmark::State &state)
{
    Copy copy(homeWith(state.range()));
    for ([[maybe_unused]] auto iteration : state) {
        measure(state, [&] {
            for (const TableSummary &table : copy.book().tables())
                benchmark::DoNotOptimize(copy.book().table(table.id));
            benchmark::DoNotOptimize(copy.book().totals());
        });
    }
}

void uiEndGame(benchmark::State &state)
{
    Copy copy(homeWith(state.range()));
    for ([[maybe_unused]] auto iteration : state) {
        copy.start(setupOf("marathon"));
        copy.dropPieces(300);
        measure(state, [&] {
            copy.model.resign(0);
            benchmark::DoNotOptimize(copy.book().rankOf(copy.finished.last().id));
        });
    }
}

void backgroundSave(benchmark::State &state)
{
    Copy copy(homeWith(state.range()));
    for ([[maybe_unused]] auto iteration : state) {
        copy.storage.leaderboard().add(rowOf(1));
        measure(state, [&] { copy.storage.flush(); });
    }
}

void encodeSprint(benchmark::State &state)
{
    const GameLog log = playAtHumanPace(setupOf("sprint"), kHour);
    const Replay replay = Replay::of(log, log.play());
    for ([[maybe_unused]] auto iteration : state)
        measure(state, [&] { state.counters["bytes"] = double(encodeReplay(replay)->size()); });
    state.counters["lines"] = replay.outcome.lines;
    state.counters["inputs"] = double(log.inputs.size());
}

void openAnHour(benchmark::State &state)
{
    const QByteArray file = *encodeReplay(Replay::of(hourLongGame(), hourLongGame().play()));
    for ([[maybe_unused]] auto iteration : state)
        measure(state, [&] { benchmark::DoNotOptimize(Timeline(decodeReplay(file)->log)); });
    state.counters["bytes"] = double(file.size());
    state.counters["inputs"] = double(hourLongGame().inputs.size());
}

void uiSeekInAnHour(benchmark::State &state)
{
    const Timeline timeline(hourLongGame());
    Random random{1};
    for ([[maybe_unused]] auto iteration : state)
        measure(state, [&] { benchmark::DoNotOptimize(timeline.playbackAt(random.below(kHour))); });
}

/// The most work that we know a file can ask for: 48 hours with something due every millisecond.
void verifyTheWorstFile(benchmark::State &state)
{
    GameLog log{setupOf("zen"), {{.what = KeyChange{Button::Left}}}, kLongestLog};
    log.setup.rules.startLevel = kTopSpeedLevel;
    log.setup.rules.lockDelay = kMinLockDelay;
    log.setup.seats.front().handling = {.arr = 1};
    for ([[maybe_unused]] auto iteration : state)
        measure(state, [&] { benchmark::DoNotOptimize(Replay{.log = log}.verify()); });
}

benchmark::internal::Benchmark *add(const char *name, void (*run)(benchmark::State &), int times)
{
    return benchmark::RegisterBenchmark(name, run)->UseManualTime()->Iterations(times)->Unit(
        benchmark::kMillisecond);
}

} // namespace

int main(int argc, char **argv)
{
    benchmark::Initialize(&argc, argv);
    const QCoreApplication application(argc, argv);
    for (const int games : {0, 10'000, 100'000}) {
        add("uiStartUp", uiStartUp, 50)->Arg(games);
        add("backgroundLoad", backgroundLoad, 3)->Arg(games);
        add("uiOpenScores", uiOpenScores, 20)->Arg(games);
        add("uiEndGame", uiEndGame, 20)->Arg(games);
        add("backgroundSave", backgroundSave, 3)->Arg(games);
    }
    add("encodeSprint", encodeSprint, 100);
    add("openAnHour", openAnHour, 10);
    add("uiSeekInAnHour", uiSeekInAnHour, 1000);
    add("verifyTheWorstFile", verifyTheWorstFile, 1);
    benchmark::RunSpecifiedBenchmarks();
}
