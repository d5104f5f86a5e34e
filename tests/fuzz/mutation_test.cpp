#include "engine/formats/fumen.h"
#include "engine/formats/game_file.h"
#include "engine/formats/tbp_messages.h"
#include "engine/storage/game_shelf.h"
#include "tests/fuzz/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace quadwell;
using namespace quadwell::test;

namespace {

char mostlyDigits(Random &random)
{
    return char(random.below(4) > 0 ? '0' + random.below(10) : random.next());
}

char anyLetter(Random &random)
{
    return char(' ' + random.below(96));
}

QString released(const QString &name)
{
    return QUADWELL_SOURCE_DIR "/tests/released/" + name;
}

} // namespace

class MutationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void replays()
    {
        QByteArrayList seeds;
        for (const QString &name : Home::list(samplePath(""), '*' + kReplaySuffix))
            seeds << readAll(samplePath(name)) << *encodeReplay(*readReplay(samplePath(name)));
        mutate(seeds, checkReplay, 2000, [](Random &random) {
            return char(random.below(2) ? random.below(12) : random.next());
        });
    }

    void games()
    {
        QByteArrayList seeds{readAll(samplePath("own.qwgame"))};
        for (const OwnGame &game : GameShelf::shipped())
            seeds << GameFile::encode(game);
        for (QByteArray &seed : seeds)
            seed = QJsonDocument::fromJson(seed).toJson(QJsonDocument::Compact);
        mutate(seeds, checkGame, 3000, mostlyDigits);
    }

    void fumens()
    {
        const FumenPage page{boardOf({"IJLOSTZX..", "XXXX.XXXXX"}),
                             Piece{PieceType::S, Orientation::East, 4, 5}, "小 a"};
        mutate({encodeFumen({page, {}, {}, page})->toUtf8()}, checkFumen, 10'000, anyLetter);
    }

    void networkMessages()
    {
        const QByteArrayList lines = readAll(samplePath("network-2/guest.jsonl")).split('\n');
        QByteArrayList play; // thinned out, to be quick
        for (int i = 2; play.size() < 20; ++i) {
            if (!lines[i].contains("ack") && (i % 60 == 0 || !lines[i].contains("[]")))
                play << lines[i];
        }
        // With another rules version, the host would not start the key exchange.
        const QByteArray handshake = lines.first(3).join('\n').replace(
            R"("rules":2)", R"("rules":)" + QByteArray::number(kRulesVersion));
        mutate({play.join('\n'), handshake}, checkNetwork, 2000, [](Random &random) {
            return char(random.below(8) > 0 ? '0' + random.below(10) : random.next());
        });
    }

    void openers()
    {
        const FumenPage page{boardOf({"...JJJ....", "L..ZZJS...", "L...ZZSSOO", "LL.IIIISOO"})};
        // Nearly every change to the board spoils it, so the comment gives others a place to fall.
        const FumenPage named{.board = page.board, .comment = "The first bag of my own opener"};
        mutate({encodeFumen({page})->toUtf8(), encodeFumen({named})->toUtf8()}, checkOpener, 300,
               anyLetter);
    }

    void patterns()
    {
        mutate({"I,*p4", "[^T]!,[SZJ]p2 o"}, checkPattern, 5000,
               [](Random &random) { return "IOTJLSZ*[]^!p,0179 "[random.below(19)]; });
    }

    void themes()
    {
        QByteArrayList seeds;
        for (const QFileInfo &file :
             QDir(QUADWELL_SOURCE_DIR "/resources/themes").entryInfoList(QDir::Files, QDir::Name))
            seeds << readAll(file.filePath());
        mutate(seeds, checkTheme, 2000, mostlyDigits);
    }

    void botMessages()
    {
        const View view = View::of({}, positionOf({"XXXX.XXXXX"}, "TIO"));
        QJsonObject message = tbp::startMessage(view);
        message["move"] = tbp::toJson(Move{{PieceType::T, Orientation::South, 4, 1}});
        mutate({tbp::lineOf(message)}, checkBotMessage, 10'000, mostlyDigits);
    }

    void settings()
    {
        mutate({readAll(samplePath("settings-1.ini")), readAll(released("2/config/settings.ini"))},
               checkSettings, 150, mostlyDigits);
    }

    void scores()
    {
        mutate({readAll(samplePath("scores-1.ini")), readAll(released("2/data/scores.ini"))},
               checkScores, 150, mostlyDigits);
    }

    void puzzles()
    {
        mutate({readAll(samplePath("puzzles-1.ini")), readAll(samplePath("puzzles-2.ini"))},
               checkPuzzles, 150, mostlyDigits);
    }

    /// Bytes that are changed at random only break the JSON, so this changes its numbers.
    void imports()
    {
        const QByteArray seed = readAll(samplePath("match.ttrm"));
        const QByteArrayList values{"0",      "-1",  "1",     "0.9",  "41", "999",
                                    "1e-300", "1e9", "1e300", "null", "[]"};
        const int rounds = std::max(60, qEnvironmentVariableIntValue("QUADWELL_MUTATIONS"));
        QList<QRegularExpressionMatch> options;
        QList<QRegularExpressionMatch> others;
        for (const auto &match : QRegularExpression(R"re("(\w+)":([\d.]+))re").globalMatch(seed))
            (match.captured(1).endsWith("frame") ? others : options) << match;
        Random random{1};
        int accepted = 0;
        for (int round = 0; round < rounds; ++round) {
            const auto &pool = random.below(4) == 0 ? others : options;
            const QRegularExpressionMatch &at = pool[random.below(int(pool.size()))];
            accepted += int(
                checkImport(QByteArray(seed).replace(at.capturedStart(2), at.capturedLength(2),
                                                     values[random.below(int(values.size()))])));
        }
        QVERIFY2(accepted > rounds / 10 && accepted < rounds * 9 / 10,
                 QByteArray::number(accepted));
    }

private:
    static void mutate(const QByteArrayList &seeds, bool (*check)(const QByteArray &), int rounds,
                       char (*anyByte)(Random &))
    {
        Random random{1};
        int accepted = 0;
        for (int round = 0; round < rounds; ++round) {
            QByteArray bytes = seeds.at(round % seeds.size());
            for (int edits = 1 + random.below(3); edits > 0; --edits) {
                const int reach =
                    int(random.below(2) ? bytes.size() : std::min<qsizetype>(250, bytes.size()));
                const int kind =
                    random.below(8); // mostly an overwrite, which keeps the rest in step
                bytes.replace(random.below(reach), kind == 0 ? 0 : 1,
                              QByteArray(kind == 1 ? 0 : 1, anyByte(random)));
            }
            accepted += int(check(bytes));
        }
        // Both ways out of the reader were well trodden.
        const int least = rounds >= 2000 ? 100 : 3;
        QVERIFY2(accepted > least && accepted < rounds - least, QByteArray::number(accepted));
    }
};

QUADWELL_SUITE(MutationTest)
#include "mutation_test.moc"
