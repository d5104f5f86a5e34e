#include "ui/screens/play/match_chart.h"

#include "ui/look/fitted_text.h"
#include "ui/text/formats.h"
#include "ui/text/words.h"

#include <QPainter>

namespace quadwell {

namespace {

constexpr double kRowsInLane = kVisibleRows + 2;
constexpr double kAttackInLane = 10; ///< Rows. A greater attack is cut off.
constexpr double kGap = 3;

} // namespace

MatchChart::MatchChart(const Look &look, MatchStory story, std::array<Side, 2> sides, int height)
    : m_look(look)
    , m_story(std::move(story))
    , m_sides(std::move(sides))
{
    setObjectName("matchChart");
    setFixedHeight(height);
    setAccessibleName(tr("Chart of the match"));
    QStringList rounds;
    for (const MatchStory::Round &round : m_story.rounds) {
        if (round.winner)
            rounds << formatTime(round.end) + ' ' + m_sides[*round.winner].name;
    }
    setAccessibleDescription(tr("Rounds won: %1").arg(rounds.join(", ")));
}

void MatchChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPixelSize(std::max(9, fontInfo().pixelSize() * 4 / 5));
    painter.setFont(small);
    const double legend = painter.fontMetrics().height();
    const double lane = (height() - legend - 2 * kGap) / 2;
    for (const int seat : {0, 1})
        paintLane(painter, seat, {0, seat * (lane + kGap), double(width()), lane});
    paintLegend(painter, {0, height() - legend, double(width()), legend});
}

void MatchChart::paintLane(QPainter &painter, int seat, const QRectF &lane) const
{
    Millis start = 0;
    for (const MatchStory::Round &round : m_story.rounds) {
        const double scale = (lane.width() + kGap) / double(std::max<Millis>(1, m_story.length()));
        const double width = std::max(1.0, double(round.end - start) * scale - kGap);
        paintRound(painter, seat, round, start,
                   {double(start) * scale, lane.y(), width, lane.height()});
        start = round.end;
    }
    const QRectF inside = lane.adjusted(kGap + 1, 1, -kGap, 0);
    painter.setPen(m_look.theme().text);
    drawAligned(painter, inside, Qt::AlignLeft | Qt::AlignTop,
                painter.fontMetrics().elidedText(m_sides[seat].name, Qt::ElideRight, width() / 3));
}

void MatchChart::paintRound(QPainter &painter, int seat, const MatchStory::Round &round,
                            Millis start, const QRectF &lane) const
{
    const Theme &theme = m_look.theme();
    const auto at = [&](Millis time, double share) {
        const double along = double(time - start) / double(std::max<Millis>(1, round.end - start));
        return QPointF(lane.x() + along * lane.width(),
                       lane.bottom() - std::min(1.0, share) * lane.height());
    };
    painter.fillRect(lane, mixed(theme.well, theme.text, 0.05));
    const auto fill = [&](int MatchStory::Moment::*rows, const QColor &colour) {
        QPolygonF outline{lane.bottomLeft()};
        for (const MatchStory::Moment &moment : round.moments[seat])
            outline << at(moment.time, moment.*rows / kRowsInLane);
        outline << QPointF(lane.right(), outline.last().y()) << lane.bottomRight();
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(outline);
    };
    fill(&MatchStory::Moment::height, mixed(theme.well, m_sides[seat].colour, 0.6));
    fill(&MatchStory::Moment::garbage, garbageColour());

    painter.setPen(QPen(theme.text, std::max(1.5, lane.height() / 28), Qt::SolidLine, Qt::FlatCap));
    for (const MatchStory::Moment &moment : round.moments[seat]) {
        if (moment.attack > 0)
            painter.drawLine(at(moment.time, 0), at(moment.time, moment.attack / kAttackInLane));
    }
    if (round.winner == seat) {
        painter.setPen(theme.good);
        drawAligned(painter, lane.adjusted(0, 1, -kGap, 0), Qt::AlignRight | Qt::AlignTop, "★");
    }
}

void MatchChart::paintLegend(QPainter &painter, const QRectF &area) const
{
    const Theme &theme = m_look.theme();
    const double side = area.height() / 2;
    double x = 0;
    const auto add = [&](const QString &title, std::initializer_list<QColor> colours,
                         double width) {
        for (const QColor &colour : colours) {
            painter.fillRect(QRectF(x, area.y() + side / 2, width, side), colour);
            x += width;
        }
        drawAligned(painter, area.adjusted(x + side / 2, 0, 0, 0), Qt::AlignVCenter, title);
        x += painter.fontMetrics().horizontalAdvance(title) + 2 * side;
    };
    painter.setPen(theme.muted);
    add(tr("Stack"), {m_sides[0].colour, m_sides[1].colour}, side / 2);
    add(tr("Garbage"), {garbageColour()}, side);
    add(Words::figureTitle(Figure::Attack), {theme.text}, side / 4);
    drawAligned(painter, area, Qt::AlignRight | Qt::AlignVCenter, formatTime(m_story.length()));
}

QColor MatchChart::garbageColour() const
{
    return mixed(m_look.theme().well, m_look.theme().colourOf(Tile::Garbage), 0.7);
}

} // namespace quadwell
