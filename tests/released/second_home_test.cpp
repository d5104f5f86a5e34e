#include "engine/training/position_shelf.h"
#include "tests/released/release.h"
#include "tests/support/app.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"

using namespace quadwell;
using namespace quadwell::test;

/// The second release added players, puzzles, positions, imports, themes and games of one's own.
class SecondHomeTest : public QObject {
    Q_OBJECT

    static constexpr int kRelease = 2;

private Q_SLOTS:
    void theCommandLineSaysTheSameOfIt()
    {
        release::install(Folders::standard(), kRelease);
        const QJsonObject &expected = release::expected(kRelease);
        QCOMPARE(runCli({"scores", "--csv"}).output, expected["scores"]["csv"].toString().toUtf8());
        const QJsonObject files = expected["files"].toObject();
        QCOMPARE(files.size(), 9);
        for (const QString &name : files.keys()) {
            const QJsonObject then = files[name]["verify"].toObject();
            const QJsonObject now =
                runCli({"verify", release::pathOf(name, kRelease)}).objects().value(0);
            for (const QString &field : then.keys())
                QCOMPARE(now[field], then[field]);
        }
    }

    void everythingSurvivesEveryStart()
    {
        const Home home;
        release::install(home.folders, kRelease);
        for (int start = 0; start < 2; ++start) {
            Services services(home.folders);
            QStringList notices;
            connect(&services.storage, &Storage::notice, this,
                    [&](const QString &notice) { notices << notice; });
            services.puzzles.load();
            App::settle();
            services.keeper.flush();
            services.puzzles.flush();
            services.shelf.flush();
            services.storage.imports().flush();

            const Household &household = services.household();
            const Player li = household.current();
            QCOMPARE(li.name, "Li Lei");
            QCOMPARE(household.find(kFirstPlayer).value().name, "Mei");
            QCOMPARE(household.wins(kFirstPlayer, li.id), 1);
            QCOMPARE(services.scores().totals().games, 5);
            QCOMPARE(seatHandling(services.preferences(), 0).das, 168);
            QCOMPARE(PositionShelf(services.preferences()).positions().size(), 1);
            QCOMPARE(services.puzzles.puzzles().size(), 1U);
            QCOMPARE(services.storage.imports().games().size(), 2);
            QVERIFY(services.storage.imports().isOwnName("Ada"));
            QCOMPARE(services.shelf.find("7217a9243136").value().name, "Tower");
            QCOMPARE(services.look.theme().accent, QColor("#ffb347"));
            QCOMPARE(services.keeper.suspendedGames().at(0).setup.ruleSetId, "league");
            QCOMPARE(notices, QStringList());
        }
    }
};

QUADWELL_WINDOW_SUITE(SecondHomeTest)
#include "second_home_test.moc"
