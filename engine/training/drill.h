#pragma once

#include "engine/storage/preferences.h"

namespace quadwell {

/// Something that the trainer teaches. Navigator::drill() opens it.
struct Drill {
    enum class Kind : std::uint8_t { Opener, WhichOpener, PerfectClear };

    static constexpr int kFewestPieces = 2;
    static constexpr int kMostPieces = 7;

    Kind kind = Kind::Opener;
    QString opener; ///< An id in the book or among the player's own.
    int pieces = 0; ///< Of a perfect clear.

    static Drill ofOpener(const QString &id) { return {Kind::Opener, id}; }
    static Drill whichOpener() { return {Kind::WhichOpener}; }
    static Drill perfectClear(int pieces) { return {Kind::PerfectClear, {}, pieces}; }

    /// Such as "tki", "which-opener" or "clear-3".
    QString id() const;
    bool operator==(const Drill &) const = default;
};

/// How well the current player knows each drill.
class DrillProgress {
public:
    /// The skill at which a drill is learnt. An opener has then been built with no outline.
    static constexpr int kLearnt = 4;

    explicit DrillProgress(Preferences &preferences)
        : m_preferences(preferences)
    {
    }

    /// From 0 to kLearnt.
    int skill(const Drill &drill) const;
    bool learnt(const Drill &drill) const { return skill(drill) == kLearnt; }
    /// The recent rounds with a slip, less those without.
    int misses(const Drill &drill) const;
    /// A round is over. One with no slip and no hint raises the skill; several slips lower it.
    void record(const Drill &drill, int slips, bool hinted) const;
    void forget(const Drill &drill) const;

private:
    Preferences &m_preferences;
};

} // namespace quadwell
