#include "ui/screens/home/players_page.h"

#include "engine/storage/daily_record.h"
#include "ui/shell/deletion_strings.h"
#include "ui/text/daily_words.h"
#include "ui/text/words.h"
#include "ui/widgets/block_art.h"
#include "ui/widgets/dialogs.h"

namespace quadwell {

PlayersPage::PlayersPage(Services &services, Navigator &navigator)
    : Screen(services, navigator)
{
    connect(&household(), &Household::changed, this, &PlayersPage::rebuild);
    connect(&services, &Services::dateChanged, this, &PlayersPage::rebuild);
    // The question before a removal counts these, and another running copy may have added some.
    services.puzzles.load();
    services.keeper.scan();
    services.storage.leaderboard().load();
}

void PlayersPage::build()
{
    m_sheet.build(tr("Who is playing?"), [this](QVBoxLayout &content) { fill(content); });
}

void PlayersPage::fill(QVBoxLayout &content)
{
    // The next player has the focus, so that Enter switches.
    const QList<Player> players = household().players();
    const Player &next = players[(players.indexOf(household().current()) + 1) % players.size()];
    content.addSpacing(kit().px(6));
    for (const Player &player : players)
        content.addLayout(rowFor(player, player == next));
    QPushButton *button = named(Kit::button("+ " + tr("New Player…"), [this] { add(); }), "add");
    button->setProperty("large", true);
    if (players.size() == 1)
        focusFirst(button);
    content.addWidget(button);
    content.addWidget(Kit::centred(tr("Each player has their own keys, progress and unfinished "
                                      "games. The high scores are everyone's."),
                                   "caption"));
    content.addStretch(1);
}

QLayout *PlayersPage::rowFor(const Player &player, bool offered)
{
    const QString name = Words::playerTitle(player.name);
    const QList<ScoreRow> games = household().rowsOf(player.id);
    QString about =
        games.isEmpty() ? tr("No games yet") : tr("%n game(s)", nullptr, int(games.size()));
    if (const int run = DailyRecord::of(games).currentRun(services().today()); run > 0)
        about += " · " + DailyWords::runOfDays(run);
    QPushButton *card = named(
        kit().card(
            fontMetrics().elidedText(name, Qt::ElideRight, kit().px(m_sheet.roomy() ? 230 : 300)),
            about, player == household().current() ? "✓" : "",
            playerIcon(services().look, player.colour, name, kit().px(46), devicePixelRatioF()),
            [this, id = player.id] { playAs(id); }),
        "player-" + player.id);
    if (offered)
        focusFirst(card);

    const auto tool = [&](const QString &text, const char *what, const Kit::Handler &act) {
        QPushButton *button = named(Kit::button(text, act), what + player.id);
        button->setAccessibleDescription(name);
        return button;
    };
    QHBoxLayout *tools = kit().row({
        tool(tr("Rename…"), "rename-", [this, player] { rename(player); }),
        tool(tr("Colour"), "colour-",
             [this, player] {
                 household().setColour(player.id, (player.colour + 1) % Player::kColours);
             }),
        tool(tr("Remove…"), "remove-", [this, player] { remove(player); }),
    });
    QBoxLayout *row = kit().column(6);
    row->setDirection(m_sheet.roomy() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    row->addWidget(card, int(m_sheet.roomy()));
    row->addLayout(tools);
    row->setContentsMargins(0, 0, 0, m_sheet.roomy() ? 0 : kit().px(8));
    return row;
}

void PlayersPage::add()
{
    askForText(this, tr("What is the new player's name?"), {}, tr("Add"),
               [this](const QString &name) {
                   if (!cleanName(name).isEmpty())
                       playAs(household().add(name).id);
               });
}

void PlayersPage::rename(const Player &player)
{
    askForText(this, tr("What is your name?"), player.name, tr("Save"),
               [this, id = player.id](const QString &name) {
                   if (!cleanName(name).isEmpty())
                       household().rename(id, name);
               });
}

void PlayersPage::remove(const Player &player)
{
    const PlayerData stored =
        collectPlayerData(services().storage, services().keeper, services().puzzles, player.id);
    const auto removePlayer = [this, id = player.id, ids = collectIds(stored.unrankedGames)] {
        services().storage.deleteGames(ids);
        household().remove(id);
    };
    const auto removePlayerAndGames = [this, removePlayer, ids = collectIds(stored.rankedGames)] {
        services().storage.deleteGames(ids);
        removePlayer();
    };
    QStringList lines{tr("Remove %1?").arg(Words::playerTitle(player.name)),
                      tr("This permanently deletes:"),
                      DeletionStrings::describePlayerRemoval(stored)};
    QList<Answer> answers{{tr("Remove"), removePlayer}};
    if (!stored.unrankedGames.isEmpty())
        lines << DeletionStrings::describeGameDeletion(stored.unrankedGames);
    if (!stored.rankedGames.isEmpty()) {
        lines << QString() << tr("Unless you keep the scores, it also deletes:")
              << DeletionStrings::describeGameDeletion(stored.rankedGames);
        answers = {{tr("Remove, Keep Scores"), removePlayer},
                   {tr("Remove Everything"), removePlayerAndGames}};
    }
    ask(this, lines.join('\n'), answers);
}

void PlayersPage::playAs(const QString &id)
{
    household().choose(id);
    navigator().back();
}

} // namespace quadwell
