#pragma once

#include "engine/rules/button.h"
#include "engine/rules/referee.h"

#include <string>
#include <string_view>

/// The untranslated words for the rules' values, as files and the command line spell them.
/// Parsing ignores letter case.
namespace quadwell {

char letterOf(PieceType type);
/// A piece letter, 'X' for garbage or '.' for empty.
char letterOf(Tile tile);
std::string_view nameOf(Orientation orientation);
std::string_view nameOf(Spin spin);
std::string_view nameOf(Button button);
std::string_view nameOf(Randomizer randomizer);
/// "playing" also covers the countdown.
std::string_view nameOf(Status status);

std::optional<PieceType> parsePieceType(char letter);
std::optional<std::vector<PieceType>> parsePieces(std::string_view letters);
std::optional<Tile> parseTile(char letter);
std::optional<Orientation> parseOrientation(std::string_view name);
std::optional<Spin> parseSpin(std::string_view name);
/// Only the buttons that a key can have.
std::optional<Button> parseButton(std::string_view name);
std::optional<Randomizer> parseRandomizer(std::string_view name);
bool equalIgnoringCase(std::string_view a, std::string_view b);

/// Rows from top to bottom, without the empty ones on top.
std::vector<std::string> rowsOf(const Board &board);
/// Nothing unless there are at most 40 rows of ten tile letters each.
std::optional<Board> parseBoard(const std::vector<std::string> &rows);

} // namespace quadwell
