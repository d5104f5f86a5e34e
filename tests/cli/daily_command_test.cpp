#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDate>

using namespace quadwell::test;

class DailyCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void printsTheDay()
    {
        QCOMPARE(runCli({"daily", "2027-01-04"}).output.trimmed(),
                 R"({"date":"2027-01-04","kind":"fog","level":1,"seed":3707090006,"target":18})");
    }

    void todayIsTheDefault()
    {
        const QDate before = QDate::currentDate();
        const QString text = runCli({"daily"}).objects().value(0).value("date").toString();
        const QDate date = QDate::fromString(text, Qt::ISODate);
        QVERIFY(date >= before && date <= QDate::currentDate());
    }

    void refusesWhatIsNoDay()
    {
        for (const char *text :
             {"2027-02-29", "2027-1-4", "2027/01/04", "2027-01-04T10", "0000-01-01", "soon"}) {
            const Answer answer = runCli({"daily", text});
            QVERIFY2(answer.status == 2 && answer.errors.contains(text) && answer.output.isEmpty(),
                     text);
        }
    }
};

QUADWELL_SUITE(DailyCommandTest)
#include "daily_command_test.moc"
