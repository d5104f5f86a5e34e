#include "tests/support/fixtures.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

class GameKeeperTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { m_home.emplace(); }

    void anEndedGameIsKeptOnceUnderTheRememberedName()
    {
        Replay game;
        {
            Copy copy(*m_home);
            setPlayerName(copy.storage.preferences(), "Ada");
            game = copy.playAGame();
            QCOMPARE(copy.book().rankOf(game.id), 1); // before any disk
            copy.session.leave();
            copy.session.abandon();
            QCOMPARE(copy.finished.size(), 1);
        }
        QCOMPARE(unfinished(), QStringList());
        Copy next(*m_home);
        QCOMPARE(next.book().totals().games, 1);
        const ScoreRow row = next.book().find(game.id).value();
        QVERIFY(row.name == "Ada" && row.pieces == 3 && row.time == 750 && !row.resumed);
        QCOMPARE(readReplay(next.storage.replays().find(game.id)).value, game);
        QVERIFY(game.verify());
        QVERIFY(next.keeper.suspendedGames().isEmpty());
    }

    void unrankedGamesCountAndHaveReplays()
    {
        Copy copy(*m_home);
        for (const Setup &setup : {setupOf("marathon"), setupOf("sprint"), setupOf("zen"), versus(),
                                   setupOf("practice")}) {
            copy.start(setup);
            copy.model.resign(0);
        }
        copy.start(versus());
        copy.model.resign(1);
        copy.flush();
        QCOMPARE(copy.finished.size(), 6);
        QVERIFY(copy.book().tables().isEmpty());
        const Totals totals = copy.book().totals();
        QVERIFY(totals.games == 5 && totals.versus.at(Occupant::bot(2)).wins == 1
                && totals.versus.at(Occupant::bot(2)).losses == 1);
        QCOMPARE(Home::list(m_home->folders.replays()).size(), 5);
        QCOMPARE(unfinished(), QStringList());
    }

    void everyModeResumesWhereItWas()
    {
        for (const Mode &mode : allModes()) {
            Match left;
            {
                Copy copy(*m_home);
                copy.start(mode.id == "versus" ? versus() : Setup::of(mode));
                copy.dropPieces(5);
                copy.now += 333;
                copy.flush();
                left = copy.model.match();
            }
            Copy next(*m_home);
            QVERIFY(next.continueLatest());
            QCOMPARE(next.model.log().inputs.empty(), mode.editable);
            QCOMPARE(next.model.state(), GameModel::State::Paused);
            QCOMPARE(next.model.match().time(), 1583);
            QCOMPARE(next.model.match().game().position(), left.game().position());
            QVERIFY(mode.editable || next.model.match() == left);
            next.session.abandon();
        }
        QCOMPARE(unfinished(), QStringList());
        QCOMPARE(Copy(*m_home).book().totals().games, 0);
    }

    void aResumedGameIsRankedOnceAndMarked()
    {
        leaveAGame("marathon");
        Copy copy(*m_home);
        QVERIFY(copy.continueLatest());
        copy.model.resume();
        copy.dropPieces(2);
        copy.model.resign(0);
        copy.flush();
        const QList<ScoreRow> rows = copy.book().table(marathon());
        QVERIFY(rows.size() == 1 && rows[0].resumed && rows[0].pieces == 4);
        QVERIFY(copy.finished.at(0).verify());
        QVERIFY(copy.keeper.suspendedGames().isEmpty());
    }

    void autosavesWhileRunningAndSleepsWhilePaused()
    {
        Copy copy(*m_home);
        copy.start(setupOf("marathon"));
        copy.dropPieces(2);
        const auto savedPieces = [&] {
            const QString name =
                Home::list(m_home->folders.unfinished(), '*' + kReplaySuffix).value(0);
            return readReplay(m_home->folders.unfinished() + '/' + name)
                .value.value_or(Replay())
                .outcome.pieces;
        };
        QTRY_COMPARE_WITH_TIMEOUT(savedPieces(), 2, 60'000);
        copy.dropPieces(1);
        copy.model.pause();
        QVERIFY(!copy.session.autosaveTimer().isActive());
        QTRY_COMPARE_WITH_TIMEOUT(savedPieces(), 3, 60'000);
        copy.model.resume();
        QVERIFY(copy.session.autosaveTimer().isActive());
    }

    void otherGamesDoNotOverwriteASuspendedOne()
    {
        leaveAGame("marathon");
        Copy copy(*m_home);
        copy.start(setupOf("dig"));
        copy.session.leave();
        copy.session.start(GameRequest::watchingTheBot());
        copy.model.resign(0);
        copy.flush();
        QCOMPARE(copy.keeper.suspendedGames().at(0).setup.modeId, "dig");
        copy.keeper.discardSuspended(copy.keeper.suspendedGames().at(0).id);
        copy.playAGame();
        copy.flush();
        QVERIFY(copy.continueLatest());
        QCOMPARE(copy.model.match().game().tally().pieces, 2);
    }

    void aGameBelongsToOneRunningCopy()
    {
        std::optional<Copy> first(*m_home);
        first->start(setupOf("marathon"));
        first->flush();
        QVERIFY(Copy(*m_home).keeper.suspendedGames().isEmpty());
        first.reset();
        Copy second(*m_home);
        QVERIFY(second.continueLatest());
        QVERIFY(Copy(*m_home).keeper.suspendedGames().isEmpty());
    }

    void practiceStaysOneGameThroughEdits()
    {
        Copy copy(*m_home);
        Setup setup = setupOf("practice");
        copy.start(setup);
        setup.start = positionOf({"XXXX.XXXXX"}, "I");
        copy.model.start(setup);
        copy.session.leave();
        copy.flush();

        QCOMPARE(Home::list(m_home->folders.unfinished(), '*' + kReplaySuffix).size(), 1);
        QVERIFY(copy.continueLatest());
        QCOMPARE(copy.model.match().game().board(), setup.start->board);
    }

    void staleListNeverDuplicatesOrRewindsGame()
    {
        leaveAGame("marathon");
        Copy first(*m_home);
        Copy second(*m_home);
        const QUuid id = second.keeper.suspendedGames().at(0).id;
        QVERIFY(first.continueGame(id));
        first.model.resume();
        first.dropPieces(3);

        QVERIFY(!second.continueGame(id));
        second.keeper.discardSuspended(id);
        second.flush();
        QCOMPARE(second.notices, QStringList(2, "This game is open in another Quadwell window."));

        first.session.leave();
        first.flush();
        QVERIFY(second.continueGame(id));
        QCOMPARE(second.model.match().game().tally().pieces, 5);
        second.session.end();
        second.flush();
        QVERIFY(!first.continueGame(id));
        QCOMPARE(first.notices,
                 QStringList("This game was finished or deleted in another Quadwell window."));
        QCOMPARE(first.keeper.suspendedGames().size(), 0);
    }

    void gameThatFailedToSaveContinuesFromMemory()
    {
        leaveAGame("marathon");
        Copy copy(*m_home);
        QVERIFY(copy.continueLatest());
        const WriteFault fault(WriteFault::FullDisk, *m_home);
        if (!fault.works())
            QSKIP("this system cannot be made to refuse writes");
        copy.model.resume();
        copy.dropPieces(3);
        copy.session.leave();
        copy.flush();
        QCOMPARE(copy.keeper.suspendedGames().size(), 1);
        QVERIFY(copy.continueLatest());
        QCOMPARE(copy.model.match().game().tally().pieces, 5);
    }

    void countsSuspendedGamesOfAnyPlayer()
    {
        leaveAGame("marathon");
        leaveAGame("zen");
        Copy copy(*m_home);
        const QString otherId = copy.storage.household().add("Mei").id;
        copy.storage.household().choose(otherId);
        QCOMPARE(copy.keeper.suspendedGames().size(), 0);
        QCOMPARE(copy.keeper.countSuspendedGames(kFirstPlayer), 2);
        QCOMPARE(copy.keeper.countSuspendedGames(otherId), 0);
    }

    void aGameTooLongForAReplayEndsAsASnapshot()
    {
        Setup setup = setupOf("zen");
        setup.rules.gravity = false;
        Copy copy(*m_home);
        copy.start(setup);
        copy.dropPieces(2);
        copy.now += kLongestLog;
        copy.model.resign(0);
        const Result<Replay> replay = decodeReplay(*encodeReplay(copy.finished.at(0)));
        QVERIFY(replay && replay->verify());
        QVERIFY(replay->outcome.status == Status::Lost && replay->outcome.pieces == 2);
    }

    /// The files as a crash leaves them, before and after the row was saved.
    void aCrashAfterTheEndNeitherLosesNorDoublesTheGame()
    {
        const Home elsewhere;
        const Replay game = Copy(elsewhere).playAGame();
        const QString stem =
            m_home->folders.unfinished() + '/' + game.id.toString(QUuid::WithoutBraces);
        QVERIFY(QDir().mkpath(m_home->folders.unfinished()));
        for (const QString name : {"", "Renamed"}) {
            writeAll(stem + ".ended", *encodeReplay(game));
            writeAll(stem + kReplaySuffix, readAll(samplePath("zen.qwreplay")));
            {
                Copy copy(*m_home);
                QCOMPARE(copy.book().table(marathon()).size(), 1);
                QCOMPARE(copy.book().find(game.id)->name, name);
                QCOMPARE(readReplay(copy.storage.replays().find(game.id))->player(), name);
                QVERIFY(copy.keeper.suspendedGames().isEmpty());
                copy.keeper.rename(game.id, "Renamed");
            }
            QCOMPARE(unfinished(), QStringList());
        }
    }

    void aDamagedAutosaveIsSetAsideAndANewerOneLeft()
    {
        leaveAGame("marathon");
        const QString path = m_home->folders.unfinished() + '/' + unfinished().at(0);
        const QByteArray good = readAll(path);
        writeAll(path, QByteArray(good).replace(8, 1, "\3"));
        QVERIFY(Copy(*m_home).keeper.suspendedGames().isEmpty());
        QVERIFY(QFile::exists(path));
        writeAll(path, good.chopped(5));
        QCOMPARE(Copy(*m_home).notices.size(), 1);
        QCOMPARE(readAll(path + ".damaged-1"), good.chopped(5));
        QCOMPARE(Copy(*m_home).notices.size(), 0);
    }

    void listsAllSuspendedGamesByDateAndNotByFileTime()
    {
        QVERIFY(QDir().mkpath(m_home->folders.unfinished()));
        for (const int daysAgo : {2, 1, 3}) {
            const GameLog log = playTidily(setupOf("marathon", daysAgo), 1000);
            Replay replay = Replay::of(log, log.play());
            replay.date = replay.date.addDays(-daysAgo);
            QCOMPARE(writeReplay(m_home->folders.unfinished() + '/'
                                     + replay.id.toString(QUuid::WithoutBraces) + kReplaySuffix,
                                 replay),
                     "");
        }
        Copy copy(*m_home);
        const auto listSeeds = [&copy] {
            QList<std::uint64_t> seeds;
            for (const SuspendedGame &game : copy.keeper.suspendedGames())
                seeds << game.setup.seed;
            return seeds;
        };
        QCOMPARE(listSeeds(), QList<std::uint64_t>({1, 2, 3}));
        QVERIFY(copy.continueGame(copy.keeper.suspendedGames().at(2).id));
        QCOMPARE(copy.session.setup().seed, 3U);
        QCOMPARE(listSeeds(), QList<std::uint64_t>({1, 2}));
        copy.session.leave();
        QCOMPARE(listSeeds(), QList<std::uint64_t>({3, 1, 2}));
        copy.keeper.discardSuspended(copy.keeper.suspendedGames().at(1).id);
        copy.flush();
        QCOMPARE(listSeeds(), QList<std::uint64_t>({3, 2}));
        QCOMPARE(unfinished().size(), 2);
    }

private:
    static Setup versus()
    {
        Setup setup = setupOf("versus");
        setup.seats.back().occupant = Occupant::bot(2);
        return setup;
    }

    QStringList unfinished() const { return Home::list(m_home->folders.unfinished()); }

    void leaveAGame(std::string_view mode)
    {
        Copy copy(*m_home);
        copy.start(setupOf(mode));
        copy.dropPieces(2);
    }

    std::optional<Home> m_home;
};

QUADWELL_SUITE(GameKeeperTest)
#include "game_keeper_test.moc"
