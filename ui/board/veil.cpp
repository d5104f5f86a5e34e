#include "ui/board/veil.h"

#include "ui/board/easing.h"

namespace quadwell {

void Veil::reset(int sight)
{
    m_sight = sight;
    m_fadesAt.assign(sight > 0 ? kRows : 0, rowOf(kLongAgo));
    m_glimpseEnd = m_ended = kLongAgo;
}

void Veil::hear(const Event &event, Millis now)
{
    if (m_sight == 0)
        return;
    const Row fresh = rowOf(now + m_sight);
    if (const auto *lock = event.as<Event::Locked>()) {
        for (const Point cell : lock->piece.cells())
            m_fadesAt[cell.y][cell.x] = now + m_sight;
        for (int y = kRows - 1; y >= 0; --y) {
            if ((lock->rows >> y & 1) != 0)
                m_fadesAt.erase(m_fadesAt.begin() + y);
        }
        if (lock->rows != 0)
            m_glimpseEnd = now + kGlimpse * lock->clear.lines;
    } else if (const auto *rise = event.as<Event::GarbageRose>()) {
        m_fadesAt.insert(m_fadesAt.begin(), rise->rows, fresh);
    } else if (event.is<Event::Started>()) {
        std::ranges::fill(m_fadesAt, fresh);
    } else if (event.is<Event::Finished, Event::Lost>()) {
        m_ended = now;
    }
    m_fadesAt.resize(kRows, rowOf(kLongAgo));
}

double Veil::opacity(Point cell, Millis now, bool over) const
{
    if (m_sight == 0 || cell.y >= kRows)
        return 1;
    const Millis fadesAt = std::max(m_fadesAt[cell.y][cell.x], m_glimpseEnd);
    const Millis turnOfRow =
        m_ended + (kUncovering - kFade / 2) * std::min(cell.y, kVisibleRows) / kVisibleRows;
    return std::max(1 - progressOf(now, fadesAt, kFade),
                    over ? progressOf(now, turnOfRow, kFade / 2) : 0);
}

Millis Veil::nextChange(Millis now) const
{
    Millis next = now < m_ended + kUncovering ? now : kNever;
    const auto consider = [&](Millis fadesAt) {
        if (now < fadesAt + kFade)
            next = std::min(next, std::max(now, fadesAt));
    };
    consider(m_glimpseEnd);
    for (const Row &row : m_fadesAt)
        std::ranges::for_each(row, consider);
    return next;
}

Veil::Row Veil::rowOf(Millis time)
{
    Row row{};
    row.fill(time);
    return row;
}

} // namespace quadwell
