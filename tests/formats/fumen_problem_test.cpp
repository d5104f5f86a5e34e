#include "engine/formats/fumen_problem.h"
#include "tests/support/suite.h"

using namespace quadwell;

class FumenProblemTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsPatternOption()
    {
        const std::pair<QString, QString> cases[]{
            {"4 -p I,*p4", "I,*p4"},           {"-p *p7 -c 4", "*p7"},
            {"--patterns=T,*!", "T,*!"},       {"-p 'I, *p4; O, *p4' -H use", "I, *p4; O, *p4"},
            {"-p \"I, *p4\"", "I, *p4"},       {"-p 'IO';'OI'", "'IO';'OI'"},
            {"-pp patterns.txt -P 2", "none"}, {"a sub-p 7 lost", "none"}};
        for (const auto &[comment, expected] : cases)
            QCOMPARE(FinderOptions::parse(comment).pattern.value_or("none"), expected);
    }

    void findsLineCountAndHold()
    {
        QCOMPARE(FinderOptions::parse("4 -p *p7").lineCount, 4);
        QCOMPARE(FinderOptions::parse("--clear-line 6").lineCount, 6);
        QCOMPARE(FinderOptions::parse("2nd bag").lineCount, std::nullopt);
        QCOMPARE(FinderOptions::parse("-H avoid").hold, false);
        QCOMPARE(FinderOptions::parse("--hold use").hold, true);
        QCOMPARE(FinderOptions::parse("hold the T").hold, std::nullopt);
    }
};

QUADWELL_SUITE(FumenProblemTest)
#include "fumen_problem_test.moc"
