#include "ui/screens/scores/scores_page.h"

#include "ui/screens/scores/parts.h"
#include "ui/screens/scores/podium.h"
#include "ui/screens/scores/score_columns.h"
#include "ui/screens/scores/table_picker.h"
#include "ui/shell/deletion_strings.h"
#include "ui/text/formats.h"
#include "ui/text/words.h"
#include "ui/widgets/dialogs.h"

#include <QComboBox>
#include <QKeyEvent>

namespace quadwell {
namespace {

/// On a shorter page the list needs the room, and its medals must do.
constexpr int kHeightForPodium = 640;
constexpr int kWidthForOneRow = 700;

/// The latest game is the one that the player has come to see.
GameList::Place placeOfLatest(const Selection &games)
{
    int latest = 0;
    for (int place = 1; place < games.size(); ++place)
        latest = games[place].date > games[latest].date ? place : latest;
    return {games[latest].id};
}

} // namespace

ScoresPage::ScoresPage(Services &services, Navigator &navigator, std::optional<TableId> table)
    : Screen(services, navigator)
    , m_table(std::move(table))
{
    connect(&leaderboard(), &Leaderboard::changed, this, &ScoresPage::rebuildSoon);
    connect(&services.household(), &Household::changed, this, &ScoresPage::rebuildSoon);
    connect(&services, &Services::dateChanged, this, &ScoresPage::rebuildSoon);
    connect(&leaderboard(), &Leaderboard::exported, this,
            [this](const QString &path, const QString &error) {
                this->navigator().notify(error.isEmpty() ? tr("Saved to %1").arg(path) : error);
            });
    leaderboard().load(); // another running copy may have added games
}

void ScoresPage::build()
{
    if (m_list != nullptr)
        m_place = std::exchange(m_list, nullptr)->place();
    m_sheet.build(tr("High Scores"), [this](QVBoxLayout &content) { fill(content); });
}

void ScoresPage::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Undo))
        undo();
    else
        Screen::keyPressEvent(event);
}

void ScoresPage::fill(QVBoxLayout &content)
{
    content.addLayout(areaChips(*this, PageId::Scores));
    const QList<TableSummary> tables = services().scores().tables();
    const auto table = tableToShow(tables, m_table);
    if (!table) {
        if (leaderboard().loaded()) {
            content.addWidget(invitation(*this, "beat-bot-5", tr("No scores yet"),
                                         tr("Finish a game, and the top step is yours.")),
                              1);
        }
        content.addLayout(actions(false));
        content.addStretch();
        return;
    }
    m_table = table;
    content.addLayout(filters(tables, *table));
    const Selection games =
        Selection::of(services().scores().table(*table),
                      [this, since = startOf(m_period, services().today())](const ScoreRow &game) {
                          return (m_player.isEmpty() || game.player == m_player)
                                 && game.date.toSecsSinceEpoch() >= since;
                      });
    if (height() >= kit().px(kHeightForPodium))
        content.addWidget(podium(games, rankingOf(*table)));
    if (games.size() > 0) {
        addList(content, games, rankingOf(*table));
    } else {
        content.addWidget(Kit::centred(tr("No scores here yet. The top step is free."), "muted"),
                          1);
    }
    content.addLayout(actions(true));
}

QLayout *ScoresPage::filters(const QList<TableSummary> &tables, const TableId &table)
{
    QList<QWidget *> pickers{tablePicker(tables, table, [this](const TableId &chosen) {
        m_table = chosen;
        refilter();
    })};
    const QList<Player> players = services().household().players();
    QStringList ids{QString()};
    QStringList names{tr("Everyone")};
    for (const Player &player : players) {
        ids << player.id;
        names << Words::playerTitle(player.name);
    }
    if (!ids.contains(m_player))
        m_player.clear();
    if (players.size() > 1) {
        pickers << picker("player", tr("Player"), names, int(ids.indexOf(m_player)),
                          [this, ids](int chosen) {
                              m_player = ids[chosen];
                              refilter();
                          });
    }
    pickers << periodPicker(m_period, [this](Period chosen) {
        m_period = chosen;
        refilter();
    });
    return kit().flow(pickers, true);
}

QWidget *ScoresPage::podium(const Selection &games, Ranking ranking) const
{
    const PlayerTiles tiles(services().household().players());
    QList<Podium::Winner> winners;
    for (int place = 0; place < std::min(games.size(), Podium::kPlaces); ++place) {
        const ScoreRow &game = games[place];
        winners.append({Words::playerTitle(game.name), formatResult(ranking, game.score, game.time),
                        tiles.of(game)});
    }
    return new Podium(services().look, winners, kit().px(140));
}

void ScoresPage::addList(QVBoxLayout &content, const Selection &games, Ranking ranking)
{
    m_list = new GameList(*this, new GameTable(games, ScoreColumns::ranked(*this, games, ranking)),
                          m_place ? *m_place : placeOfLatest(games), false);
    m_list->setAccessibleName(tr("High Scores"));
    connect(m_list, &GameList::activated, this, [this] { m_replays.watch(m_list->chosen().id); });
    focusFirst(m_list);
    content.addWidget(m_list, 1);
    if (games.most(&ScoreRow::chosenStart) || games.most(&ScoreRow::resumed))
        content.addWidget(Kit::paragraph(tr("* chosen seed or level    † resumed"), "caption"));
}

