#include "tests/support/fixtures.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace quadwell;
using namespace quadwell::test;

class GameDeletionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void endingAGameDeletesNoReplay()
    {
        const Home home;
        Copy copy(home);
        QVERIFY(QDir().mkpath(home.folders.replays()));
        QList<ScoreRow> rows;
        while (rows.size() < 250) {
            rows << rowOf(0);
            rows.last().ranked = false;
            writeAll(copy.storage.replays().pathOf(rows.last().id), "");
        }
        copy.storage.leaderboard().put(rows);
        copy.playAGame();
        copy.flush();
        QCOMPARE(Home::list(home.folders.replays()).size(), 251);
    }

    void deletesTheRowAndTheReplayOfOnlyThatGame()
    {
        const Home home;
        QUuid keptId;
        {
            Copy copy(home);
            const QUuid deletedId = copy.playAGame().id;
            copy.storage.leaderboard().rename(deletedId, "Secret");
            keptId = copy.playAGame().id;
            copy.flush();
            copy.storage.deleteGames({deletedId});
            QCOMPARE(copy.book().totals().games, 1);
        }
        Copy copy(home);
        QCOMPARE(collectIds(copy.book().rows()), QSet<QUuid>{keptId});
        QCOMPARE(Home::list(home.folders.replays()),
                 QStringList{keptId.toString(QUuid::WithoutBraces) + kReplaySuffix});
        QCOMPARE(readAll(home.folders.scoresFile()).count("Secret"), 0);
        QCOMPARE(readAll(home.folders.scoresFile() + ".bak").count("Secret"), 0);
        QCOMPARE(copy.notices, QStringList());
    }

    void anOutdatedBackupDoesNotRestoreADeletedGame()
    {
        const Home home;
        const ScoreRow row = rowOf(1);
        const QString backupPath = home.folders.scoresFile() + ".bak";
        Leaderboard(home.folders.scoresFile()).add(row);
        const QByteArray backup = readAll(backupPath);
        Copy(home).storage.deleteGames({row.id});
        writeAll(backupPath, backup);
        Copy copy(home);
        QCOMPARE(copy.book().empty(), true);
        QCOMPARE(copy.notices, QStringList());
    }

    void reportsAReplayThatCannotBeDeleted()
    {
        const Home home;
        Copy copy(home);
        const ScoreRow row = rowOf(1);
        copy.storage.leaderboard().add(row);
        QVERIFY(QDir().mkpath(copy.storage.replays().pathOf(row.id) + "/child"));
        copy.storage.deleteGames({row.id});
        copy.flush();
        QCOMPARE(copy.notices.filter("Could not delete").size(), 1);
    }
};

QUADWELL_SUITE(GameDeletionTest)
#include "game_deletion_test.moc"
