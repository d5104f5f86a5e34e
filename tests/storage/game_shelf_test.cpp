#include "engine/formats/game_file.h"
#include "engine/storage/game_shelf.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QSignalSpy>

using namespace quadwell;
using namespace quadwell::test;

namespace {

/// Loaded at once, and saved when it goes.
struct Shelf : GameShelf {
    explicit Shelf(const Home &home)
        : GameShelf(home.folders.games())
    {
        flush();
    }
    ~Shelf() override { flush(); }
};

} // namespace

class GameShelfTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSavedGameComesBackAndCanBeChangedAndRemoved()
    {
        const Home home;
        OwnGame game{.id = "mine", .name = "../Mine"};
        Shelf(home).save(game);
        game.rules.hold = false;
        Shelf(home).save(game);
        QCOMPARE(Shelf(home).find("mine"), game);
        QCOMPARE(Home::list(home.folders.games()).size(), 1);
        Shelf(home).remove("mine");
        QCOMPARE(Shelf(home).games(), GameShelf::shipped());
    }

    void openingAFileNeverReplacesOrRepeatsAGame()
    {
        const Home home;
        const QString path = home.root.filePath("shared.qwgame");
        Shelf shelf(home);
        const QSignalSpy added(&shelf, &GameShelf::added);
        OwnGame master = *shelf.find("master");
        for (const int previews : {5, 2, 2, 3, 2}) {
            master.rules.previews = previews;
            shelf.exportTo(master, path);
            shelf.import(path);
            shelf.flush();
            QCOMPARE(shelf.find(added.last()[0].toString().toStdString())->rules, master.rules);
        }
        QCOMPARE(added.size(), 5);
        QCOMPARE(shelf.games().size(), 6U);
        QCOMPARE(shelf.games().back().name, "Master 3");
        QCOMPARE(shelf.find("master")->rules.previews, 5);
    }

    void simultaneousImportsOfOneIdKeepBothVersions()
    {
        const Home home;
        {
            Shelf shelf(home);
            for (const int previewCount : {1, 2}) {
                OwnGame game{.id = "mine", .name = "Mine"};
                game.rules.previews = previewCount;
                const QString path = home.root.filePath(QString("%1.qwgame").arg(previewCount));
                writeAll(path, GameFile::encode(game));
                shelf.import(path);
            }
            shelf.flush();
        }
        const std::vector<OwnGame> games = Shelf(home).games();
        QCOMPARE(games.size(), GameShelf::shipped().size() + 2);
        QCOMPARE(games[games.size() - 2].rules.previews, 1);
        QCOMPARE(games.back().rules.previews, 2);
    }

    void aDamagedFileIsNamedAndLeftAlone()
    {
        const Home home;
        Shelf(home).save({.id = "mine", .name = "Mine"});
        writeAll(home.folders.games() + "/cut.qwgame", "{");
        writeAll(home.folders.games() + "/copy.qwgame",
                 GameFile::encode({.id = "mine", .name = "Copy"}));
        GameShelf shelf(home.folders.games());
        const QSignalSpy notices(&shelf, &GameShelf::notice);
        shelf.flush();
        QCOMPARE(notices.size(), 1);
        QVERIFY(notices[0][0].toString().startsWith("cut.qwgame: "));
        QCOMPARE(shelf.games().size(), 6U);
        QCOMPARE(readAll(home.folders.games() + "/cut.qwgame"), "{");
    }

    void aSaveThatFailsSaysSo()
    {
        const Home home;
        writeAll(home.folders.games(), "in the way");
        Shelf shelf(home);
        const QSignalSpy notices(&shelf, &GameShelf::notice);
        shelf.save({.id = "mine", .name = "Mine"});
        shelf.flush();
        QVERIFY(notices.value(0).value(0).toString().startsWith("Could not save"));
        QVERIFY(!shelf.find("mine"));
    }

    void listsAndSavesAnyNumberOfGames()
    {
        const Home home;
        QVERIFY(QDir().mkpath(home.folders.games()));
        for (int index = 0; index < 250; ++index) {
            const std::string id = "game-" + std::to_string(index);
            writeAll(home.folders.games() + '/' + QString::number(index) + GameFile::kSuffix,
                     GameFile::encode({.id = id, .name = id}));
        }
        Shelf(home).save({.id = "extra", .name = "Extra"});
        QCOMPARE(Shelf(home).games().size(), GameShelf::shipped().size() + 251);
    }

    void eachTableRanksAsItsGameDoes()
    {
        using Aim = OwnGame::Aim;
        for (const auto &[aim, best] :
             {std::pair(Aim::Score, 0), {Aim::RaceLines, 1}, {Aim::Last, 2}}) {
            OwnGame game{.id = "a-b", .name = "Mine"};
            game.setAim(aim, 10);
            QList<ScoreRow> rows{rowOf(900), rowOf(100), rowOf(200)};
            for (int i = 0; i < rows.size(); ++i) {
                rows[i].table = TableId::of(GameFile::setupOf(game));
                rows[i].time = std::array{5000, 1000, 9000}[i];
            }
            ScoreBook book;
            book.put(rows);
            QCOMPARE(book.best(rows[0].table), rows[best]);
            QCOMPARE(book.tables().size(), 1);
        }
    }
};

QUADWELL_SUITE(GameShelfTest)
#include "game_shelf_test.moc"
