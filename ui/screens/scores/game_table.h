#pragma once

#include "engine/storage/score_row.h"

#include <QAbstractTableModel>
#include <QPixmap>

#include <functional>

namespace quadwell {

/// Some of a list of games, in the order in which they are shown. No row is copied.
struct Selection {
    QList<ScoreRow> games;
    std::vector<int> shown; ///< Indexes into `games`.

    static Selection of(QList<ScoreRow> games, const std::function<bool(const ScoreRow &)> &wanted);

    int size() const { return int(shown.size()); }
    const ScoreRow &operator[](int place) const { return games[shown[place]]; }
    /// The greatest value of a field, or 0.
    template <class Number>
    Number most(Number ScoreRow::*field) const
    {
        Number most = 0;
        for (const int index : shown)
            most = std::max(most, games[index].*field);
        return most;
    }
};

/// Games as rows and columns. A cell is formatted only when it is seen.
class GameTable : public QAbstractTableModel {
public:
    struct Cell {
        enum class Ink : std::uint8_t { Text, Muted, Good };

        QString text;
        Ink ink = Ink::Text;
        QString marks; ///< After the text, and whole even where that is cut short.
        QString note;  ///< A second, smaller line.
        QPixmap icon;
        QColor medal; ///< If valid, the text stands on a disc.
    };

    struct Column {
        QString title;
        std::function<Cell(const ScoreRow &game, int place)> cell;
        QStringList widest; ///< No cell is wider than one of these, whatever its digits.
        int dropped = 0;    ///< Where room is short the highest goes first, and 0 never.
        bool bold = false;
        bool lead = false; ///< It has the icon, stands at the left and takes the spare width.
    };

    GameTable(Selection games, QList<Column> columns);

    const Selection &games() const { return m_games; }
    const QList<Column> &columns() const { return m_columns; }
    Cell cell(const QModelIndex &index) const;

    int rowCount(const QModelIndex &parent) const override;
    int columnCount(const QModelIndex &parent) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Selection m_games;
    QList<Column> m_columns;
};

} // namespace quadwell
