#pragma once

#include "engine/rules/button.h"
#include "engine/rules/rules.h"

#include <QDateTime>
#include <QString>

#include <variant>
#include <vector>

namespace quadwell {

/// The first whole millisecond at or after a moment counted in sixtieths of a second.
constexpr Millis millisOfFrame(std::int64_t frame)
{
    return (frame * 1000 + 59) / 60;
}

/// Setup::ruleSetId of imported games other than League matches. findRuleSet() does not know them.
inline constexpr std::string_view kCustomRoomRuleSetId = "custom-room";
inline constexpr std::string_view kCustomSoloRuleSetId = "custom-solo";
inline constexpr std::string_view kFortyLinesRuleSetId = "40-lines";

/// One player's round in a TETR.IO replay: what was pressed and received, but no placements.
/// Times are in frames.
struct Recording {
    struct Key {
        Button button = Button::Left;
        bool down = true;
        bool heldBeforeStart = false;
        double subframe = 0;
    };
    struct Attack {
        int rows = 0;
        int id = 0;
        int answers = 0; ///< The last of this player's packets that its sender had seen.
    };
    /// The server's word that an attack is on its way.
    struct Confirmation {
        int id = 0;
    };
    struct End { };
    struct Entry {
        int frame = 0;
        std::variant<Key, Attack, Confirmation, End> what;
    };

    struct Handling {
        double das = 10;
        double arr = 2;
        double dasCut = 0;
        double softDropFactor = 6;
        bool dropGuard = true;
        bool cancelDas = false;
        bool slams = true; ///< A fast soft drop acts between one shift and the next.
        bool initialTurn = false;
        bool initialHold = false;
    };

    /// What a frame needs beyond the Rules, or more exactly than they hold it.
    struct Physics {
        double gravity = 0; ///< Rows a frame.
        double gravityFrom = 0;
        double gravityGain = 0; ///< Each second.
        double lockTime = 0;
        int lockResets = 0;
        int garbageTravel = 0;
        bool halfTurns = false;
        bool clutch = true;
        bool lockOut = true;
        bool easyFirstPiece = false;    ///< Never S, Z or O.
        bool cancelingMovesHole = true; ///< A packet that is canceled draws a new hole column.
    };

    struct Totals {
        std::int64_t pieces = 0;
        std::int64_t lines = 0;
        std::int64_t attack = 0;
        std::int64_t sent = 0;
        std::int64_t score = 0;
    };

    QString playerId;
    QString name;
    Rules rules;
    Physics physics;
    Handling handling;
    std::int64_t seed = 0;
    int frames = 0;
    std::vector<Entry> entries;
    bool won = false;
    Totals totals;                   ///< As the file states them.
    std::optional<Millis> finalTime; ///< Of a solo game, if the file has it.
    std::optional<Board> board;      ///< The final one, if the file has it.
};

struct RecordedRound {
    int players = 0;
    std::string_view ruleSetId;   ///< "league", or one of the ids above.
    std::vector<Recording> games; ///< In the file's order. Empty if the round is refused,
    QString error;                ///< for this translated reason.
};

struct RecordedMatch {
    QDateTime date; ///< Invalid if the file gives none.
    std::vector<RecordedRound> rounds;
};

} // namespace quadwell
