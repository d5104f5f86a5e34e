#include "ui/screens/home/home_page.h"

#include "engine/formats/game_file.h"
#include "engine/storage/daily_record.h"
#include "ui/input/pad_event.h"
#include "ui/screens/home/triangle_icon.h"
#include "ui/shell/miniature.h"
#include "ui/shell/settings.h"
#include "ui/text/daily_words.h"
#include "ui/text/own_words.h"
#include "ui/text/words.h"
#include "ui/widgets/block_art.h"

#include <QKeyEvent>

namespace quadwell {
namespace {

QLabel *showing(const QPixmap &picture)
{
    QLabel *label = Kit::label({});
    label->setPixmap(picture);
    return label;
}

} // namespace

HomePage::HomePage(Services &services, Navigator &navigator)
    : Screen(services, navigator)
{
    connect(&services.preferences(), &Preferences::changed, this, [this](const QString &key) {
        if (!key.startsWith("difficulties/")) // which are written out at the first start
            rebuildSoon();
    });
    connect(&services.shelf, &GameShelf::changed, this, &HomePage::rebuildSoon);
    connect(&services.storage.leaderboard(), &Leaderboard::changed, this, [this] {
        if (!this->services().scores().empty())
            rebuildSoon();
    });
    connect(&services, &Services::dateChanged, this, &HomePage::rebuild);
}

void HomePage::build()
{
    m_sheet.build({}, [this](QVBoxLayout &content) { fill(content); });
    for (QPushButton *button : findChildren<QPushButton *>())
        button->installEventFilter(this);
}

/// Whatever led away from here, Enter plays on coming back.
void HomePage::entered()
{
    if (QWidget *focused = focusWidget())
        focused->clearFocus();
    m_continueList.collapse();
}

bool HomePage::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const auto *pad = event->type() == PadEvent::kType ? static_cast<PadEvent *>(event) : nullptr;
    if (pad == nullptr || !pad->down || pad->input != PadInput::Y)
        return false;
    event->accept();
    navigator().open(PageId::Players);
    return true;
}

void HomePage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_P)
        navigator().open(PageId::Players);
    else
        Screen::keyPressEvent(event);
}

void HomePage::paintEvent(QPaintEvent *event)
{
    Screen::paintEvent(event);
    paintSkyline(*this, services().look, std::min(kit().px(22), height() / 44));
}

void HomePage::fill(QVBoxLayout &content)
{
    content.setSpacing(kit().px(12));
    content.addStretch(2);
    content.addLayout(header());
    content.addSpacing(kit().px(14));
    QHBoxLayout *cards = kit().row();
    cards->setSpacing(kit().px(12));
    cards->addWidget(playCard(), 23);
    cards->addWidget(todayCard(), 20);
    content.addLayout(cards);
    // Whoever has started a game has a last mode.
    if (QLayout *unfinishedGames = m_continueList.build())
        content.addLayout(unfinishedGames);
    else if (!preferences().get(settings::kTutorialOffered)
             && !preferences().keys("game").contains("mode")
             && services().scores().rowsOf(services().household().current().id).isEmpty())
        content.addWidget(tutorialOffer());
    content.addLayout(otherPlaces());
    content.addStretch(3);
}

QLayout *HomePage::header()
{
    auto *logo = new Logo(services().look, kit().px(50));
    logo->setMaximumWidth(kit().px(340));
    const Player player = services().household().current();
    const QString name = Words::playerTitle(player.name);
    QFont font = this->font();
    font.setPixelSize(kit().px(15));
    const Look &look = services().look;
    QHBoxLayout *parts = kit().row(
        {showing(playerIcon(look, player.colour, name, kit().px(26), devicePixelRatioF())),
         Kit::label(QFontMetrics(font).elidedText(name, Qt::ElideRight, kit().px(130))),
         showing(drawTriangleIcon(Qt::DownArrow, look.theme().text, kit().px(9),
                                  devicePixelRatioF()))});
    parts->setContentsMargins(kit().px(14), kit().px(9), kit().px(14), kit().px(9));
    QPushButton *chip =
        named(Kit::button({}, [this] { navigator().open(PageId::Players); }), "players");
    chip->setLayout(parts);
    chip->setAccessibleName(tr("Change player"));
    chip->setAccessibleDescription(name);
    chip->setToolTip(chip->accessibleName() + " (P)");

    QHBoxLayout *row = kit().row();
    row->addWidget(logo, 100);
    row->addStretch(1);
    row->addWidget(chip);
    return row;
}

