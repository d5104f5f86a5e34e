#include "engine/io/ini_writer.h"

namespace quadwell {
namespace {

constexpr int kFirstRetry = 250; // ms; it doubles
constexpr int kMostDoublings = 7;

} // namespace

IniWriter::IniWriter(IniFile file, Reader reader)
    : m_file(std::move(file))
    , m_reader(std::move(reader))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &IniWriter::save);
}

QVariantMap IniWriter::readNow()
{
    const IniFile::Contents contents = m_file.read();
    if (contents.needsUpdate())
        m_timer.start(0);
    return contents.entries;
}

void IniWriter::load()
{
    m_worker.run(
        [this] {
            const IniFile::Contents contents = m_file.read();
            return Report{.fromReader = digest(contents, contents.stamp),
                          .wantsSave = contents.needsUpdate()};
        },
        [this](const Report &report) {
            if (report.wantsSave)
                save();
            if (report.fromReader)
                report.fromReader();
        });
}

void IniWriter::set(const QString &key, const IniFile::Value &value)
{
    m_waiting.remove(key);
    edit(key, [value](const IniFile::Value &) { return value; });
}

void IniWriter::edit(const QString &key, IniFile::Edit change)
{
    if (m_waiting.isEmpty() || m_failures > 0)
        m_timer.start(0);
    m_waiting[key].append(std::move(change));
}

void IniWriter::flush()
{
    m_worker.finish();
    if (m_timer.isActive() || !m_waiting.isEmpty())
        save();
    m_worker.finish();
}

std::function<void()> IniWriter::digest(const IniFile::Contents &contents, std::size_t stampNow)
{
    const bool seen = std::exchange(m_stampSeen, stampNow) == contents.stamp && !contents.damaged;
    return m_reader && !seen ? m_reader(contents.entries) : nullptr;
}

void IniWriter::save()
{
    m_timer.stop();
    if (std::exchange(m_busy, true))
        return;
    m_saving = std::exchange(m_waiting, {});
    m_worker.run(
        [this, changes = m_saving] {
            const IniFile::Update update = m_file.update(changes);
            return Report{digest(update.contents, update.stamp), update.notice, update.error,
                          !update.error.isEmpty() && !update.contents.newer, update.changesApplied};
        },
        [this](const Report &report) { afterSave(report); });
}

void IniWriter::afterSave(const Report &report)
{
    const bool failed = !report.error.isEmpty();
    if (failed && !report.changesApplied) {
        for (auto edits = m_saving.cbegin(); edits != m_saving.cend(); ++edits)
            m_waiting[edits.key()] = *edits + m_waiting.value(edits.key());
    }
    m_saving.clear();
    m_busy = false;
    m_failures = failed ? m_failures + 1 : 0;
    if (report.wantsSave)
        m_timer.start(kFirstRetry << std::min(m_failures - 1, kMostDoublings));
    else if (!failed && !m_waiting.isEmpty())
        save();

    if (report.fromReader)
        report.fromReader();
    if (!report.notice.isEmpty())
        Q_EMIT notice(report.notice);
    if (!failed) {
        if (!m_toldError.isEmpty())
            Q_EMIT noticeWithdrawn(std::exchange(m_toldError, {}));
        Q_EMIT saved();
    } else if (m_failures == 1) {
        m_toldError = report.error;
        Q_EMIT notice(report.error);
    }
}

} // namespace quadwell
