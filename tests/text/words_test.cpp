#include "engine/storage/badges.h"
#include "engine/storage/daily_record.h"
#include "tests/support/suite.h"
#include "ui/text/badge_words.h"
#include "ui/text/daily_words.h"
#include "ui/text/languages.h"
#include "ui/text/words.h"

using namespace quadwell;
using namespace quadwell::test;

class WordsTest : public QObject {
    Q_OBJECT

    Translation m_translation; ///< Has the English plurals.

private Q_SLOTS:
    void initTestCase()
    {
        m_translation.use("en");
        QLocale::setDefault(QLocale::English);
    }

    void aLengthIsNamed()
    {
        QCOMPARE(Words::modeTitle("sprint"), "Sprint");
        QCOMPARE(Words::modeTitle("dig-100"), "Dig 100");
        QCOMPARE(Words::modeDescription("sprint-20"), "Clear 20 lines as fast as you can.");
        QCOMPARE(Words::lengthTitle(*findMode("dig")), "18 rows");
        for (const Mode &mode : allModes()) {
            const QString text = Words::modeDescription(mode.id);
            QVERIFY2(!text.isEmpty() && !text.contains('%'), mode.id.data());
        }
    }

    void everyBadgeSaysWhatItNeeds()
    {
        QSet<QString> titles;
        for (const BadgeProgress &badge : badgeProgress({}, {})) {
            const QString text = BadgeWords::description(badge.id);
            QVERIFY2(
                !text.isEmpty()
                    && (badge.need == 1 || text.contains(QLocale().toString(qint64{badge.need}))),
                badge.id.data());
            QVERIFY(!titles.contains(BadgeWords::title(badge.id)));
            titles << BadgeWords::title(badge.id);
        }
    }

    void aDailyIsSharedInOneLine()
    {
        Daily daily = dailyOn(QDate(2027, 3, 9));
        daily.kind = Daily::Kind::Dig;
        daily.target = 10;
        QCOMPARE(DailyWords::shareText(daily, 1500, 69'850, 1),
                 "Quadwell daily 2027-03-09 · Dig, 10 rows · 1:09.85");
        daily.kind = Daily::Kind::Blitz;
        QVERIFY(DailyWords::shareText(daily, 1500, 60'000, 4)
                    .contains("One minute · Score 1,500 · 4 day"));
    }
};

QUADWELL_SUITE(WordsTest)
#include "words_test.moc"
