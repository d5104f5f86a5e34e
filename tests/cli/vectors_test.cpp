#include "tests/support/program.h"
#include "tests/support/suite.h"

using namespace quadwell::test;

class VectorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void placeAgreesWithOutsideEngines_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("standard") << "srs.jsonl";
        QTest::newRow("league") << "../league/place.jsonl";
    }

    void placeAgreesWithOutsideEngines()
    {
        QFETCH(const QString, file);
        QUADWELL_SKIP_WITHOUT_SHARED_DIR();
        const auto cases = readSharedCases("vectors/" + file);
        const auto answers = runCli({"place", QUADWELL_SHARED_DIR "/vectors/" + file}).objects();
        QCOMPARE(answers.size(), cases.size());
        for (qsizetype i = 0; i < cases.size(); ++i) {
            QJsonObject expected = cases[i]["expect"].toObject();
            expected["id"] = cases[i]["id"];
            QVERIFY2(answers[i] == expected, linesOf({answers[i]}));
        }
    }

    void fumenAgreesWithAnOutsideLibrary()
    {
        QUADWELL_SKIP_WITHOUT_SHARED_DIR();
        const auto cases = readSharedCases("vectors/fumen.jsonl");
        for (const auto &written : {cases, runCli({"fumen", "encode"}, linesOf(cases)).objects()}) {
            QByteArray texts;
            for (const QJsonObject &object : written)
                texts += object["fumen"].toString().simplified().toUtf8() + '\n';
            const auto answers = runCli({"fumen", "decode"}, texts).objects();
            QCOMPARE(answers.size(), cases.size());
            for (qsizetype i = 0; i < cases.size(); ++i)
                QVERIFY2(answers[i]["pages"] == cases[i]["pages"],
                         qPrintable(cases[i]["id"].toString()));
        }
    }

    void readsFumensAsPlayersShareThem()
    {
        QUADWELL_SKIP_WITHOUT_SHARED_DIR();
        const auto cases = readSharedCases("vectors/fumen-wild.jsonl");
        QByteArray texts;
        for (const QJsonObject &object : cases)
            texts += object["fumen"].toString().simplified().toUtf8() + '\n';
        const auto answers = runCli({"fumen", "decode"}, texts).objects();
        QCOMPARE(answers.size(), cases.size());
        // The outside library drops the spaces of a quiz's remark.
        const auto pagesOf = [](const QJsonObject &object) {
            return linesOf({QJsonObject{{"pages", object["pages"]}}}).replace(" ", "");
        };
        for (qsizetype i = 0; i < cases.size(); ++i)
            QCOMPARE(pagesOf(answers[i]), pagesOf(cases[i]));
    }
};

QUADWELL_SUITE(VectorsTest)
#include "vectors_test.moc"
