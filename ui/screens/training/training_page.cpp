#include "ui/screens/training/training_page.h"

#include "engine/training/opener_book.h"
#include "ui/screens/training/coach_cards.h"
#include "ui/screens/training/drill_cards.h"
#include "ui/screens/training/finesse_task.h"
#include "ui/screens/training/lesson_task.h"
#include "ui/screens/training/path_trail.h"
#include "ui/text/words.h"
#include "ui/widgets/block_art.h"
#include "ui/widgets/well_picture.h"

#include <QProgressBar>
#include <QRandomGenerator>
#include <QScrollBar>

namespace quadwell {

namespace {

constexpr int kPictureRows = 5;
constexpr int kLargeCell = 13;

/// The board, with the first piece of its solution.
QString pictureOf(const Lesson &lesson)
{
    const Exercise::Step first = lesson.positions.front().exercise.solve().front();
    return pictureRows(first.before, kPictureRows,
                       {{first.lock.piece.type, first.lock.piece.cells()}});
}

} // namespace

TrainingPage::TrainingPage(Services &services, Navigator &navigator)
    : Screen(services, navigator)
{
    connect(&services.puzzles, &PuzzleDeck::changed, this, &TrainingPage::rebuild);
    connect(&services.preferences(), &Preferences::changed, this, [this](const QString &key) {
        if (key.contains("lessons/"))
            rebuildSoon();
    });
    services.puzzles.load();
}

/// Back from a step, Enter goes on with the path and not to the station that was last pressed.
void TrainingPage::entered()
{
    if (QWidget *station = focusWidget())
        station->setObjectName({});
    m_sheet.verticalScrollBar()->setValue(0);
}

void TrainingPage::build()
{
    m_sheet.build(tr("Learn"), [this](QVBoxLayout &content) { fill(content); });
}

void TrainingPage::fill(QVBoxLayout &content)
{
    const LearningPath path = LearningPath::of(preferences());
    content.addWidget(nextStep(path));
    content.addWidget(trails(path));
    content.addLayout(rooms());
    content.addStretch();
}

QWidget *TrainingPage::nextStep(const LearningPath &path)
{
    const std::vector<PathStep> steps = path.steps();
    const std::optional<PathStep> next = path.next();
    Face face = faceOf(next.value_or(steps.back()));
    if (!next) {
        face.title = tr("You have walked the whole path");
        face.text = tr("The opener book has more to learn, and Versus has stronger opponents.");
    }
    QPushButton *go =
        named(Kit::button(
                  !next               ? tr("Play")
                  : next->reached > 0 ? tr("Keep Going")
                                      : tr("Start"),
                  [this, step = next.value_or(steps.back())] { open(step); }, "primary"),
              "nextStep");
    go->setAccessibleDescription(face.title + ". " + face.text);
    go->setProperty("large", true);
    focusFirst(go);

    auto *bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setRange(0, int(steps.size()));
    bar->setValue(int(std::ranges::count(steps, true, &PathStep::done)));
    bar->setAccessibleName(tr("%1 of %2 steps").arg(bar->value()).arg(bar->maximum()));
    QVBoxLayout *words = kit().column(3);
    words->addWidget(Kit::paragraph(next ? tr("Next: %1").arg(face.title) : face.title, "heading"));
    words->addWidget(Kit::paragraph(face.text, "caption"));
    words->addStretch();
    words->addLayout(kit().row({bar, Kit::label(bar->accessibleName(), "caption")}));

    QHBoxLayout *row = kit().row();
    row->setSpacing(kit().px(14));
    if (m_sheet.roomy()) {
        QLabel *picture = Kit::label({});
        picture->setPixmap(
            wellPicture(services().look, face.picture, kit().px(kLargeCell), devicePixelRatioF()));
        row->addWidget(picture);
    }
    row->addLayout(words, 1);
    row->addWidget(go);
    return kit().panel(row);
}

QWidget *TrainingPage::trails(const LearningPath &path)
{
    const QStringList titles{tr("First steps"), tr("Tight spots"), tr("Attack"), tr("Openers")};
    const QString nextId = path.next().value_or(PathStep()).id;
    const bool roomy = m_sheet.roomy();
    QGridLayout *grid = kit().grid({}, roomy ? 2 : 1);
    grid->setVerticalSpacing(kit().px(2));
    grid->setColumnStretch(int(roomy), 6);
    int number = 0;
    for (int stage = 0; stage < titles.size(); ++stage) {
        std::vector<PathTrail::Station> stations;
        for (const PathStep &step : path.stages[stage]) {
            const Face face = faceOf(step);
            const QString state =
                step.done() ? tr("Completed") : QString("%1 / %2").arg(step.reached).arg(step.goal);
            stations.push_back({step.id, face.title, state + " · " + face.text, face.picture,
                                ++number, double(step.reached) / step.goal, step.id == nextId,
                                [this, step] { open(step); }});
        }
        QLabel *title = Kit::paragraph(titles[stage]);
        title->setProperty("strong", true);
        grid->addWidget(title, roomy ? stage : 2 * stage, 0);
        grid->addWidget(new PathTrail(kit(), services().look, stations, roomy),
                        roomy ? stage : 2 * stage + 1, int(roomy));
    }
    return kit().panel(grid);
}

QLayout *TrainingPage::rooms()
{
    const auto icon = [this](int number) {
        return pieceIcon(services().look, number, kit().px(36), devicePixelRatioF());
    };
    const QList<QWidget *> cards{
        named(kit().card(Words::modeTitle("practice"), Words::modeDescription("practice"), {},
                         icon(5), [this] { navigator().play({.modeId = "practice"}); }),
              "practice"),
        named(kit().card(tr("Opener Book"), tr("More openers, your own, and perfect-clear drills."),
                         {}, icon(2), [this] { navigator().open(PageId::Openers); }),
              "book"),
        CoachCards::habits(*this, icon(0)), CoachCards::puzzles(*this, icon(4))};
    return kit().grid(cards, 2);
}

TrainingPage::Face TrainingPage::faceOf(const PathStep &step) const
{
    switch (step.kind) {
    case PathStep::Kind::Tutorial:
        return {tr("Moving a piece"), tr("Move, turn, drop and hold, in half a minute."),
                "....t..... ...ttt.... .......... ....*..... XXX***XXXX"};
    case PathStep::Kind::Lesson: {
        const Lesson &lesson = lessons()[step.lesson];
        return {lesson.title(), lesson.text(), pictureOf(lesson)};
    }
    case PathStep::Kind::Finesse:
        return {tr("Finesse"), tr("Place %1 pieces in a row with the fewest keys.").arg(step.goal),
                ".....l.... ...lll.... .*........ .*........ .**......."};
    case PathStep::Kind::Puzzle:
        return {
            tr("Your Puzzles"),
            tr("Play a game, press Review, and find a better move for one of its worst moments."),
            ".......... JJ..*..... JSS.**..OO SSL..*T.OO LLLZZTTT.I"};
    case PathStep::Kind::Drill:
        return faceOf(step.drill);
    case PathStep::Kind::VersusOpener:
        break;
    }
    return {tr("Open in Versus"),
            tr("Begin a Versus game with an opener from the book, and play the game to its end."),
            "L..ZZ.S... LtttZZSSOO LLtIIIISOO XXXXXXX.XX XXXXXXX.XX"};
}

TrainingPage::Face TrainingPage::faceOf(const Drill &drill) const
{
    const QString title = DrillCards(*this).title(drill);
    if (drill.kind == Drill::Kind::PerfectClear) {
        return {title, tr("Find the last three pieces of a perfect clear."),
                ".......... XXXjjooXXX XXXjlooXXX XXXjlXXXXX XXXXllXXXX"};
    }
    if (drill.kind == Drill::Kind::WhichOpener) {
        return {title, tr("Read a bag, choose the opener that fits it, and build it."),
                ".......... I.....*... I....***.. I.OO...ZZ. I.OO....ZZ"};
    }
    const Opener &opener = *bookOpener(drill.opener);
    return {title, textOf(opener), pictureRows(opener.drawings.front(), kPictureRows)};
}

void TrainingPage::open(const PathStep &step)
{
    switch (step.kind) {
    case PathStep::Kind::Tutorial:
        navigator().tutorial();
        break;
    case PathStep::Kind::Lesson:
        navigator().train(std::make_shared<LessonTask>(preferences(), step.lesson));
        break;
    case PathStep::Kind::Finesse:
        navigator().train(
            std::make_shared<FinesseTask>(preferences(), QRandomGenerator::global()->generate64()));
        break;
    case PathStep::Kind::Puzzle:
        CoachCards::solvePuzzles(*this);
        break;
    case PathStep::Kind::Drill:
        navigator().drill(step.drill);
        break;
    case PathStep::Kind::VersusOpener:
        navigator().play({.modeId = "versus"});
        break;
    }
}

} // namespace quadwell
