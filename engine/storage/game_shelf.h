#pragma once

#include "engine/io/worker.h"
#include "engine/modes/own_game.h"

#include <QObject>

#include <functional>

namespace quadwell {

/// The games of the household's own, a file each, and the four that come with the program. The disk
/// is read and written in the background, and a change shows once it is saved.
class GameShelf : public QObject {
    Q_OBJECT

public:
    /// Starts to read the folder.
    explicit GameShelf(QString folder);

    static const std::vector<OwnGame> &shipped();
    static bool isShipped(const std::string &id);
    static std::string freshId();

    /// The shipped games, and then the others by name.
    std::vector<OwnGame> games() const;
    std::optional<OwnGame> find(const std::string &id) const;

    /// Replaces the game of the same id. A name that another has gets a number. added() follows.
    void save(OwnGame game);
    /// Never replaces a game. added() follows, also for one that is already here.
    void import(const QString &path);
    void exportTo(const OwnGame &game, const QString &path);
    void remove(const std::string &id);
    /// Waits for the disk.
    void flush() { m_worker.finish(); }

Q_SIGNALS:
    void changed();
    void saved(const QString &id);
    void added(const QString &id);
    /// Translated text for a banner.
    void notice(const QString &message);

private:
    struct Entry {
        OwnGame game;
        QString path;
    };

    void load();
    void importNextFile();
    void adopt(OwnGame game);
    void put(const Entry &entry);
    void sortEntries();
    const Entry *entryOf(const std::string &id) const;
    QString pathFor(const std::string &id) const;

    QString m_folder;
    std::vector<Entry> m_entries;
    QStringList m_pendingImports; ///< The first is being read.
    Worker m_worker;
};

} // namespace quadwell
