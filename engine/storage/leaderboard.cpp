#include "engine/storage/leaderboard.h"

#include "engine/formats/valid_values.h"
#include "engine/io/files.h"
#include "engine/io/ini_writer.h"
#include "engine/storage/score_export.h"

namespace quadwell {

Leaderboard::Leaderboard(const QString &path, QObject *parent)
    : QObject(parent)
    , m_writer(
          std::make_unique<IniWriter>(ScoreBook::fileAt(path), [this](const QVariantMap &entries) {
              return [this, book = ScoreBook::fromEntries(entries)] { adopt(book); };
          }))
{
    connect(m_writer.get(), &IniWriter::notice, this, &Leaderboard::notice);
    connect(m_writer.get(), &IniWriter::noticeWithdrawn, this, &Leaderboard::noticeWithdrawn);
    connect(m_writer.get(), &IniWriter::saved, this, [this] {
        m_unsaved.removeIf(
            [this](const auto &entry) { return !m_writer->unsaved(ScoreRow::toKey(entry.key())); });
        Q_EMIT saved();
    });
}

Leaderboard::~Leaderboard()
{
    blockSignals(true);
    flush();
}

void Leaderboard::load()
{
    m_writer->load();
}

void Leaderboard::add(const ScoreRow &row)
{
    put({row});
}

void Leaderboard::put(const QList<ScoreRow> &rows)
{
    for (const ScoreRow &row : rows) {
        PendingChange &pending = m_unsaved[row.id];
        pending.addedRow = pending.addedRow.value_or(row);
        pending.migrationOnly = false;
        m_writer->edit(row.key(), [value = row.value()](const IniFile::Value &stored) {
            return stored.value_or(value);
        });
    }
    m_book.addMissing(rows);
    Q_EMIT changed();
}

void Leaderboard::edit(const QSet<QUuid> &ids, const Edit &change)
{
    applyEdit(ids, change, false);
}

void Leaderboard::migrate(const QSet<QUuid> &ids, const Edit &change)
{
    applyEdit(ids, change, true);
}

void Leaderboard::rename(const QUuid &id, const QString &name)
{
    const QString newName = cleanName(name);
    if (const std::optional<ScoreRow> current = m_book.find(id);
        current && current->name != newName)
        edit({id}, [newName](ScoreRow &row) { row.name = newName; });
}

void Leaderboard::setRanked(const QSet<QUuid> &ids, bool ranked)
{
    edit(ids, [ranked](ScoreRow &row) { row.ranked = ranked; });
}

void Leaderboard::setFavorite(const QUuid &id, bool favorite)
{
    edit({id}, [favorite](ScoreRow &row) { row.favorite = favorite; });
}

void Leaderboard::remove(const QSet<QUuid> &ids)
{
    for (const QUuid &id : ids) {
        m_unsaved[id] = {.deleted = true, .migrationOnly = false};
        m_writer->set(ScoreRow::toKey(id), QString(ScoreBook::kTombstone));
    }
    m_book.remove(ids);
    Q_EMIT changed();
}

void Leaderboard::exportCsv(const QString &path)
{
    // The empty job lets a load that is under way deliver its rows first.
    m_writer->worker().run(
        [] { return true; },
        [this, path](bool) {
            m_writer->worker().run(
                [path, book = m_book] {
                    return Files::write(path, encodeScoresAsCsv(book, ExportScope::Leaderboards));
                },
                [this, path](const QString &error) { Q_EMIT exported(path, error); });
        });
}

void Leaderboard::flush()
{
    m_writer->flush();
}

QList<QUuid> Leaderboard::unsavedGames() const
{
    QList<QUuid> ids = m_unsaved.keys();
    ids.removeIf([this](const QUuid &id) { return m_unsaved.constFind(id)->migrationOnly; });
    return ids;
}

void Leaderboard::applyEdit(const QSet<QUuid> &ids, const Edit &change, bool isMigration)
{
    QList<ScoreRow> rows = m_book.findAll(ids);
    // Shared, so that what `change` captures is not copied for each row.
    const Edit sharedChange = [shared = std::make_shared<const Edit>(change)](ScoreRow &row) {
        (*shared)(row);
    };
    for (ScoreRow &row : rows) {
        change(row);
        PendingChange &pending = m_unsaved[row.id];
        pending.edits << sharedChange;
        pending.migrationOnly &= isMigration;
        m_writer->edit(
            row.key(),
            [key = row.key(), sharedChange](const IniFile::Value &stored) -> IniFile::Value {
                std::optional<ScoreRow> storedRow =
                    ScoreRow::parse(key, stored.value_or(QVariant()));
                if (!storedRow)
                    return stored; // another running copy has deleted it
                sharedChange(*storedRow);
                return storedRow->value();
            });
    }
    m_book.put(rows);
    Q_EMIT changed();
}

/// Takes the file's contents, and applies the changes that the file is yet to get.
void Leaderboard::adopt(const ScoreBook &book)
{
    QList<ScoreRow> addedRows;
    QSet<QUuid> editedIds;
    QSet<QUuid> deletedIds;
    for (auto pending = m_unsaved.cbegin(); pending != m_unsaved.cend(); ++pending) {
        if (pending->addedRow)
            addedRows << *pending->addedRow;
        if (!pending->edits.isEmpty())
            editedIds << pending.key();
        if (pending->deleted)
            deletedIds << pending.key();
    }
    m_book = book;
    m_book.remove(deletedIds);
    m_book.addMissing(addedRows);
    QList<ScoreRow> editedRows = m_book.findAll(editedIds);
    for (ScoreRow &row : editedRows) {
        for (const Edit &change : std::as_const(m_unsaved[row.id].edits))
            change(row);
    }
    m_book.put(editedRows);
    m_loaded = true;
    Q_EMIT changed();
}

} // namespace quadwell
