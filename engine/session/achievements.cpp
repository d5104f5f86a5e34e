#include "engine/session/achievements.h"

namespace quadwell {

namespace {

Setting<int> settingOf(const QString &player, const char *feat)
{
    return {Preferences::keyOf(player, QString("progress/feat-") + feat)};
}

/// How many games the player had when their replays were last read.
Setting<int> gamesRead(const QString &player)
{
    return {Preferences::keyOf(player, "progress/games-read")};
}

Feats featsOf(const Preferences &preferences, const QString &player)
{
    Feats feats;
    for (const auto &[name, field] : kFeatFields)
        feats.*field = preferences.get(settingOf(player, name));
    return feats;
}

Feats bestOf(const QList<ScoreRow> &rows, const ReplayLibrary &library, const std::stop_token &stop)
{
    Feats best;
    for (const ScoreRow &row : rows) {
        const QString path = stop.stop_requested() ? QString() : library.find(row.id);
        if (const auto replay = path.isEmpty() ? Result<Replay>() : readReplay(path))
            best = best.bestWith(Feats::of(replay->log));
    }
    return best;
}

} // namespace

Achievements::Achievements(Storage &storage, GameKeeper &keeper)
    : m_storage(storage)
{
    connect(&keeper, &GameKeeper::finished, this, [this](const Replay &replay) {
        m_ended = replay;
        catchUp();
    });
    connect(&storage.leaderboard(), &Leaderboard::changed, this, [this] {
        if (m_waitsForScores)
            catchUp();
    });
    // Otherwise the count would hide as many games that are later given to the player.
    connect(&storage, &Storage::gamesDeleted, this, [this] {
        for (const Player &player : m_storage.household().players()) {
            const int gameCount = m_storage.household().rowsOf(player.id).size();
            if (m_storage.preferences().get(gamesRead(player.id)) > gameCount)
                m_storage.preferences().set(gamesRead(player.id), gameCount);
        }
    });
}

std::vector<BadgeProgress> Achievements::progress()
{
    if (!busy())
        catchUp();
    const QString player = m_storage.household().current().id;
    return badgeProgress(m_storage.household().rowsOf(player),
                         featsOf(m_storage.preferences(), player));
}

std::vector<BadgeProgress> Achievements::earnedBy(const QUuid &game) const
{
    return game == m_judged ? m_earned : std::vector<BadgeProgress>();
}

void Achievements::catchUp()
{
    m_waitsForScores = !m_storage.leaderboard().loaded();
    const QString player = m_ended ? m_ended->owner : m_storage.household().current().id;
    const QList<ScoreRow> rows = m_storage.household().rowsOf(player);
    const int read = m_storage.preferences().get(gamesRead(player));
    if (m_waitsForScores || (!m_ended && read >= rows.size()))
        return;

    // As a rule only the game in hand is new. If others were added, all are read again.
    QList<ScoreRow> unread = m_ended && read + 1 >= rows.size() ? QList<ScoreRow>() : rows;
    unread.removeIf([this](const ScoreRow &row) { return m_ended && row.id == m_ended->id; });
    m_job.start(
        [unread, library = m_storage.replays(), ended = m_ended](const Job::Control &control) {
            return std::pair(bestOf(unread, library, control.stop),
                             ended ? Feats::of(ended->log) : Feats());
        },
        [this, player, rows](const std::pair<Feats, Feats> &found) {
            Preferences &preferences = m_storage.preferences();
            const Feats before = featsOf(preferences, player).bestWith(found.first);
            if (const std::optional<Replay> ended = std::exchange(m_ended, std::nullopt)) {
                const auto row = std::ranges::find(rows, ended->id, &ScoreRow::id);
                m_judged = ended->id;
                m_earned = row != rows.end() ? badgesEarnedBy(*row, found.second, rows, before)
                                             : std::vector<BadgeProgress>();
            }
            const Feats best = before.bestWith(found.second);
            for (const auto &[name, field] : kFeatFields) {
                preferences.update(settingOf(player, name), [value = best.*field](int stored) {
                    return std::max(stored, value);
                });
            }
            preferences.set(gamesRead(player), int(rows.size()));
            Q_EMIT changed();
        });
}

} // namespace quadwell
