#pragma once

#include "engine/storage/score_book.h"

#include <QHash>
#include <QObject>

#include <functional>
#include <memory>

namespace quadwell {

class IniWriter;

/// The score book in memory, backed by a QSettings file with one key for each game. A change shows
/// at once and is saved in the background. Other running copies' games appear with each load or
/// save.
class Leaderboard : public QObject {
    Q_OBJECT

public:
    /// Changes some fields of a row. It is applied to the row in memory, and again on another
    /// thread to the row in the file, whose other fields may have been changed by another running
    /// copy. It must be idempotent and capture by value.
    using Edit = std::function<void(ScoreRow &row)>;

    /// Reads nothing until load().
    explicit Leaderboard(const QString &path, QObject *parent = nullptr);
    /// Saves what is left.
    ~Leaderboard() override;

    /// In the background; changed() follows. Call it again to see what other copies have saved.
    void load();
    bool loaded() const { return m_loaded; }
    /// Tables, ranks and totals. Until loaded() it only has the games added since the start.
    const ScoreBook &book() const { return m_book; }

    void add(const ScoreRow &row);
    /// Adds games. One whose id is already stored, or was deleted, is ignored.
    void put(const QList<ScoreRow> &rows);
    void edit(const QSet<QUuid> &ids, const Edit &change);
    /// The same for a change that the next start would make again, so that losing it is no loss.
    void migrate(const QSet<QUuid> &ids, const Edit &change);
    void rename(const QUuid &id, const QString &name);
    /// Unranked games stay in the history and the totals.
    void setRanked(const QSet<QUuid> &ids, bool ranked);
    void setFavorite(const QUuid &id, bool favorite);
    /// Deletes the rows. Storage::deleteGames() also deletes their replays.
    void remove(const QSet<QUuid> &ids);
    /// In the background; exported() follows.
    void exportCsv(const QString &path);

    /// Whether the file is yet to get a change to this game.
    bool unsaved(const QUuid &id) const { return m_unsaved.contains(id); }
    /// Those with a change that would be missed.
    QList<QUuid> unsavedGames() const;
    /// Waits for loads and exports, and until every change is saved or has failed to be.
    void flush();

Q_SIGNALS:
    void changed();
    void saved();
    /// `error` is translated, and empty on success.
    void exported(const QString &path, const QString &error);
    void notice(const QString &message);
    void noticeWithdrawn(const QString &message);

private:
    /// What the file is yet to get for one game.
    struct PendingChange {
        std::optional<ScoreRow> addedRow;
        QList<Edit> edits;
        bool deleted = false;
        bool migrationOnly = true;
    };

    void applyEdit(const QSet<QUuid> &ids, const Edit &change, bool isMigration);
    void adopt(const ScoreBook &book);

    ScoreBook m_book;
    QHash<QUuid, PendingChange> m_unsaved;
    bool m_loaded = false;
    std::unique_ptr<IniWriter> m_writer;
};

} // namespace quadwell
