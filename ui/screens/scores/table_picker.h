#pragma once

#include "engine/storage/score_book.h"

#include <functional>

class QComboBox;

namespace quadwell {

/// `wanted` if it is among the tables, else the one played last. Nothing if there are none.
std::optional<TableId> tableToShow(const QList<TableSummary> &tables,
                                   const std::optional<TableId> &wanted);
QComboBox *tablePicker(const QList<TableSummary> &tables, const TableId &current,
                       const std::function<void(const TableId &)> &onChoice);
/// The mode, with its difficulty if it takes one.
QString tableTitle(const TableId &table, const QString &difficultyName);
Ranking rankingOf(const TableId &table);

} // namespace quadwell
