#include "ui/board/console_card.h"

#include "ui/board/card.h"
#include "ui/look/fitted_text.h"
#include "ui/text/formats.h"

#include <QPainter>

#include <utility>

namespace quadwell {

namespace {

// In cells.
constexpr double kFigureHeight = 1.7;
constexpr double kCountsTop = 3 * kFigureHeight + 0.35;
constexpr double kCountHeight = 1.05;

TextStyle::Face faceOf(const Theme &theme)
{
    return theme.tileStyle == TileStyle::Console ? TextStyle::Face::Dots : TextStyle::Face::Plain;
}

} // namespace

ConsoleFigures ConsoleFigures::of(const Game &game)
{
    const Tally &tally = game.tally();
    ConsoleFigures figures{.drought = tally.drought, .burn = tally.burn, .dealt = tally.byType};
    if (tally.lines > 0)
        figures.quadRate =
            int((std::int64_t{400} * tally.clears.back() + tally.lines / 2) / tally.lines);
    if (const std::optional<Piece> &piece = game.piece()) {
        ++figures.dealt[indexOf(piece->type)];
        figures.drought = piece->type == PieceType::I ? 0 : tally.drought + 1;
    }
    return figures;
}

bool ConsoleCard::suits(const Setup &setup)
{
    return setup.rules.scoring.table == Scoring::Table::Console && setup.rules.previews <= 1
           && setup.seats.size() == 1 && setup.ranking != Ranking::Time;
}

QString ConsoleCard::formatRate(int percent)
{
    return tr("%1%", "a percentage").arg(formatNumber(percent));
}

ConsoleCard::ConsoleCard(const Theme &theme, bool patterns, const SeatLayout &layout)
    : m_theme(theme)
    , m_layout(layout)
    , m_tiles(theme, patterns, std::max(2, layout.units(0.42)))
    , m_card(layout.rightColumn.x(), layout.nextCard(1).bottom() + layout.units(0.45),
             layout.rightColumn.width(), layout.units(kCountsTop + 7 * kCountHeight + 0.25))
{
}

QRect ConsoleCard::update(const Game &game)
{
    const ConsoleFigures before = std::exchange(m_figures, ConsoleFigures::of(game));
    return before != m_figures ? m_card : QRect();
}

void ConsoleCard::paint(QPainter &painter, const QRegion &dirty) const
{
    if (!dirty.intersects(m_card))
        return;
    paintCard(painter, m_card, m_theme, m_layout.cell);
    paintFigure(painter, 0, quadRateTitle(),
                m_figures.quadRate ? formatRate(*m_figures.quadRate) : "–", m_theme.text);
    //: The number of pieces since the last I piece.
    paintFigure(painter, 1, tr("Drought"), formatNumber(m_figures.drought),
                m_figures.drought >= ConsoleFigures::kLongDrought ? m_theme.danger : m_theme.text);
    //: The number of lines cleared since the last quad.
    paintFigure(painter, 2, tr("Burn"), formatNumber(m_figures.burn), m_theme.text);
    paintCounts(painter);
}

void ConsoleCard::paintFigure(QPainter &painter, int index, const QString &title,
                              const QString &value, const QColor &colour) const
{
    const QRect line(m_card.x() + m_layout.units(0.2),
                     m_card.y() + m_layout.units(0.2 + index * kFigureHeight),
                     m_card.width() - m_layout.units(0.4), m_layout.units(0.65));
    drawFitted(painter, line, inCapitals(title), {m_layout.units(0.43), m_theme.muted});
    drawFitted(painter, line.adjusted(0, line.height(), 0, m_layout.units(0.95)), value,
               {.pixelSize = m_layout.units(0.75), .colour = colour, .face = faceOf(m_theme)});
}

void ConsoleCard::paintCounts(QPainter &painter) const
{
    using enum PieceType;
    const TextStyle style{m_layout.units(0.6), m_theme.text, true,
                          Qt::AlignRight | Qt::AlignVCenter, faceOf(m_theme)};
    for (int row = 0; const PieceType type : {T, J, Z, O, S, L, I}) {
        const QRect line(m_card.x(), m_card.y() + m_layout.units(kCountsTop + row++ * kCountHeight),
                         m_card.width(), m_layout.units(kCountHeight));
        m_tiles.drawCentred(painter, shapeOf(type, Orientation::South), tileOf(type),
                            {line.x() + m_layout.units(1.4), line.center().y()});
        drawFitted(painter, line.adjusted(m_layout.units(2.5), 0, -m_layout.units(0.55), 0),
                   formatNumber(m_figures.dealt[indexOf(type)]), style);
    }
}

} // namespace quadwell
