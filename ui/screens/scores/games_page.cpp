#include "ui/screens/scores/games_page.h"

#include "engine/modes/daily.h"
#include "ui/screens/scores/imported_rows.h"
#include "ui/screens/scores/parts.h"
#include "ui/screens/scores/score_columns.h"
#include "ui/shell/deletion_strings.h"
#include "ui/text/direction.h"
#include "ui/text/formats.h"
#include "ui/text/words.h"
#include "ui/widgets/dialogs.h"

#include <QComboBox>

namespace quadwell {

GamesPage::GamesPage(Services &services, Navigator &navigator)
    : Screen(services, navigator)
{
    Leaderboard &leaderboard = services.storage.leaderboard();
    connect(&leaderboard, &Leaderboard::changed, this, &GamesPage::rebuildSoon);
    connect(&services.household(), &Household::changed, this, &GamesPage::rebuildSoon);
    connect(&services.storage.imports(), &ImportLibrary::changed, this, &GamesPage::rebuildSoon);
    connect(&services, &Services::dateChanged, this, &GamesPage::rebuildSoon);
    // A game that has just ended may still be on its way to the disk.
    connect(&leaderboard, &Leaderboard::saved, &m_replays, &ReplayDesk::survey);
    connect(&m_replays, &ReplayDesk::surveyed, this, &GamesPage::followChoice);
    leaderboard.load(); // another running copy may have changed it
}

void GamesPage::build()
{
    if (m_list != nullptr)
        m_place = std::exchange(m_list, nullptr)->place();
    m_sheet.build(tr("History"), [this](QVBoxLayout &content) { fill(content); });
}

void GamesPage::fill(QVBoxLayout &content)
{
    content.addLayout(areaChips(*this, PageId::Games));
    Household &household = services().household();
    const QList<ScoreRow> all =
        household.rowsOf(household.current().id) + ImportedRows::of(services().storage.imports());
    if (all.isEmpty()) {
        if (services().storage.leaderboard().loaded()) {
            content.addWidget(
                invitation(*this, "classic", tr("No games yet"),
                           tr("Every game that you finish waits here, to watch again or review.")),
                1);
            content.addWidget(importButton(), 0, Qt::AlignCenter);
        }
        content.addStretch();
        return;
    }
    QLayout *pickers = filters(all);
    const Selection games = select(all);
    content.addLayout(playerLine(*this, tr("Games: %1").arg(formatNumber(games.size()))));
    content.addLayout(pickers);
    if (games.size() > 0)
        addList(content, games);
    else
        content.addWidget(Kit::centred(tr("None of your games match."), "muted"), 1);
}

QLayout *GamesPage::filters(const QList<ScoreRow> &games)
{
    QSet<QString> played;
    for (const ScoreRow &game : games)
        played.insert(game.table.mode);
    QStringList ids{QString()};
    QStringList titles{tr("All modes")};
    const auto offer = [&](std::string_view id, const QString &title) {
        if (played.contains(QString::fromUtf8(id))) {
            ids << QString::fromUtf8(id);
            titles << title;
        }
    };
    for (const Mode &mode : allModes())
        offer(mode.id, Words::modeTitle(mode.id));
    offer(kNetworkModeId, Words::modeTitle(kNetworkModeId));
    offer(kOwnModeId, Words::modeTitle(kOwnModeId));
    offer(kDailyModeId, Words::modeTitle(kDailyModeId));
    offer(kImportedModeId, Words::modeTitle(kImportedModeId));
    if (!ids.contains(m_mode))
        m_mode.clear();

    return kit().flow({picker("mode", tr("Mode"), titles, int(ids.indexOf(m_mode)),
                              [this, ids](int chosen) {
                                  m_mode = ids[chosen];
                                  refilter();
                              }),
                       periodPicker(m_period,
                                    [this](Period chosen) {
                                        m_period = chosen;
                                        refilter();
                                    }),
                       named(Kit::chip(tr("Favorites"), m_favoritesOnly,
                                       [this] {
                                           m_favoritesOnly = !m_favoritesOnly;
                                           refilter();
                                       }),
                             "favorites"),
                       importButton()},
                      true);
}

Selection GamesPage::select(const QList<ScoreRow> &games) const
{
    Selection selection = Selection::of(
        games, [this, since = startOf(m_period, services().today())](const ScoreRow &game) {
            return (m_mode.isEmpty() || game.table.mode == m_mode)
                   && (!m_favoritesOnly || game.favorite) && game.date.toSecsSinceEpoch() >= since;
        });
    std::vector<qint64> times;
    times.reserve(games.size());
    for (const ScoreRow &game : games)
        times.push_back(game.date.toSecsSinceEpoch());
    std::ranges::sort(selection.shown, [&](int a, int b) {
        return times[a] != times[b] ? times[a] > times[b] : a < b;
    });
    return selection;
}

void GamesPage::addList(QVBoxLayout &content, const Selection &games)
{
    m_list = new GameList(
        *this, new GameTable(games, ScoreColumns::history(*this, games, m_replays)), m_place, true);
    m_list->setAccessibleName(tr("History"));
    const auto watch = [this] { m_replays.watch(m_list->chosen().id); };
    const auto toggleFavorite = [this] {
        const ScoreRow game = m_list->chosen();
        services().storage.leaderboard().setFavorite(game.id, !game.favorite);
    };
    m_replayButtons = {
        named(Kit::button(tr("Watch"), watch, "primary"), "watch"),
        named(Kit::button(tr("Review"), [this] { m_replays.review(m_list->chosen().id); }),
              "review"),
        named(Kit::button(tr("Export…"), [this] { m_replays.exportCopy(m_list->chosen()); }),
              "export"),
    };
    m_favoriteButton = named(Kit::button({}, toggleFavorite), "favorite");
    m_nameButton = named(Kit::button(tr("Which Is You?"), [this] { askForName(); }), "name");
    QList<QWidget *> buttons(m_replayButtons.begin(), m_replayButtons.end());
    buttons << m_favoriteButton << m_nameButton
            << named(Kit::button(tr("Delete…"), [this] { confirmDeletion(); }), "delete");
    m_status = Kit::paragraph({}, "caption");
    content.addWidget(m_list, 1);
    content.addWidget(m_status);
    content.addLayout(kit().flow(buttons, true));
    connect(m_list, &GameList::activated, this, watch);
    connect(m_list, &GameList::chosenChanged, this, &GamesPage::followChoice);
    focusFirst(m_list);
    followChoice();
}

void GamesPage::followChoice()
{
    if (m_list == nullptr)
        return;
    const ScoreRow &game = m_list->chosen();
    const bool gone = m_replays.gone(game.id);
    for (QPushButton *button : std::as_const(m_replayButtons))
        button->setEnabled(!gone);
    const bool imported = ImportedRows::has(game);
    m_favoriteButton->setText(game.favorite ? tr("Unfavorite") : tr("Favorite", "verb"));
    m_favoriteButton->setVisible(!imported);
    m_nameButton->setVisible(imported);
    m_list->setExits(m_list->parentWidget()->findChild<QWidget *>(chipName(PageId::Games)),
                     gone ? m_favoriteButton : m_replayButtons.front());
    if (imported)
        m_status->setText(tr("Imported games aren't ranked."));
    else if (gone)
        m_status->setText(ReplayDesk::goneNotice());
    else
        m_status->setText(tr("Games and replays stay until you delete them."));
    m_list->viewport()->update();
}

void GamesPage::refilter()
{
    m_list = nullptr;
    m_place = {};
    rebuild();
}

QPushButton *GamesPage::importButton()
{
    return named(Kit::button(tr("Import a Match…"),
                             [this] {
                                 askForFileToOpen(
                                     this, Words::openFilter(),
                                     [this](const QString &path) { navigator().openReplay(path); });
                             }),
                 "import");
}

void GamesPage::askForName()
{
    ImportLibrary &library = services().storage.imports();
    QStringList names;
    if (const ImportedGame *game = library.find(m_list->chosen().id)) {
        for (const ImportedGame::Side &side : game->sides)
            names << side.name;
    }
    askWhichName(this, names, [&library, names](const QString &own) { library.claim(names, own); });
}

void GamesPage::confirmDeletion()
{
    const ScoreRow game = m_list->chosen();
    const bool imported = ImportedRows::has(game);
    const auto deleteGame = [this, imported, id = game.id] {
        if (imported)
            services().storage.imports().remove(id);
        else
            services().storage.deleteGames({id});
    };
    const QStringList lines{tr("Delete this game?"),
                            dotted({ScoreColumns::title(game), ScoreColumns::result(game).text,
                                    formatDateTime(game.date)}),
                            QString(),
                            imported ? tr("The file that you imported it from is not changed.")
                                     : tr("This permanently deletes:") + '\n'
                                           + DeletionStrings::describeGameDeletion({game})};
    ask(this, lines.join('\n'), {{tr("Delete"), deleteGame}});
}

} // namespace quadwell
