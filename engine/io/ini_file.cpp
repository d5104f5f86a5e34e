#include "engine/io/ini_file.h"

#include "engine/io/files.h"
#include "engine/io/ini_text.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QSettings>
#include <QTemporaryFile>
#include <QThread>

namespace quadwell {
namespace {

constexpr qint64 kLargestFile = qint64{256} << 20;
constexpr int kLongestLockWait = 20'000;
constexpr QLatin1String kVersionKey{"version"};
/// QSettings sorts sections by name, so this is the last line and a file that was cut lacks it.
constexpr QLatin1String kEndKey{"zzz/endOfFile"};

struct Parsed {
    QVariantMap entries;
    int version = 0;
    bool flawed = false;
    bool notUtf8 = false;
    bool complete = false;
};

/// `copy` is what the good copy holds, which is preferred to anything that may be misread.
Parsed parse(const QString &path, const QByteArray &bytes, const IniFile::Format &format,
             const QVariantMap &copy = {})
{
    if (bytes.isEmpty())
        return {};
    const IniText text = IniText::tidy(bytes, !copy.isEmpty());
    QTemporaryFile scratch; // QSettings reads nothing but files
    const bool useScratch = text.changed && scratch.open()
                            && scratch.write(text.utf8) == text.utf8.size() && scratch.flush();
    const bool unreliable = text.changed && !useScratch;
    const QSettings settings(useScratch ? scratch.fileName() : path, QSettings::IniFormat);

    Parsed parsed{.flawed = text.linesDropped || text.notUtf8 || unreliable,
                  .notUtf8 = text.notUtf8};
    for (const QString &spelling : settings.allKeys()) {
        const QVariant value = settings.value(spelling);
        // A record must have one key, or its good copy would count as another.
        const QString key = format.validRecord != nullptr ? spelling.toLower() : spelling;
        const bool doubtful =
            unreliable
            || (text.notUtf8
                && value.toStringList().join(' ').contains(QChar::ReplacementCharacter));
        if (key.compare(kVersionKey, Qt::CaseInsensitive) == 0)
            parsed.version = value.toInt();
        else if (key.compare(kEndKey, Qt::CaseInsensitive) == 0)
            parsed.complete = true;
        else if (format.validRecord != nullptr && !format.validRecord(key, value))
            parsed.flawed = true;
        else if (!doubtful || !copy.contains(key))
            parsed.entries.insert(parsed.entries.cend(), key, value);
    }
    return parsed;
}

/// Has QSettings write a draft, so that it never touches the real file.
std::optional<QByteArray> serialize(const QString &draft, const QVariantMap &entries, int version)
{
    QFile::remove(draft);
    QFile::remove(draft + ".lock"); // only a dead copy's, since the caller holds the real lock
    QSettings settings(draft, QSettings::IniFormat);
    settings.clear();
    settings.setValue(kVersionKey, version);
    for (auto entry = entries.begin(); entry != entries.end(); ++entry)
        settings.setValue(entry.key(), entry.value());
    settings.setValue(kEndKey, true);
    settings.sync();
    auto bytes = Files::read(draft, kLargestFile).value;
    // When the disk fills up in mid-write, Qt 6.4 keeps the part that fitted and reports no error.
    if (settings.status() != QSettings::NoError || (bytes && !bytes->contains(IniText::kEndLine)))
        bytes.reset();
    QFile::remove(draft);
    return bytes;
}

Result<QByteArray> readIfPresent(const QString &path)
{
    return QFile::exists(path) ? Files::read(path, kLargestFile) : Result<QByteArray>{QByteArray()};
}

/// Returns the copy's name.
Result<QString> setAside(const QString &path)
{
    const QString aside = Files::asideName(path);
    const Result<QByteArray> bytes = readIfPresent(path);
    const QString error =
        bytes ? Files::write(aside, *bytes) : Files::saveError(aside, bytes.error);
    return error.isEmpty() ? Result<QString>{aside} : Result<QString>{.error = error};
}

bool acquire(QLockFile &lock)
{
    // QLockFile's own waiting backs off to seconds, and so starves behind a busy copy.
    const QDeadlineTimer deadline(kLongestLockWait);
    while (!lock.tryLock(0)) {
        if (lock.error() != QLockFile::LockFailedError || deadline.hasExpired())
            return false;
        QThread::msleep(5);
    }
    return true;
}

} // namespace

IniFile::IniFile(QString path, Format format)
    : m_path(std::move(path))
    , m_format(format)
{
}

IniFile::Contents IniFile::read() const
{
    // update() writes the copy last, so a copy that is read first is never ahead of the file.
    const QByteArray copyBytes = readIfPresent(copyPath()).value.value_or(QByteArray());
    const Result<QByteArray> bytes = readIfPresent(m_path);
    const bool records = m_format.validRecord != nullptr;
    if (!records && !QFile::exists(m_path))
        return {}; // deleting the settings resets them

    Contents contents;
    contents.copyOutdated = !bytes || *bytes != copyBytes;
    const Parsed copy = contents.copyOutdated ? parse(copyPath(), copyBytes, m_format) : Parsed();
    if (!bytes)
        return {.entries = copy.entries, .error = bytes.error};

    const Parsed file = parse(m_path, *bytes, m_format, copy.entries);
    contents.entries = file.entries;
    contents.stamp = qHash(*bytes);
    if (file.version > m_format.version) {
        contents.newer = true;
        contents.error =
            tr("%1 is from a newer version of Quadwell, so changes are not saved to it.")
                .arg(QDir::toNativeSeparators(m_path));
        return contents;
    }
    contents.notUtf8 = file.notUtf8;
    contents.damaged = file.flawed || (records && !file.complete && !bytes->isEmpty());
    if (records || file.flawed || !file.complete) {
        contents.entries = copy.entries;
        contents.entries.insert(file.entries);
        contents.damaged |= contents.entries.size() > file.entries.size();
    }
    contents.copyDamaged = copy.version > m_format.version || (contents.damaged && copy.flawed);
    return contents;
}

IniFile::Update IniFile::update(const Changes &changes) const
{
    // Not "FILE.lock": that name is QSettings's own.
    const auto lock = Files::lockAt(m_path + ".writing");
    const bool locked = acquire(*lock);
    Update update{.contents = read()};
    update.stamp = update.contents.stamp;
    if (update.contents.newer)
        update.error = update.contents.error;
    else if (!update.contents.error.isEmpty())
        update.error = Files::saveError(m_path, update.contents.error);
    else if (lock->error() == QLockFile::LockFailedError)
        update.error = Files::saveError(m_path, tr("Another copy of Quadwell is using it."));
    else if (!locked)
        update.error = unwritable();
    else
        update.error = commit(changes, update);
    return update;
}

QString IniFile::commit(const Changes &changes, Update &update) const
{
    Contents &contents = update.contents;
    QVariantMap entries = contents.entries;
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        Value value = entries.contains(change.key()) ? Value(entries.take(change.key())) : Value();
        for (const Edit &edit : *change)
            value = edit(value);
        if (value)
            entries.insert(change.key(), *value);
    }
    const bool rewrite = contents.damaged || !changes.isEmpty();
    const auto bytes = rewrite ? serialize(m_path + ".draft", entries, m_format.version)
                               : readIfPresent(m_path).value;
    if (!bytes)
        return unwritable();
    if (contents.copyDamaged) {
        if (const auto aside = setAside(copyPath()); !aside)
            return aside.error;
    }
    if (rewrite) {
        const bool missing = !QFile::exists(m_path);
        const auto aside = contents.damaged && !missing ? setAside(m_path) : Result<QString>();
        QString error = aside.error.isEmpty() ? Files::write(m_path, *bytes) : aside.error;
        if (!error.isEmpty()) {
            if (aside)
                QFile::remove(*aside); // the original is still there for the next try
            return error;
        }
        if (contents.damaged)
            update.notice = repairNotice(contents, aside.value);
        contents.entries = entries;
        update.changesApplied = true;
        update.stamp = qHash(*bytes);
    }
    return bytes->isEmpty() ? QString() : Files::write(copyPath(), *bytes);
}

QString IniFile::repairNotice(const Contents &contents, const std::optional<QString> &aside) const
{
    if (!aside)
        return tr("%1 was missing and has been restored from its copy.")
            .arg(QDir::toNativeSeparators(m_path));
    if (!contents.notUtf8)
        return Files::damageNotice(m_path, *aside);
    return tr("%1 was not saved as UTF-8, so some letters could not be read. The original is kept "
              "as %2.")
        .arg(QFileInfo(m_path).fileName(), QDir::toNativeSeparators(*aside));
}

QString IniFile::unwritable() const
{
    return Files::saveError(m_path, tr("The disk is full or the folder is read-only."));
}

} // namespace quadwell
