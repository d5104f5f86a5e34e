#pragma once

#include "engine/io/result.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace quadwell {

/// Parses the JSON files that users write or bring, and words their errors alike.
class JsonInput {
    Q_DECLARE_TR_FUNCTIONS(JsonInput)

public:
    /// Reads UTF-8, or the encoding that a byte order mark names. A top-level array gives an empty
    /// object. The error names the line, but not the file.
    static Result<QJsonObject> parse(const QByteArray &bytes);

    /// `value` as compact JSON on one line, cut to a length that fits in a message.
    static QString formatValue(const QJsonValue &value);
    /// `expected` completes "must be ...". `value` is undefined if the field is missing.
    static QString describeMismatch(const QString &field, const QJsonValue &value,
                                    const QString &expected);
    static QString describeIntegerRange(qint64 minimum, qint64 maximum);
    static QString describeNumberRange(double minimum, double maximum);
    static QString describeChoices(const QStringList &words);
    static QString describeBoolean() { return tr("true or false"); }
    static QString describeString() { return tr("text in quotes"); }
    static QString describeObject() { return tr("an object in braces"); }
    static QString describeArray() { return tr("a list in square brackets"); }
};

} // namespace quadwell
