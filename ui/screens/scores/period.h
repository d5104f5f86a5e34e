#pragma once

#include <QDate>

#include <functional>

class QComboBox;

namespace quadwell {

enum class Period : std::uint8_t { AllTime, Today, ThisWeek, ThisMonth };

/// In seconds since 1970, by local time. A week starts on the day that the locale says.
qint64 startOf(Period period, QDate today);
QComboBox *periodPicker(Period current, const std::function<void(Period)> &onChoice);

/// "Today", "Yesterday", or the date as the locale writes it.
QString dayTitle(QDate day, QDate today);
/// Among these is the widest text that dayTitle() can give.
QStringList widestDayTitles();

} // namespace quadwell
