#include "ui/screens/scores/game_table.h"

namespace quadwell {

Selection Selection::of(QList<ScoreRow> games, const std::function<bool(const ScoreRow &)> &wanted)
{
    Selection selection{std::move(games), {}};
    for (int i = 0; i < selection.games.size(); ++i) {
        if (wanted(selection.games.at(i)))
            selection.shown.push_back(i);
    }
    return selection;
}

GameTable::GameTable(Selection games, QList<Column> columns)
    : m_games(std::move(games))
    , m_columns(std::move(columns))
{
}

GameTable::Cell GameTable::cell(const QModelIndex &index) const
{
    return m_columns[index.column()].cell(m_games[index.row()], index.row());
}

int GameTable::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_games.size();
}

int GameTable::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_columns.size());
}

QVariant GameTable::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    if (role == Qt::DisplayRole) {
        const Cell one = cell(index);
        return QString(one.text + one.marks);
    }
    // The arrows move by whole rows, so the cell that has the focus speaks for its row.
    QStringList parts;
    for (int column = 0; column < m_columns.size(); ++column) {
        const Cell one = cell(index.siblingAtColumn(column));
        if (!one.text.isEmpty() && (column == index.column() || index.column() == 0))
            parts << (m_columns[column].title + ' ' + one.text + ' ' + one.note).trimmed();
    }
    return parts.join(", ");
}

QVariant GameTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size())
        return {};
    if (role == Qt::TextAlignmentRole)
        return int((m_columns[section].lead ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    return role == Qt::DisplayRole ? m_columns[section].title : QVariant();
}

} // namespace quadwell
