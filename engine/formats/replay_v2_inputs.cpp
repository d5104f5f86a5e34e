#include "engine/formats/replay_v2_inputs.h"
#include "engine/formats/leb128.h"

#include <algorithm>

namespace quadwell::replay_v2 {

namespace {

// Frozen. An input starts with 64 x (ms since the last) + 32 x seat + code.
constexpr int kCodes = 32;
constexpr int kPerMillisecond = 2 * kCodes;
/// A key's code is twice its place here, plus one for a press.
constexpr std::array kButtons{Button::Left,     Button::Right,     Button::SoftDrop,
                              Button::HardDrop, Button::Clockwise, Button::Anticlockwise,
                              Button::HalfTurn, Button::Hold,      Button::Resign};
constexpr int kDropPointsCode = 25;  ///< Then the points.
constexpr int kLateGarbageCode = 26; ///< Then rows, hole and the ms that it has to wait.
constexpr int kGlideCode = 27;       ///< Then as for a placement.
constexpr int kChargedLeftCode = 28;
constexpr int kChargedRightCode = 29;
constexpr int kGarbageCode = 30;   ///< Then rows and hole.
constexpr int kPlacementCode = 31; ///< Then type, orientation, x, y and spin.
constexpr std::array kTypes{PieceType::I, PieceType::O, PieceType::T, PieceType::J,
                            PieceType::L, PieceType::S, PieceType::Z};
constexpr std::array kOrientationsByCode{Orientation::North, Orientation::East, Orientation::South,
                                         Orientation::West};
constexpr std::array kSpinsByCode{Spin::None, Spin::Mini, Spin::Full};
constexpr int kMostRows = 10'000;
constexpr int kMaxDropPoints = 10'000;

/// The one test of an input, for reading and for writing.
bool mayFollow(const Input &input, Millis time, const GameLog &log)
{
    if (input.time < time || input.time > log.endTime || input.seat >= log.setup.seats.size())
        return false;
    if (const auto *attack = std::get_if<Garbage::Attack>(&input.what))
        return attack->rows > 0 && attack->rows <= kMostRows && Board::contains({attack->hole, 0})
               && attack->wait >= 0 && attack->wait <= Exchange::kMaxDelay;
    if (const auto *drop = std::get_if<DropPoints>(&input.what))
        return drop->points > 0 && drop->points <= kMaxDropPoints;
    if (const auto *glide = std::get_if<Glide>(&input.what))
        return Board::contains({glide->piece.x, glide->piece.y});
    const auto *placement = std::get_if<Placement>(&input.what);
    return placement == nullptr || Board::contains({placement->piece.x, placement->piece.y});
}

bool tooLong(const GameLog &log)
{
    return log.endTime - log.setup.startTime > kLongestLog || log.inputs.size() > kMostInputs;
}

} // namespace

ReplayFault decodeInputs(QByteArrayView bytes, GameLog &log)
{
    ReplayFault fault;
    const auto below = [&](std::uint64_t limit) {
        const std::uint64_t value = takeLeb128(bytes).value_or(limit);
        fault.require("inputs", value < limit);
        return static_cast<std::int64_t>(value < limit ? value : 0);
    };
    const auto oneOf = [&](const auto &values) { return values[below(values.size())]; };
    const auto piece = [&] {
        return Piece{oneOf(kTypes), oneOf(kOrientationsByCode), int(below(kColumns)),
                     int(below(kRows))};
    };

    for (Millis time = log.setup.startTime; !bytes.isEmpty() && !fault && !tooLong(log);) {
        const std::int64_t packed = below((kLongestLog + 1) * kPerMillisecond);
        Input input{time + packed / kPerMillisecond,
                    static_cast<std::uint8_t>(packed / kCodes % 2)};
        const auto code = static_cast<int>(packed % kCodes);
        if (code == kGarbageCode)
            input.what = Garbage::Attack{int(below(kMostRows + 1)), int(below(kColumns))};
        else if (code == kLateGarbageCode)
            input.what = Garbage::Attack{int(below(kMostRows + 1)), int(below(kColumns)),
                                         int(below(Exchange::kMaxDelay + 1))};
        else if (code == kPlacementCode)
            input.what = Placement{piece(), oneOf(kSpinsByCode)};
        else if (code == kGlideCode)
            input.what = Glide{piece(), oneOf(kSpinsByCode)};
        else if (code == kDropPointsCode)
            input.what = DropPoints{int(below(kMaxDropPoints + 1))};
        else if (code == kChargedLeftCode || code == kChargedRightCode)
            input.what = KeyChange{kButtons[code - kChargedLeftCode], true, true};
        else if (code / 2 < std::ssize(kButtons))
            input.what = KeyChange{kButtons[code / 2], code % 2 != 0};
        else
            fault.newer = true;
        fault.require("inputs", mayFollow(input, time, log));
        time = input.time;
        log.inputs.push_back(input);
    }
    fault.tooLong = tooLong(log);
    return fault;
}

ReplayFault encodeInputs(const GameLog &log, QByteArray &bytes)
{
    if (tooLong(log))
        return {.tooLong = true};
    const auto put = [&](auto... values) { (appendLeb128(bytes, std::uint64_t(values)), ...); };
    const auto codeIn = [](const auto &values, auto value) {
        return std::ranges::find(values, value) - values.begin();
    };
    const auto putPiece = [&](Millis head, const auto &at) {
        put(head, codeIn(kTypes, at.piece.type), codeIn(kOrientationsByCode, at.piece.orientation),
            at.piece.x, at.piece.y, codeIn(kSpinsByCode, at.spin));
    };

    Millis time = log.setup.startTime;
    for (const Input &input : log.inputs) {
        if (!mayFollow(input, time, log))
            return {.badField = "inputs"};
        const Millis head = (input.time - time) * kPerMillisecond + input.seat * kCodes;
        time = input.time;
        if (const KeyChange *key = input.key(); key != nullptr && key->charged) {
            put(head + (key->button == Button::Left ? kChargedLeftCode : kChargedRightCode));
        } else if (key != nullptr) {
            if (codeIn(kButtons, key->button) == std::ssize(kButtons))
                return {.badField = "inputs"};
            put(head + 2 * codeIn(kButtons, key->button) + int(key->down));
        } else if (const auto *attack = std::get_if<Garbage::Attack>(&input.what)) {
            if (attack->wait == 0)
                put(head + kGarbageCode, attack->rows, attack->hole);
            else
                put(head + kLateGarbageCode, attack->rows, attack->hole, attack->wait);
        } else if (const auto *glide = std::get_if<Glide>(&input.what)) {
            putPiece(head + kGlideCode, *glide);
        } else if (const auto *drop = std::get_if<DropPoints>(&input.what)) {
            put(head + kDropPointsCode, drop->points);
        } else {
            putPiece(head + kPlacementCode, std::get<Placement>(input.what));
        }
    }
    return {};
}

} // namespace quadwell::replay_v2
