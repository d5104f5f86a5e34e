#include "engine/coach/habits.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;
using Kind = Reason::Kind;

namespace {

using Faults = std::vector<std::pair<Kind, int>>;

/// Of fifty pieces, with a finding of this kind and cost on each of the first.
Review gameWith(const Faults &faults)
{
    Review review;
    review.placements.resize(50);
    int index = 0;
    for (const auto &[kind, cost] : faults) {
        Review::Moment moment{.index = index++, .cost = cost};
        moment.judgement.reason.kind = kind;
        (index <= 2 ? review.moments : review.otherMoments).push_back(moment);
    }
    return review;
}

std::vector<Habit> habitsOf(const std::vector<Review> &games)
{
    std::vector<const Review *> reviews;
    reviews.reserve(games.size());
    for (const Review &game : games)
        reviews.push_back(&game);
    return findHabits(reviews);
}

} // namespace

class HabitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theThreeCostliestThatRecurComeFirst()
    {
        const Review first = gameWith({{Kind::CoversGap, 400},
                                       {Kind::Uneven, 300},
                                       {Kind::BlocksWell, 350},
                                       {Kind::BuriesGap, 100},
                                       {Kind::MissedQuad, 5000}});
        const Review second = gameWith({{Kind::CoversGap, 500},
                                        {Kind::CoversGap, 450},
                                        {Kind::Uneven, 300},
                                        {Kind::BlocksWell, 350},
                                        {Kind::BuriesGap, 100}});
        const std::vector<Habit> habits = habitsOf({first, second});
        QCOMPARE(habits.size(), 3U);
        QCOMPARE(habits[0].kind, Kind::CoversGap);
        QCOMPARE(habits[1].kind, Kind::BlocksWell);
        QCOMPARE(habits[2].kind, Kind::Uneven);
        QCOMPARE(habits[0].times, 3);
        QCOMPARE(habits[0].games, 2);
        QVERIFY((habits[0].examples
                 == std::vector<Habit::Example>{{1, 0, 500}, {0, 0, 400}, {1, 1, 450}}));
        QCOMPARE(habits[0].trend, Habit::Trend::Unknown);
        QVERIFY(habitsOf({second}).empty());
        QVERIFY(habitsOf({}).empty());
    }

    void slipsAreOneHabitWhateverTheyLedTo()
    {
        Review first = gameWith({{Kind::CoversGap, 400}});
        Review second = gameWith({{Kind::BlocksWell, 400}});
        first.moments[0].slip = second.moments[0].slip = true;
        const std::vector<Habit> habits = habitsOf({first, second});
        QCOMPARE(habits.size(), 1U);
        QVERIFY(habits[0].slip);
    }

    void aTrendNeedsMoreThanChance()
    {
        const auto trendOf = [](const std::vector<int> &times) {
            std::vector<Review> games;
            games.reserve(times.size());
            for (const int count : times)
                games.push_back(gameWith(Faults(count, {Kind::CoversGap, 400})));
            return habitsOf(games).at(0).trend;
        };
        QCOMPARE(trendOf({6, 7, 1, 2}), Habit::Trend::Improving);
        QCOMPARE(trendOf({1, 0, 5, 6}), Habit::Trend::Worsening);
        QCOMPARE(trendOf({2, 2, 1, 2}), Habit::Trend::Steady);
    }

    void anotherModeIsNotTakenForProgress()
    {
        Review sprint = gameWith(Faults(5, {Kind::Pause, 400}));
        sprint.aim = Aim::Sprint;
        const Review marathon = gameWith({});
        const Habit habit =
            habitsOf({sprint, sprint, sprint, sprint, marathon, marathon, marathon, marathon})
                .at(0);
        QCOMPARE(habit.rates, std::vector(4, 10.0));
        QCOMPARE(habit.trend, Habit::Trend::Steady);
    }
};

QUADWELL_SUITE(HabitsTest)
#include "habits_test.moc"
