#include "ui/text/direction.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace quadwell {
namespace {

constexpr QChar kLeftToRightMark(0x200e);
constexpr QChar kRightToLeftMark(0x200f);
constexpr QChar kIsolate(0x2068);
constexpr QChar kEndOfIsolate(0x2069);

} // namespace

bool mirrored()
{
    return QLocale().textDirection() == Qt::RightToLeft;
}

QString isolated(const QString &text)
{
    const bool mixed = mirrored() || text.isRightToLeft();
    return mixed && !text.isEmpty() ? kIsolate + text + kEndOfIsolate : text;
}

QString inOwnDirection(const QString &text)
{
    // Isolates aside, the first letter decides; signs and figures alone go with the screen.
    const QString probe = text + (mirrored() ? kRightToLeftMark : kLeftToRightMark);
    return probe.isRightToLeft() == mirrored() ? text : isolated(text);
}

QString dotted(QStringList parts)
{
    if (parts.size() < 2)
        return parts.value(0);
    std::ranges::transform(parts, parts.begin(), isolated);
    const QString text = parts.join(" · ");
    return mirrored() ? kRightToLeftMark + text : text;
}

QString onwardArrow()
{
    return mirrored() ? "←" : "→";
}

QString withoutMarks(QString text)
{
    return text.remove(kRightToLeftMark).remove(kIsolate).remove(kEndOfIsolate);
}

QString markedForRightToLeft(QString translation)
{
    static const QRegularExpression placeholder(R"((?<![\p{L}\p{M}])(%L?[1-9]%?))");
    static const QRegularExpression phrase(R"([\p{Arabic}\s])");
    translation.replace(placeholder, kIsolate + QString("\\1") + kEndOfIsolate);
    return translation.isRightToLeft() || !translation.contains(phrase)
               ? translation
               : kRightToLeftMark + translation;
}

} // namespace quadwell
