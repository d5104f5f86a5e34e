// Measures the coach's figures in docs/performance.md.

#include "engine/coach/attempt.h"
#include "engine/coach/fault.h"
#include "engine/coach/review.h"
#include "engine/storage/replay_file.h"
#include "engine/training/opener_book.h"
#include "tests/support/bot_games.h"
#include "tests/support/solo_play.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>
#include <map>

namespace {

using namespace quadwell;

constexpr std::array kModes{"marathon", "sprint", "dig"};

struct Share {
    int some = 0;
    int all = 0;

    void count(bool yes)
    {
        some += int(yes);
        ++all;
    }
    void print(const std::string &what) const
    {
        std::printf("%s: %d of %d (%.1f%%)\n", what.c_str(), some, all,
                    100.0 * some / std::max(1, all));
    }
};

Setup setupOf(const char *mode, int seed)
{
    return Setup::of(*findMode(mode), {}, seed);
}

Review reviewOf(const GameLog &log, int seat = 0, bool gradeAll = true)
{
    return reviewGame(log, {.seat = seat, .book = &openerBook(), .gradeAll = gradeAll}).value();
}

bool isBlamed(const Review &review, int index)
{
    const Grade grade = review.placements.at(index).grade;
    return grade == Grade::Mistake || grade == Grade::Slip;
}

void benchBlunders(int games)
{
    for (const char *mode : kModes) {
        std::array<Share, 2> blamed; // the bot's own moves, then the planted ones
        for (int seed = 1; seed <= games; ++seed) {
            const auto game =
                test::playBotGame(setupOf(mode, seed), {.depth = 6, .width = 60}, 70, 12);
            const Review review = reviewOf(game.log, 0, false);
            for (int i = 0; i < std::ssize(game.blundered); ++i)
                blamed[int(game.blundered[i])].count(isBlamed(review, i));
        }
        blamed[1].print(std::string(mode) + ", planted blunders called mistakes");
        blamed[0].print(std::string(mode) + ", other moves called mistakes");
    }
}

void benchFigures(int games)
{
    Share slower;
    Share messier;
    for (const char *mode : kModes) {
        for (int seed = 1; seed <= games; ++seed) {
            const auto figure = [&](int blunderEvery, Pace pace) {
                return reviewOf(test::playBotGame(setupOf(mode, seed), {.depth = 3, .width = 20},
                                                  40, blunderEvery, pace)
                                    .log)
                    .accuracy;
            };
            const int clean = figure(0, kHumanPace);
            const int messy = figure(12, kHumanPace);
            messier.count(messy < clean);
            messier.count(figure(5, kHumanPace) < messy);
            if (aimOf(setupOf(mode, seed)) != Aim::Score)
                slower.count(figure(0, {.reaction = 200, .keyInterval = 80}) < clean);
        }
    }
    slower.print("slower races with a lower figure");
    messier.print("messier games with a lower figure");
}

/// Builders are told apart here without the coach's own idea of them: every piece with a cell in
/// the pay-off's rows or beside the T, and all of a perfect clear or of an opener that paid off.
void countBuilders(const GameLog &log, int seat, Share &blamed)
{
    const std::vector<Attempt> attempts = attemptsOf(log, seat);
    const Review review = reviewOf(log, seat, false);
    int opening = -1;
    for (const Review::Highlight &highlight : review.highlights)
        opening = highlight.kind == Review::Highlight::Kind::Opener ? highlight.index : opening;
    for (int i = 0; i < std::ssize(attempts); ++i) {
        const Cells own = attempts[i].move.piece.cells();
        std::vector<Point> cells(own.begin(), own.end());
        bool builds = i <= opening;
        for (int later = i; !builds && later <= std::min(i + 14, lastOfRound(attempts, i));
             ++later) {
            const Attempt &payOff = attempts[later];
            const Piece &t = payOff.move.piece;
            const bool spin = payOff.clear.spin == Spin::Full && payOff.clear.lines >= 2;
            builds = std::ranges::any_of(cells, [&](Point cell) {
                const bool beside = std::abs(cell.x - t.x) <= 1 && std::abs(cell.y - t.y) <= 1;
                return payOff.clear.perfect || (spin && (beside || !payOff.follow(cell)));
            });
            cells = payOff.follow(cells);
        }
        if (builds)
            blamed.count(isBlamed(review, i));
    }
}

/// The mode's own goal, summed over queues that agree with all that the player had seen.
double playOn(const Rules &rules, const Review &review, const Review::Moment &moment,
              const Move &move)
{
    const Aim aim = review.aim;
    constexpr int queues = 48;
    constexpr int pieces = 21;
    const View view = View::of(rules, moment.position);
    const Pattern pattern =
        Pattern::after({view.queue.begin() + 1, view.queue.end()}, view.bag, pieces + 7);
    Random random{1};
    double sum = 0;
    for (int i = 0; i < queues; ++i) {
        Position position = moment.position;
        position.queue.upcoming = pattern.draw(random);
        position.garbage.random = {random.next()};
        const test::SoloResult result = test::playSolo(
            Game(rules, {}, position), weightsFor(aim, rules.attack, review.skills),
            {.width = 10, .stopWhenAgreed = true}, pieces, move, aim == Aim::Versus ? 4 : 0);
        const std::array<double, 4> byAim{
            double(result.attack), double(review.skills.quads ? result.points : result.lines),
            double(result.lines), double(result.digRows)};
        const bool race = aim == Aim::Sprint || aim == Aim::Dig;
        sum += result.lost ? 0 : byAim[indexOf(aim)] + (race ? 1000 * (pieces - result.pieces) : 0);
    }
    return sum;
}

void countPlayedOn(const GameLog &log, int seat, std::map<std::string, Share> &better)
{
    const Review review = reviewOf(log, seat, false);
    for (const Review::Moment &moment : review.moments) {
        const Judgement &judgement = moment.judgement;
        if (!judgement.reason.hasBetterMove())
            continue;
        const Rules rules = log.setup.rulesFor(seat);
        const bool wins = playOn(rules, review, moment, judgement.better)
                          > playOn(rules, review, moment, judgement.played);
        better[std::string(nameOf(judgement.reason.kind))].count(wins);
        better["all, in " + log.setup.modeId].count(wins);
        better["all"].count(wins);
    }
}

void benchTime(const GameLog &log, int seat)
{
    QElapsedTimer timer;
    timer.start();
    qint64 first = 0;
    const Review review =
        reviewGame(log, {.seat = seat,
                         .book = &openerBook(),
                         .firstFinding = [&](const Review &) { first = timer.elapsed(); }})
            .value();
    std::printf("%s, %zu pieces: first finding %lld ms, all %lld ms\n", log.setup.modeId.c_str(),
                review.placements.size(), first, timer.elapsed());
}

/// Each seat of each replay; without any, careless games of the bot.
void forEachGame(const QStringList &paths, const std::function<void(const GameLog &, int)> &visit)
{
    for (const QString &path : paths) {
        const Result<VerifiedReplay> file = readVerifiedReplay(path);
        if (!file)
            qFatal("%s: %s", qPrintable(path), qPrintable(file.error));
        for (int seat = 0; seat < std::ssize(file->replay.log.setup.seats); ++seat)
            visit(file->replay.log, seat);
    }
    for (int seed = 0; paths.isEmpty() && seed < 18; ++seed) {
        const BotLevel level{
            .depth = 1 + seed % 2, .width = 4, .holds = seed % 2 == 1, .style = Style::Plain};
        visit(test::playBotGame(setupOf(kModes[seed % 3], 100 + seed), level, 100, 17).log, 0);
    }
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QString name = QCoreApplication::arguments().value(1);
    const QStringList rest = QCoreApplication::arguments().mid(2);
    const int games = rest.value(0).toInt();
    if (name == "blunders" && games > 0) {
        benchBlunders(games);
    } else if (name == "figures" && games > 0) {
        benchFigures(games);
    } else if (name == "builders") {
        Share blamed;
        forEachGame(rest, [&](const GameLog &log, int seat) { countBuilders(log, seat, blamed); });
        blamed.print("builders of a pay-off called mistakes");
    } else if (name == "play-on") {
        std::map<std::string, Share> better;
        forEachGame(rest, [&](const GameLog &log, int seat) { countPlayedOn(log, seat, better); });
        for (const auto &[kind, share] : better)
            share.print("the suggestion does better, " + kind);
    } else if (name == "time") {
        forEachGame(rest, benchTime);
    } else {
        std::fputs("Usage: bench_coach blunders|figures GAMES\n"
                   "       bench_coach builders|play-on|time [REPLAY...]\n",
                   stderr);
        return 2;
    }
}
