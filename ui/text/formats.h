#pragma once

#include "engine/modes/mode.h"

#include <QDateTime>
#include <QLocale>

/// Numbers, times and capitals as the current locale writes them.
namespace quadwell {

/// The region's way with dates and weeks, whatever the game's language.
QLocale dateLocale();
/// In figures. A moment is given in local time.
QString formatDate(QDate date);
QString formatDateTime(const QDateTime &moment);
QString formatTimeOfDay(QTime time);

QString inCapitals(QString text);
QString formatList(const QStringList &items);

QString formatNumber(std::int64_t number);
QString formatDecimal(double number, int decimals);
/// m:ss, or h:mm:ss from an hour on, with up to three decimals, rounded down.
QString formatTime(Millis time, int decimals = 0);
/// Seconds with a sign, such as -1.25.
QString formatLead(Millis difference);
QString formatFigure(Figure figure, std::int64_t value, int timeDecimals);
/// A score, or a time to the millisecond.
QString formatResult(Ranking ranking, std::int64_t score, Millis time);

} // namespace quadwell
