#include "engine/session/achievements.h"
#include "engine/storage/game_settings.h"
#include "engine/training/lessons.h"
#include "engine/training/puzzle_deck.h"
#include "tests/support/fixtures.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

class PlayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachPlayerHasTheirOwn()
    {
        const Home home;
        QString second;
        {
            Copy copy(home);
            Preferences &preferences = copy.storage.preferences();
            setSeatHandling(preferences, 0, {.das = 80});
            preferences.set(lessons().front().done(), true);
            preferences.set(Setting<int>{"sound/volume"}, 5);
            PuzzleDeck deck(copy.storage);
            deck.add(puzzle());
            deck.flush();
            copy.playAGame();
            copy.start(setupOf("zen"));
            copy.session.leave();

            second = copy.storage.household().add("Mei").id;
            copy.storage.household().choose(second);
            copy.flush();
            QVERIFY(copy.keeper.suspendedGames().isEmpty() && deck.puzzles().empty());
            QCOMPARE(seatHandling(preferences, 0), Handling());
            QVERIFY(!preferences.get(lessons().front().done()));
            QCOMPARE(preferences.get(Setting<int>{"sound/volume"}), 5);
            QCOMPARE(copy.playAGame().player(), "Mei");
            copy.start(setupOf("dig"));
        }
        Copy copy(home);
        Household &household = copy.storage.household();
        QCOMPARE(household.current().id, second);
        QVERIFY(household.players()[0].colour != household.players()[1].colour);
        QCOMPARE(copy.keeper.suspendedGames().at(0).setup.modeId, "dig");
        QCOMPARE(copy.book().table(marathon()).size(), 2);
        QCOMPARE(copy.book().totals(second).games, 1);
        household.choose(kFirstPlayer);
        PuzzleDeck deck(copy.storage);
        deck.load();
        deck.flush();
        copy.flush();
        QCOMPARE(copy.keeper.suspendedGames().at(0).setup.modeId, "zen");
        QCOMPARE(seatHandling(copy.storage.preferences(), 0).das, 80);
        QCOMPARE(deck.puzzles().size(), 1U);
    }

    void renamingTakesTheScoresAlongAndKeepsNamesApart()
    {
        const Home home;
        Copy copy(home);
        Household &household = copy.storage.household();
        const QUuid game = copy.playAGame().id;
        household.add("Mei");
        household.rename(kFirstPlayer, " mei ");
        QCOMPARE(household.current().name, "mei 2");
        QCOMPARE(copy.book().find(game)->name, "mei 2");
    }

    void removing_data()
    {
        QTest::addColumn<bool>("keepScores");
        QTest::newRow("but not the scores") << true;
        QTest::newRow("all") << false;
    }

    void removing()
    {
        QFETCH(bool, keepScores);
        const Home home;
        {
            Copy copy(home);
            copy.storage.household().rename(kFirstPlayer, "Ada");
            setSeatHandling(copy.storage.preferences(), 0, {.das = 80});
            PuzzleDeck(copy.storage).add(puzzle());
            copy.playAGame();
            copy.start(setupOf("zen"));
            copy.session.leave();
            copy.flush();
            const PuzzleDeck deck(copy.storage);
            if (!keepScores)
                copy.storage.deleteGames(collectIds(copy.book().rowsOf(kFirstPlayer)));
            copy.storage.household().remove(kFirstPlayer);
        }
        Copy copy(home);
        QCOMPARE(copy.storage.household().players().size(), 1);
        QVERIFY(copy.storage.household().current().name.isEmpty());
        QCOMPARE(copy.book().table(marathon()).value(0).name, keepScores ? "Ada" : "");
        QCOMPARE(copy.book().totals().games, int(keepScores));
        QCOMPARE(Home::list(home.folders.replays()).size(), int(keepScores));
        QCOMPARE(Home::list(home.folders.unfinished()), QStringList());
        QVERIFY(!readAll(home.folders.settingsFile()).contains("das=80"));
        QVERIFY(!readAll(home.folders.puzzlesFile()).contains("[puzzles]"));
    }

    void twoPlayersKeepTheirNamesHandlingHandicapAndTally()
    {
        const Home home;
        Copy copy(home);
        Household &household = copy.storage.household();
        const Player child = household.add("Mei");
        household.choose(child.id);
        setSeatHandling(copy.storage.preferences(), 0, {.das = 300});
        household.choose(kFirstPlayer);
        copy.storage.preferences().set(settings::kSecondPlayer, child.id);
        copy.storage.preferences().set(settings::kHandicap, 3);
        for (const int loser : {0, 0, 1}) {
            copy.session.start({.modeId = "two-player"});
            copy.model.resign(loser);
        }
        const std::vector<Seat> &seats = copy.session.setup().seats;
        QVERIFY(seats[1].name == "Mei" && seats[1].handling.das == 300);
        QVERIFY(seats[0].handicap == Handicap()
                && seats[1].handicap == Handicap::of(Handicap::Step::Large));
        QCOMPARE(copy.session.tally(), (std::array{1, 2}));

        // The same two, on the other sides.
        household.choose(child.id);
        copy.storage.preferences().set(settings::kSecondPlayer, kFirstPlayer);
        copy.session.start({.modeId = "two-player"});
        QCOMPARE(copy.session.tally(), (std::array{2, 1}));
    }

    void deletingGamesLowersTheCountOfGamesReadForBadges()
    {
        const Home home;
        Copy copy(home);
        Achievements achievements(copy.storage, copy.keeper);
        copy.start(setupOf("marathon"));
        copy.dropPieces(30);
        copy.session.end();
        copy.flush();
        const Setting<int> gamesRead{Preferences::keyOf(kFirstPlayer, "progress/games-read")};
        QTRY_COMPARE(copy.storage.preferences().get(gamesRead), 1);
        copy.storage.deleteGames({copy.session.result()->replay.id});
        QCOMPARE(copy.storage.preferences().get(gamesRead), 0);
    }

    void aBadgeIsEarnedOnceAndOldGamesCount()
    {
        const Home home;
        Copy copy(home);
        const auto play = [&] {
            copy.start(setupOf("marathon"));
            copy.dropPieces(30);
            copy.session.end();
            return copy.session.result()->replay.id;
        };
        play();
        copy.flush();
        Achievements achievements(copy.storage, copy.keeper);
        const auto fromRows = achievements.progress();
        QTRY_VERIFY(!achievements.busy());
        QVERIFY(achievements.progress().front().earned() && achievements.progress() != fromRows);
        const QUuid again = play();
        QTRY_VERIFY(!achievements.busy());
        QVERIFY(std::ranges::count(achievements.earnedBy(again), fromRows.front().id,
                                   &BadgeProgress::id)
                == 0);

        copy.storage.household().choose(copy.storage.household().add("Mei").id);
        const QUuid first = play();
        QTRY_VERIFY(!achievements.busy());
        QCOMPARE(achievements.earnedBy(first).at(0).id, fromRows.front().id);
    }

private:
    static Puzzle puzzle()
    {
        Setup setup = setupOf("marathon");
        setup.start = positionOf({"XXXX..XXXX"}, "O");
        return {setup};
    }
};

QUADWELL_SUITE(PlayersTest)
#include "players_test.moc"
