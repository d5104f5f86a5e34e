#pragma once

#include <QObject>
#include <QVariantMap>

#include <functional>
#include <memory>
#include <optional>

namespace quadwell {

class IniWriter;

/// Declares a setting once. T is int, bool, QString, QStringList or QByteArray.
/// The key is "group/name"; the group "zzz" is the file's own.
///
///     const Setting<int> kVolume{"sound/volume", 70, inRange(0, 100)};
template <class T>
struct Setting {
    QString key;
    T fallback{};
    std::function<bool(const T &)> valid; ///< Optional.

    /// Returns `value` if it is present and valid, and `fallback` otherwise.
    T validate(const std::optional<T> &value) const
    {
        return value && (!valid || valid(*value)) ? *value : fallback;
    }
};

inline std::function<bool(const int &)> inRange(int least, int most)
{
    return [=](const int &value) { return value >= least && value <= most; };
}

/// The player that a household starts with, who also has all that version 1 of the settings held.
inline constexpr QLatin1String kFirstPlayer{"first"};

/// Settings in memory, backed by a QSettings file. Only changed keys are written, in the
/// background, so two running copies do not undo each other.
///
/// Some groups are personal: each player has their own, and a key means the current player's.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// Reads the file.
    explicit Preferences(const QString &path, QObject *parent = nullptr);
    /// Saves what is left.
    ~Preferences() override;

    /// The fallback if the value is missing, mistyped or not valid.
    template <class T>
    T get(const Setting<T> &setting) const
    {
        return setting.validate(stored<T>(setting.key));
    }

    template <class T>
    void set(const Setting<T> &setting, const std::type_identity_t<T> &value)
    {
        if (stored<T>(setting.key) != value)
            store(setting.key, QVariant(value));
    }

    /// For a value that depends on the previous one, such as a counter. `transform` is applied to
    /// the value in memory, and again on another thread to the value in the file, so that it builds
    /// on what other running copies have saved. It must capture by value.
    template <class T>
    void update(const Setting<T> &setting,
                const std::type_identity_t<std::function<T(T)>> &transform);

    /// The keys below a group, at any depth, sorted and without "group/".
    QStringList keys(const QString &group) const;
    /// Removes a key, or a whole group.
    void remove(const QString &key);
    /// changed() follows for each personal group.
    void setPlayer(const QString &id);
    /// A key or a group that means this player's, whoever the current one is.
    static QString keyOf(const QString &player, const QString &key);
    void removePlayer(const QString &id);

    /// Waits until every change is saved, or has failed to be.
    void flush();

Q_SIGNALS:
    void changed(const QString &key);
    void notice(const QString &message);
    void noticeWithdrawn(const QString &message);

private:
    template <class T>
    std::optional<T> stored(const QString &key) const;
    QVariantMap::const_iterator find(const QString &key) const;
    void store(const QString &key, const QVariant &value);

    QString storedKey(const QString &key) const;

    QString m_player = kFirstPlayer;
    QVariantMap m_values;
    std::unique_ptr<IniWriter> m_writer;
};

} // namespace quadwell
