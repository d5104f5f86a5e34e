#include "engine/storage/game_settings.h"
#include "engine/training/own_openers.h"
#include "engine/training/position_shelf.h"
#include "engine/training/puzzle_deck.h"
#include "tests/fuzz/checks.h"
#include "tests/support/fixtures.h"

namespace quadwell::test {
namespace {

/// What `read` finds at a first start must be there at the second, and a file that is set aside
/// must keep every byte.
template <class Read>
bool startTwice(QString (Folders::*file)() const, const QByteArray &bytes, Read read)
{
    const Home home;
    const QString path = (home.folders.*file)();
    writeAll(path, bytes);
    const auto start = [&] {
        Copy copy(home);
        return read(copy);
    };
    const auto first = start();
    require(start() == first, "a second start finds something else");
    const QFileInfo info(path);
    const QStringList aside = Home::list(info.path(), info.fileName() + ".damaged-*");
    require(aside.size() <= 1, "a repaired file is still damaged");
    require(aside.isEmpty() || readAll(info.dir().filePath(aside.front())) == bytes,
            "a damaged file is not kept whole");
    return aside.isEmpty();
}

} // namespace

bool checkSettings(const QByteArray &bytes)
{
    return startTwice(&Folders::settingsFile, bytes, [](Copy &copy) {
        Preferences &preferences = copy.storage.preferences();
        const Household &household = copy.storage.household();
        require(household.players().contains(household.current()), "nobody is playing");
        for (const Difficulty &difficulty : difficulties(preferences)) {
            Setup setup = Setup::of(*findMode("marathon"), difficulty, 1);
            setup.seats.front().handling = seatHandling(preferences, 0);
            const GameLog log{.setup = setup};
            require(bool(encodeReplay(Replay::of(log, log.play()))), "a game could not be saved");
        }
        return std::tuple(household.players(), seatHandling(preferences, 0),
                          chosenOpponent(preferences), difficulties(preferences).size(),
                          PositionShelf(preferences).positions().size(),
                          OwnOpeners(preferences).entries().size());
    });
}

bool checkScores(const QByteArray &bytes)
{
    return startTwice(&Folders::scoresFile, bytes, [](Copy &copy) {
        QMap<QString, QString> rows;
        for (const ScoreRow &row : copy.book().rows()) {
            require(ScoreRow::parse(row.key(), row.value()) == row, "a row cannot be read back");
            rows.insert(row.key(), QString::number(row.score) + ' ' + row.table.mode);
        }
        return rows;
    });
}

bool checkPuzzles(const QByteArray &bytes)
{
    return startTwice(&Folders::puzzlesFile, bytes, [](Copy &copy) {
        PuzzleDeck deck(copy.storage);
        deck.load();
        deck.flush();
        return deck.puzzles();
    });
}

} // namespace quadwell::test
