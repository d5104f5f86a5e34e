#pragma once

#include "engine/modes/match.h"

#include <QJsonArray>
#include <QJsonObject>

namespace quadwell::cli {

/// A value in a case, which knows its own name. Reading it as what it is not calls failData().
class JsonField {
public:
    explicit JsonField(QJsonValue value, QString name = {});

    /// A member of this object, in any letter case.
    JsonField operator[](const QString &key) const;
    /// Neither missing nor null.
    bool given() const { return !m_value.isUndefined() && !m_value.isNull(); }
    const QJsonValue &value() const { return m_value; }

    qint64 number(qint64 least, qint64 most) const;
    bool flag() const;
    QString text() const;
    std::vector<JsonField> items() const;
    /// Empty if not given.
    Board board() const;
    PieceType pieceType() const;
    /// The standard one if not given.
    const RuleSet &ruleSet() const;
    /// Reads x, y and orientation.
    Piece piece(PieceType type) const;

    /// `parse` turns this text into an optional.
    template <class Parse>
    auto parsed(Parse parse, const QString &expected) const
    {
        const auto result = parse(text().trimmed().toStdString());
        if (!result)
            reject(expected);
        return *result;
    }

    [[noreturn]] void reject(const QString &expected) const;

private:
    QJsonValue m_value;
    QString m_name;
};

QJsonArray jsonOf(const Board &board);
QJsonValue jsonOf(const std::optional<Piece> &piece);
/// The first seat's state, with the second's under "opponent".
QJsonObject jsonOf(const Match &match);

} // namespace quadwell::cli
