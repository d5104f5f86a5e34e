#include "engine/storage/preferences.h"

#include "engine/io/ini_writer.h"

#include <algorithm>
#include <array>

namespace quadwell {
namespace {

constexpr int kSettingsVersion = 2;

constexpr std::array kPersonalGroups{"player",  "controls-solo", "handling1", "lessons",
                                     "finesse", "game",          "play",      "progress",
                                     "drills",  "positions"};

/// An INI file keeps all as text, and QSettings takes text with a bare comma for a list.
QString textOf(const QVariant &value)
{
    return value.typeId() == QMetaType::QStringList ? value.toStringList().join(", ")
                                                    : value.toString();
}

/// A number or a flag ends where a comment starts.
QString wordOf(const QVariant &value)
{
    return textOf(value).section('#', 0, 0).section(';', 0, 0).trimmed().toLower();
}

bool convert(const QVariant &value, int &number)
{
    bool whole = false;
    number = wordOf(value).toInt(&whole); // QVariant::toInt() would wrap around
    return whole;
}

bool convert(const QVariant &value, bool &flag)
{
    const QString text = wordOf(value);
    flag = text == "true" || text == "1" || text == "yes" || text == "on";
    return flag || text == "false" || text == "0" || text == "no" || text == "off";
}

bool convert(const QVariant &value, QString &text)
{
    text = textOf(value);
    return value.typeId() == QMetaType::QString || value.typeId() == QMetaType::QStringList;
}

bool convert(const QVariant &value, QStringList &list)
{
    // QSettings reads an empty list back as no value at all.
    if (!textOf(value).isEmpty())
        list = value.toStringList();
    return !value.isValid() || value.typeId() == QMetaType::QString
           || value.typeId() == QMetaType::QStringList;
}

bool convert(const QVariant &value, QByteArray &bytes)
{
    bytes = value.toByteArray();
    return value.typeId() == QMetaType::QByteArray;
}

template <class T>
std::optional<T> convertTo(const IniFile::Value &stored)
{
    T value{};
    return stored && convert(*stored, value) ? std::optional(value) : std::nullopt;
}

} // namespace

Preferences::Preferences(const QString &path, QObject *parent)
    : QObject(parent)
    , m_writer(std::make_unique<IniWriter>(IniFile(path, {.version = kSettingsVersion})))
{
    connect(m_writer.get(), &IniWriter::notice, this, &Preferences::notice);
    connect(m_writer.get(), &IniWriter::noticeWithdrawn, this, &Preferences::noticeWithdrawn);
    m_values = m_writer->readNow();
}

Preferences::~Preferences()
{
    blockSignals(true);
    flush();
}

QStringList Preferences::keys(const QString &group) const
{
    const QString prefix = storedKey(group) + '/';
    QStringList found;
    for (auto entry = m_values.begin(); entry != m_values.end(); ++entry) {
        if (entry.key().startsWith(prefix, Qt::CaseInsensitive))
            found.append(entry.key().mid(prefix.size()));
    }
    return found;
}

void Preferences::remove(const QString &key)
{
    const QString removed = storedKey(key);
    for (const QString &stored : m_values.keys()) {
        if ((stored + '/').startsWith(removed + '/', Qt::CaseInsensitive)) {
            m_values.remove(stored);
            m_writer->set(stored, std::nullopt);
            Q_EMIT changed(key + stored.mid(removed.size()));
        }
    }
}

void Preferences::setPlayer(const QString &id)
{
    if (std::exchange(m_player, id) == id)
        return;
    for (const char *group : kPersonalGroups)
        Q_EMIT changed(group + QString('/'));
}

QString Preferences::keyOf(const QString &player, const QString &key)
{
    return player == kFirstPlayer ? '/' + key : "/player-" + player + '/' + key;
}

void Preferences::removePlayer(const QString &id)
{
    for (const char *group : kPersonalGroups)
        remove(keyOf(id, group));
}

void Preferences::flush()
{
    m_writer->flush();
}

template <class T>
std::optional<T> Preferences::stored(const QString &key) const
{
    const auto entry = find(storedKey(key));
    return entry == m_values.end() ? std::nullopt : convertTo<T>(*entry);
}

template std::optional<int> Preferences::stored(const QString &) const;
template std::optional<bool> Preferences::stored(const QString &) const;
template std::optional<QString> Preferences::stored(const QString &) const;
template std::optional<QStringList> Preferences::stored(const QString &) const;
template std::optional<QByteArray> Preferences::stored(const QString &) const;

template <class T>
void Preferences::update(const Setting<T> &setting,
                         const std::type_identity_t<std::function<T(T)>> &transform)
{
    const T value = transform(get(setting));
    if (value == get(setting))
        return;
    const auto entry = find(storedKey(setting.key));
    const QString key = entry == m_values.cend() ? storedKey(setting.key) : entry.key();
    m_values[key] = QVariant(value);
    m_writer->edit(key, [setting, transform](const IniFile::Value &fileValue) {
        return QVariant(transform(setting.validate(convertTo<T>(fileValue))));
    });
    Q_EMIT changed(setting.key);
}

template void Preferences::update(const Setting<int> &, const std::function<int(int)> &);
template void Preferences::update(const Setting<QStringList> &,
                                  const std::function<QStringList(QStringList)> &);

/// A key typed by hand may be in another letter case.
QVariantMap::const_iterator Preferences::find(const QString &key) const
{
    auto entry = m_values.find(key);
    if (entry != m_values.end())
        return entry;
    for (entry = m_values.begin(); entry != m_values.end(); ++entry) {
        if (entry.key().size() == key.size() && entry.key().compare(key, Qt::CaseInsensitive) == 0)
            break;
    }
    return entry;
}

void Preferences::store(const QString &key, const QVariant &value)
{
    m_values[storedKey(key)] = value;
    m_writer->set(storedKey(key), value);
    Q_EMIT changed(key);
}

QString Preferences::storedKey(const QString &key) const
{
    if (key.startsWith('/'))
        return key.mid(1);
    const QStringView group = QStringView(key).left(key.indexOf('/'));
    const bool personal = std::ranges::any_of(
        kPersonalGroups, [&](const char *name) { return group == QLatin1String(name); });
    return personal ? keyOf(m_player, key).mid(1) : key;
}

} // namespace quadwell
