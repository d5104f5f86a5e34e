#pragma once

#include "engine/modes/setup.h"

namespace quadwell {

/// A game of a player's own design: nothing but data.
struct OwnGame {
    static constexpr int kMostRows = 14; ///< Of the starting board.

    /// A goal together with a ranking that suits it.
    enum class Aim : std::uint8_t {
        Score,
        ScoreInTime,
        ScoreInLines,
        RaceLines,
        RaceQuads,
        RaceDig,
        Last,
    };

    /// Why it cannot be played.
    enum class Flaw : std::uint8_t {
        NoAim,
        NoEnd,
        BoardTooHigh,
        FullRow,
        DigInFlood,
        LastWithoutGravity,
    };

    std::string id;   ///< Stays the same through changes and renaming.
    std::string name; ///< UTF-8.
    Rules rules;
    Ranking ranking = Ranking::Score;
    Board board;

    /// Nothing unless the setup is an own game's.
    static std::optional<OwnGame> of(const Setup &setup);

    std::optional<Aim> aim() const;
    /// Lines, quads, rows or seconds; 0 if the aim has no number.
    int target() const;
    /// Also takes away what rules that aim out.
    void setAim(Aim aim, int target);
    std::optional<Flaw> flaw() const;
    /// `digest` stands for all that decides how it plays, so a changed game gets a new table.
    Setup setup(std::string_view digest) const;

    bool operator==(const OwnGame &) const = default;
};

/// What the key of an own game's table tells: "RANKING-ID-DIGEST".
struct OwnKey {
    Ranking ranking = Ranking::Score;
    std::string id;

    static std::optional<OwnKey> parse(std::string_view modeId, std::string_view key);
};

} // namespace quadwell
