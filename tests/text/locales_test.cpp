#include "tests/support/suite.h"
#include "ui/text/daily_words.h"
#include "ui/text/direction.h"
#include "ui/text/formats.h"
#include "ui/text/languages.h"
#include "ui/text/words.h"

using namespace quadwell;
using namespace quadwell::test;

class LocalesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void datesFollowTheRegion()
    {
        const auto written = [](const char *lang, const char *time, const char *all) {
            qputenv("LANG", lang);
            qputenv("LC_TIME", time);
            qputenv("LC_ALL", all);
            return formatDate(QDate(2026, 3, 14));
        };
        Translation translation;
        translation.use("en");
        QCOMPARE(written("sv_SE.UTF-8", "", ""), "2026-03-14");
        QCOMPARE(written("en_US.UTF-8", "en_GB.UTF-8", ""), "14/03/2026");
        QCOMPARE(written("en_GB.UTF-8", "sv_SE.UTF-8", "en_US.UTF-8"), "3/14/26");
        translation.use("de");
        QCOMPARE(written("C.UTF-8", "", ""), "14.03.26");
        translation.use("ar");
        QCOMPARE(withoutMarks(written("ar_EG.UTF-8", "", "")), "14/3/2026");
        QVERIFY(formatTimeOfDay(QTime(9, 5)).startsWith("9:05"));
    }

    void numbersFollowTheRegionButKeepWesternDigits()
    {
        const auto written = [](const char *language, const char *region) {
            return localeFor(language, QLocale(region)).toString(12345.5, 'f', 1);
        };
        // Newer versions of the locale data have a straight apostrophe.
        QCOMPARE(written("de", "de_CH").replace(u'’', u'\''), "12'345.5");
        QCOMPARE(written("tr", "en_US"), "12.345,5");
        QCOMPARE(written("ar", "ar_MA"), "12.345,5");
        QCOMPARE(written("ar", "ar_EG"), "12,345.5");
        QCOMPARE(written("ar", "en_US"), "12,345.5");
        QCOMPARE(localeFor("ar", QLocale("en_US")).standaloneMonthName(7), "يوليو");
    }

    void countsAreGroupedInEveryLanguage()
    {
        Translation translation;
        for (const Language &language : languages()) {
            translation.use(language.code);
            const QString days = DailyWords::runOfDays(12345);
            QVERIFY2(days.contains(formatNumber(12345)) && !days.contains("12345"),
                     qUtf8Printable(days));
        }
    }

    void nounsAgreeWithTheirCounts()
    {
        const auto lengthOf = [](const char *id) {
            return withoutMarks(Words::lengthTitle(*findMode(id)));
        };
        Translation translation;
        translation.use("ar");
        QCOMPARE(lengthOf("dig-10"), "10 صفوف");
        QCOMPARE(lengthOf("dig"), "18 صفًا");
        QCOMPARE(lengthOf("dig-100"), "100 صف");
        QCOMPARE(DailyWords::runOfDays(2), "يومان على التوالي");
        translation.use("en");
        QCOMPARE(Words::modeDescription("sprint"), "Clear 40 lines as fast as you can.");
    }

    void turkishCapitalsKeepTheirDots()
    {
        Translation translation;
        translation.use("tr");
        QCOMPARE(inCapitals("Seviye sıradaki"), "SEVİYE SIRADAKİ");
        translation.use("it");
        QCOMPARE(inCapitals("Livello"), "LIVELLO");
    }

    void nearLocalesFallBack()
    {
        const QHash<QString, QString> expected{{"zh_HK", "zh_TW"},
                                               {"zh-Hant", "zh_TW"},
                                               {"zh_SG", "zh_CN"},
                                               {"zh", "zh_CN"},
                                               {"pt_PT", "pt_BR"},
                                               {"pt_BR.UTF-8", "pt_BR"},
                                               {"de_AT", "de"},
                                               {"ar_EG.UTF-8", "ar"},
                                               {"ar_MA", "ar"},
                                               {"it_CH", "it"},
                                               {"tr_CY", "tr"},
                                               {"ZH_cn", "zh_CN"},
                                               {"sv_SE", ""},
                                               {"C", ""},
                                               {"", ""}};
        for (const auto &[name, code] : expected.asKeyValueRange())
            QCOMPARE(nearestLanguage(name), code);
    }
};

QUADWELL_SUITE(LocalesTest)
#include "locales_test.moc"