QLayout *ScoresPage::actions(bool anyTable)
{
    QList<QWidget *> buttons;
    if (m_list != nullptr) {
        const auto watch = [this] { m_replays.watch(m_list->chosen().id); };
        buttons << named(Kit::button(tr("Watch"), watch, "primary"), "watch")
                << named(Kit::button(tr("Rename…"), [this] { askForName(); }), "rename")
                << named(Kit::button(tr("Remove"), [this] { remove(); }), "remove");
        m_list->setExits(m_list->parentWidget()->findChild<QWidget *>(chipName(PageId::Scores)),
                         buttons.front());
    }
    if (!m_undo.isEmpty())
        buttons << named(Kit::button(tr("Undo"), [this] { undo(); }), "undo");
    QVBoxLayout *rows = kit().column(7);
    if (anyTable) {
        // Where all cannot share a line, those for the whole table get their own.
        if (width() < kit().px(kWidthForOneRow) && !buttons.isEmpty())
            rows->addLayout(kit().flow(std::exchange(buttons, {}), true));
        buttons << named(Kit::button(tr("Export CSV…"), [this] { exportCsv(); }), "export")
                << named(Kit::button(tr("Clear Scores…"), [this] { clearTable(); }), "clear");
    }
    rows->addLayout(kit().flow(buttons, true));
    return rows;
}

void ScoresPage::refilter()
{
    m_list = nullptr;
    m_place = GameList::Place();
    rebuild();
}

void ScoresPage::askForName()
{
    const ScoreRow &game = m_list->chosen();
    askForText(this, tr("Who played this game?"), game.name, tr("Rename"),
               [this, id = game.id](const QString &name) { rename(id, name); });
}

void ScoresPage::rename(const QUuid &game, const QString &name)
{
    const std::optional<ScoreRow> before = services().scores().find(game);
    const QString wanted = cleanName(name);
    if (!before || wanted.isEmpty())
        return;
    const QList<Player> players = services().household().players();
    const auto player = std::ranges::find_if(players, [&](const Player &one) {
        return one.name.compare(wanted, Qt::CaseInsensitive) == 0;
    });
    if (player != players.end())
        services().household().giveGame(game, player->id);
    else
        leaderboard().rename(game, wanted);
    if (services().scores().find(game) != before) {
        m_undo.append({*before, [previous = *before](ScoreRow &row) {
                           row.name = previous.name;
                           row.player = previous.player;
                       }});
    }
}

void ScoresPage::remove()
{
    const ScoreRow game = m_list->chosen();
    m_undo.append({game, [](ScoreRow &row) { row.ranked = true; }});
    leaderboard().setRanked({game.id}, false);
    // After the rebuild: a second press takes it back, and does not take the next row too.
    const auto offerUndo = [this] {
        if (auto *button = findChild<QWidget *>("undo"))
            button->setFocus();
    };
    QMetaObject::invokeMethod(this, offerUndo, Qt::QueuedConnection);
}

void ScoresPage::undo()
{
    if (m_undo.isEmpty())
        return;
    const auto [game, revert] = m_undo.takeLast();
    leaderboard().edit({game.id}, revert);
    m_table = game.table;
    m_place = m_list != nullptr ? std::exchange(m_list, nullptr)->place() : GameList::Place();
    m_place->game = game.id;
}

void ScoresPage::exportCsv()
{
    askForFileToSave(this, "quadwell-scores.csv", "CSV (*.csv)",
                     [this](const QString &path) { leaderboard().exportCsv(path); });
}

void ScoresPage::clearTable()
{
    // Only the games that the question counts are affected, whatever is loaded while it is open.
    const TableId table = m_table.value_or(TableId{});
    QList<ScoreRow> games = services().scores().table(table);
    if (games.isEmpty())
        return;
    for (ScoreRow &game : games)
        game.ranked = false; // both answers remove the scores, so the list below leaves them out
    const auto makeHandler = [this, table, ids = collectIds(games)](bool deleteGames) {
        return [this, table, ids, deleteGames] {
            m_undo.removeIf([&](const UndoStep &step) { return step.previousRow.table == table; });
            if (deleteGames)
                services().storage.deleteGames(ids);
            else
                leaderboard().setRanked(ids, false);
        };
    };
    const QStringList lines{
        tr("Clear the leaderboard of %1?").arg(tableTitle(table, games.front().difficultyName)),
        tr("This permanently removes %n score(s) from it, of all players and dates.", nullptr,
           int(games.size())),
        QString(), tr("Unless you keep the games, it also deletes:"),
        DeletionStrings::describeGameDeletion(games)};
    ask(this, lines.join('\n'),
        {{tr("Clear, Keep Games"), makeHandler(false)}, {tr("Delete Games"), makeHandler(true)}});
}

} // namespace quadwell
