#include "ui/screens/home/ladder_page.h"

#include "ui/screens/home/mode_options.h"
#include "ui/shell/settings.h"
#include "ui/text/formats.h"
#include "ui/text/rival_words.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/rival_art.h"

namespace quadwell {

namespace {

constexpr int kTilesInARow = 5;
constexpr std::size_t kMatchesCharted = 40;

const Mode &versus()
{
    return *findMode("versus");
}

} // namespace

LadderPage::LadderPage(Services &services, Navigator &navigator)
    : Screen(services, navigator)
{
    connect(&services.storage.leaderboard(), &Leaderboard::changed, this, &LadderPage::rebuild);
    connect(&services.preferences(), &Preferences::changed, this, &LadderPage::rebuildSoon);
}

void LadderPage::build()
{
    m_sheet.build(tr("Ladder"), [this](QVBoxLayout &content) { fill(content); });
}

void LadderPage::fill(QVBoxLayout &content)
{
    const Household &household = services().household();
    const Season season = Season::of(household.rowsOf(household.current().id));
    const int stored = chosenOpponent(preferences()).rung;
    const int chosen = stored > 0 ? stored : season.suggested();
    QList<QWidget *> tiles;
    for (int rung = 1; rung <= kRungs; ++rung)
        tiles << tile(season, rung, rung == chosen);
    focusFirst(tiles[chosen - 1]);
    content.addLayout(kit().grid(tiles, kTilesInARow));

    QBoxLayout *below = kit().column(10);
    below->setDirection(m_sheet.roomy() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    below->addWidget(kit().panel(details(season, chosen)), 7);
    below->addWidget(kit().panel(standing(season)), 3);
    content.addLayout(below);
    content.addStretch();
}

QLayout *LadderPage::standing(const Season &season)
{
    QVBoxLayout *column = kit().column(2);
    column->addWidget(Kit::paragraph(tr("Your rating"), "caption"));
    column->addWidget(named(Kit::paragraph(formatNumber(season.rating()), "lead"), "rating"));
    if (season.steps.empty()) {
        column->addWidget(Kit::paragraph(
            tr("Each match moves it, and it suggests who to play next. Every rung is open."),
            "caption"));
        column->addStretch();
        return column;
    }
    column->addWidget(Kit::paragraph(tr("Beaten: %1 of %2").arg(season.beaten()).arg(kRungs),
                                     season.beaten() > 0 ? "good" : "caption"));
    const auto steps = std::span(season.steps).last(std::min(kMatchesCharted, season.steps.size()));
    Chart::Series line{tr("Recent matches"),
                       {QPointF(0, steps.front().rating - steps.front().change)},
                       Chart::Series::Style::Area};
    for (const Season::Step &step : steps)
        line.points << QPointF(double(line.points.size()), step.rating);
    auto *chart = new Chart(services().look, {line}, kit().px(90));
    chart->setValueLabels([](double rating) { return formatNumber(qRound(rating)); });
    chart->setAccessibleName(tr("Your rating"));
    column->addWidget(chart, 1);
    return column;
}

/// Pressing it chooses the opponent, and pressing it again plays.
QPushButton *LadderPage::tile(const Season &season, int rung, bool chosen)
{
    QPushButton *button = Kit::button(
        {},
        [this, rung, chosen] {
            if (chosen)
                play(rung);
            else
                chooseOpponent(preferences(), occupantOf(rung));
        },
        "card");
    button->setCheckable(true);
    button->setChecked(chosen);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    const bool suggested = rung == season.suggested();
    const bool beaten = season.against(rung).wins > 0;
    QLabel *name = Kit::centred(RivalWords::name(rung));
    name->setStyleSheet("font-weight: bold");
    const QString rating = formatNumber(rivalOn(rung).rating);
    QLabel *note =
        Kit::centred(suggested ? tr("Up next") : (beaten ? "✓ " : "") + rating, "caption");
    const Theme &theme = services().look.theme();
    if (suggested || beaten)
        note->setStyleSheet("font-weight: bold; color: "
                            + (suggested ? theme.accent : theme.good).name());
    QVBoxLayout *column = kit().column(0);
    column->setContentsMargins(kit().px(2), kit().px(8), kit().px(2), kit().px(6));
    column->addWidget(face(rung, m_sheet.roomy() ? 84 : 35));
    column->addSpacing(kit().px(2));
    column->addWidget(name);
    column->addWidget(note);
    button->setLayout(column);

    QStringList spoken{RivalWords::manner(rung), tr("Rating %1").arg(rating)};
    if (beaten)
        spoken << tr("Beaten");
    if (suggested)
        spoken << tr("Up next");
    button->setAccessibleName(name->text());
    button->setAccessibleDescription(spoken.join(", "));
    return named(button, QString::fromUtf8(rivalOn(rung).id));
}

QLayout *LadderPage::details(const Season &season, int rung)
{
    QHBoxLayout *heading = kit().row({Kit::label(RivalWords::name(rung), "heading")});
    heading->addWidget(Kit::paragraph(RivalWords::manner(rung), "caption"), 1);
    QString record = tr("Rating %1").arg(formatNumber(rivalOn(rung).rating));
    if (const auto [wins, losses] = season.against(rung); wins + losses > 0)
        record +=
            " · " + tr("You have won %1 and lost %2").arg(formatNumber(wins), formatNumber(losses));

    QVBoxLayout *column = kit().column(4);
    column->addLayout(heading);
    column->addWidget(Kit::paragraph(RivalWords::description(rung)));
    column->addWidget(Kit::paragraph(record, "caption"));
    column->addStretch();
    column->addLayout(ModeOptions{*this, versus()}.buildTerms());
    QPushButton *start = Kit::button("▶ " + tr("Play"), [this, rung] { play(rung); }, "primary");
    start->setProperty("large", true);
    start->setAccessibleName(tr("Play"));
    start->setAccessibleDescription(RivalWords::description(rung));
    column->addWidget(named(start, "play"));
    return column;
}

QLabel *LadderPage::face(int rung, int size) const
{
    QLabel *label = Kit::label({});
    label->setAlignment(Qt::AlignCenter);
    label->setPixmap(
        rivalFace(services().look.theme(), rung, Mood::Calm, kit().px(size), devicePixelRatioF()));
    return label;
}

void LadderPage::play(int rung)
{
    chooseOpponent(preferences(), occupantOf(rung));
    navigator().play(GameRequest::of(versus(), preferences()));
}

} // namespace quadwell
