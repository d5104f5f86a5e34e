#include "tests/window/places.h"

#include <QScrollArea>

namespace quadwell::test {
namespace {

constexpr int kPatience = 60'000; ///< ms, for what is read or worked out in the background.

QString area(PageId page)
{
    return QString("area-%1").arg(int(page));
}

} // namespace

QList<Place> allPlaces()
{
    return {
        {"HomePage", {}},
        {"PlayersPage", {"players"}},
        {"DailyPage", {"today"}},
        {"HelpPage", {"help"}},
        {"TutorialScreen", {"help", "tutorial"}},
        {"PreferencesPage", {"preferences"}},
        {"PreferencesPage", {"preferences", "tab1"}},
        {"PreferencesPage", {"preferences", "tab2"}},
        {"PreferencesPage", {"preferences", "tab3"}},
        {"ModesPage", {"modes"}},
        {"LadderPage", {"modes", "versus", "rival"}},
        {"EditorPage", {"modes", "design", "play"}},
        {"NetworkPage", {"modes", "network", "host"}},
        {"NetworkPage", {"modes", "network", "join"}},
        {"PlayScreen", {"modes", "versus", "play"}},
        {"PlayScreen", {"modes", "two-player", "play"}},
        {"PlayScreen", {"modes", "watch", "play"}},
        {"PlayScreen", {"modes", "own:survival", "play"}},
        {"PlayScreen", {"today", "play"}},
        {"ScoresPage", {"scores"}},
        {"GamesPage", {"scores", area(PageId::Games)}},
        {"StatisticsPage", {"scores", area(PageId::Statistics)}},
        {"BadgesPage", {"scores", area(PageId::Badges)}},
        {"ReplayScreen", {"scores", "watch"}},
        {"ReviewScreen", {"scores", area(PageId::Games), "review"}},
        {"TrainingPage", {"training"}},
        {"HabitsPage", {"training", "habits"}},
        {"OpenersPage", {"training", "book"}},
        {"TaskScreen", {"training", "finesse"}},
        {"TaskScreen", {"training", "t-spin-double"}},
        {"TrainerScreen", {"training", "book", "dt-cannon"}},
        {"TrainerScreen", {"training", "book", "which-opener"}},
        {"TrainerScreen", {"training", "book", "clear-3"}},
        {"PracticeScreen", {"training", "practice"}},
        {"PracticeScreen", {"training", "practice", "tab1"}},
        {"PracticeScreen", {"training", "practice", "tab2"}},
    };
}

void furnish(App &app)
{
    app.play("marathon");
    app.lose();
    app.router().back();
    app.services().keeper.flush();
    App::settle();
}

bool press(const App &app, const QString &button)
{
    QAbstractButton *found = nullptr;
    const auto shown = [&] {
        App::settle();
        found = app.find<QAbstractButton>(button);
        return found != nullptr && found->isVisible() && found->isEnabled();
    };
    if (!QTest::qWaitFor(shown, kPatience))
        return false;
    for (QScrollArea *around : app.top().findChildren<QScrollArea *>()) {
        if (around->isAncestorOf(found))
            around->ensureWidgetVisible(found);
    }
    QTest::mouseClick(app.window().windowHandle(), Qt::LeftButton, {},
                      found->mapTo(&app.window(), found->rect().center()));
    App::settle();
    return true;
}

bool goTo(const App &app, const Place &place)
{
    return std::ranges::all_of(place.presses, [&](const QString &each) { return press(app, each); })
           && QTest::qWaitFor([&] { return app.screenName() == place.screen; }, kPatience);
}

} // namespace quadwell::test
