#include "ui/board/stack_motion.h"

#include "ui/board/easing.h"
#include "ui/board/seat_layout.h"

#include <bit>
#include <cmath>
#include <numbers>
#include <utility>

namespace quadwell {
namespace {

constexpr Millis kBlink = 150;
constexpr Millis kConsoleWipe = 320;
constexpr Millis kDip = 190;
constexpr Millis kShake = 420;
constexpr Millis kGreying = 600;

} // namespace

double StackPose::lift(int row) const
{
    int old = row - risen;
    for (RowSet rows = cleared; rows != 0 && std::countr_zero(rows) <= old; rows &= rows - 1)
        ++old;
    return (old - row) * (1 - settled);
}

double StackPose::floorOfCleared(int row) const
{
    const int below = std::popcount(cleared & ((RowSet{1} << row) - 1));
    return row + (risen - below) * settled;
}

void StackMotion::add(const Event &event, const Board &board, Millis now)
{
    if (const auto *drop = event.as<Event::HardDropped>()) {
        m_dipStart = now;
        m_weight = 0.06 + 0.005 * std::min(drop->rowsFallen, 16);
    } else if (const auto *lock = event.as<Event::Locked>()) {
        m_cleared = lock->rows;
        m_risen = 0;
        m_start = now;
        if (lock->rows == 0)
            return;
        if (now - std::exchange(m_lastClear, now) < kFlashGap) {
            // Even unlit, a stack that falls and springs this often would flicker.
            m_cleared = 0;
            m_dipStart = kLongAgo;
            return;
        }
        m_before = board;
        m_before.place(lock->piece);
        m_brightness = lock->clear.difficult() ? 0.92 : 0.4 + 0.1 * lock->clear.lines;
        m_tint = lock->clear.difficult() ? tileOf(lock->piece.type) : Tile::Empty;
        if (lock->clear.difficult() || lock->clear.perfect) {
            m_dipStart = now;
            m_weight = 0.28;
        }
    } else if (const auto *rise = event.as<Event::GarbageRose>()) {
        m_risen = rise->rows;
    } else if (event.is<Event::Lost>()) {
        m_lossStart = now;
    } else if (event.is<Event::WellEmptied>()) {
        clear();
    }
}

void StackMotion::clear()
{
    m_start = m_dipStart = m_shakeStart = m_lossStart = kLongAgo;
}

bool StackMotion::moving(Millis now) const
{
    return ((m_cleared != 0 || m_risen > 0) && now < m_start + length()) || now < m_dipStart + kDip
           || now < m_shakeStart + kShake || now < m_lossStart + kGreying;
}

StackPose StackMotion::pose(Millis now, bool lost) const
{
    StackPose pose;
    // Down at once, and back like a spring.
    const double dipping = progressOf(now, m_dipStart, kDip);
    pose.dip = m_weight * (dipping < 0.15 ? 0.55 + 3 * dipping : std::pow((1 - dipping) / 0.85, 2));
    const double shaking = progressOf(now, m_shakeStart, kShake);
    pose.sway = 0.1 * (1 - shaking) * std::sin(shaking * 5 * std::numbers::pi);
    if (lost)
        pose.greyRows = int(kDrawnRows * progressOf(now, m_lossStart, kGreying));

    const double progress = progressOf(now, m_start, length());
    if (progress >= 1 || (m_cleared == 0 && m_risen == 0))
        return pose;
    pose.cleared = m_cleared;
    pose.risen = m_risen;
    pose.before = &m_before;
    pose.tint = m_tint;
    pose.flash = m_brightness;
    const double hang = m_waits ? 0.8 : 0.3;
    const double fall = std::max(0.0, (progress - hang) / (1 - hang));
    pose.settled = m_cleared == 0 ? easeOut(progress) : fall * (0.4 + 0.6 * fall);
    if (m_waits)
        pose.wiped = std::min(1.0, std::floor(progress / hang * 6) / 5);
    return pose;
}

Millis StackMotion::length() const
{
    return m_waits ? kConsoleWipe : kBlink;
}

} // namespace quadwell
