#pragma once

#include "engine/solver/cover.h"

#include <string>

namespace quadwell {

/// A way to begin a game, up to its pay-off.
struct Opener {
    std::string id;
    std::string name; ///< In English, or as its owner wrote it.
    std::string text;
    std::vector<Board> drawings; ///< As routesThrough() takes them.
    Routes routes;               ///< The first is the one as drawn.
    int clearLines = 0;          ///< If not 0, it ends in a perfect clear of so many rows.

    /// The different ways to begin, each up to where it waits for its T.
    Routes standingStages() const;
    /// The piece that the first drawing has twice, which an earlier bag must have left in hold.
    std::optional<PieceType> carried() const;
    /// The rows that each T-spin clears, in turn.
    std::vector<int> spins() const;
};

using Book = std::vector<Opener>;

/// How many first bags build the opener's first stage: with hold, either side and any fill.
std::optional<Odds> firstBagOdds(const Opener &opener, const Effort &effort = {});
/// How many second bags go on from the setup as first drawn to the perfect clear.
std::optional<Odds> secondBagOdds(const Opener &opener, const Effort &effort = {});

/// A lock in a game that began in an empty well.
struct Placed {
    Piece piece;
    Spin spin = Spin::None;
    RowSet rows = 0;      ///< Those it cleared, as in Event::Locked.
    int garbageRisen = 0; ///< All rows since the game began, whether cleared since or not.
};

struct OpenerMatch {
    const Opener *opener = nullptr;
    bool mirrored = false;
    /// Rising. They are those that lie as in the book, and all that led to a pay-off.
    std::vector<int> placements;
    std::optional<int> payOff; ///< The last of its T-spins that came, or its perfect clear.
};

/// No placement after so many belongs to an opener.
inline constexpr int kLongestOpening = 28;

/// The opener with which a game began, in any fill and on either side. Garbage may rise under it,
/// a piece may be put aside, and the continuation may be the player's own.
std::optional<OpenerMatch> findOpener(const Book &book, std::span<const Placed> placements);

} // namespace quadwell
