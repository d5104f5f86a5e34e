// storage_collector FOLDER SEAT
// Keeps changing all that is stored besides games, until it is killed. Each round it counts one up
// in a setting, a game of its own and a puzzle, and imports a round anew. It prints "kept SEAT
// COUNT" once those are saved, "found SEAT COUNT" with the lowest of the three as it starts, and
// "notice TEXT". Two seats can share a folder.

#include "engine/storage/game_shelf.h"
#include "engine/training/puzzle_deck.h"

#include <QCoreApplication>

#include <cstdio>

using namespace quadwell;

namespace {

void say(const QString &line)
{
    std::puts(qPrintable(line));
    std::fflush(stdout);
}

struct Collector {
    Collector(const Folders &folders, int ownSeat)
        : seat(ownSeat)
        , storage(folders)
        , deck(storage)
        , shelf(folders.games())
    {
        const auto tell = [](const QString &text) { say("notice " + text); };
        QObject::connect(&storage, &Storage::notice, tell);
        QObject::connect(&shelf, &GameShelf::notice, tell);
        deck.load();
        flush();
    }

    void flush()
    {
        storage.flush();
        deck.flush();
        shelf.flush();
        storage.imports().flush();
        QCoreApplication::processEvents();
    }

    Setting<int> setting() const { return {QString("collector/seat%1").arg(seat)}; }
    std::string gameId() const { return "seat" + std::to_string(seat); }
    bool isOwn(const Puzzle &puzzle) const { return int(puzzle.setup.seed % 2) == seat; }

    int lowestCount()
    {
        int inDeck = 0;
        for (const Puzzle &puzzle : deck.puzzles())
            inDeck = std::max(inDeck, isOwn(puzzle) ? int(puzzle.setup.seed / 2) : 0);
        const std::optional<OwnGame> game = shelf.find(gameId());
        return std::min({storage.preferences().get(setting()), inDeck,
                         game ? QString::fromStdString(game->name).section(' ', 1).toInt() : 0});
    }

    void keep(int count, const QString &match)
    {
        storage.preferences().set(setting(), count);
        OwnGame game = GameShelf::shipped().front();
        game.id = gameId();
        game.name = gameId() + ' ' + std::to_string(count);
        shelf.save(game);

        Setup setup = Setup::of(*findMode("marathon"), {}, 2 * count + seat);
        setup.start = Position::fresh(Randomizer::Bag, setup.seed);
        deck.add({setup});
        for (const Puzzle &puzzle : deck.puzzles()) {
            if (isOwn(puzzle) && puzzle.setup.seed < setup.seed)
                deck.remove(puzzle);
        }

        ImportLibrary &imports = storage.imports();
        if (seat == 0 && !imports.games().isEmpty())
            imports.remove(imports.games().front().id);
        if (seat == 0) {
            imports.add(match, [](const ImportLibrary::Report &report) {
                if (!report.error.isEmpty())
                    say("notice " + report.error);
            });
        }
        flush();
    }

    int seat;
    Storage storage;
    PuzzleDeck deck;
    GameShelf shelf;
};

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3)
        return 2;
    Collector collector({arguments[1] + "/config", arguments[1] + "/data"}, arguments[2].toInt());
    int count = collector.lowestCount();
    say(QString("found %1 %2").arg(collector.seat).arg(count));
    for (;;) {
        collector.keep(++count, QUADWELL_MATCH);
        say(QString("kept %1 %2").arg(collector.seat).arg(count));
    }
}
