#include "ui/screens/home/modes_page.h"

#include "engine/formats/game_file.h"
#include "engine/modes/daily_pictures.h"
#include "engine/network/room.h"
#include "ui/screens/home/mode_options.h"
#include "ui/screens/home/own_options.h"
#include "ui/shell/miniature.h"
#include "ui/shell/settings.h"
#include "ui/text/formats.h"
#include "ui/text/own_words.h"
#include "ui/text/words.h"
#include "ui/widgets/arrows.h"
#include "ui/widgets/block_art.h"
#include "ui/widgets/mirroring.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>

namespace quadwell {

namespace {

constexpr QLatin1String kWatch{"watch"};
constexpr QLatin1String kNetwork{kNetworkModeId.data(), kNetworkModeId.size()};
constexpr QLatin1String kDesign{"design"};
constexpr QLatin1String kOwnPrefix{"own:"};

constexpr int kRocket = 9;

/// As wide as its contents need and as high as there is room for. It leaves the keys to its page.
class ListArea : public QScrollArea {
public:
    explicit ListArea(int scrolled)
        : m_scrolled(scrolled)
    {
        setWidgetResizable(true);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    }

    QSize minimumSizeHint() const override
    {
        return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(), 0};
    }
    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void keyPressEvent(QKeyEvent *event) override { event->ignore(); }

    void resizeEvent(QResizeEvent *event) override
    {
        QScrollArea::resizeEvent(event);
        verticalScrollBar()->setValue(m_scrolled);
        for (QPushButton *item : findChildren<QPushButton *>()) {
            if (item->isChecked())
                ensureWidgetVisible(item);
        }
    }

private:
    int m_scrolled;
};

} // namespace

ModesPage::ModesPage(Services &services, Navigator &navigator)
    : Screen(services, navigator)
    , m_selected(kOwnPrefix + preferences().get(settings::kLastOwnGame))
{
    connect(&services.shelf, &GameShelf::changed, this, &ModesPage::rebuild);
    connect(&services.shelf, &GameShelf::added, this, [this](const QString &id) {
        if (QWidget *focused = focusWidget())
            focused->clearFocus();
        m_selected = kOwnPrefix + id;
        rebuild();
    });
    connect(&services.storage.leaderboard(), &Leaderboard::changed, this, &ModesPage::rebuild);
    connect(&services.preferences(), &Preferences::changed, this, [this](const QString &key) {
        if (key != settings::kOutsideBot.key) // which is being typed
            rebuildSoon();
    });
    connect(qApp, &QApplication::focusChanged, &m_sheet,
            [this](const QWidget *from, QWidget *to) { followFocus(from, to); });
}

void ModesPage::build()
{
    if (m_selected.startsWith(kOwnPrefix) && !ownGame()) {
        m_selected = QString::fromUtf8(
            findMode(preferences().get(settings::kLastMode).toStdString())->family());
    }
    m_sheet.build(tr("Modes"), [this](QVBoxLayout &content) { fill(content); });
}

/// The list is one column: up and down stay in it, and across leads to the mode's first choice.
void ModesPage::keyPressEvent(QKeyEvent *event)
{
    const qsizetype at = m_items.indexOf(qobject_cast<QPushButton *>(focusWidget()));
    const int step = int(event->key() == Qt::Key_Down) - int(event->key() == Qt::Key_Up);
    // The list beside the choices is often nearer than the next of them.
    if (QWidget *from = focusWidget(); step != 0 && m_details->isAncestorOf(from)) {
        moveFocus(*m_details, event->key(), TextFields::Enter);
        if (focusWidget() != from || step > 0) {
            m_sheet.ensureWidgetVisible(focusWidget());
            return;
        }
    }
    QWidget *target = nullptr;
    if (at >= 0 && step != 0) {
        target = m_items[(at + step + m_items.size()) % m_items.size()];
    } else if (at >= 0 && event->key() == onwardKey()) {
        const QList<QWidget *> choices =
            m_details->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
        target = *std::ranges::find_if(choices, [](const QWidget *widget) {
            const auto *button = qobject_cast<const QPushButton *>(widget);
            return widget->focusPolicy() != Qt::NoFocus
                   && (button == nullptr || button->isChecked() == button->isCheckable());
        });
    }
    if (target == nullptr) {
        Screen::keyPressEvent(event);
        return;
    }
    target->setFocus(Qt::TabFocusReason);
    if (m_list->isAncestorOf(target))
        m_list->ensureWidgetVisible(target);
    m_sheet.ensureWidgetVisible(target);
}

void ModesPage::fill(QVBoxLayout &content)
{
    m_details = nullptr;
    m_columns = kit().row();
    m_columns->setSpacing(kit().px(m_sheet.roomy() ? 16 : 8));
    m_columns->addWidget(scrolling(list()), 2);
    content.addLayout(m_columns, 1);
    showDetails();
}

