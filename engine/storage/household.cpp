#include "engine/storage/household.h"

#include "engine/storage/game_settings.h"

#include <QCryptographicHash>

#include <algorithm>

namespace quadwell {

namespace {

constexpr QLatin1String kRoster{"players"};
constexpr int kIdLength = 8;
/// T first, then colours that are far apart.
constexpr std::array<int, Player::kColours> kColourOrder{2, 4, 0, 5, 6, 1, 3};

Setting<QString> currentSetting()
{
    return {"household/current"};
}

Setting<int> makeOrderSetting(const QString &id)
{
    return {kRoster + '/' + id};
}

Setting<QString> nameOf(const QString &id)
{
    return {Preferences::keyOf(id, "player/name")};
}

Setting<int> colourOf(const QString &id)
{
    return {Preferences::keyOf(id, "player/colour"), kColourOrder[0],
            inRange(0, Player::kColours - 1)};
}

Setting<int> winsOf(const QString &winner, const QString &loser)
{
    return {"tally/" + winner + '-' + loser, 0, inRange(0, 1'000'000'000)};
}

QString newId()
{
    return QUuid::createUuid().toString(QUuid::Id128).left(kIdLength);
}

/// The same in every running copy, so that two which migrate at once agree.
QString idFromName(const QString &name)
{
    return QCryptographicHash::hash(name.toCaseFolded().toUtf8(), QCryptographicHash::Sha1)
        .toHex()
        .left(kIdLength);
}

} // namespace

Household::Household(Preferences &preferences, Leaderboard &leaderboard)
    : m_preferences(preferences)
    , m_leaderboard(leaderboard)
    , m_current(preferences.get(currentSetting()).toLower())
{
    if (!ids().contains(m_current))
        m_current = ids().first();
    preferences.setPlayer(m_current);
    connect(&leaderboard, &Leaderboard::changed, this, &Household::adoptGames);
}

QList<Player> Household::players() const
{
    QList<Player> all;
    for (const QString &id : ids())
        all << read(id);
    return all;
}

std::optional<Player> Household::find(const QString &id) const
{
    return ids().contains(id) ? std::optional(read(id)) : std::nullopt;
}

Player Household::add(const QString &name)
{
    const Player player = enrol(newId(), name);
    Q_EMIT changed();
    return player;
}

void Household::choose(const QString &id)
{
    if (id == m_current || !find(id))
        return;
    m_current = id;
    m_preferences.set(currentSetting(), id);
    m_preferences.setPlayer(id);
    Q_EMIT switched();
    Q_EMIT changed();
}

void Household::rename(const QString &id, const QString &name)
{
    const QString before = read(id).name;
    const QString after = unusedName(name, id);
    if (after == before)
        return;
    m_preferences.set(nameOf(id), after);
    // A row that was given a name of its own keeps it.
    m_leaderboard.edit(collectIds(rowsOf(id)), [id, before, after](ScoreRow &row) {
        if (row.player == id && row.name.compare(before, Qt::CaseInsensitive) == 0)
            row.name = after;
    });
    Q_EMIT changed();
}

void Household::setColour(const QString &id, int colour)
{
    m_preferences.set(colourOf(id), colour);
    Q_EMIT changed();
}

void Household::remove(const QString &id)
{
    QStringList others = ids();
    if (!others.removeOne(id))
        return;
    if (others.isEmpty())
        others << enrol(newId(), {}).id;
    if (id == m_current)
        choose(others.first());
    m_preferences.remove(makeOrderSetting(id).key);
    m_preferences.removePlayer(id);
    for (const QString &pair : m_preferences.keys("tally")) {
        if (pair.startsWith(id + '-') || pair.endsWith('-' + id))
            m_preferences.remove("tally/" + pair);
    }
    Q_EMIT removed(id);
    Q_EMIT changed();
}

void Household::giveGame(const QUuid &game, const QString &playerId)
{
    if (const std::optional<Player> owner = find(playerId)) {
        m_leaderboard.edit({game}, [player = *owner](ScoreRow &row) {
            row.player = player.id;
            row.name = player.name;
        });
    }
}

QString Household::secondPlayer() const
{
    QStringList choices = ids() << kGuest;
    choices.removeOne(m_current);
    const QString chosen = m_preferences.get(settings::kSecondPlayer);
    return choices.contains(chosen) ? chosen : choices.first();
}

int Household::wins(const QString &winner, const QString &loser) const
{
    return m_preferences.get(winsOf(winner, loser));
}

void Household::countWin(const QString &winner, const QString &loser)
{
    m_preferences.update(winsOf(winner, loser), [](int winCount) { return winCount + 1; });
}

/// The first player is not written down until there is another.
QStringList Household::ids() const
{
    QStringList found;
    for (const QString &key : m_preferences.keys(kRoster)) {
        if (isPlainKey(key.toLower()))
            found << key.toLower();
    }
    found.removeDuplicates();
    std::ranges::sort(found, {}, [this](const QString &id) {
        return std::pair(m_preferences.get(makeOrderSetting(id)), id);
    });
    return found.isEmpty() ? QStringList{kFirstPlayer} : found;
}

Player Household::read(const QString &id) const
{
    return {id, cleanName(m_preferences.get(nameOf(id))), m_preferences.get(colourOf(id))};
}

Player Household::enrol(const QString &id, const QString &name)
{
    const QList<Player> others = players();
    const int lastPlace = m_preferences.get(makeOrderSetting(others.last().id));
    const int colour = *std::ranges::min_element(kColourOrder, {}, [&](int each) {
        return std::ranges::count(others, each, &Player::colour);
    });
    m_preferences.set(makeOrderSetting(others.last().id), lastPlace);
    m_preferences.set(nameOf(id), unusedName(name, id));
    m_preferences.set(colourOf(id), colour);
    m_preferences.set(makeOrderSetting(id), lastPlace + 1);
    return read(id);
}

QString Household::unusedName(const QString &wanted, const QString &id) const
{
    QStringList taken;
    for (const Player &player : players()) {
        if (player.id != id && !player.name.isEmpty())
            taken << player.name;
    }
    return unusedNameLike(cleanName(wanted), taken);
}

/// Nameless games go to the first player, whose progress they are part of.
void Household::adoptGames()
{
    QList<ScoreRow> rows = rowsOf({});
    if (rows.isEmpty())
        return;
    QHash<QString, QString> owners{{QString(), kFirstPlayer}};
    for (const Player &player : players()) {
        if (!player.name.isEmpty())
            owners[player.name.toCaseFolded()] = player.id;
    }
    std::ranges::sort(rows, std::less(), &ScoreRow::date);
    for (const ScoreRow &row : std::as_const(rows)) {
        const QString name = row.name.toCaseFolded();
        if (!owners.contains(name))
            owners[name] = enrol(idFromName(name), row.name).id;
    }
    m_leaderboard.migrate(collectIds(rows), [owners](ScoreRow &row) {
        if (row.player.isEmpty())
            row.player = owners.value(row.name.toCaseFolded());
    });
    Q_EMIT changed();
}

} // namespace quadwell
