#include "ui/screens/training/coach_cards.h"

#include "ui/screens/training/puzzle_task.h"
#include "ui/text/formats.h"

namespace quadwell {

QPushButton *CoachCards::habits(const Screen &screen, const QPixmap &picture)
{
    const auto open = [&screen] { screen.navigator().open(PageId::Habits); };
    return Screen::named(
        screen.kit().card(tr("Your Habits"),
                          tr("The three mistakes that cost you most, and a drill for each."), {},
                          picture, open),
        "habits");
}

QPushButton *CoachCards::puzzles(const Screen &screen, const QPixmap &picture)
{
    const PuzzleDeck &deck = screen.services().puzzles;
    const auto solve = [&screen] { solvePuzzles(screen); };
    const auto due = std::ssize(deck.due());
    const QString done = deck.puzzles().empty() ? "" : "✓";
    return Screen::named(
        screen.kit().card(
            tr("Your Puzzles"),
            tr("Moments that you kept from reviews. Each returns less often as you learn it."),
            due > 0 ? formatNumber(due) : done, picture, solve),
        "puzzles");
}

void CoachCards::solvePuzzles(const Screen &screen)
{
    PuzzleDeck &deck = screen.services().puzzles;
    if (std::vector<Puzzle> due = deck.due(); !due.empty())
        screen.navigator().train(
            std::make_shared<PuzzleTask>(screen.preferences(), std::move(due), &deck));
    else if (deck.puzzles().empty())
        screen.navigator().notify(tr("No puzzles yet. In a review, choose Add to Your Puzzles."));
    else
        screen.navigator().notify(tr("All done for today. The next puzzle returns on %1.")
                                      .arg(formatDate(deck.nextDue())));
}

} // namespace quadwell
