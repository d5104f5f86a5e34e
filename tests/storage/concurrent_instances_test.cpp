#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace quadwell;
using namespace quadwell::test;

/// Both instances load the files before either changes them, so the second one's data is stale.
class ConcurrentInstancesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsOfDifferentFieldsAreMerged()
    {
        const Home home;
        ScoreRow row = rowOf(1, "");
        Leaderboard(home.folders.scoresFile()).add(row);
        Copy first(home);
        Copy second(home);
        first.storage.leaderboard().setFavorite(row.id, true);
        first.storage.leaderboard().setRanked({row.id}, false);
        first.flush();
        second.storage.household().rename(kFirstPlayer, "Grace");
        second.flush();

        row.favorite = true;
        row.ranked = false;
        row.name = "Grace";
        QCOMPARE(second.book().find(row.id), row);
        QCOMPARE(Copy(home).book().find(row.id), row);
    }

    void aPendingEditIsAppliedToReloadedRows()
    {
        const Home home;
        ScoreRow row = rowOf(1);
        Leaderboard(home.folders.scoresFile()).add(row);
        Copy first(home);
        Copy second(home);
        first.storage.leaderboard().rename(row.id, "Grace");
        first.flush();
        second.storage.leaderboard().load();
        second.storage.leaderboard().setFavorite(row.id, true);
        second.flush();

        row.favorite = true;
        row.name = "Grace";
        QCOMPARE(second.book().find(row.id), row);
    }

    void aDeletedGameIsNotWrittenBack()
    {
        const Home home;
        const ScoreRow row = rowOf(1);
        Leaderboard(home.folders.scoresFile()).add(row);
        Copy first(home);
        Copy second(home);
        first.storage.deleteGames({row.id});
        first.flush();
        second.storage.leaderboard().setFavorite(row.id, true);
        second.storage.leaderboard().add(row);
        second.flush();
        QCOMPARE(second.book().totals().games, 0);
        QCOMPARE(Copy(home).book().totals().games, 0);
    }

    void aGameGivenAwayIsNotRenamedWithItsFormerOwner()
    {
        const Home home;
        const ScoreRow row = rowOf(1, "");
        Leaderboard(home.folders.scoresFile()).add(row);
        Copy first(home);
        Copy second(home);
        const Player bo = first.storage.household().add("Bo");
        first.storage.household().giveGame(row.id, bo.id);
        first.flush();
        second.storage.household().rename(kFirstPlayer, "Grace");
        second.flush();
        const ScoreRow stored = Copy(home).book().find(row.id).value();
        QCOMPARE(stored.player, bo.id);
        QCOMPARE(stored.name, "Bo");
    }

    void winCountsAndImportedNamesAccumulate()
    {
        const Home home;
        Copy first(home);
        Copy second(home);
        for (const auto &[copy, name] : {std::pair(&first, "Ada"), {&second, "Grace"}}) {
            copy->storage.household().countWin(kFirstPlayer, Household::kGuest);
            copy->storage.imports().claim({name}, name);
            copy->flush();
        }
        Copy third(home);
        QCOMPARE(third.storage.household().wins(kFirstPlayer, Household::kGuest), 2);
        QCOMPARE(third.storage.imports().isOwnName("Ada"), true);
        QCOMPARE(third.storage.imports().isOwnName("Grace"), true);
    }

    void anUpdateIsAppliedOnceWhenTheBackupCannotBeWritten()
    {
        const Home home;
        const Setting<int> counter{"test/counter"};
        const QString backupPath = home.folders.settingsFile() + ".bak";
        QVERIFY(QDir().mkpath(backupPath));
        Preferences preferences(home.folders.settingsFile());
        preferences.update(counter, [](int count) { return count + 1; });
        preferences.flush();
        QVERIFY(QDir().rmdir(backupPath));
        preferences.flush();
        QCOMPARE(Preferences(home.folders.settingsFile()).get(counter), 1);
        QCOMPARE(readAll(backupPath), readAll(home.folders.settingsFile()));
    }
};

QUADWELL_SUITE(ConcurrentInstancesTest)
#include "concurrent_instances_test.moc"
