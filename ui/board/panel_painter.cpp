#include "ui/board/panel_painter.h"

#include "ui/board/card.h"
#include "ui/look/fitted_text.h"
#include "ui/text/formats.h"
#include "ui/text/words.h"

#include <QPainter>

namespace quadwell {
namespace {

const Cells &previewShape(PieceType type, const Rules &rules)
{
    return shapeOf(type, spawnOf(type, rules.turning.rotation).orientation);
}

} // namespace

PanelPainter::PanelPainter(const Theme &theme, bool patterns, const SeatLayout &layout)
    : m_theme(theme)
    , m_layout(layout)
    , m_tiles(theme, patterns, layout.previewCell)
{
}

void PanelPainter::paintPreviews(QPainter &painter, const QRegion &dirty, const Game &game,
                                 const SeatNotes &notes, bool hidden) const
{
    const Position &position = game.position();
    const Rules &rules = game.rules();
    const TextStyle title{m_layout.units(0.45), m_theme.muted};
    if (const QRect card = m_layout.holdCard(); rules.hold && dirty.intersects(card)) {
        paintCard(painter, card, m_theme, m_layout.cell);
        if (notes.holdWarning && !hidden)
            paintPill(painter, m_layout.cardTitle(card).adjusted(0, 0, 0, -m_layout.units(0.15)),
                      "✕ " + inCapitals(tr("Hold")), m_theme.danger, m_theme);
        else
            drawFitted(painter, m_layout.cardTitle(card), inCapitals(tr("Hold")), title);
        if (position.hold && !hidden) {
            m_tiles.drawCentred(painter, previewShape(*position.hold, rules),
                                position.holdUsed ? Tile::Garbage : tileOf(*position.hold),
                                m_layout.cardSlot(card, 0));
        }
    }
    if (const QRect card = m_layout.nextCard(rules.previews);
        rules.previews > 0 && dirty.intersects(card)) {
        paintCard(painter, card, m_theme, m_layout.cell);
        drawFitted(painter, m_layout.cardTitle(card), inCapitals(tr("Next")), title);
        for (int i = 0; i < std::min(rules.previews, notes.piecesShown - 1) && !hidden; ++i) {
            const PieceType type = game.previews()[i];
            m_tiles.drawCentred(painter, previewShape(type, rules), tileOf(type),
                                m_layout.cardSlot(card, i));
        }
    }
}

void PanelPainter::paintCounters(QPainter &painter, const QRegion &dirty, const Counters &counters,
                                 bool best) const
{
    int fromBottom = int(counters.all().size());
    if (const QRect card = m_layout.figuresCard(m_layout.leftColumn, fromBottom);
        fromBottom > 0 && dirty.intersects(card))
        paintCard(painter, card, m_theme, m_layout.cell);
    for (const Counters::Counter &counter : counters.all()) {
        if (const QRect rect = m_layout.figure(m_layout.leftColumn, --fromBottom);
            dirty.intersects(rect))
            paintFigure(painter, rect, Words::figureTitle(counter.figure), counter,
                        best ? goldOf(m_theme) : m_theme.text);
        best = false;
    }
}

void PanelPainter::paintNotes(QPainter &painter, const QRegion &dirty, const SeatNotes &notes) const
{
    if (const QRect card = m_layout.figuresCard(m_layout.rightColumn, int(notes.side.size()));
        !notes.side.empty() && dirty.intersects(card)) {
        paintCard(painter, card, m_theme, m_layout.cell);
        int fromBottom = 0;
        for (const SideNote &note : notes.side)
            paintFigure(painter, m_layout.figure(m_layout.rightColumn, fromBottom++), note.title,
                        {.text = note.value}, colourOf(note.tone));
    }
    if (!notes.splits.empty() && dirty.intersects(m_layout.splits()))
        paintSplits(painter, notes.splits);
}

void PanelPainter::paintCaption(QPainter &painter, const QRegion &dirty, const SeatNotes &notes,
                                const QString &name, const QColor &colour) const
{
    if (!name.isEmpty() && dirty.intersects(m_layout.namePlate()))
        paintPill(painter, m_layout.namePlate(), name, colour, m_theme);
    const QRect caption = m_layout.caption();
    if (!dirty.intersects(caption))
        return;
    const TextStyle style{m_layout.units(0.5), mixed(m_theme.muted, m_theme.text, 0.4), false};
    drawFitted(painter, caption, notes.caption, style);
    for (int x = 0; notes.columnNumbers && x < kColumns; ++x) {
        drawFitted(painter,
                   {m_layout.cellRect({x, 0}).x(), caption.y(), m_layout.cell, caption.height()},
                   formatNumber(x + 1), style);
    }
}

void PanelPainter::paintFigure(QPainter &painter, const QRect &rect, const QString &title,
                               const Counters::Counter &counter, const QColor &colour) const
{
    drawFitted(painter,
               {rect.x(), rect.y() + m_layout.units(0.15), rect.width(), m_layout.units(0.7)},
               inCapitals(title), {m_layout.units(0.43), m_theme.muted});
    const auto face =
        m_theme.tileStyle == TileStyle::Console ? TextStyle::Face::Dots : TextStyle::Face::Plain;
    drawRolling(painter, rect.adjusted(0, m_layout.units(0.78), 0, -m_layout.units(0.1)),
                counter.rollsFrom, counter.text,
                {.pixelSize = m_layout.units(0.92), .colour = colour, .face = face},
                counter.rolled);
    if (counter.figure != Figure::Grade)
        return;
    QRect bar(rect.x() + m_layout.units(0.5), rect.bottom() - m_layout.units(0.1),
              rect.width() - m_layout.cell, std::max(2, m_layout.units(0.1)));
    painter.fillRect(bar, m_theme.border);
    bar.setWidth(qRound(bar.width() * counter.towardNext));
    painter.fillRect(bar, goldOf(m_theme));
}

void PanelPainter::paintSplits(QPainter &painter, const std::vector<Split> &splits) const
{
    QRect card = m_layout.splits();
    const int pitch = m_layout.units(card.height() > m_layout.units(4) ? 0.8 : 0.55);
    const int margin = pitch / 4;
    const int shown = std::clamp((card.height() - 2 * margin) / pitch, 0, int(splits.size()));
    card.setHeight(shown * pitch + 2 * margin);
    paintCard(painter, card, m_theme, m_layout.cell);
    int y = card.y() + margin;
    for (const Split &split : std::span(splits).last(shown)) {
        const auto write = [&](int from, int to, const QString &text, const QColor &colour) {
            drawFitted(
                painter,
                {card.x() + card.width() * from / 100, y, card.width() * (to - from) / 100, pitch},
                text, {m_layout.units(0.42), colour, true, Qt::AlignRight | Qt::AlignVCenter});
        };
        write(2, 17, split.label, m_theme.muted);
        write(20, 61, split.time, m_theme.text);
        write(64, 95, split.lead, colourOf(split.tone));
        y += pitch;
    }
}

const QColor &PanelPainter::colourOf(SideNote::Tone tone) const
{
    const std::array colours{&m_theme.text, &m_theme.good, &m_theme.danger};
    return *colours[indexOf(tone)];
}

} // namespace quadwell
