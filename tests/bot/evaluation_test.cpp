#include "engine/bot/evaluation.h"
#include "engine/movegen/instruction_set.h"
#include "tests/support/bot_games.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using enum Term;

namespace {

struct Measured {
    Evaluation evaluation;

    explicit Measured(const std::vector<std::string> &rows, Aim aim = Aim::Versus, int risen = 0)
    {
        evaluation.boards.add(Bitboard::of(test::boardOf(rows)));
        evaluation.risen[0] = risen;
        evaluation.run(weightsFor(aim));
    }
    int operator[](Term term) const { return evaluation.term(term, 0); }
};

} // namespace

class EvaluationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { limitInstructionSet(bestInstructionSet()); }

    void countsHolesAndWhatCoversThem()
    {
        const Measured stack({"X.........", //
                              "XX....X...", //
                              "X.X...X...", //
                              "XXXXX.....", //
                              "XXXXXXXXX."},
                             Aim::Sprint);
        QCOMPARE(stack[Height], 5);
        QCOMPARE(stack[Holes], 2);
        QCOMPARE(stack[HoleRows], 2);
        QCOMPARE(stack[Roofs], 2);
        QCOMPARE(stack[Overhangs], 1);
        QCOMPARE(stack[Cover], 3);
        QCOMPARE(stack[TopCover], 1);
    }

    void measuresTheSurfaceWithoutTheWell()
    {
        const Measured stack({"......X.X.", //
                              "......X.X.", //
                              "......X.XX", //
                              "X.XXXXXXXX", //
                              "X.XXXXXXXX"});
        QCOMPARE(stack.evaluation.wellColumn[0], 1);
        QCOMPARE(stack[WellDepth], 2);
        QCOMPARE(stack[WellSecondFromWall], 1);
        QCOMPARE(stack[Steps], 3 + 3 + 3 + 2);
        QCOMPARE(stack[StepsSquared], 9 + 9 + 9 + 4);
        QCOMPARE(stack[Pits], 1);
    }

    void garbageToComeAddsHeight()
    {
        const Measured stack({"....X....."}, Aim::Versus, 15);
        QCOMPARE(stack[Height], 16);
        QCOMPARE(stack[HeightOver10], 6);
        QCOMPARE(stack[HeightOver15], 1);
        QCOMPARE(stack[Danger], 64);
    }

    void findsSlotsEitherWayRound()
    {
        std::vector<std::pair<Term, std::vector<std::string>>> examples{
            {DoubleSlot, {"XXX.......", "XX...XXXXX", "XXX.XXXXXX"}},
            {SingleSlot, {"XXX.......", "XX...XXXX.", "XXX.XXXXXX"}},
            {EmptySlot, {"XXX.......", "XX...XXX..", "XXX.XXXXX."}},
            {TripleSlot, {"XX........", "X.........", "X.XXXXXXXX", "X..XXXXXXX", "X.XXXXXXXX"}},
        };
        for (auto &[term, rows] : examples) {
            QCOMPARE(Measured(rows)[term], 1);
            for (std::string &row : rows)
                std::ranges::reverse(row);
            QCOMPARE(Measured(rows)[term], 1);
            QCOMPARE(Measured(rows, Aim::Sprint)[term], 0);
        }
    }

    void theRoofOfAReadySlotIsNoFault()
    {
        const std::vector<std::string> rows{"XXX.......", "XX...XXXXX", "XXX.XXXXXX"};
        QCOMPARE(Measured(rows)[Holes], 0);
        QCOMPARE(Measured(rows, Aim::Sprint)[Holes], 1);
    }

    void neitherNeighboursNorInstructionsChangeAValue()
    {
        const Weights &weights = weightsFor(Aim::Versus);
        Random random{3};
        for (int round = 0; round < 60; ++round) {
            Evaluation together;
            while (!together.boards.full())
                together.boards.add(Bitboard::of(test::randomBoard(random, random.below(33))));
            limitInstructionSet(static_cast<InstructionSet>(round % 3));
            together.run(weights);
            limitInstructionSet(InstructionSet::Portable);
            for (int lane = 0; lane < together.boards.size; ++lane) {
                Evaluation alone;
                alone.boards.add(together.boards.at(lane));
                alone.run(weights);
                int sum = 0;
                for (std::size_t term = 0; term < kBoardTerms; ++term)
                    sum += weights.points[term] * alone.terms[term][0];
                QCOMPARE(together.value[lane], sum);
            }
        }
    }
};

QUADWELL_SUITE(EvaluationTest)
#include "evaluation_test.moc"
