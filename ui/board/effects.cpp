#include "ui/board/effects.h"

#include "ui/board/card.h"
#include "ui/board/easing.h"
#include "ui/board/effect_shapes.h"
#include "ui/board/stack_motion.h"

namespace quadwell {
namespace {

constexpr int kLongCombo = 4;
/// The rockets wait until the rows have gone.
constexpr Millis kFuse = 260;

} // namespace

Millis Effects::Effect::length() const
{
    constexpr std::array<Millis, 8> lengths{220, 1100, 200, 520, 420, 520, 600, 800};
    return kind == Kind::Rockets
               ? kFuse + (rockets - 1) * EffectShapes::kRocketGap + EffectShapes::kRocketLife
               : lengths[indexOf(kind)];
}

Effects::Layer Effects::Effect::layer() const
{
    if (kind == Kind::Rockets)
        return Layer::Sky;
    if (kind == Kind::Trail || kind == Kind::Prism)
        return Layer::BehindStack;
    return kind == Kind::LockFlash ? Layer::InWell : Layer::Around;
}

double Effects::Effect::rocketProgress(int index, Millis now) const
{
    return double(now - start - kFuse - index * EffectShapes::kRocketGap)
           / EffectShapes::kRocketLife;
}

void Effects::add(const Event &event, Millis now)
{
    if (event.is<Event::HardDropped>()) {
        start({Kind::Trail, now, event});
    } else if (const auto *lock = event.as<Event::Locked>()) {
        // The flash marks cells, which a clear or a rise moves.
        std::erase_if(m_effects, [](const Effect &old) { return old.kind == Kind::LockFlash; });
        if (lock->rows == 0)
            start({Kind::LockFlash, now, event});
        else
            addClear(event, now);
        if (lock->clear.spin == Spin::Full)
            start({Kind::Whirl, now, event});
    } else if (event.is<Event::GarbageRose>()) {
        std::erase_if(m_effects, [](const Effect &old) { return old.kind == Kind::LockFlash; });
    }
}

void Effects::launchRockets(int count, bool golden, Millis now)
{
    start({Kind::Rockets, now, {}, count, golden});
}

void Effects::expire(Millis now)
{
    std::erase_if(m_effects,
                  [now](const Effect &effect) { return effect.start + effect.length() <= now; });
}

QRegion Effects::area(const SeatLayout &layout, Millis now) const
{
    QRegion region;
    for (const Effect &effect : m_effects) {
        const auto *lock = effect.event.as<Event::Locked>();
        switch (effect.kind) {
        case Kind::Trail:
            region += layout.pieceRect(effect.event.as<Event::HardDropped>()->piece)
                          .adjusted(0, -layout.units(EffectShapes::kLongestTrail), 0, 0)
                      & layout.well;
            break;
        case Kind::Prism:
            region +=
                EffectShapes::prismArea(layout, progressOf(now, effect.start, effect.length()));
            break;
        case Kind::LockFlash:
            region += layout.pieceRect(lock->piece);
            break;
        case Kind::Whirl:
            region += EffectShapes::whirlArea(layout, lock->piece);
            break;
        case Kind::Beams:
        case Kind::Shards:
            region += EffectShapes::shardsArea(layout, lock->rows);
            break;
        case Kind::WallLight:
        case Kind::Embers:
            region += EffectShapes::wallsArea(layout);
            break;
        case Kind::Rockets:
            for (int i = 0; i < effect.rockets; ++i) {
                if (const double progress = effect.rocketProgress(i, now);
                    progress > 0 && progress < 1)
                    region += EffectShapes::rocketArea(layout, i);
            }
            break;
        }
    }
    return region;
}

void Effects::paint(QPainter &painter, Layer layer, const SeatLayout &layout, const Theme &theme,
                    Millis now) const
{
    for (const Effect &effect : m_effects) {
        if (effect.layer() != layer)
            continue;
        const EffectShapes shapes{painter, layout, theme,
                                  progressOf(now, effect.start, effect.length())};
        const auto *lock = effect.event.as<Event::Locked>();
        switch (effect.kind) {
        case Kind::Trail:
            shapes.trail(*effect.event.as<Event::HardDropped>());
            break;
        case Kind::Prism:
            shapes.prism();
            break;
        case Kind::LockFlash:
            shapes.lockFlash(lock->piece);
            break;
        case Kind::Whirl:
            shapes.whirl(lock->piece);
            break;
        case Kind::Beams:
            shapes.beams(*lock);
            break;
        case Kind::Shards:
            shapes.shards(*lock, effect.event.time);
            break;
        case Kind::WallLight:
            shapes.wallLight(lock->clear.backToBack ? goldOf(theme) : inkOf(Tile::I, theme));
            break;
        case Kind::Embers:
            shapes.embers(lock->clear.combo, effect.event.time);
            break;
        case Kind::Rockets:
            paintRockets(painter, effect, layout, theme, now);
            break;
        }
    }
}

void Effects::addClear(const Event &event, Millis now)
{
    const Clear &clear = event.as<Event::Locked>()->clear;
    // Clears that crowd each other let the first one's light play out.
    if (now >= m_nextBurst) {
        if (clear.combo >= kLongCombo)
            start({Kind::Embers, now, event});
        if (clear.lines >= 4 || clear.backToBack)
            start({Kind::WallLight, now, event});
        if (clear.difficult())
            start({Kind::Beams, now, event});
        start({Kind::Shards, now, event});
        m_nextBurst = now + StackMotion::kFlashGap;
    }
    if (clear.perfect && std::ranges::count(m_effects, Kind::Prism, &Effect::kind) == 0) {
        start({Kind::Prism, now, event});
        launchRockets(4, false, now);
    }
}

/// A new effect takes the place of an older one of its kind, which bounds the cost of a frame.
void Effects::start(const Effect &effect)
{
    std::erase_if(m_effects, [&](const Effect &old) { return old.kind == effect.kind; });
    m_effects.push_back(effect);
}

void Effects::paintRockets(QPainter &painter, const Effect &effect, const SeatLayout &layout,
                           const Theme &theme, Millis now)
{
    constexpr std::array colours{Tile::I, Tile::Z, Tile::O, Tile::T, Tile::S, Tile::L};
    for (int i = 0; i < effect.rockets; ++i) {
        if (const double progress = effect.rocketProgress(i, now); progress > 0 && progress < 1) {
            EffectShapes{painter, layout, theme, progress}.rocket(
                i, effect.golden ? goldOf(theme) : inkOf(colours[i % colours.size()], theme));
        }
    }
}

} // namespace quadwell
