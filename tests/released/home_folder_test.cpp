#include "engine/rules/names.h"
#include "engine/training/finesse_counts.h"
#include "engine/training/lessons.h"
#include "tests/released/release.h"
#include "tests/support/app.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/input/bindings.h"
#include "ui/input/physical_key.h"
#include "ui/shell/settings.h"

#include <QJsonArray>

using namespace quadwell;
using namespace quadwell::test;

class ReleasedHomeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void scoresAreListedAsBefore()
    {
        release::install(Folders::standard());
        const QJsonValue expected = release::expected()["scores"];
        QCOMPARE(runCli({"scores", "--json"}).output, expected["json"].toString().toUtf8());
        QCOMPARE(runCli({"scores", "--csv"}).output, expected["csv"].toString().toUtf8());
    }

    void everyRowIsKeptAndTheEndedGameJoinsThem()
    {
        const Home home;
        release::install(home.folders);
        QCOMPARE(Copy(home).notices, QStringList());
        Copy copy(home);
        QJsonArray rows = release::expected()["scores"]["rows"].toArray();
        for (const QJsonValue file : release::expected()["files"].toObject()) {
            if (file["row"].isObject())
                rows << file["row"];
        }
        QCOMPARE(copy.book().totals().games, rows.size());
        // For these matches the release stored the last round's counts, and a time with the breaks.
        const QMap<QString, QJsonObject> matchTotals{
            {"2ad08641", {{"score", 2420}, {"lines", 1}, {"time", 121213}, {"pieces", 150}}},
            {"4aa11d69",
             {{"score", 55132},
              {"lines", 57},
              {"time", 70816},
              {"pieces", 106},
              {"quads", 2},
              {"tSpins", 12}}}};
        for (const QJsonValue each : rows) {
            QJsonObject then = each.toObject();
            const QJsonObject corrected = matchTotals.value(then["id"].toString().left(8));
            for (const QString &field : corrected.keys())
                then[field] = corrected[field];
            then.remove("rank"); // the ended game may move others down
            QCOMPARE(describe(copy.book().find(QUuid::fromString(then["id"].toString())).value()),
                     then);
        }
        Totals totals = copy.book().totals();
        for (int level = 0; level <= kBotLevels; ++level) {
            const auto [wins, losses] =
                totals.versus[level > 0 ? Occupant::bot(level) : Occupant::program()];
            QCOMPARE(QJsonObject({{"wins", wins}, {"losses", losses}}),
                     release::expected()["scores"]["totals"]["versus"][level].toObject());
        }
    }

    void namesBecomePlayersAndNoRowIsLeftOver()
    {
        const Home home;
        release::install(home.folders);
        const QList<Player> players = Copy(home).storage.household().players();
        Copy copy(home);
        Household &household = copy.storage.household();
        QCOMPARE(household.players(), players);
        QCOMPARE(household.current().name, release::expected()["settings"]["name"].toString());
        QVERIFY(players.size() > 2);
        for (const ScoreRow &row : copy.book().rows())
            QCOMPARE(household.find(row.player).value().name,
                     row.name.isEmpty() ? household.current().name : row.name);
    }

    void everyUnfinishedGameGoesOnUnderItsOwnRules()
    {
        const Home home;
        release::install(home.folders);
        Copy copy(home);
        QStringList modes;
        for (; !copy.keeper.suspendedGames().isEmpty(); copy.flush()) {
            const QString id = copy.keeper.suspendedGames().at(0).id.toString(QUuid::WithoutBraces);
            const QJsonValue then =
                release::expected()["files"]["data/unfinished/" + id + kReplaySuffix];
            QVERIFY(copy.continueLatest());
            QCOMPARE(release::describe(copy.session.setup()), then["setup"].toObject());
            QCOMPARE(copy.model.match().game().tally().score, then["outcome"]["score"].toInteger());
            copy.session.resume();
            copy.dropPieces(1);
            copy.model.resign(0);
            QVERIFY(decodeReplay(*encodeReplay(copy.session.result()->replay))->verify());
            modes << then["setup"]["mode"].toString();
        }
        modes.sort();
        QCOMPARE(modes, QStringList({"marathon", "practice", "versus", "zen"}));
    }

    void settingsAndProgressSurviveEveryStart()
    {
        const Home home;
        release::install(home.folders);
        const QJsonValue then = release::expected()["settings"];
        for (int start = 0; start < 2; ++start) {
            Services services(home.folders);
            const Preferences &now = services.preferences();
            QCOMPARE(playerName(now), then["name"].toString());
            QCOMPARE(QJsonArray({release::describe(seatHandling(now, 0)),
                                 release::describe(seatHandling(now, 1))}),
                     then["handling"].toArray());
            for (const QJsonValue level : then["difficulties"].toArray())
                QCOMPARE(release::describe(findDifficulty(now, level["key"].toString()).value()),
                         level.toObject());
            QCOMPARE(QString::fromStdString(chosenDifficulty(now).key),
                     then["chosenDifficulty"].toString());
            for (const Lesson &lesson : lessons())
                QCOMPARE(now.get(lesson.done()), then["lessonsDone"].toArray().contains(lesson.id));
            for (const QString &key : then["finesse"].toObject().keys()) {
                const QStringList parts = key.split('-');
                const Piece piece{*parsePieceType(key[0].toLatin1()),
                                  *parseOrientation(parts[1].toStdString()), parts[2].toInt(), 5};
                QCOMPARE(FinesseCounts(services.preferences()).misses(piece),
                         then["finesse"][key].toInt());
            }
            QCOMPARE(otherSettings(now), then["other"].toObject());
            QCOMPARE(bindings(now), then["bindings"].toObject());

            services.puzzles.load();
            services.puzzles.flush();
            QJsonArray puzzles;
            for (const Puzzle &puzzle : services.puzzles.puzzles())
                puzzles << QJsonArray{puzzle.lossInGame, release::describe(puzzle.setup)};
            QCOMPARE(puzzles.size(), then["puzzles"].toArray().size());
            for (const QJsonValue puzzle : then["puzzles"].toArray())
                QVERIFY(puzzles.contains(QJsonArray{puzzle["loss"], puzzle["setup"]}));
        }
        QVERIFY(!readAll(home.folders.settingsFile()).contains("[puzzles]"));
    }

    void puzzlesStayInTheSettingsUntilTheyAreSafeElsewhere()
    {
        Home home;
        release::install(home.folders);
        QVERIFY(QDir().mkpath(home.folders.puzzlesFile())); // which no save can replace
        {
            Services services(home.folders);
            services.puzzles.flush();
            QCOMPARE(services.puzzles.puzzles().size(), 5U);
        }
        QCOMPARE(Preferences(home.folders.settingsFile()).keys("puzzles").size(), 5);
    }

