#pragma once

#include "engine/modes/difficulty.h"
#include "engine/modes/mode.h"

namespace quadwell {

inline constexpr Millis kCountdown = 3000;
/// The mode id of an OwnGame's setup. findMode() does not know it.
inline constexpr std::string_view kOwnModeId = "own";
/// Nor that of a match between two computers.
inline constexpr std::string_view kNetworkModeId = "network";

/// Everything but the inputs that decides how a match plays and what it counts as. It stands alone:
/// it holds the values themselves, so a changed mode or difficulty never alters an old replay.
struct Setup {
    std::string modeId = "marathon";      ///< With the next, it names the game and its table.
    std::string difficultyKey = "normal"; ///< "normal" in modes that take no difficulty.
    std::string difficultyName;           ///< Of a custom difficulty.
    Rules rules;
    Ranking ranking = Ranking::None;
    bool mustFinish = false;         ///< A score ranks only if the goal was reached.
    std::vector<Figure> figures;     ///< Shown beside the well.
    bool editable = false;           ///< Undo and editing are allowed, so nothing is recorded.
    std::vector<Seat> seats{Seat{}}; ///< One or two.
    int roundsToWin = 1;
    /// Attacks pass between the seats. Otherwise garbage comes only as the log says it arrived.
    bool tradesGarbage = true;
    std::uint64_t seed = 0;
    Millis startTime = 0;                    ///< Negative for a countdown, positive for a snapshot.
    std::optional<Position> start;           ///< In place of the seed's empty well.
    bool chosenStart = false;                ///< The player picked the seed or the level.
    std::string ruleSetId{kStandardRuleSet}; ///< Only a name, for titles and tables.
    Board board; ///< What the well holds at first, unless there is a `start`.

    /// A mode's setup with default handling and no countdown.
    static Setup of(const Mode &mode, const Difficulty &difficulty = {}, std::uint64_t seed = 0,
                    const RuleSet &ruleSet = {});

    Position firstPosition() const;
    /// The rules with that seat's handicap.
    Rules rulesFor(int seat) const;
    /// Whoever has the second seat.
    std::optional<Occupant> opponent() const;
    bool shows(Figure figure) const;
    /// Whether a game that ended like this belongs on the leaderboard.
    bool ranks(const Game &game) const;

    bool operator==(const Setup &) const = default;
};

} // namespace quadwell
