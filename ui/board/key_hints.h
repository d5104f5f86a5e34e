#pragma once

#include "ui/board/notes.h"
#include "ui/board/seat_layout.h"
#include "ui/look/theme.h"

namespace quadwell {

/// The key hints beside the well. Each fades to a new opacity.
class KeyHints {
public:
    void set(std::vector<KeyHint> hints, Millis now, bool fade);
    const std::vector<KeyHint> &hints() const { return m_hints; }
    bool fading(Millis now) const { return now < m_fadeEnd; }
    void paint(QPainter &painter, const SeatLayout &layout, const Theme &theme, Millis now) const;

private:
    double opacityOf(std::size_t index, Millis now) const;

    std::vector<KeyHint> m_hints;
    std::vector<double> m_fadesFrom;
    Millis m_fadeEnd = std::numeric_limits<Millis>::min();
};

} // namespace quadwell
