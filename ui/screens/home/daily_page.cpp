#include "ui/screens/home/daily_page.h"

#include "ui/screens/home/calendar.h"
#include "ui/shell/miniature.h"
#include "ui/text/daily_words.h"
#include "ui/text/formats.h"
#include "ui/text/words.h"
#include "ui/widgets/block_art.h"

#include <QClipboard>
#include <QGuiApplication>

namespace quadwell {
namespace {

/// Chinese has a spelt-out name for each month, but writes figures beside a year.
QString monthName(QDate date)
{
    const QLocale locale;
    const bool spelt = locale.dateFormat(QLocale::LongFormat).contains("MMM");
    return locale.standaloneMonthName(date.month(),
                                      spelt ? QLocale::LongFormat : QLocale::ShortFormat);
}

} // namespace

DailyPage::DailyPage(Services &services, Navigator &navigator)
    : Screen(services, navigator)
{
    connect(&services.storage.leaderboard(), &Leaderboard::changed, this, &DailyPage::rebuild);
    connect(&services, &Services::dateChanged, this, &DailyPage::rebuild);
}

void DailyPage::build()
{
    m_sheet.build(tr("Today's Challenge"), [this](QVBoxLayout &content) { fill(content); });
}

void DailyPage::fill(QVBoxLayout &content)
{
    const QDate today = services().today();
    const Daily daily = dailyOn(today);
    const DailyRecord record =
        DailyRecord::of(services().household().rowsOf(services().household().current().id));
    content.addWidget(kit().panel(challenge(daily, record)));
    QBoxLayout *below = kit().column(10);
    below->setDirection(m_sheet.roomy() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    below->addWidget(kit().panel(table(daily)), 1);
    below->addWidget(kit().panel(calendar(today, record)), 1);
    content.addLayout(below);
    content.addStretch();
}

QLayout *DailyPage::challenge(const Daily &daily, const DailyRecord &record)
{
    const auto best =
        services().scores().bestOf(services().household().current().id, tableOf(daily));
    QPushButton *play =
        named(Kit::button(
                  "▶ " + (best ? tr("Play Again") : tr("Play")),
                  [this] { navigator().play({.given = dailyOn(services().today()).setup()}); },
                  "primary"),
              "play");
    play->setAccessibleName(best ? tr("Play Again") : tr("Play"));
    play->setAccessibleDescription(DailyWords::description(daily));
    QList<QPushButton *> buttons{play};
    if (best) {
        const QString line =
            DailyWords::shareText(daily, best->score, best->time, record.currentRun(dateOf(daily)));
        buttons << named(Kit::button(tr("Copy to Share"),
                                     [this, line] {
                                         QGuiApplication::clipboard()->setText(line);
                                         navigator().notify(tr("Copied: %1").arg(line));
                                     }),
                         "share");
    }
    for (QPushButton *button : std::as_const(buttons))
        button->setProperty("large", true);
    focusFirst(play);

    QVBoxLayout *words = kit().column(4);
    words->addWidget(Kit::paragraph(QLocale().toString(dateOf(daily)), "caption"));
    words->addWidget(Kit::paragraph(DailyWords::title(daily), m_sheet.roomy() ? "lead" : "title"));
    words->addWidget(Kit::paragraph(DailyWords::description(daily)));
    words->addStretch();
    words->addLayout(kit().flow({buttons.begin(), buttons.end()}, true));
    QHBoxLayout *row = kit().row();
    row->setSpacing(kit().px(20));
    row->addWidget(new Miniature(services().look, daily.setup(), kit().px(12), false));
    row->addLayout(words, 1);
    return row;
}

/// Each player's best try, and then those who have yet to play.
QLayout *DailyPage::table(const Daily &daily)
{
    QList<Player> waiting = services().household().players();
    QGridLayout *grid = kit().grid({}, 0);
    grid->setColumnStretch(1, 1);
    const auto add = [&](const Player &player, QLabel *result) {
        const int row = grid->rowCount();
        const QString name = Words::playerTitle(player.name);
        QLabel *icon = Kit::label({});
        icon->setPixmap(
            playerIcon(services().look, player.colour, name, kit().px(28), devicePixelRatioF()));
        grid->addWidget(icon, row, 0);
        grid->addWidget(Kit::label(fontMetrics().elidedText(name, Qt::ElideRight, kit().px(130))),
                        row, 1);
        grid->addWidget(result, row, 2, Qt::AlignRight);
    };
    for (const ScoreRow &row : services().scores().table(tableOf(daily))) {
        const auto player = std::ranges::find(waiting, row.player, &Player::id);
        if (player == waiting.end())
            continue;
        add(*player, Kit::label(formatResult(daily.ranking(), row.score, row.time),
                                grid->isEmpty() ? "good" : ""));
        waiting.erase(player);
    }
    for (const Player &player : std::as_const(waiting))
        add(player, Kit::label(tr("Not yet"), "caption"));

    QVBoxLayout *column = kit().column(4);
    column->addWidget(Kit::paragraph(tr("Today's table"), "heading"));
    column->addLayout(grid);
    column->addStretch();
    column->addWidget(Kit::paragraph(
        tr("Everyone in the world gets the same pieces today. Try as often as you like."),
        "caption"));
    return column;
}

QLayout *DailyPage::calendar(QDate today, const DailyRecord &record)
{
    const QDate month = today.addMonths(-m_monthsBack);
    const auto turn = [this](const char *sign, const QString &title, int step, bool possible) {
        QPushButton *button = named(Kit::button(sign,
                                                [this, step] {
                                                    m_monthsBack += step;
                                                    rebuild();
                                                }),
                                    QString("month%1").arg(step));
        button->setAccessibleName(title);
        button->setEnabled(possible);
        return button;
    };
    const bool earlier =
        !record.days.empty() && *record.days.begin() < QDate(month.year(), month.month(), 1);
    const QString title =
        tr("%1 %2", "a month and its year").arg(monthName(month), QString::number(month.year()));
    QHBoxLayout *heading =
        kit().row({turn("‹", tr("Previous"), 1, earlier), Kit::centred(title, "heading"),
                   turn("›", tr("Next", "go on to the next one"), -1, m_monthsBack > 0)});
    heading->setStretch(1, 1);

    QVBoxLayout *column = kit().column(4);
    column->addLayout(heading);
    column->addWidget(new Calendar(services().look, month, today, record.days, kit().px(31)));
    if (const int run = record.currentRun(today); run > 0)
        column->addWidget(Kit::centred(DailyWords::runOfDays(run), "good"));
    if (record.longestRun() > record.currentRun(today))
        column->addWidget(
            Kit::centred(tr("Longest run: %n day(s)", nullptr, record.longestRun()), "caption"));
    return column;
}

} // namespace quadwell
