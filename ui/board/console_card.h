#pragma once

#include "engine/modes/match.h"
#include "ui/board/seat_layout.h"
#include "ui/look/tiles.h"

#include <QCoreApplication>

namespace quadwell {

/// What players of the console game watch.
struct ConsoleFigures {
    static constexpr int kLongDrought = 13;

    std::optional<int> quadRate; ///< Per cent of the lines; nothing before the first.
    int drought = 0;             ///< Pieces dealt since the last I.
    int burn = 0;                ///< Lines since the last quad.
    std::array<int, 7> dealt{};  ///< By PieceType.

    static ConsoleFigures of(const Game &game);
    bool operator==(const ConsoleFigures &) const = default;
};

/// Shows those figures under the preview, in device pixels.
class ConsoleCard {
    Q_DECLARE_TR_FUNCTIONS(ConsoleCard)

public:
    /// Whether the game scores as the console does, and leaves the room free.
    static bool suits(const Setup &setup);
    static QString quadRateTitle() { return tr("Quad rate"); }
    static QString formatRate(int percent);

    ConsoleCard(const Theme &theme, bool patterns, const SeatLayout &layout);

    /// What must be painted again.
    QRect update(const Game &game);
    void paint(QPainter &painter, const QRegion &dirty) const;

private:
    void paintFigure(QPainter &painter, int index, const QString &title, const QString &value,
                     const QColor &colour) const;
    void paintCounts(QPainter &painter) const;

    Theme m_theme;
    SeatLayout m_layout;
    Tiles m_tiles;
    QRect m_card;
    ConsoleFigures m_figures;
};

} // namespace quadwell
