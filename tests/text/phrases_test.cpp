#include "tests/support/suite.h"
#include "ui/text/languages.h"
#include "ui/text/phrases.h"

#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTextBoundaryFinder>
#include <QXmlStreamReader>

using namespace quadwell;

namespace {

/// The runs that Qt will not wrap, as a reader sees them.
QStringList runsOf(const QString &text)
{
    QStringList runs;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    for (qsizetype start = 0; breaks.toNextBoundary() > 0; start = breaks.position())
        runs << text.sliced(start, breaks.position() - start).remove(u'\u2060').remove(u'\u200b');
    return runs;
}

QStringList translationsIn(const QString &code)
{
    QFile file(QUADWELL_SOURCE_DIR "/translations/quadwell_" + code + ".ts");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QStringList texts;
    QXmlStreamReader xml(&file);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"translation")
            texts << xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
    }
    return texts;
}

} // namespace

class PhrasesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wrapsBetweenPhrases_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("runs");
        QTest::newRow("particles")
            << "ja_JP" << "ミノが合わないときは、ホールドして次のミノを使います。"
            << "ミノが|合わないときは、|ホールドして|次の|ミノを|使います。";
        QTest::newRow("compounds")
            << "ja" << "振り返りで差し込みを学ぶ" << "振り返りで|差し込みを|学ぶ";
        QTest::newRow("by hand") << "ja" << "もう\u200b一度" << "もう|一度";
        QTest::newRow("Korean") << "ko_KR" << "블록 하나로 2줄을 지우세요."
                                << "블록 |하나로 |2줄을 |지우세요.";
        QTest::newRow("Chinese") << "zh_CN" << "消除一行。" << "消|除|一|行。";
    }

    void wrapsBetweenPhrases()
    {
        QFETCH(QString, language);
        QFETCH(QString, text);
        QFETCH(QString, runs);
        QCOMPARE(runsOf(keepPhrasesWhole(text, language)).join('|'), runs);
    }

    void cataloguesKeepTheirPlaceholdersAndFitALine()
    {
        // A run cannot wrap, so a long one would widen a narrow card.
        constexpr int kLongestRun = 16;
        const QRegularExpression placeholder(R"(%L?[\dn]|&\w)");
        QStringList tooLong;
        for (const QString code : {"ja", "ko"}) {
            const QStringList texts = translationsIn(code);
            QVERIFY(!texts.isEmpty());
            for (const QString &text : texts) {
                const QString joined = keepPhrasesWhole(text, code);
                QCOMPARE(joined.count(placeholder), text.count(placeholder));
                for (const QString &run : runsOf(joined)) {
                    if (run.size() > kLongestRun)
                        tooLong << run;
                }
            }
        }
        QVERIFY2(tooLong.isEmpty(), qPrintable(tooLong.join('\n')));
    }

    void theGameJoinsSentencesButNotLabels()
    {
        const auto restoreLocale = qScopeGuard([was = QLocale()] { QLocale::setDefault(was); });
        Translation translation;
        translation.use("ja");
        const auto words = [](const char *source, int count = -1) {
            return QCoreApplication::translate("Words", source, nullptr, count);
        };
        QCOMPARE(runsOf(words("Clear %n line(s) as fast as you can.", 40)).join('|'),
                 "40ラインを|最速で|消そう。");
        QCOMPARE(words("Marathon"), "マラソン");
    }
};

QUADWELL_SUITE(PhrasesTest)
#include "phrases_test.moc"
