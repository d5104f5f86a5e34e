#pragma once

#include "engine/rules/garbage.h"
#include "engine/rules/piece_queue.h"
#include "engine/rules/rotation.h"
#include "engine/rules/scoring.h"
#include "engine/rules/twists.h"

namespace quadwell {

/// Replays store this. A change to how any game plays needs a new version, and a rule value that
/// keeps the old behaviour for the old one.
inline constexpr int kRulesVersion = 3;

inline constexpr int kTopSpeedLevel = 20;
inline constexpr int kMaxLockDelay = 5000;
inline constexpr int kMaxSlowdown = 8;
inline constexpr int kLongestSight = 30'000;

/// The part of the rules that says when things happen.
struct Timing {
    enum class Control : std::uint8_t {
        Continuous, ///< By the millisecond, with lock delay, hard drop and the player's handling.
        Frames,     ///< The console's, frame by frame.
    };
    enum class Speed : std::uint8_t {
        Guideline,
        TenthFaster,
        Console,
        Ramp,    ///< 1.2 rows a second, and from rampFrom on faster every second.
        Instant, ///< A piece is never in the air.
    };
    enum class Levels : std::uint8_t {
        EveryTenLines, ///< From level 1.
        Console,       ///< From level 0, with a late first rise after a high start.
        None,          ///< The start level stays.
    };
    enum class DasCut : std::uint8_t {
        AfterLockOrHold, ///< For whichever direction is in force.
        HeldAtSpawn,     ///< At every spawn, the first too, for the direction in force just then.
    };

    enum class LockReset : std::uint8_t {
        AfterTouchdown, ///< Moves count once the piece has landed; each landing starts the delay
                        ///< anew.
        EveryMove, ///< Every cell and turn counts, in the air too; a fall only pauses the delay.
    };

    Control control = Control::Continuous;
    Speed speed = Speed::Guideline;
    Levels levels = Levels::EveryTenLines;
    DasCut dasCut = DasCut::AfterLockOrHold;
    LockReset lockReset = LockReset::AfterTouchdown;
    int rampFrom = 0; ///< ms
    int rampRate = 0; ///< Millionths of a row a frame, gained each second.
    /// Rules versions 1 and 2: the first level-up of Levels::Console can come after 200 lines.
    bool lateFirstLevelUp = false;

    bool operator==(const Timing &) const = default;
};

/// Which lock loses the game.
enum class TopOut : std::uint8_t {
    AboveWell, ///< One with every cell above the well.
    Overlap,   ///< One that overlaps the stack. Cells above the well are discarded.
    Clutch,    ///< None: only a blocked spawn loses, and after a clear the piece is raised instead.
};

/// A zero means no such goal.
struct Goal {
    int lines = 0;
    int timeLimit = 0; ///< ms
    int digRows = 0;
    int quads = 0;

    bool operator==(const Goal &) const = default;
};

/// A value made of parts. Code asks a part what it does, and never which rule set it belongs to.
struct Rules {
    Turning turning;
    Randomizer randomizer = Randomizer::Bag;
    Scoring scoring;
    AttackTable attack;
    Timing timing;
    TopOut topOut = TopOut::AboveWell;
    Exchange exchange;

    int startLevel = 1;
    int speedCap = kTopSpeedLevel; ///< Gravity stops rising at this level, or at the start level.
    int slowdown = 1;              ///< A row takes this many times as long to fall.
    int lockDelay = 500;           ///< ms
    int previews = 5;
    bool hold = true;
    bool ghost = true;
    bool gravity = true;        ///< Without it a piece neither falls nor locks by itself.
    bool levelsByClock = false; ///< The level also rises each minute.
    bool neverLost = false;     ///< A full well is emptied.
    Goal goal;
    Delays delays;
    Flood flood;
    Shaft shaft;
    int sight = 0;    ///< ms for which a locked piece can be seen; 0 for ever.
    int topGrade = 0; ///< The score that earns the highest grade; 0 for no grades.

    int lowestStartLevel() const { return timing.levels == Timing::Levels::Console ? 0 : 1; }
    int highestStartLevel() const { return timing.levels == Timing::Levels::Console ? 29 : 20; }
    int levelAt(int lines, Millis time) const;
    std::int64_t microsecondsPerRow(int level, Millis time = 0) const;
    int framesPerRow(int level) const;
    bool fallsAtOnce() const { return gravity && timing.speed == Timing::Speed::Instant; }
    int lockDelayAt(int level) const;
    /// From a lock to the next piece.
    int entryDelayAt(int level, bool cleared) const;
    bool valid() const;
    /// Sets Timing::lateFirstLevelUp if it changes the game at this startLevel.
    void restoreVersion2LevelUp();

    bool operator==(const Rules &) const = default;
};

/// How held keys act. Times are in milliseconds.
struct Handling {
    static constexpr int kMaxDas = 400;
    static constexpr int kMaxArr = 100;
    static constexpr int kMaxSoftDropFactor = 100;
    static constexpr int kMaxDasCut = 200;

    int das = 167;
    int arr = 33;            ///< 0 goes to the wall at once.
    int softDropFactor = 20; ///< 0 goes to the floor at once.
    int dasCut = 0;          ///< Repeats wait this long after a lock or a hold.
    bool dropGuard = true;
    bool initialActions = false; ///< Turn and hold keys held at a spawn act on the new piece.
    bool cancelDas = false;      ///< A held direction that takes over again charges from nothing.
    /// The log tells the piece's every move. It neither falls nor locks by itself, and keys other
    /// than Hold only count.
    bool guided = false;

    bool valid() const;
    bool operator==(const Handling &) const = default;
};

} // namespace quadwell
