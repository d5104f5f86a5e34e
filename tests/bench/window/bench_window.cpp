#include "tests/support/app.h"
#include "tests/support/fixtures.h"
#include "ui/shell/settings.h"

#include <QDir>
#include <QElapsedTimer>
#include <QSettings>

#include <cstdio>

using namespace quadwell;
using test::App;

namespace {

double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

double residentMebibytes()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        return 0;
    return QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

/// The thread's own time, which other programs disturb less than they do the clock.
double processorMillisecondsOf(const std::function<void()> &work)
{
    const auto read = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
    };
    const double before = read();
    work();
    return read() - before;
}

/// A back-to-back quad in a long combo, which also ends a level and sets a record. With no rows
/// above it, it is a perfect clear too.
void paintWorstFrame(QSize size, const char *mode, int rowsAbove)
{
    Millis now = 0;
    GameModel model([&] { return now; });
    const Look look({.themeId = "dark", .patterns = true});
    BoardView view(model, look);
    view.resize(size);
    view.show();
    std::vector<std::string> rows(rowsAbove, "IJLOS.TZI.");
    rows.insert(rows.end(), 4, "IJLOSTZIJ.");
    Position position = test::positionOf(rows, "T");
    position.piece = Piece{PieceType::I, Orientation::East, 9, 19};
    position.chain = {.clearsInARow = 5, .backToBack = true};
    position.tally.lines = 9;
    Setup setup = test::setupOf(mode);
    setup.start = position;

    // The frame of the lock, then those of every animation; each is the median of several plays.
    constexpr std::size_t plays = 9;
    std::array<std::array<double, plays>, 200> frames{};
    double firstPlay = 0;
    for (std::size_t play = 0; play < plays; ++play) {
        model.start(setup);
        for (int i = 0; i < 3; ++i) // the landscape comes after the first frame
            App::settle();
        for (int seat = 0; seat < model.match().seats(); ++seat)
            model.setButton(seat, Button::HardDrop, true);
        view.passedBest();
        view.celebrate();
        for (auto &frame : frames) {
            frame[play] = processorMillisecondsOf([&] {
                view.nextFrame();
                QCoreApplication::sendPostedEvents(&view, QEvent::UpdateRequest);
            });
            firstPlay = std::max(firstPlay, frame[0]);
            now += 17;
        }
    }
    std::vector<double> medians;
    for (auto &frame : frames) {
        std::ranges::sort(frame);
        medians.push_back(frame[plays / 2]);
    }
    const auto worst = std::ranges::max_element(medians);
    std::printf("%dx%d %s, %d rows above: worst frame %.2f ms (number %d), %.2f with cold caches; "
                "the whole window %.2f\n",
                size.width(), size.height(), mode, rowsAbove, *worst, int(worst - medians.begin()),
                firstPlay, processorMillisecondsOf([&] { view.repaint(); }));
}

void playForAnHour()
{
    App app;
    app.preferences().set(settings::kReducedMotion, false);
    app.play("zen");
    for (int minutes = 10; minutes <= 60; minutes += 10) {
        while (app.running() && app.game().time() < Millis{minutes} * 60'000)
            app.stackTidily(app.game().tally().pieces + 1, 500);
        std::printf("after %lld s of play: %.1f MiB, of which the input log is %.1f\n",
                    static_cast<long long>(app.game().time() / 1000), residentMebibytes(),
                    double(app.model().log().inputs.capacity() * sizeof(Input)) / (1 << 20));
    }
}

void openScores(int games)
{
    App app;
    QSettings file(app.services().storage.folders().scoresFile(), QSettings::IniFormat);
    for (int i = 0; i < games; ++i) {
        const ScoreRow row{.id = QUuid::createUuid(),
                           .name = "Ann",
                           .table = {"marathon", "normal"},
                           .score = games - i,
                           .date = QDateTime::currentDateTimeUtc()};
        file.setValue(row.key(), row.value());
    }
    file.sync();
    app.relaunch();
    for (const char *page : {"scores", "statistics"})
        std::printf("%s with %lld games opens in %.0f ms\n", page,
                    static_cast<long long>(app.services().scores().totals().games),
                    millisecondsOf([&] { app.trigger(page); }));
}

/// Prints the wall time and the process's CPU time of each step, with a replay file for each game.
void measureHistory(int gameCount)
{
    App app;
    Storage &storage = app.services().storage;
    QDir().mkpath(storage.folders().replays());
    QList<ScoreRow> rows;
    for (int index = 0; index < gameCount; ++index) {
        rows << test::rowOf(index);
        rows.last().date = rows.last().date.addSecs(qint64{600} * index);
        test::writeAll(storage.replays().pathOf(rows.last().id), {});
    }
    App::settle();
    storage.leaderboard().put(rows);
    storage.flush();
    const auto measureStep = [&](const char *name, const std::function<void()> &step) {
        const std::clock_t startTicks = std::clock();
        const double wallMs = millisecondsOf([&] {
            step();
            App::settle();
        });
        std::printf("History of %d games, %s: %.0f ms, %.0f ms of CPU\n", gameCount, name, wallMs,
                    1000.0 * double(std::clock() - startTicks) / CLOCKS_PER_SEC);
        storage.flush();
        QThreadPool::globalInstance()->waitForDone();
        App::settle();
    };
    measureStep("open", [&] { app.trigger("games"); });
    measureStep("jump to the end", [&] { app.tap(Qt::Key_End); });
    measureStep("favorite", [&] { app.click("Favorite"); });
    app.click("Delete…");
    measureStep("delete", [&] { app.click("Delete"); });
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const auto wanted = [argc](const char *part) {
        return argc == 1 || QApplication::arguments().contains(part);
    };
    if (wanted("memory"))
        playForAnHour();
    if (wanted("paint")) {
        paintWorstFrame({1920, 1080}, "marathon", 14);
        paintWorstFrame({3840, 2160}, "marathon", 14);
        paintWorstFrame({3840, 2160}, "marathon", 0);
        paintWorstFrame({3840, 2160}, "two-player", 14);
    }
    if (wanted("history"))
        measureHistory(50'000);
    if (wanted("scores")) {
        openScores(10'000);
        openScores(100'000);
    }
}
