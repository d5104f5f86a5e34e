#pragma once

#include "engine/formats/replay_versions.h"
#include "engine/io/json_input.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <span>

namespace quadwell {

/// How a format spells one value of an enumeration.
template <class Enum>
struct Spelling {
    Enum value;
    const char *word;
};

/// The named fields of a JSON object, in either direction. One function then describes a part of a
/// format with its bounds, so whatever is written can be read.
class JsonFields {
    Q_DECLARE_TR_FUNCTIONS(JsonFields)

public:
    static JsonFields forWriting(ReplayFault &fault) { return {{}, false, fault}; }
    static JsonFields forReading(const QJsonObject &map, ReplayFault &fault)
    {
        return {map, true, fault};
    }

    bool reading() const { return m_reading; }

    const QJsonObject &map() const { return m_map; }
    void require(const char *field, bool holds) { m_fault.require(field, holds); }
    /// Records that the field `key` holds `value`. `expected` completes "must be ...".
    void reject(const char *key, const QJsonValue &value, const QString &expected)
    {
        if (!m_fault)
            m_fault.detail = JsonInput::describeMismatch(buildPath(key), value, expected);
        m_fault.require(key, false);
    }
    /// A field that nothing has read is one that a later version added.
    void rejectUnreadFields()
    {
        if (m_reading && !m_map.isEmpty()) {
            markNewer(tr("The field %1 is misspelled or needs a newer version of Quadwell.")
                          .arg(JsonInput::formatValue(buildPath(m_map.begin().key()))));
        }
    }

    template <class T>
    void number(const char *key, T &value, qint64 least, qint64 most)
    {
        const QJsonValue stored = exchange(key, static_cast<qint64>(value));
        const qint64 read = stored.toInteger(least - 1);
        const bool valid = read >= least && read <= most;
        if (!valid)
            reject(key, stored, JsonInput::describeIntegerRange(least, most));
        value = static_cast<T>(valid ? read : least);
    }

    /// As a string of digits, since many JSON readers round large numbers.
    void bits(const char *key, std::uint64_t &value)
    {
        bool whole = false;
        value = exchange(key, QString::number(value)).toString().toULongLong(&whole);
        require(key, whole);
    }

    void flag(const char *key, bool &value)
    {
        const QJsonValue stored = exchange(key, value);
        if (!stored.isBool())
            reject(key, stored, JsonInput::describeBoolean());
        value = stored.toBool();
    }

    /// For a field that a format gains later. It is left out while it has its first value, so the
    /// file stays readable by earlier versions of the game.
    template <class T, class Transfer>
    void added(const char *key, T &value, const T &atFirst, const Transfer &transfer)
    {
        if (m_reading ? m_map.contains(QLatin1String(key)) : value != atFirst)
            transfer(key, value);
        else
            value = atFirst;
    }

    void text(const char *key, std::string &value)
    {
        const QJsonValue stored = exchange(key, QString::fromStdString(value));
        if (!stored.isString())
            reject(key, stored, JsonInput::describeString());
        value = stored.toString().toStdString();
    }

    /// A word that is not known is one that a later version added.
    template <class Enum, std::size_t Size>
    void word(const char *key, Enum &value, const std::array<Spelling<Enum>, Size> &spellings)
    {
        const auto known = std::ranges::find(spellings, value, &Spelling<Enum>::value);
        const QJsonValue stored = exchange(key, known != spellings.end() ? known->word : "");
        const std::string spelt = stored.toString().toStdString();
        const auto found = std::ranges::find(spellings, spelt, &Spelling<Enum>::word);
        if (found != spellings.end()) {
            value = found->value;
            return;
        }
        QStringList words;
        for (const Spelling<Enum> &spelling : spellings)
            words << spelling.word;
        const QString expected = JsonInput::describeChoices(words);
        if (spelt.empty())
            reject(key, stored, expected);
        else
            markNewer(JsonInput::describeMismatch(buildPath(key), stored, expected));
    }

