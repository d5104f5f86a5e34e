#include "ui/screens/training/habits_page.h"

#include "engine/training/drill.h"
#include "ui/screens/training/comparison_view.h"
#include "ui/screens/training/finesse_task.h"
#include "ui/screens/training/lesson_task.h"
#include "ui/screens/training/puzzle_task.h"
#include "ui/text/formats.h"
#include "ui/text/words.h"
#include "ui/widgets/announce.h"

#include <QPainter>
#include <QProgressBar>
#include <QRandomGenerator>

namespace quadwell {

namespace {

using Kind = Reason::Kind;

/// Some are of rules that the coach does not review, or have lost their replay.
constexpr int kGamesTried = 5 * kHabitGames;
constexpr int kMostDrilled = 8;
constexpr int kClearDrillPieces = 4;

/// The id of the lesson that teaches the remedy. Empty where it is a matter of the fingers.
QString lessonFor(Kind kind)
{
    switch (kind) {
    case Kind::MissedQuad:
    case Kind::BlocksWell:
        return "quad";
    case Kind::MissedTSpin:
    case Kind::LosesSlot:
        return "t-spin-double";
    case Kind::BuriesGap:
    case Kind::MissedClear:
    case Kind::ExtraPieces:
        return "dig";

    case Kind::NextPieces:
        return "hold";
    case Kind::ExtraKeys:
    case Kind::SlowPiece:
    case Kind::None:
        return {};
    default:
        return "flat";
    }
}

/// A bar for each game, the latest at the right.
QPixmap barsOf(const std::vector<double> &rates, const QColor &colour, QSize size,
               double pixelRatio)
{
    const double step = size.width() / double(std::max<std::size_t>(rates.size(), kHabitGames / 2));
    size.setWidth(qRound(step * double(rates.size())));
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const double most = std::ranges::max(rates);
    double x = 0;
    for (const double rate : rates) {
        const double tall = std::max(2.0, size.height() * rate / most);
        painter.fillRect(QRectF(x + step / 4, size.height() - tall, step * 0.75, tall),
                         withAlpha(colour, rate > 0 ? 1 : 0.4));
        x += step;
    }
    return picture;
}

} // namespace

HabitsPage::HabitsPage(Services &services, Navigator &navigator)
    : Screen(services, navigator)
{
    connect(&services.storage.leaderboard(), &Leaderboard::changed, this, &HabitsPage::refresh);
    connect(&services.storage.imports(), &ImportLibrary::changed, this, &HabitsPage::refresh);
}

void HabitsPage::build()
{
    m_sheet.build(tr("Your Habits"), [this](QVBoxLayout &content) { fill(content); });
}

/// A game that is played meanwhile should have the processor. What is reviewed stays in the store.
void HabitsPage::left()
{
    if (m_surveyor.running())
        m_asked.reset();
    m_surveyor.cancel();
}

void HabitsPage::refresh()
{
    if (!current())
        return;
    const QList<RecentGame> recent = recentGames(services().storage, kGamesTried);
    QList<QUuid> ids;
    for (const RecentGame &game : recent)
        ids << game.id;
    if (std::exchange(m_asked, ids) == ids)
        return;
    m_survey.reset();
    m_percent = 0;
    m_surveyor.start(
        [recent, store = services().reviews](const Job::Control &control) {
            return HabitSurvey::of(recent, *store, control);
        },
        [this](const HabitSurvey &survey) {
            m_survey = survey;
            rebuild();
            QStringList titles;
            for (const Habit &habit : survey.habits)
                titles << Reasons::title(habit.kind, habit.slip);
            announce(this, titles.join(", "));
        },
        [this](int percent) { Q_EMIT progressed(m_percent = percent); });
    rebuildSoon();
}

void HabitsPage::fill(QVBoxLayout &content)
{
    if (!m_survey) {
        auto *bar = new QProgressBar;
        bar->setTextVisible(false);
        bar->setValue(m_percent);
        bar->setAccessibleName(tr("Reviewing your latest games…"));
        connect(this, &HabitsPage::progressed, bar, &QProgressBar::setValue);
        content.addWidget(Kit::paragraph(bar->accessibleName(), "muted"));
        content.addWidget(bar);
    } else if (const int games = int(m_survey->games.size()); !m_survey->habits.empty()) {
        content.addWidget(Kit::paragraph(
            tr("What cost you most in your last %n game(s).", nullptr, games), "muted"));
        for (int number = 0; number < std::ssize(m_survey->habits); ++number)
            content.addWidget(card(*m_survey, number));
    } else {
        QVBoxLayout *words = kit().column();
        words->addWidget(Kit::paragraph(
            games < 2 ? tr("Play or import a few games, and the coach will show which mistakes "
                           "keep coming back.")
                      : tr("No mistake came back in your last %n game(s). Well played!", nullptr,
                           games)));
        words->addWidget(
            named(Kit::button(
                      tr("Modes"), [this] { navigator().open(PageId::Modes); }, "primary"),
                  "modes"),
            0, Qt::AlignLeft);
        content.addWidget(kit().panel(words));
    }
    content.addStretch();
}

QWidget *HabitsPage::card(const HabitSurvey &survey, int number)
{
    const Habit &habit = survey.habits[number];
    QVBoxLayout *name = kit().column(0);
    name->addWidget(Kit::paragraph(
        formatNumber(number + 1) + "  " + Reasons::title(habit.kind, habit.slip), "heading"));
    name->addWidget(Kit::paragraph(
        tr("%n time(s), in %1 of these games", nullptr, habit.times).arg(habit.games), "caption"));
    QHBoxLayout *heading = kit().row();
    heading->addLayout(name, 1);
    heading->addLayout(trend(habit));

    const QList<QWidget *> ways = drills(survey, habit);
    for (int i = 0; i < ways.size(); ++i)
        named(ways[i], QString("drill%1-%2").arg(number).arg(i));
    QVBoxLayout *remedy = kit().column(6);
    remedy->addWidget(Kit::paragraph(Reasons::advice(habit.kind, habit.slip)));
    remedy->addStretch();
    remedy->addLayout(kit().flow(ways));
    QHBoxLayout *body = kit().row();
    body->addLayout(remedy, 1);
    const int shown = std::min(int(habit.examples.size()), m_sheet.roomy() ? 3 : 2);
    for (int i = 0; i < shown; ++i) {
        body->addWidget(
            named(example(survey, habit.examples[i]), QString("example%1-%2").arg(number).arg(i)),
            0, Qt::AlignBottom);
    }
    QVBoxLayout *content = kit().column(6);
    content->addLayout(heading);
    content->addLayout(body);
    return kit().panel(content);
}

QLayout *HabitsPage::trend(const Habit &habit) const
{
    const Theme &theme = services().look.theme();
    const std::size_t way = indexOf(habit.trend);
    const QString words =
        std::array{tr("Too soon for a trend"), "↘ " + tr("Less often lately"),
                   "→ " + tr("No clear change"), "↗ " + tr("More often lately")}[way];
    QLabel *bars = Kit::label({});
    bars->setPixmap(barsOf(habit.rates,
                           std::array{theme.accent, theme.good, theme.accent, theme.danger}[way],
                           {kit().px(110), kit().px(30)}, devicePixelRatioF()));
    return kit().row(
        {Kit::label(words, std::array{"caption", "good", "caption", "bad"}[way]), bars});
}

QWidget *HabitsPage::example(const HabitSurvey &survey, const Habit::Example &example) const
{
    const HabitSurvey::Reviewed &game = survey.games[example.game];
    const Setup &setup = game.log->setup;
    const Comparison both =
        Comparison::of(*game.review, setup.rulesFor(game.game.seat), example.index);
    QLabel *picture = Kit::label({});
    picture->setPixmap(thumbnailOf(services().look, both.played, kit().px(9), devicePixelRatioF()));
    const QString move = tr("Move %1").arg(formatNumber(example.index + 1));
    QVBoxLayout *content = kit().column(2);
    content->setContentsMargins(kit().px(8), kit().px(8), kit().px(8), kit().px(4));
    content->addWidget(picture, 0, Qt::AlignCenter);
    content->addWidget(Kit::label(move, "caption"), 0, Qt::AlignCenter);
    QPushButton *button = Kit::button(
        {}, [this, game, example] { navigator().review(*game.log, game.game.seat, example.index); },
        "card");
    button->setLayout(content);
    button->setAccessibleName(Words::gameTitle(setup) + ", " + formatDateTime(game.game.date) + ", "
                              + move);
    return button;
}

/// The player's own positions where another move was the remedy, and what teaches it in general.
QList<QWidget *> HabitsPage::drills(const HabitSurvey &survey, const Habit &habit) const
{
    QList<QWidget *> buttons;
    if (Reason{.kind = habit.kind}.hasBetterMove() && !habit.examples.empty()) {
        std::vector<Puzzle> puzzles;
        for (const Habit::Example &example : habit.examples) {
            const HabitSurvey::Reviewed &game = survey.games[example.game];
            if (std::ssize(puzzles) < kMostDrilled)
                puzzles.push_back(
                    Puzzle::of(game.log->setup, game.game.seat, *game.review, example.index));
        }
        buttons << Kit::button(tr("Drill These"), [this, puzzles] {
            navigator().train(std::make_shared<PuzzleTask>(preferences(), puzzles));
        });
    }
    const auto lesson = std::ranges::find(lessons(), lessonFor(habit.kind), &Lesson::id);
    if (habit.kind == Kind::MissedPerfectClear) {
        buttons << Kit::button(tr("Perfect clear"), [this] {
            navigator().drill(Drill::perfectClear(kClearDrillPieces));
        });
    } else if (lesson != lessons().end()) {
        buttons << Kit::button(
            tr("Lesson: %1").arg(lesson->title()), [this, index = lesson - lessons().begin()] {
                navigator().train(std::make_shared<LessonTask>(preferences(), index));
            });
    } else {
        buttons << Kit::button(tr("Finesse"), [this] {
            navigator().train(std::make_shared<FinesseTask>(
                preferences(), QRandomGenerator::global()->generate64()));
        });
    }
    buttons.first()->setProperty("role", "primary");
    return buttons;
}

} // namespace quadwell