QLayout *ModesPage::list()
{
    m_items.clear();
    QVBoxLayout *column = kit().column(1);
    for (const ModeGroup group :
         {ModeGroup::Solo, ModeGroup::Retro, ModeGroup::Together, ModeGroup::Practice}) {
        column->addWidget(Kit::label(inCapitals(Words::groupTitle(group)), "group"));
        for (const Mode *mode : modesIn(group))
            column->addWidget(item(QString::fromUtf8(mode->id), Words::modeTitle(mode->id)), 1);
        if (group == ModeGroup::Together)
            column->addWidget(item(kNetwork, Words::modeTitle(kNetworkModeId)), 1);
    }
    column->addWidget(item(kWatch, tr("Watch")), 1);
    column->addWidget(Kit::label(inCapitals(Words::modeTitle(kOwnModeId)), "group"));
    for (const OwnGame &game : services().shelf.games()) {
        QString title = OwnWords::title(game);
        if (!GameShelf::isShipped(game.id))
            title = fontMetrics().elidedText(title, Qt::ElideRight,
                                             kit().px(m_sheet.roomy() ? 125 : 95));
        QPushButton *button = item(kOwnPrefix + QString::fromStdString(game.id), title);
        button->setAccessibleName(OwnWords::title(game));
        button->setAccessibleDescription(OwnWords::description(game));
        column->addWidget(button, 1);
    }
    column->addWidget(item(kDesign, tr("Make a Game")), 1);
    return column;
}

/// The list scrolls by itself, so that the Play button stays in sight.
QWidget *ModesPage::scrolling(QLayout *content)
{
    auto *inside = named(new QWidget, "content");
    inside->setLayout(content);
    const int scrolled = m_list != nullptr ? m_list->verticalScrollBar()->value() : 0;
    m_list = new ListArea(scrolled);
    m_list->setWidget(inside);
    return m_list;
}

std::optional<OwnGame> ModesPage::ownGame() const
{
    return m_selected.startsWith(kOwnPrefix)
               ? services().shelf.find(m_selected.mid(kOwnPrefix.size()).toStdString())
               : std::nullopt;
}

void ModesPage::go()
{
    if (m_selected == kDesign)
        OwnOptions{*this}.openEditor();
    else if (m_selected == kNetwork)
        findChild<QPushButton *>("host")->setFocus(Qt::TabFocusReason);
    else
        navigator().play(request());
}

/// The focus selects it. Enter, or a click once it is selected, plays.
QPushButton *ModesPage::item(const QString &id, const QString &title)
{
    QPushButton *button = named(Kit::chip(' ' + title, id == m_selected,
                                          [this, id] {
                                              m_selected = id;
                                              if (!std::exchange(m_selectedByThisClick, false))
                                                  go();
                                          }),
                                id);
    button->setProperty("role", "item");
    button->setAccessibleName(title);
    button->setAccessibleDescription(
        id == kWatch
            ? tr("The bot plays alone.")
            : Words::modeDescription(id == kDesign ? std::string(kOwnModeId) : id.toStdString()));
    if (id == m_selected)
        focusFirst(button);
    button->setIcon(
        pieceIcon(services().look, int(m_items.size()) + 2, kit().px(24), devicePixelRatioF()));
    button->setIconSize(QSize(1, 1) * (m_sheet.roomy() ? kit().px(24) : 0));
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_items << button;
    return button;
}

void ModesPage::followFocus(const QWidget *from, QWidget *to)
{
    auto *button = qobject_cast<QPushButton *>(to);
    if (button == nullptr || !m_items.contains(button) || button->objectName() == m_selected)
        return;
    const bool clicking = QApplication::mouseButtons() != Qt::NoButton;
    if (!clicking && isAncestorOf(from) && !m_items.contains(from)) {
        // Coming back to the list must not choose whichever mode is nearest.
        findChild<QPushButton *>(m_selected)->setFocus();
        return;
    }
    m_selected = button->objectName();
    m_selectedByThisClick = clicking;
    for (QPushButton *each : std::as_const(m_items))
        each->setChecked(each == button);
    showDetails();
}

void ModesPage::showDetails()
{
    discard(m_details);
    m_details = kit().panel(details());
    m_columns->addWidget(m_details, 5);
}