QWidget *HomePage::playCard()
{
    const Mode &mode = *findMode(preferences().get(settings::kLastMode).toStdString());
    const std::optional<OwnGame> own =
        services().shelf.find(preferences().get(settings::kLastOwnGame).toStdString());
    const Setup setup = own ? GameFile::setupOf(*own)
                            : Setup::of(mode, chosenDifficulty(preferences()), 7,
                                        chosenRuleSet(preferences(), mode));
    const auto best =
        services().scores().bestOf(services().household().current().id, TableId::of(setup));
    const QColor accent = services().look.theme().accent;
    QWidget *card = bigCard(
        showing(drawTriangleIcon(Qt::RightArrow, accent, kit().px(24), devicePixelRatioF())),
        {Kit::paragraph(tr("Play"), "lead"), Kit::paragraph(Words::gameTitle(setup), "heading"),
         best ? Kit::paragraph(tr("Best %1").arg(OwnWords::result(setup, best->score, best->time)),
                               "good")
              : Kit::paragraph(own ? OwnWords::description(*own) : Words::modeDescription(mode.id),
                               "caption")},
        setup, [this, &mode, given = own ? std::optional(setup) : std::nullopt] {
            navigator().play(given ? GameRequest{.given = given}
                                   : GameRequest::of(mode, preferences()));
        });
    focusFirst(card);
    return card;
}

QWidget *HomePage::todayCard()
{
    const QDate today = services().today();
    const Daily daily = dailyOn(today);
    const DailyRecord record =
        DailyRecord::of(services().household().rowsOf(services().household().current().id));
    const int run = record.currentRun(today);
    const QString done = record.days.contains(today) ? "✓ " : "";
    return named(
        bigCard(nullptr,
                {Kit::paragraph(tr("Today"), "title"), Kit::paragraph(DailyWords::title(daily)),
                 run > 0 ? Kit::paragraph(done + DailyWords::runOfDays(run), "good")
                         : Kit::paragraph(tr("A new challenge every day"), "caption")},
                daily.setup(), [this] { navigator().open(PageId::Daily); }),
        "today");
}

QWidget *HomePage::bigCard(QLabel *mark, const QList<QLabel *> &lines, const Setup &pictured,
                           const Kit::Handler &act)
{
    QPushButton *card = Kit::button({}, act, "card");
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    card->setAccessibleName(lines[0]->text());
    card->setAccessibleDescription(lines[1]->text() + ", " + lines[2]->text());
    QVBoxLayout *words = kit().column(6);
    QHBoxLayout *title = kit().row();
    if (mark != nullptr)
        title->addWidget(mark);
    title->addWidget(lines[0], 1);
    words->addLayout(title);
    words->addWidget(lines[1]);
    words->addStretch();
    words->addWidget(lines[2]);
    words->addStrut(kit().px(60));
    QHBoxLayout *row = kit().row();
    row->setContentsMargins(kit().px(18), kit().px(16), kit().px(18), kit().px(16));
    row->addLayout(words, 1);
    row->addStrut(kit().px(150));
    row->setSizeConstraint(QLayout::SetMinimumSize); // a long word widens its card
    if (m_sheet.roomy())
        row->addWidget(new Miniature(services().look, pictured,
                                     kit().px(pictured.opponent() ? 8 : 14), false));
    card->setLayout(row);
    return card;
}

QWidget *HomePage::tutorialOffer()
{
    QPushButton *accept = Kit::button(tr("Show Me"), [this] { navigator().tutorial(); }, "primary");
    QPushButton *decline = Kit::button(
        tr("No Thanks"), [this] { preferences().set(settings::kTutorialOffered, true); });
    accept->setAccessibleDescription(tr("New here? Learn to play in half a minute."));
    QHBoxLayout *row =
        kit().row({Kit::paragraph(accept->accessibleDescription()), accept, decline});
    row->setStretch(0, 1);
    focusFirst(accept);
    return kit().panel(row);
}

QLayout *HomePage::otherPlaces()
{
    const auto to = [this](const QString &text, const char *name, PageId page) {
        QPushButton *button =
            named(Kit::button(text, [this, page] { navigator().open(page); }), name);
        button->setProperty("large", true);
        return button;
    };
    QPushButton *help = to("?", "help", PageId::Help);
    help->setAccessibleName(tr("How to Play"));
    help->setToolTip(help->accessibleName());
    return kit().flow({to(tr("Modes"), "modes", PageId::Modes),
                       to(tr("Learn"), "training", PageId::Training),
                       to(tr("Scores"), "scores", PageId::Scores),
                       to(tr("Preferences"), "preferences", PageId::Preferences), help},
                      true);
}

} // namespace quadwell
