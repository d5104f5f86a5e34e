#include "engine/storage/recent_games.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QFileInfo>

using namespace quadwell;
using namespace quadwell::test;

namespace {

ImportLibrary::Report add(Copy &copy)
{
    ImportLibrary::Report result;
    copy.storage.imports().add(samplePath("match.ttrm"),
                               [&](const ImportLibrary::Report &report) { result = report; });
    copy.flush();
    return result;
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void importsOnceAndStaysOffTheLeaderboard()
    {
        const Home home;
        {
            Copy copy(home);
            QCOMPARE(add(copy).added, 2);
            const ImportLibrary::Report again = add(copy);
            QVERIFY(again.added == 0 && again.rounds.size() == 2);
            QCOMPARE(again.names, (QStringList{"Ada", "Grace"}));
            QVERIFY(copy.book().empty());
        }
        Copy later(home);
        ImportLibrary &library = later.storage.imports();
        QTRY_VERIFY(library.loaded());
        QCOMPARE(library.games().size(), 2);
        QVERIFY(library.games().front().round == 2 && library.games().front().winner == 1);
        library.remove(library.games().front().id);
        library.flush();
        QCOMPARE(library.games().size(), 1);
        QCOMPARE(add(later).added, 1);
    }

    void recentGamesHaveThePlayersOwnRoundsAndSeat()
    {
        const Home home;
        Copy copy(home);
        const Replay played = copy.playAGame();
        const QStringList names = add(copy).names;
        QCOMPARE(recentGames(copy.storage, 10).size(), 1);
        copy.storage.imports().claim(names, "Ada");
        copy.storage.imports().claim(names, "Grace");
        QList<RecentGame> games = recentGames(copy.storage, 10);
        QCOMPARE(games.size(), 3);
        QVERIFY(std::ranges::is_sorted(games, std::greater(), &RecentGame::date));
        for (const RecentGame &game : std::as_const(games)) {
            QCOMPARE(readReplay(game.path)->id, game.id);
            QVERIFY(game.imported == (game.id != played.id) && game.seat == int(game.imported));
        }
        QCOMPARE(recentGames(copy.storage, 2).size(), 2);
    }

    void eachPlayerHasTheirOwn()
    {
        const Home home;
        Copy copy(home);
        Household &household = copy.storage.household();
        const QString first = household.current().id;
        copy.storage.imports().claim(add(copy).names, "Ada");
        household.choose(household.add("Other").id);
        copy.flush();
        QVERIFY(copy.storage.imports().games().isEmpty()
                && !copy.storage.imports().isOwnName("Ada"));
        household.remove(first);
        copy.flush();
        QVERIFY(!QFile::exists(home.folders.imported() + '/' + first));
    }

    void aDamagedRoundIsMendedByImportingAgain()
    {
        const Home home;
        Copy copy(home);
        add(copy);
        const QString path = copy.storage.imports().games().front().path;
        writeAll(path, "QWREPLAY");
        QCOMPARE(add(copy).added, 1);
        QVERIFY(readVerifiedReplay(path));
    }

    void listsRenamedFilesAndReportsUnreadableOnesOnce()
    {
        const Home home;
        QList<ImportedGame> games;
        {
            Copy copy(home);
            add(copy);
            games = copy.storage.imports().games();
        }
        writeAll(games.at(0).path, "QWREPLAY");
        QVERIFY(QFile::rename(games.at(1).path,
                              QFileInfo(games.at(1).path).path() + "/renamed" + kReplaySuffix));
        Copy copy(home);
        copy.storage.imports().load();
        copy.flush();
        QCOMPARE(copy.storage.imports().games().size(), 1);
        QCOMPARE(copy.notices.filter(QFileInfo(games.at(0).path).fileName()).size(), 1);
    }

    void importingAgainReplacesARoundWithAnotherLog()
    {
        const Home home;
        QList<ImportedGame> expected;
        {
            Copy copy(home);
            add(copy);
            expected = copy.storage.imports().games();
        }
        Replay outdated = *readReplay(expected.front().path);
        outdated.log.setup.seats.front().name = "Outdated";
        QCOMPARE(writeReplay(expected.front().path, outdated), "");
        Copy copy(home);
        QCOMPARE(add(copy).added, 1);
        QCOMPARE(copy.storage.imports().games(), expected);
    }

    void aFolderThatCannotBeMadeIsTold()
    {
        const Home home;
        writeAll(home.folders.imported(), "in the way");
        Copy copy(home);
        const ImportLibrary::Report report = add(copy);
        QVERIFY(report.error.contains("imported") && report.rounds.isEmpty());
    }
};

QUADWELL_SUITE(LibraryTest)
#include "library_test.moc"
