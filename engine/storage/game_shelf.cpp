#include "engine/storage/game_shelf.h"

#include "engine/formats/game_file.h"
#include "engine/formats/valid_values.h"
#include "engine/io/files.h"
#include "engine/storage/score_row.h"
#include "engine/storage/user_file.h"

#include <QDir>
#include <QUuid>

#include <algorithm>

namespace quadwell {

namespace {

Result<OwnGame> readGame(const QString &path)
{
    const Result<QByteArray> bytes = Files::read(path, GameFile::kLargest);
    Result<OwnGame> game = bytes ? GameFile::decode(*bytes) : Result<OwnGame>{.error = bytes.error};
    if (!game)
        game.error.prepend(QFileInfo(path).fileName() + ": ");
    return game;
}

QString nameOf(const OwnGame &game)
{
    return QString::fromStdString(game.name);
}

} // namespace

GameShelf::GameShelf(QString folder)
    : m_folder(std::move(folder))
{
    load();
}

const std::vector<OwnGame> &GameShelf::shipped()
{
    static const std::vector<OwnGame> all = [] {
        std::vector<OwnGame> read;
        for (const QString id : {"survival", "master", "invisible", "four-wide"}) {
            const Result<OwnGame> game = readGame(":/games/" + id + GameFile::kSuffix);
            if (!game)
                qFatal("%s", qPrintable(game.error));
            read.push_back(*game);
        }
        return read;
    }();
    return all;
}

bool GameShelf::isShipped(const std::string &id)
{
    return std::ranges::find(shipped(), id, &OwnGame::id) != shipped().end();
}

std::string GameShelf::freshId()
{
    return GameFile::idFrom(QUuid::createUuid().toRfc4122());
}

std::vector<OwnGame> GameShelf::games() const
{
    std::vector<OwnGame> all = shipped();
    for (const Entry &entry : m_entries)
        all.push_back(entry.game);
    return all;
}

std::optional<OwnGame> GameShelf::find(const std::string &id) const
{
    if (const Entry *entry = entryOf(id))
        return entry->game;
    const auto found = std::ranges::find(shipped(), id, &OwnGame::id);
    return found != shipped().end() ? std::optional(*found) : std::nullopt;
}

void GameShelf::save(OwnGame game)
{
    if (isShipped(game.id))
        game.id = freshId();
    QStringList taken;
    for (const OwnGame &other : games()) {
        if (other.id != game.id)
            taken << nameOf(other);
    }
    game.name = unusedNameLike(cleanName(nameOf(game)), taken).toStdString();
    game.board = game.rules.shaft.withoutWalls(game.board);
    const Entry entry{game, pathFor(game.id)};
    m_worker.run(
        [entry] {
            Files::makeFolderOf(entry.path);
            return Files::write(entry.path, GameFile::encode(entry.game));
        },
        [this, entry](const QString &error) {
            if (!error.isEmpty()) {
                Q_EMIT notice(error);
                return;
            }
            put(entry);
            Q_EMIT saved(QString::fromStdString(entry.game.id));
            Q_EMIT changed();
            Q_EMIT added(QString::fromStdString(entry.game.id));
        });
}

void GameShelf::import(const QString &path)
{
    m_pendingImports << path;
    if (m_pendingImports.size() == 1)
        importNextFile();
}

/// The next file is queued behind this one's save, so that adopt() sees every earlier game.
void GameShelf::importNextFile()
{
    m_worker.run([path = m_pendingImports.first()] { return readGame(path); },
                 [this](const Result<OwnGame> &game) {
                     if (game)
                         adopt(*game);
                     else
                         Q_EMIT notice(game.error);
                     m_pendingImports.removeFirst();
                     if (!m_pendingImports.isEmpty())
                         importNextFile();
                 });
}

void GameShelf::exportTo(const OwnGame &game, const QString &path)
{
    m_worker.run([game, path] { return Files::write(path, GameFile::encode(game)); },
                 [this, path](const QString &error) {
                     Q_EMIT notice(error.isEmpty()
                                       ? tr("Saved %1. To play it, drop it on Quadwell's window.")
                                             .arg(QFileInfo(path).fileName())
                                       : error);
                 });
}

void GameShelf::remove(const std::string &id)
{
    if (entryOf(id) == nullptr)
        return;
    m_worker.run([path = pathFor(id)] { return deleteUserFile(path); },
                 [this, id](const QString &error) {
                     if (!error.isEmpty()) {
                         Q_EMIT notice(error);
                         return;
                     }
                     std::erase_if(m_entries,
                                   [&id](const Entry &entry) { return entry.game.id == id; });
                     Q_EMIT changed();
                 });
}

void GameShelf::load()
{
    using File = std::pair<QString, Result<OwnGame>>;
    m_worker.run(
        [folder = m_folder] {
            std::vector<File> files;
            // The oldest first, so that a file keeps its id when it is copied by hand.
            const QFileInfoList found = QDir(folder).entryInfoList(
                {'*' + GameFile::kSuffix}, QDir::Files, QDir::Time | QDir::Reversed);
            for (const QFileInfo &file : found)
                files.emplace_back(file.filePath(), readGame(file.filePath()));
            return files;
        },
        [this](const std::vector<File> &files) {
            for (const auto &[path, game] : files) {
                if (!game) {
                    Q_EMIT notice(game.error);
                    continue;
                }
                Entry entry{*game, path};
                for (QByteArray seed = QFileInfo(path).fileName().toUtf8(); find(entry.game.id);
                     seed += '+')
                    entry.game.id = GameFile::idFrom(seed);
                m_entries.push_back(entry);
            }
            sortEntries();
            if (!m_entries.empty())
                Q_EMIT changed();
        });
}

/// Another version of a game that is here gets an id that follows from its contents, so that
/// opening its file twice makes no copy.
void GameShelf::adopt(OwnGame game)
{
    for (std::optional<OwnGame> here = find(game.id); here; here = find(game.id)) {
        if (TableId::of(GameFile::setupOf(*here)) == TableId::of(GameFile::setupOf(game))) {
            Q_EMIT added(QString::fromStdString(game.id));
            return;
        }
        game.id = GameFile::idFrom(GameFile::encode(game));
    }
    save(game);
}

void GameShelf::put(const Entry &entry)
{
    std::erase_if(m_entries, [&](const Entry &other) { return other.game.id == entry.game.id; });
    m_entries.push_back(entry);
    sortEntries();
}

void GameShelf::sortEntries()
{
    std::ranges::sort(m_entries, [](const Entry &a, const Entry &b) {
        return nameOf(a.game).compare(nameOf(b.game), Qt::CaseInsensitive) < 0;
    });
}

const GameShelf::Entry *GameShelf::entryOf(const std::string &id) const
{
    const auto found =
        std::ranges::find_if(m_entries, [&id](const Entry &entry) { return entry.game.id == id; });
    return found != m_entries.end() ? &*found : nullptr;
}

QString GameShelf::pathFor(const std::string &id) const
{
    if (const Entry *entry = entryOf(id))
        return entry->path;
    // An id from outside must not name a file that someone has put here by hand.
    return m_folder + '/' + QString::fromStdString(GameFile::idFrom(QByteArray::fromStdString(id)))
           + GameFile::kSuffix;
}

} // namespace quadwell
