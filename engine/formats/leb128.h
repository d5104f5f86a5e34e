#pragma once

#include <QByteArray>

#include <cstdint>
#include <optional>

namespace quadwell {

/// Unsigned LEB128: seven bits to a byte, the lowest first.
inline void appendLeb128(QByteArray &bytes, std::uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        bytes.append(static_cast<char>(value | 0x80));
    bytes.append(static_cast<char>(value));
}

/// Takes one number off the front. Nothing if it is cut short or too long.
inline std::optional<std::uint64_t> takeLeb128(QByteArrayView &bytes)
{
    std::uint64_t value = 0;
    for (int shift = 0; shift < 64 && !bytes.isEmpty(); shift += 7) {
        const auto byte = static_cast<std::uint8_t>(bytes.front());
        bytes = bytes.sliced(1);
        value |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80)
            return value;
    }
    return std::nullopt;
}

} // namespace quadwell
