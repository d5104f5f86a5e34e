#include "ui/board/portrait.h"

#include "ui/board/card.h"

#include <QPainter>

#include <utility>

namespace quadwell {

namespace {

QRect cardOf(const SeatLayout &layout)
{
    const QRect &column = layout.rightColumn;
    const int bottom = layout.figuresCard(column, 1).bottom();
    return {column.x(), bottom + 1 - column.width(), column.width(), column.width()};
}

Mood moodOf(const Match &match, int seat, bool inDanger)
{
    if (match.winner())
        return match.winner() == seat ? Mood::Glad : Mood::Beaten;
    if (inDanger)
        return Mood::Worried;
    return match.game(seat).position().chain.clearsInARow > 2 ? Mood::Glad : Mood::Calm;
}

} // namespace

QRegion Portrait::update(const Match &match, int seat, bool inDanger, const SeatLayout &layout,
                         const Theme &theme)
{
    const int rung = match.setup().seats[seat].occupant.rung;
    const Mood mood = moodOf(match, seat, inDanger);
    if (rung == 0 || (std::exchange(m_mood, mood) == mood && !m_face.isNull()))
        return {};
    m_face = rivalFace(theme, rung, mood, std::max(1, cardOf(layout).width() * 17 / 20), 1);
    return cardOf(layout);
}

void Portrait::paint(QPainter &painter, const QRegion &dirty, const SeatLayout &layout,
                     const Theme &theme) const
{
    const QRect card = cardOf(layout);
    if (m_face.isNull() || !dirty.intersects(card))
        return;
    paintCard(painter, card, theme, layout.cell);
    painter.drawPixmap(card.topLeft() + QPoint(1, 1) * ((card.width() - m_face.width()) / 2),
                       m_face);
}

} // namespace quadwell