    /// A nested map. A field in it that is not known would change the game, and so asks for a
    /// later version, unless the group is `open`.
    template <class Transfer>
    void group(const char *key, const Transfer &transfer, bool open = false)
    {
        const QJsonValue stored =
            nested(m_reading ? m_map.take(QLatin1String(key)) : QJsonObject(), key, transfer, open);
        if (!m_reading)
            m_map[QLatin1String(key)] = stored;
    }

    /// A group that is left out when there is no value.
    template <class T, class Transfer>
    void maybe(const char *key, std::optional<T> &value, const Transfer &transfer)
    {
        if (m_reading && m_map.contains(QLatin1String(key)))
            value.emplace();
        if (value)
            group(key, [&](JsonFields &fields) { transfer(fields, *value); });
    }

    /// An array of groups.
    template <class T, class Transfer>
    void list(const char *key, std::vector<T> &items, qsizetype least, qsizetype most,
              const Transfer &transfer)
    {
        const QJsonValue stored = m_reading ? m_map.take(QLatin1String(key)) : QJsonArray();
        const qsizetype size = m_reading ? stored.toArray().size() : std::ssize(items);
        require(key, stored.isArray() && size >= least && size <= most);
        items.resize(std::clamp(size, least, most));
        QJsonArray array;
        for (qsizetype i = 0; i < std::ssize(items); ++i) {
            array.append(nested(
                m_reading ? stored[i] : QJsonValue(QJsonObject()), key,
                [&](JsonFields &fields) { transfer(fields, items[i]); }, false));
        }
        if (!m_reading)
            m_map[QLatin1String(key)] = array;
    }

    /// An array of exactly so many numbers.
    template <class T, std::size_t Size>
    void numbers(const char *key, std::array<T, Size> &values, qint64 most)
    {
        QJsonArray array;
        for (const T value : values)
            array.append(qint64{value});
        const QJsonValue stored = exchange(key, array);
        array = stored.toArray();
        bool valid = array.size() == Size;
        for (std::size_t i = 0; i < Size; ++i) {
            const qint64 value = array.at(qsizetype(i)).toInteger(-1);
            valid &= value >= 0 && value <= most;
            values[i] = static_cast<T>(value);
        }
        if (!valid)
            reject(key, stored,
                   tr("a list of %n whole number(s) from 0 to %1", nullptr, int(Size)).arg(most));
    }

private:
    JsonFields(QJsonObject map, bool reading, ReplayFault &fault)
        : m_map(std::move(map))
        , m_reading(reading)
        , m_fault(fault)
    {
    }

    /// `key` after the keys of the enclosing groups, such as "rules.goal.time".
    QString buildPath(const QString &key) const
    {
        return m_parent != nullptr ? m_parent->buildPath(m_keyInParent) + '.' + key : key;
    }

    void markNewer(const QString &detail)
    {
        if (!m_fault)
            m_fault.detail = detail;
        m_fault.newer = true;
    }

    /// Returns what the file holds under the key, which when writing is `value`.
    QJsonValue exchange(const char *key, const QJsonValue &value)
    {
        if (m_reading)
            return m_map.take(QLatin1String(key));
        m_map[QLatin1String(key)] = value;
        return value;
    }

    template <class Transfer>
    QJsonValue nested(const QJsonValue &stored, const char *key, const Transfer &transfer,
                      bool open)
    {
        if (!stored.isObject())
            reject(key, stored, JsonInput::describeObject());
        JsonFields fields(stored.toObject(), m_reading, m_fault);
        fields.m_parent = this;
        fields.m_keyInParent = key;
        transfer(fields);
        if (!open)
            fields.rejectUnreadFields();
        return fields.m_map;
    }

    QJsonObject m_map;

    bool m_reading;
    ReplayFault &m_fault;
    const JsonFields *m_parent = nullptr;
    const char *m_keyInParent = nullptr;
};

} // namespace quadwell