QLayout *ModesPage::details()
{
    if (m_selected == kDesign)
        return designDetails();
    if (m_selected == kNetwork)
        return networkDetails();
    const std::optional<OwnGame> own = ownGame();
    const GameRequest wanted = request();
    Setup setup = wanted.setup(preferences());
    setup.seed = qHash(m_selected, 0);
    QVBoxLayout *column = kit().column(10);
    QLabel *title =
        Kit::paragraph(own                    ? OwnWords::title(*own)
                       : m_selected == kWatch ? tr("Watch")
                                              : Words::modeTitle(m_selected.toStdString()),
                       "title");
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    column->addWidget(title);
    column->addLayout(summary(setup));
    if (own)
        column->addLayout(OwnOptions{*this}.forGame(*own));
    else if (m_selected != kWatch)
        column->addLayout(ModeOptions{*this, *findMode(wanted.modeId)}.build());
    column->addStretch();
    QPushButton *play =
        Kit::button("▶ " + tr("Play"), [this] { navigator().play(request()); }, "primary");
    play->setProperty("large", true);
    play->setAccessibleName(tr("Play"));
    column->addWidget(named(play, "play"));
    return column;
}

QLayout *ModesPage::designDetails()
{
    QVBoxLayout *column = kit().column(10);
    column->addWidget(Kit::paragraph(tr("Make a Game"), "title"));
    QVBoxLayout *words = kit().column(2);
    words->addWidget(
        Kit::paragraph(Words::modeDescription(kOwnModeId), m_sheet.roomy() ? "heading" : ""));
    words->addStretch();
    Setup pictured;
    pictured.board = dailyPicture(kRocket);
    QHBoxLayout *row = kit().row(
        {new Miniature(services().look, pictured, kit().px(m_sheet.roomy() ? 19 : 10), true)});
    row->setSpacing(kit().px(14));
    row->addLayout(words, 1);
    column->addLayout(row);
    column->addLayout(OwnOptions{*this}.forNew());
    column->addStretch();
    QPushButton *open = Kit::button(tr("Open the Editor"), [this] { go(); }, "primary");
    open->setProperty("large", true);
    column->addWidget(named(open, "play"));
    return column;
}

QLayout *ModesPage::networkDetails()
{
    QVBoxLayout *column = kit().column(10);
    column->addWidget(Kit::paragraph(Words::modeTitle(kNetworkModeId), "title"));
    column->addLayout(summary(Setup::of(network::networkMode(), {}, 1)));
    column->addStretch();
    const auto offer = [&](const char *name, const QString &title, const QString &description,
                           int piece, PageId page) {
        const QPixmap icon = pieceIcon(services().look, piece, kit().px(44), devicePixelRatioF());
        column->addWidget(named(
            kit().card(title, description, {}, icon, [this, page] { navigator().open(page); }),
            name));
    };
    offer("host", tr("Host"), tr("Choose the rules, and get a code for your friend."), 0,
          PageId::Host);
    offer("join", tr("Join"), tr("Pick your friend's game from a list, and enter their code."), 2,
          PageId::Join);
    return column;
}

QLayout *ModesPage::summary(const Setup &setup)
{
    QVBoxLayout *words = kit().column(2);
    const std::optional<OwnGame> game = ownGame();
    words->addWidget(Kit::paragraph(game                   ? OwnWords::description(*game)
                                    : m_selected == kWatch ? tr("The bot plays alone.")
                                                           : Words::modeDescription(setup.modeId),
                                    m_sheet.roomy() ? "heading" : ""));
    words->addStretch();
    const Player player = services().household().current();
    const auto resultOf = [&](const ScoreRow &row) {
        return OwnWords::result(setup, row.score, row.time);
    };
    if (const auto own = services().scores().bestOf(player.id, TableId::of(setup));
        own && m_selected != kWatch) {
        words->addWidget(Kit::paragraph(tr("Your best"), "caption"));
        words->addWidget(Kit::paragraph(resultOf(*own), m_sheet.roomy() ? "lead" : "heading"));
    } else if (setup.ranking != Ranking::None && m_selected != kWatch) {
        words->addWidget(Kit::paragraph(tr("No record of yours yet."), "caption"));
    }
    if (const auto best = services().scores().best(TableId::of(setup));
        best && best->player != player.id && m_selected != kWatch) {
        QLabel *record = Kit::paragraph(
            tr("Record: %1, by %2").arg(resultOf(*best), Words::playerTitle(best->name)),
            "caption");
        record->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        words->addWidget(record);
    }
    const int cell = setup.opponent() ? (m_sheet.roomy() ? 12 : 6) : (m_sheet.roomy() ? 19 : 10);
    QHBoxLayout *row = kit().row();
    row->setSpacing(kit().px(14));
    row->addWidget(new Miniature(services().look, setup, kit().px(cell), true));
    row->addLayout(words, 1);
    return row;
}

GameRequest ModesPage::request() const
{
    if (m_selected == kWatch)
        return GameRequest::watchingTheBot();
    if (const std::optional<OwnGame> game = ownGame())
        return {.given = GameFile::setupOf(*game)};
    return GameRequest::of(chosenLength(preferences(), *findMode(m_selected.toStdString())),
                           preferences());
}

} // namespace quadwell
