#include "engine/formats/valid_values.h"

#include <algorithm>

namespace quadwell {

QString cleanName(const QString &name)
{
    QString clean = name.simplified();
    clean.removeIf([](QChar unit) {
        const bool overridesDirection = unit.unicode() >= 0x202A && unit.unicode() <= 0x202E;
        return unit.category() == QChar::Other_Control || unit == QChar::ByteOrderMark
               || overridesDirection;
    });
    clean.truncate(kLongestName);
    if (!clean.isEmpty() && clean.back().isHighSurrogate())
        clean.chop(1);
    if (!clean.isValidUtf16())
        clean = QString::fromUtf8(clean.toUtf8());
    return clean.simplified();
}

QString unusedNameLike(const QString &wanted, const QStringList &taken)
{
    QString name = wanted;
    for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number) {
        const QString suffix = ' ' + QString::number(number);
        name = wanted.left(kLongestName - suffix.size()) + suffix;
    }
    return name;
}

bool isPlainKey(const QString &key)
{
    return !key.isEmpty() && std::ranges::all_of(key, [](QChar letter) {
        return (letter >= u'a' && letter <= u'z') || (letter >= u'0' && letter <= u'9')
               || letter == u'-' || letter == u'_';
    });
}

} // namespace quadwell
