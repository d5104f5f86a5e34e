#include "engine/bot/level.h"

#include "engine/bot/mistakes.h"
#include "engine/bot/search.h"
#include "engine/modes/ladder.h"

namespace quadwell {

namespace {

constexpr int kSpeedTimesMillis = 100'000;
/// Before the hard drop, on average.
constexpr int kKeysInTenPieces = 37;
constexpr Millis kLongestKeyInterval = 250;

constexpr Pace paceAt(int speed)
{
    const Millis piece = kSpeedTimesMillis / speed;
    const Millis key = std::min(piece / 9, kLongestKeyInterval);
    return {piece - key * kKeysInTenPieces / 10, key};
}

// clang-format off
constexpr std::array<BotLevel, kBotLevels> kLevels{{
    // pace       depth      width holds  style     mistakes
    {{1400, 250}, 3,         6,    false, Style::Gentle,   70},
    {{800, 160},  2,         3,    true,  Style::Plain,    50},
    {{500, 110},  2,         6,    true,  Style::AllRound, 10},
    {{300, 70},   4,         10,   true,  Style::AllRound, 0},
    {{160, 32},   kMaxDepth, 1000, true,  Style::AllRound, 0},
}};

/// In the order of kLadder.
constexpr std::array<BotLevel, kRungs> kRivals{{
    {paceAt(30),  3,         6,    false, Style::Gentle,   90},
    {paceAt(50),  2,         3,    true,  Style::Plain,    60},
    {paceAt(65),  2,         6,    true,  Style::Quads,    25},
    {paceAt(80),  5,         14,   true,  Style::Digger,   10},
    {paceAt(100), 5,         12,   true,  Style::Combo,    0},
    {paceAt(120), 3,         8,    true,  Style::Opener,   0},
    {paceAt(150), 4,         12,   true,  Style::Spins,    0},
    {paceAt(190), 5,         16,   true,  Style::Digger,   0},
    {paceAt(250), 6,         30,   true,  Style::Combo,    0},
    {paceAt(270), 6,         40,   true,  Style::AllRound, 0},
}};
// clang-format on

} // namespace

const BotLevel &botLevel(int level)
{
    return kLevels[std::clamp(level, 1, kBotLevels) - 1];
}

BotLevel botLevelOf(const Occupant &bot)
{
    if (bot.rung > 0)
        return kRivals[bot.rung - 1];
    BotLevel level = botLevel(bot.botLevel.value_or(1));
    if (bot.botSpeed > 0)
        level.pace = paceOf(bot.botSpeed);
    return level;
}

Pace paceOf(int speed)
{
    return paceAt(std::clamp(speed, kSlowestBot, kFastestBot));
}

int speedOf(Pace pace)
{
    const Millis piece = pace.reaction + pace.keyInterval * kKeysInTenPieces / 10;
    return int((kSpeedTimesMillis + piece / 2) / std::max<Millis>(1, piece));
}

std::optional<Move> chooseMove(const BotLevel &level, View view, Aim aim,
                               std::span<const Move> moves, Random luck,
                               const std::stop_token &stop)
{
    view.holdAllowed &= level.holds;
    std::vector<Move> allowed;
    std::ranges::copy_if(moves, std::back_inserter(allowed),
                         [&](const Move &move) { return level.holds || !move.hold; });
    const Framing framing = framingOf(level.style, view, aim, allowed);
    const std::optional<Choice> choice = search(framing.view, framing.moves, framing.weights,
                                                {level.width, level.depth, true}, stop);
    if (!choice)
        return std::nullopt;
    if (luck.below(1000) < mistakesPer1000(level.mistakesPer1000, view))
        return mistakeFor(choice->move, view, allowed, luck);
    return choice->move;
}

} // namespace quadwell
