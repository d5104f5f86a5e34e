#include "tests/support/suite.h"
#include "ui/text/reasons.h"

#include <QSet>

using namespace quadwell;
using namespace quadwell::test;

using Kind = Reason::Kind;

class ReasonsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyReasonHasWordsOfItsOwn()
    {
        QSet<QString> titles;
        for (int i = 0; i < int(Kind::None); ++i) {
            const Reason reason{.kind = Kind(i),
                                .column = 3,
                                .lines = 2,
                                .count = 2,
                                .time = 900,
                                .usualTime = 300};
            const Reasons::Sign sign = Reasons::signOf(reason.kind);
            const QString marked = Reasons::happened(reason, PieceType::T, sign);
            QVERIFY2(!marked.isEmpty() && !marked.contains('%'), qUtf8Printable(marked));
            QCOMPARE(marked.contains("×"), sign == Reasons::Sign::Cross);
            QCOMPARE(marked.contains("○"), sign == Reasons::Sign::Ring);
            QVERIFY(!Reasons::advice(reason.kind).isEmpty());
            titles << Reasons::title(reason.kind);
        }
        QCOMPARE(titles.size(), int(Kind::None));
    }

    void whatFollowedIsInTheModesUnit()
    {
        const Sequel hole{.kind = Sequel::Kind::Reopened, .pieces = 9, .time = 4200};
        QVERIFY(Reasons::followed(hole, Aim::Sprint).contains("4.2"));
        QVERIFY(!Reasons::followed(hole, Aim::Score).contains("4.2"));
        const Sequel chance{.kind = Sequel::Kind::ChanceGone, .attack = 4, .points = 800};
        QVERIFY(Reasons::followed(chance, Aim::Versus).contains("4 row"));
        QVERIFY(Reasons::followed(chance, Aim::Score).contains("800 points"));
        QCOMPARE(Reasons::followed(chance, Aim::Dig), "The next moves did not take that chance.");
    }

    void aTurningPointAndASlipAreWordedAsSuch()
    {
        Review review;
        Review::Moment moment{.index = 22, .sequel = {Sequel::Kind::GameLost, 12}};
        moment.judgement.played.piece.type = PieceType::T;
        moment.judgement.reason = {.kind = Kind::CoversGap, .column = 3};
        QCOMPARE(Reasons::finding(review, moment).label, "Mistake");
        moment.slip = true;
        QVERIFY(Reasons::finding(review, moment).advice.contains("one turn away"));
        moment.turningPoint = true;
        moment.piecesToLoss = 12;
        QCOMPARE(Reasons::finding(review, moment).label, "Turning point");
        QCOMPARE(Reasons::finding(review, moment).followed.count("12"), 1);
        review.moments = {moment};
        QVERIFY(Reasons::summaries(review).front().startsWith(
            "Coach, on move 23: The T covered a gap in column 4. The stack never recovered"));
    }

    void anOpenerIsPraisedByName()
    {
        const Review review{.openerId = "tki", .highlights = {{Review::Highlight::Kind::Opener}}};
        QCOMPARE(Reasons::praise(review, review.highlights[0]).title, "TKI");
        QVERIFY(Reasons::summaries(review).front().contains("TKI"));
    }
};

QUADWELL_SUITE(ReasonsTest)
#include "reasons_test.moc"
