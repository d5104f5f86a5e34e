#include "engine/rules/names.h"

namespace quadwell {
namespace {

using namespace std::string_view_literals;

constexpr auto kTileLetters = "IOTJLSZX."sv;
constexpr std::array kOrientationNames{"north"sv, "east"sv, "south"sv, "west"sv};
constexpr std::array kSpinNames{"none"sv, "mini"sv, "full"sv};
constexpr std::array kButtonNames{"left"sv, "right"sv, "soft"sv, "hard"sv,  "cw"sv,
                                  "ccw"sv,  "half"sv,  "hold"sv, "resign"sv};
constexpr std::array kRandomizerNames{"bag"sv, "uniform"sv, "classic"sv};
constexpr std::array kStatusNames{"playing"sv, "playing"sv, "finished"sv, "lost"sv};

char upper(char letter)
{
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

template <class Enum>
std::optional<Enum> parseName(std::span<const std::string_view> names, std::string_view name)
{
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (equalIgnoringCase(names[i], name))
            return static_cast<Enum>(i);
    }
    return std::nullopt;
}

} // namespace

char letterOf(PieceType type)
{
    return letterOf(tileOf(type));
}

char letterOf(Tile tile)
{
    return kTileLetters[indexOf(tile)];
}

std::string_view nameOf(Orientation orientation)
{
    return kOrientationNames[indexOf(orientation)];
}

std::string_view nameOf(Spin spin)
{
    return kSpinNames[indexOf(spin)];
}

std::string_view nameOf(Button button)
{
    return kButtonNames[indexOf(button)];
}

std::string_view nameOf(Randomizer randomizer)
{
    return kRandomizerNames[indexOf(randomizer)];
}

std::string_view nameOf(Status status)
{
    return kStatusNames[indexOf(status)];
}

std::optional<PieceType> parsePieceType(char letter)
{
    const auto tile = parseTile(letter);
    if (!tile || *tile >= Tile::Garbage)
        return std::nullopt;
    return static_cast<PieceType>(*tile);
}

std::optional<std::vector<PieceType>> parsePieces(std::string_view letters)
{
    std::vector<PieceType> pieces;
    for (const char letter : letters) {
        const auto type = parsePieceType(letter);
        if (!type)
            return std::nullopt;
        pieces.push_back(*type);
    }
    return pieces;
}

std::optional<Tile> parseTile(char letter)
{
    const std::size_t index = kTileLetters.find(upper(letter));
    if (index == std::string_view::npos)
        return std::nullopt;
    return static_cast<Tile>(index);
}

std::optional<Orientation> parseOrientation(std::string_view name)
{
    return parseName<Orientation>(kOrientationNames, name);
}

std::optional<Spin> parseSpin(std::string_view name)
{
    return parseName<Spin>(kSpinNames, name);
}

std::optional<Button> parseButton(std::string_view name)
{
    return parseName<Button>(std::span(kButtonNames).first(kKeyButtons.size()), name);
}

std::optional<Randomizer> parseRandomizer(std::string_view name)
{
    return parseName<Randomizer>(kRandomizerNames, name);
}

bool equalIgnoringCase(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b, {}, upper, upper);
}

std::vector<std::string> rowsOf(const Board &board)
{
    std::vector<std::string> rows;
    for (int y = board.height() - 1; y >= 0; --y) {
        std::string &row = rows.emplace_back();
        for (int x = 0; x < kColumns; ++x)
            row += letterOf(board.at({x, y}));
    }
    return rows;
}

std::optional<Board> parseBoard(const std::vector<std::string> &rows)
{
    if (rows.size() > kRows)
        return std::nullopt;
    Board board;
    int y = static_cast<int>(rows.size());
    for (const std::string &row : rows) {
        if (row.size() != kColumns)
            return std::nullopt;
        --y;
        for (int x = 0; x < kColumns; ++x) {
            const auto tile = parseTile(row[x]);
            if (!tile)
                return std::nullopt;
            board.set({x, y}, *tile);
        }
    }
    return board;
}

} // namespace quadwell
