#include "engine/training/own_openers.h"
#include "tests/support/app.h"
#include "tests/support/fixtures.h"

#include <QAbstractButton>

using namespace quadwell;
using namespace quadwell::test;

class PlayerRemovalTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theQuestionCountsWhatIsDeleted_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<int>("expectedGameCount");
        QTest::addColumn<int>("expectedImportCount");
        QTest::newRow("cancel") << "Cancel" << 4 << 2;
        QTest::newRow("keep scores") << "Remove, Keep Scores" << 2 << 0;
        QTest::newRow("everything") << "Remove Everything" << 1 << 0;
    }

    void theQuestionCountsWhatIsDeleted()
    {
        QFETCH(QString, answer);
        QFETCH(int, expectedGameCount);
        QFETCH(int, expectedImportCount);
        App app;
        Services &services = app.services();
        Storage &storage = services.storage;
        const auto playGame = [&app] {
            app.play("marathon");
            app.lose();
        };
        playGame();
        storage.leaderboard().setFavorite(app.rows().at(0).id, true);
        const QUuid rankedId = app.rows().at(0).id;
        playGame();
        playGame();
        QSet<QUuid> unrankedIds = collectIds(app.rows());
        unrankedIds.remove(rankedId);
        storage.leaderboard().setRanked(unrankedIds, false);
        storage.imports().add(samplePath("match.ttrm"), [](const ImportLibrary::Report &) { });
        OwnOpeners(app.preferences()).add({.name = "Opener", .fumen = "v115@vhAAgH"});
        app.preferences().set(Setting<QString>{"positions/a/fumen"}, "v115@vhAAgH");
        Puzzle puzzle{setupOf("marathon")};
        puzzle.setup.start = positionOf({"XXXX..XXXX"}, "O");
        services.puzzles.add(puzzle);
        services.puzzles.flush();
        app.play("zen");
        app.stackTidily(2);
        app.session().leave();
        services.household().choose(services.household().add("Bo").id);
        playGame();
        services.keeper.flush();

        app.trigger("players");
        app.find<QAbstractButton>("remove-first")->click();
        for (const char *line :
             {"• 2 imported game", "• 1 unfinished game", "• 1 puzzle", "• 1 saved position",
              "• 1 custom opener", "• 2 game", "• 1 game", "• 1 high score", "• 1 favorite"})
            QVERIFY2(app.shows(line), line);
        QVERIFY(app.click(answer));
        services.keeper.flush();
        QCOMPARE(services.scores().totals().games, expectedGameCount);
        QCOMPARE(Home::list(storage.folders().replays()).size(), expectedGameCount);
        QCOMPARE(storage.imports().countGames(kFirstPlayer), expectedImportCount);
    }
};

QUADWELL_WINDOW_SUITE(PlayerRemovalTest)
#include "player_removal_test.moc"
