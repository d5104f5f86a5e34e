#include "engine/training/habit_survey.h"

#include "engine/storage/replay_file.h"

#include <algorithm>

namespace quadwell {

HabitSurvey HabitSurvey::of(const QList<RecentGame> &recent, ReviewStore &store,
                            const Job::Control &control)
{
    HabitSurvey survey;
    const int expected = std::min(int(recent.size()), kHabitGames);
    for (const RecentGame &game : recent) {
        if (control.stop.stop_requested() || std::ssize(survey.games) == kHabitGames)
            break;
        const Result<VerifiedReplay> file = readVerifiedReplay(game.path);
        if (!file || game.seat >= file->end.seats())
            continue;
        auto log = std::make_shared<const GameLog>(file->replay.log);
        auto review =
            store.review(*log, {.seat = game.seat, .gradeAll = false, .stop = control.stop});
        if (review == nullptr || review->placements.empty())
            continue;
        survey.games.push_back({game, std::move(log), std::move(review)});
        control.report(100 * int(survey.games.size()) / expected);
    }
    std::ranges::reverse(survey.games);
    std::vector<const Review *> reviews;
    reviews.reserve(survey.games.size());
    for (const Reviewed &game : survey.games)
        reviews.push_back(game.review.get());
    survey.habits = findHabits(reviews);
    return survey;
}

} // namespace quadwell
