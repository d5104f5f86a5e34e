#include "engine/training/drill.h"

#include <algorithm>

namespace quadwell {

namespace {

constexpr int kMostMisses = 5;
constexpr int kSlipsThatLower = 3;

Setting<int> skillOf(const Drill &drill)
{
    return {"drills/" + drill.id() + "/skill", 0, inRange(0, DrillProgress::kLearnt)};
}

Setting<int> missesOf(const Drill &drill)
{
    return {"drills/" + drill.id() + "/misses", 0, inRange(0, kMostMisses)};
}

} // namespace

QString Drill::id() const
{
    if (kind == Kind::PerfectClear)
        return "clear-" + QString::number(pieces);
    return kind == Kind::Opener ? opener : "which-opener";
}

int DrillProgress::skill(const Drill &drill) const
{
    return m_preferences.get(skillOf(drill));
}

int DrillProgress::misses(const Drill &drill) const
{
    return m_preferences.get(missesOf(drill));
}

void DrillProgress::record(const Drill &drill, int slips, bool hinted) const
{
    const bool clean = slips == 0 && !hinted;
    const int change = int(clean) - int(slips >= kSlipsThatLower);
    m_preferences.update(skillOf(drill), [change](int skillLevel) {
        return std::clamp(skillLevel + change, 0, kLearnt);
    });
    m_preferences.update(missesOf(drill), [slips](int missCount) {
        return std::clamp(missCount + (slips > 0 ? 1 : -1), 0, kMostMisses);
    });
}

void DrillProgress::forget(const Drill &drill) const
{
    m_preferences.remove("drills/" + drill.id());
}

} // namespace quadwell
