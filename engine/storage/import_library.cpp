#include "engine/storage/import_library.h"

#include "engine/storage/replay_file.h"
#include "engine/storage/user_file.h"

#include <QDir>

namespace quadwell {

namespace {

const Setting<QStringList> kOwnNames{"player/imported-names"};

QString fileNameOf(const QUuid &id)
{
    return id.toString(QUuid::WithoutBraces) + kReplaySuffix;
}

QFileInfoList listReplayFiles(const QString &directory)
{
    return QDir(directory).entryInfoList({QString('*') + kReplaySuffix}, QDir::Files);
}

Result<ImportedGame> readImportedGame(const QFileInfo &file)
{
    const Result<VerifiedReplay> read = readVerifiedReplay(file.filePath());
    if (!read)
        return {.error = QDir::toNativeSeparators(file.filePath()) + ": " + read.error};
    const auto &[replay, end] = *read;
    ImportedGame game{.id = replay.id,
                      .path = file.filePath(),
                      .date = replay.date,
                      .round = importedRoundOf(replay.log.setup),
                      .time = end.time(),
                      .winner = end.status() == Status::Finished ? 0 : end.winner()};
    for (int seat = 0; seat < end.seats(); ++seat)
        game.sides.push_back(
            {QString::fromStdString(end.setup().seats[seat].name), end.game(seat).tally()});
    return {game};
}

struct ImportScan {
    QList<ImportedGame> games;
    QStringList errors; ///< One for each file that cannot be read.
};

/// `known` caches the rounds by path, so that each is played only once.
/// Copies of one round are listed once.
ImportScan survey(const QString &folder, QHash<QString, ImportedGame> &known)
{
    QHash<QUuid, ImportedGame> gamesById;
    QStringList errors;
    for (const QFileInfo &file : listReplayFiles(folder)) {
        const auto cached = known.constFind(file.filePath());
        const Result<ImportedGame> game =
            cached != known.cend() ? Result<ImportedGame>{*cached} : readImportedGame(file);
        if (game)
            gamesById[game->id] = known[file.filePath()] = *game;
        else
            errors << game.error;
    }
    QList<ImportedGame> games = gamesById.values();
    std::ranges::sort(games, [](const ImportedGame &a, const ImportedGame &b) {
        return a.date != b.date ? a.date > b.date : a.id < b.id;
    });
    return {games, errors};
}

/// Replaces a stored round only if an earlier version of the importer gave it another log.
ImportLibrary::Report save(const ImportedMatch &match, const QDir &folder,
                           QHash<QString, ImportedGame> &known)
{
    ImportLibrary::Report report;
    for (int round = 0; round < std::ssize(match) && report.error.isEmpty(); ++round) {
        const Result<Replay> &replay = match[round].replay;
        if (!replay) {
            report.refused[round + 1] = replay.error;
            continue;
        }
        const QString path = folder.filePath(fileNameOf(replay->id));
        if (const Result<Replay> stored = readReplay(path); !stored || stored->log != replay->log) {
            known.remove(path);
            folder.mkpath(".");
            report.error = writeReplay(path, *replay);
            if (!report.error.isEmpty())
                break;
            ++report.added;
        }
        report.rounds << replay->id;
        for (const Seat &seat : replay->log.setup.seats)
            report.names << QString::fromStdString(seat.name);
    }
    report.names.removeDuplicates();
    return report;
}

} // namespace

ImportLibrary::ImportLibrary(QString folder, Preferences &preferences, Household &household)
    : m_folder(std::move(folder))
    , m_preferences(preferences)
    , m_household(household)
{
    connect(&household, &Household::switched, this, [this] {
        m_games.clear();
        m_loaded = false;
        Q_EMIT changed();
        load();
    });
    connect(&household, &Household::removed, this, [this](const QString &player) {
        m_worker.run([folder = folderOf(player)] { QDir(folder).removeRecursively(); });
    });
}

void ImportLibrary::load()
{
    const QString player = m_household.current().id;
    m_worker.run([this, folder = folderOf(player)] { return survey(folder, m_known); },
                 [this, player](const ImportScan &scan) {
                     const auto &[games, errors] = scan;
                     for (const QString &error : errors) {
                         if (!m_reportedErrors.contains(error)) {
                             m_reportedErrors.insert(error);
                             Q_EMIT notice(error);
                         }
                     }
                     if (player != m_household.current().id)
                         return;
                     const bool same = games == m_games;
                     m_games = games;
                     if (!std::exchange(m_loaded, true) || !same)
                         Q_EMIT changed();
                 });
}

const ImportedGame *ImportLibrary::find(const QUuid &id) const
{
    const auto found = std::ranges::find(m_games, id, &ImportedGame::id);
    return found == m_games.end() ? nullptr : &*found;
}

void ImportLibrary::add(const QString &path, const std::function<void(const Report &)> &done,
                        const std::function<void(int)> &progress)
{
    const Job::Control control{.report = [this, progress](int percent) {
        if (progress)
            QMetaObject::invokeMethod(this, [=] { progress(percent); }, Qt::QueuedConnection);
    }};
    m_worker.run(
        [this, path, control, folder = folderOf(m_household.current().id)] {
            const Result<ImportedMatch> match = importFile(path, control);
            return match ? save(*match, folder, m_known) : Report{.error = match.error};
        },
        [this, done](const Report &report) {
            load();
            m_worker.run([report] { return report; }, done);
        });
}

void ImportLibrary::remove(const QUuid &id)
{
    if (const ImportedGame *game = find(id)) {
        m_worker.run([path = game->path] { return deleteUserFile(path); },
                     [this](const QString &error) {
                         if (!error.isEmpty())
                             Q_EMIT notice(error);
                     });
        load();
    }
}

int ImportLibrary::countGames(const QString &playerId) const
{
    return int(listReplayFiles(folderOf(playerId)).size());
}

std::optional<int> ImportLibrary::seatIn(const ImportedGame &game) const
{
    for (int seat = 0; seat < std::ssize(game.sides); ++seat) {
        if (isOwnName(game.sides[seat].name))
            return seat;
    }
    return std::nullopt;
}

bool ImportLibrary::isOwnName(const QString &name) const
{
    return m_preferences.get(kOwnNames).contains(name, Qt::CaseInsensitive);
}

void ImportLibrary::claim(const QStringList &names, const QString &own)
{
    m_preferences.update(kOwnNames, [names, own](QStringList claimed) {
        claimed.removeIf(
            [&](const QString &name) { return names.contains(name, Qt::CaseInsensitive); });
        if (!own.isEmpty())
            claimed << own;
        return claimed;
    });
    Q_EMIT changed();
}

} // namespace quadwell
