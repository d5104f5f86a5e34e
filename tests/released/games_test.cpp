#include "engine/rules/names.h"
#include "tests/released/release.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QJsonArray>

using namespace quadwell;
using namespace quadwell::test;

class ReleasedGamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachFileOpensWhole_data() { addFiles(); }

    void eachFileOpensWhole()
    {
        QFETCH(QString, name);
        const QJsonValue expected = release::expected()["files"][name];
        const Result<Replay> replay = readReplay(release::pathOf(name));
        QVERIFY2(replay, qPrintable(replay.error));
        QCOMPARE(replay->id.toString(QUuid::WithoutBraces), expected["id"].toString());
        QCOMPARE(replay->player(), expected["player"].toString());
        QCOMPARE(replay->date.toString(Qt::ISODate), expected["date"].toString());
        QCOMPARE(replay->resumed, expected["resumed"].toBool());
        QCOMPARE(replay->log.endTime, expected["endTime"].toInteger());
        QCOMPARE(release::describe(replay->log.setup), expected["setup"].toObject());
        const Outcome &outcome = replay->outcome;
        QCOMPARE(QJsonObject({{"status", QString::fromUtf8(nameOf(outcome.status))},
                              {"score", qint64{outcome.score}},
                              {"lines", outcome.lines},
                              {"level", outcome.level},
                              {"pieces", outcome.pieces},
                              {"checksum", QString::number(outcome.checksum)}}),
                 expected["outcome"].toObject());
        QByteArray inputs;
        for (const Input &input : replay->log.inputs) {
            inputs += QString("%1 %2 %3 %4\n")
                          .arg(input.time)
                          .arg(input.seat)
                          .arg(QString::fromUtf8(nameOf(input.key()->button)))
                          .arg(int(input.key()->down))
                          .toUtf8();
        }
        QCOMPARE(QCryptographicHash::hash(inputs, QCryptographicHash::Sha256).toHex(),
                 expected["inputs"]["sha256"].toString().toUtf8());

        // As when it is renamed or goes on: written as today's version, under its own rules.
        const Result<Replay> rewritten = decodeReplay(*encodeReplay(*replay));
        QCOMPARE(rewritten.value, *replay);
        QVERIFY(rewritten->verify());
    }

    void theCommandLineSaysTheSameOfIt_data() { addFiles(); }

    void theCommandLineSaysTheSameOfIt()
    {
        QFETCH(QString, name);
        const QJsonObject expected = release::expected()["files"][name].toObject();
        const QJsonObject then = expected["verify"].toObject();
        QCOMPARE(onlyFieldsOf(then, runCli({"verify", release::pathOf(name)}).objects().value(0)),
                 then);
    }

    /// The coach's verdicts may improve; the fields, their order of loss and the facts stay.
    void aReviewKeepsItsFields()
    {
        int reviewed = 0;
        for (const QString &name : release::expected()["files"].toObject().keys()) {
            const QJsonObject then = release::expected()["files"][name]["review"].toObject();
            if (then.isEmpty())
                continue;
            ++reviewed;
            const QJsonObject now = runCli({"review", release::pathOf(name)}).objects().value(0);
            QCOMPARE(now["aim"], then["aim"]);
            QVERIFY(now["accuracy"].isDouble());
            const QJsonArray placements = then["placements"].toArray();
            QCOMPARE(now["placements"].toArray().size(), placements.size());
            for (int i = 0; i < placements.size(); ++i) {
                QCOMPARE(now["placements"][i].toObject().keys(), placements[i].toObject().keys());
                QCOMPARE(now["placements"][i]["time"], placements[i]["time"]);
            }
            const QJsonArray moments = now["moments"].toArray();
            QVERIFY(!moments.isEmpty() && moments.size() <= 5);
            for (int i = 0; i < moments.size(); ++i) {
                for (const char *field :
                     {"index", "time", "board", "played", "better", "loss", "reason"})
                    QCOMPARE(moments[i][field].type(), then["moments"][0][field].type());
                QVERIFY(i == 0 || moments[i]["loss"].toInt() <= moments[i - 1]["loss"].toInt());
            }
        }
        QVERIFY(reviewed > 0);
    }

    void theOldDasCutStillDecidesOldGames()
    {
        int changed = 0;
        for (const QString &name : release::expected()["files"].toObject().keys()) {
            Replay replay = *readReplay(release::pathOf(name));
            replay.log.setup.rules.timing.dasCut = Timing().dasCut;
            changed += int(!replay.verify());
        }
        QVERIFY2(changed >= 3, QByteArray::number(changed));
    }

    void casesGetTheSameAnswers()
    {
        const QJsonArray cases = release::expected()["cli"].toArray();
        QVERIFY(!cases.isEmpty());
        for (const QJsonValue each : cases) {
            const QJsonObject then = each["output"].toObject();
            const Answer now = runCli(each["arguments"].toVariant().toStringList(),
                                      each["input"].toString().toUtf8());
            QCOMPARE(onlyFieldsOf(then, now.objects().value(0)), then);
        }
    }

private:
    static void addFiles()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : release::expected()["files"].toObject().keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    /// Later versions may add fields.
    static QJsonObject onlyFieldsOf(const QJsonObject &then, const QJsonObject &now)
    {
        QJsonObject kept;
        for (const QString &key : then.keys())
            kept[key] = now[key];
        return kept;
    }
};

QUADWELL_SUITE(ReleasedGamesTest)
#include "games_test.moc"