private:
    static QJsonObject describe(const ScoreRow &row)
    {
        return {{"id", row.id.toString(QUuid::WithoutBraces)},
                {"name", row.name},
                {"mode", row.table.mode},
                {"difficulty", row.table.difficulty},
                {"difficultyName", row.difficultyName},
                {"score", qint64{row.score}},
                {"lines", row.lines},
                {"level", row.level},
                {"time", qint64{row.time}},
                {"pieces", row.pieces},
                {"quads", row.quads},
                {"tSpins", row.tSpins},
                {"botLevel", row.computer ? row.computer->botLevel.value_or(0) : 0},
                {"date", row.date.toString(Qt::ISODate)},
                {"ranked", row.ranked},
                {"chosenStart", row.chosenStart},
                {"resumed", row.resumed},
                {"won", row.won}};
    }

    static QJsonObject otherSettings(const Preferences &now)
    {
        using namespace settings;
        QJsonObject found{{"game/bot-level", chosenOpponent(now).botLevel.value_or(0)},
                          {"window/geometry", QString(now.get(kGeometry).toHex())}};
        const auto add = [&](const auto &...each) { (found.insert(each.key, now.get(each)), ...); };
        add(kTheme, kPatterns, kReducedMotion, kLanguage, kVolume, kMuted, kLastMode, kClassicLevel,
            kOutsideBot, kPracticeGravity);
        return found;
    }

    static QJsonObject bindings(const Preferences &now)
    {
        const QStringList actions{"left", "right", "soft",  "hard",    "cw",  "ccw",
                                  "half", "hold",  "pause", "restart", "hint"};
        QJsonObject profiles;
        for (const auto &[name, profile] :
             {std::pair("solo", Profile::Solo), std::pair("left", Profile::LeftPlayer),
              std::pair("right", Profile::RightPlayer)}) {
            const Bindings bound(now, profile);
            QJsonObject byAction;
            for (int action = 0; action < actions.size(); ++action) {
                QJsonArray names;
                for (int slot = 0; slot < Bindings::kSlots; ++slot) {
                    const Control control = bound.at(Action(action), slot);
                    if (control == Control())
                        names << "none";
                    else
                        names << (control.device == Control::Device::Pad
                                      ? QString(nameOf(PadInput(control.code)))
                                      : storedKeyName(control.code));
                }
                byAction[actions[action]] = names;
            }
            profiles[name] = byAction;
        }
        return profiles;
    }
};

QUADWELL_WINDOW_SUITE(ReleasedHomeTest)
#include "home_folder_test.moc"
