#include "engine/io/json_input.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTextStream>

namespace quadwell {

Result<QJsonObject> JsonInput::parse(const QByteArray &bytes)
{
    const QByteArray utf8 = QTextStream(bytes).readAll().toUtf8();
    if (utf8.trimmed().isEmpty())
        return {.error = tr("The file is empty.")};
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        return {.error = tr("Line %1 is not valid JSON (%2).")
                             .arg(utf8.left(error.offset).trimmed().count('\n') + 1)
                             .arg(error.errorString())};
    }
    return {document.object()};
}

QString JsonInput::formatValue(const QJsonValue &value)
{
    constexpr qsizetype maxLength = 60;
    const QString array =
        QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact));
    QString text = array.mid(1).chopped(1);
    // A direction override would reorder the rest of the message.
    text.removeIf([](QChar unit) { return unit.category() == QChar::Other_Format; });
    return text.size() > maxLength ? text.left(maxLength) + "..." : text;
}

QString JsonInput::describeMismatch(const QString &field, const QJsonValue &value,
                                    const QString &expected)
{
    if (value.isUndefined())
        return tr("“%1” is missing. It must be %2.").arg(field, expected);
    return tr("“%1” is %2, but must be %3.").arg(field, formatValue(value), expected);
}

QString JsonInput::describeIntegerRange(qint64 minimum, qint64 maximum)
{
    return minimum == maximum ? QString::number(minimum)
                              : tr("a whole number from %1 to %2").arg(minimum).arg(maximum);
}

QString JsonInput::describeNumberRange(double minimum, double maximum)
{
    return minimum == maximum
               ? formatValue(minimum)
               : tr("a number from %1 to %2").arg(formatValue(minimum), formatValue(maximum));
}

QString JsonInput::describeChoices(const QStringList &words)
{
    return tr("one of: %1").arg(words.join(", "));
}

} // namespace quadwell
