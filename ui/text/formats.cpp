#include "ui/text/formats.h"

namespace quadwell {
namespace {

QString padded(Millis number, int digits)
{
    return QString::number(number).rightJustified(digits, '0');
}

/// 9 down to 1, S1 up to S9, and M.
QString formatGrade(std::int64_t grade)
{
    if (grade == kTopGrade)
        return "M";
    return grade < 9 ? QString::number(9 - grade) : 'S' + QString::number(grade - 8);
}

/// A region may have digits of its own, but one screen should not show two sets.
QString inWesternDigits(QString text)
{
    for (QChar &unit : text) {
        if (unit.isDigit())
            unit = QChar(u'0' + unit.digitValue());
    }
    return text;
}

} // namespace

QLocale dateLocale()
{
    QLocale region = QLocale::system();
    for (const char *variable : {"LANG", "LC_TIME", "LC_ALL"}) { // each overrides the last
        if (!qEnvironmentVariableIsEmpty(variable))
            region = QLocale(qEnvironmentVariable(variable));
    }
    return region.language() == QLocale::C ? QLocale() : region;
}

QString formatDate(QDate date)
{
    return inWesternDigits(dateLocale().toString(date, QLocale::ShortFormat));
}

QString formatDateTime(const QDateTime &moment)
{
    return inWesternDigits(dateLocale().toString(moment.toLocalTime(), QLocale::ShortFormat));
}

QString formatTimeOfDay(QTime time)
{
    return inWesternDigits(dateLocale().toString(time, QLocale::ShortFormat));
}

QString inCapitals(QString text)
{
    // QLocale::toUpper() knows this only where Qt is built with ICU.
    if (QLocale().language() == QLocale::Turkish)
        text.replace(u'i', u'İ');
    return text.toUpper();
}

QString formatList(const QStringList &items)
{
    const QLocale::Language language = QLocale().language();
    if (language == QLocale::Chinese || language == QLocale::Japanese)
        return items.join("、");
    return items.join(language == QLocale::Arabic ? "، " : ", ");
}

QString formatNumber(std::int64_t number)
{
    const QLocale locale;
    QString text = locale.toString(static_cast<qlonglong>(number));
    // Where 1234 goes without a separator, as in Polish and Spanish, Qt 6.4 also writes 1234 567.
    const qsizetype first = text.indexOf(locale.groupSeparator());
    if (first - (number < 0 ? locale.negativeSign().size() : 0) > 3)
        text.insert(first - 3, locale.groupSeparator());
    return text;
}

QString formatDecimal(double number, int decimals)
{
    return QLocale().toString(number, 'f', decimals);
}

QString formatTime(Millis time, int decimals)
{
    time = std::max<Millis>(0, time);
    const Millis minutes = time / 60'000;
    QString text =
        minutes < 60 ? padded(minutes, 1) : padded(minutes / 60, 1) + ':' + padded(minutes % 60, 2);
    text += ':' + padded(time / 1000 % 60, 2);
    if (decimals > 0)
        text += QLocale().decimalPoint() + padded(time % 1000, 3).left(decimals);
    return text;
}

QString formatLead(Millis difference)
{
    return (difference < 0 ? QChar(0x2212) : QChar('+'))
           + formatDecimal(static_cast<double>(std::abs(difference)) / 1000, 2);
}

QString formatFigure(Figure figure, std::int64_t value, int timeDecimals)
{
    if (figure == Figure::Time)
        return formatTime(value, timeDecimals);
    if (figure == Figure::TimeLeft)
        return formatTime(value + 999);
    if (figure == Figure::NextWave)
        return formatDecimal(static_cast<double>(value) / 1000, 1);
    if (figure == Figure::Grade)
        return formatGrade(value);
    if (figure == Figure::Pace)
        return formatDecimal(static_cast<double>(value) / 100, 2);
    if (figure == Figure::AttackRate)
        return formatDecimal(static_cast<double>(value) / 10, 1);
    return formatNumber(value);
}

QString formatResult(Ranking ranking, std::int64_t score, Millis time)
{
    return ranking == Ranking::Time || ranking == Ranking::Lasting ? formatTime(time, 3)
                                                                   : formatNumber(score);
}

} // namespace quadwell
