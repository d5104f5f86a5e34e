// Saves frames of the board while the bot plays, on a clock of its own, so that a busy machine
// drops none. packaging/animation makes the README's picture from them.

#include "engine/bot/level.h"
#include "tests/support/play.h"
#include "ui/board/board_view.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScreen>

#include <cstdio>
#include <deque>

using namespace quadwell;

namespace {

/// Presses one seat's keys at a pace.
struct Hands {
    int seat = 0;
    BotLevel level;
    std::deque<std::pair<Millis, Button>> taps;

    void play(GameModel &model, Millis now)
    {
        const Game &game = model.match().game(seat);
        if (!game.piece() || model.match().betweenRounds()) {
            taps.clear();
        } else if (taps.empty()) {
            const View view = View::of(game);
            const Reach reach = Reach::of(game, level.pace);
            const auto move = chooseMove(level, view, aimOf(model.match().setup()),
                                         reachableMoves(view, reach), {std::uint64_t(now)});
            Millis time = now + reach.pace.reaction;
            for (const KeyStep &step : move ? findKeyPath(view, *move, reach) : KeyPath()) {
                taps.emplace_back(time, step.button);
                time += reach.delayAfter(step.button);
            }
        }
        for (; !taps.empty() && taps.front().first <= now; taps.pop_front()) {
            model.setButton(seat, taps.front().second, true);
            model.setButton(seat, taps.front().second, false);
        }
    }
};

void printEvent(const Event &event, Millis now)
{
    const auto say = [&](const QString &what) {
        std::printf("%lld seat %d %s\n", static_cast<long long>(now), event.seat, qPrintable(what));
    };
    if (const auto *lock = event.as<Event::Locked>(); lock && lock->rows != 0) {
        const Clear &clear = lock->clear;
        say(QString("lines %1 combo %2").arg(clear.lines).arg(clear.combo)
            + (clear.spin != Spin::None ? " spin" : "") + (clear.backToBack ? " back-to-back" : "")
            + (clear.perfect ? " perfect" : ""));
    } else if (const auto *rise = event.as<Event::LevelUp>()) {
        say(QString("level %1").arg(rise->level));
    } else if (event.is<Event::GarbageRose, Event::Lost>()) {
        say(event.is<Event::Lost>() ? "lost" : "garbage");
    }
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Lists a game's events, and saves its frames as TIME.bmp.");
    parser.addHelpOption();
    parser.addOptions({{"mode", "The mode.", "M", "marathon"},
                       {"seed", "The seed.", "N", "1"},
                       {"level", "The start level, if not the mode's.", "N"},
                       {"theme", "A built-in theme.", "T", "dark"},
                       {"size", "Of the board.", "WxH", "980x720"},
                       {"from", "The time of the first frame.", "MS", "0"},
                       {"to", "When to stop.", "MS", "60000"},
                       {"every", "The time between frames.", "MS", "40"}});
    parser.addPositionalArgument("FOLDER", "Where the frames go. Without it, none is saved.");
    parser.process(application);
    if (findMode(parser.value("mode").toStdString()) == nullptr
        || parser.value("every").toInt() <= 0)
        parser.showHelp(2);

    Millis now = 0;
    GameModel model([&now] { return now; });
    const Look look({.themeId = parser.value("theme")});
    BoardView view(model, look);
    view.resize(parser.value("size").section('x', 0, 0).toInt(),
                parser.value("size").section('x', 1).toInt());
    view.show();
    QObject::connect(&model, &GameModel::happened,
                     [&now](const Event &event) { printEvent(event, now); });
    Setup setup =
        test::setupOf(parser.value("mode").toStdString(), parser.value("seed").toULongLong());
    if (parser.isSet("level"))
        setup.rules.startLevel = parser.value("level").toInt();
    model.start(setup);
    for (int i = 0; i < 3; ++i)
        QApplication::processEvents();

    std::vector<Hands> players{{0, {.pace = {130, 50}, .depth = 4, .width = 24}}, {1, botLevel(4)}};
    players.resize(model.match().seats());
    const Millis from = parser.value("from").toLongLong();
    const Millis to = parser.value("to").toLongLong();
    const Millis every = parser.value("every").toLongLong();
    for (; now <= to; ++now) {
        model.catchUp();
        for (Hands &hands : players)
            hands.play(model, now);
        if (now < from || (now - from) % every != 0 || parser.positionalArguments().isEmpty())
            continue;
        view.nextFrame();
        QApplication::processEvents();
        const QString path =
            parser.positionalArguments().first() + QString("/%1.bmp").arg(now, 7, 10, QChar('0'));
        if (!view.screen()->grabWindow(view.winId()).save(path)) {
            std::fprintf(stderr, "cannot write %s\n", qPrintable(path));
            return 1;
        }
    }
}
