#pragma once

#include <QCoreApplication>
#include <QVariantMap>

#include <functional>
#include <optional>

namespace quadwell {

/// A QSettings INI file with a good copy beside it, shared with other running copies.
///
/// It adds only what QSettings lacks: noticing damage, repairing it from the copy, and a save that
/// neither drops what could not be read nor hides a full disk. Both calls here wait for the disk.
class IniFile {
    Q_DECLARE_TR_FUNCTIONS(IniFile)

public:
    /// The value of a key; std::nullopt if the key is absent.
    using Value = std::optional<QVariant>;
    /// Maps a key's stored value to its new value. It may run on any thread.
    using Edit = std::function<Value(const Value &stored)>;
    /// The edits of each key, in the order in which they apply.
    using Changes = QMap<QString, QList<Edit>>;

    struct Format {
        int version = 1;
        /// Set for a file that only ever grows: then a missing or invalid entry is damage.
        /// Its keys are in lower case.
        bool (*validRecord)(const QString &key, const QVariant &value) = nullptr;
    };

    struct Contents {
        QVariantMap entries; ///< Completed from the good copy if the file is damaged.
        bool damaged = false;
        bool notUtf8 = false; ///< The cause of the damage, or one of them.
        bool copyOutdated = false;
        bool copyDamaged = false;
        bool newer = false;
        QString error; ///< Why the file must not be written: it is newer, or cannot be read.
        std::size_t stamp = 0; ///< Differs when the bytes do.

        bool needsUpdate() const { return damaged || copyOutdated || !error.isEmpty(); }
    };

    struct Update {
        Contents contents; ///< As found, but for the entries, which have the changes if saved.
        std::size_t stamp = 0;
        QString notice; ///< That the file was repaired.
        QString error;
        bool changesApplied = false; ///< True with an error if only the good copy was not written.
    };

    IniFile(QString path, Format format);

    /// Changes nothing on disk.
    Contents read() const;
    /// Applies the changes to the file as it is now, repairing it first if need be.
    Update update(const Changes &changes) const;

private:
    QString commit(const Changes &changes, Update &update) const;
    QString repairNotice(const Contents &contents, const std::optional<QString> &aside) const;
    QString unwritable() const;
    QString copyPath() const { return m_path + ".bak"; }

    QString m_path;
    Format m_format;
};

} // namespace quadwell
