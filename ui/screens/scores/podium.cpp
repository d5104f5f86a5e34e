#include "ui/screens/scores/podium.h"

#include "ui/look/fitted_text.h"
#include "ui/look/tiles.h"

#include <QPainter>

namespace quadwell {
namespace {

constexpr int kCellsHigh = 7; ///< The whole height, in cells.
constexpr int kStepWidth = 8; ///< Cells.
constexpr std::array kStepFromCentre{0, -1, 1};

} // namespace

Podium::Podium(const Look &look, QList<Winner> winners, int height)
    : m_look(look)
    , m_winners(std::move(winners))
{
    setFixedHeight(height);
    QStringList spoken;
    for (const Winner &winner : m_winners)
        spoken << winner.name + ' ' + winner.result;
    setAccessibleName(spoken.join(", "));
}

QColor Podium::medal(int place)
{
    constexpr std::array<QRgb, kPlaces> metals{0xffcf3f, 0xc9d1e0, 0xe39a5f};
    return place < kPlaces ? QColor(metals[place]) : QColor();
}

void Podium::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    useDevicePixels(painter);
    const QSize area = size() * devicePixelRatioF();
    const int cell =
        std::min(area.height() / kCellsHigh, area.width() / (kPlaces * kStepWidth + 1));
    const Tiles tiles(m_look.theme(), m_look.patterns(), cell);
    const int width = kStepWidth * cell;
    for (int place = 0; place < kPlaces; ++place) {
        const int rows = kPlaces - place;
        const QPoint corner((area.width() - width) / 2
                                + kStepFromCentre[place] * (width + cell / 2),
                            area.height() - rows * cell);
        const bool taken = place < m_winners.size();
        const QPixmap &tile = taken ? tiles.pixmap(m_winners[place].tile)
                                    : tiles.pixmap(Tile::Garbage, Tiles::Form::Ghost);
        painter.drawTiledPixmap(QRect(corner, QSize(width, rows * cell)), tile);
        if (taken)
            paintWinner(painter, place, {corner.x(), corner.y() - 4 * cell, width, 4 * cell});
    }
}

void Podium::paintWinner(QPainter &painter, int place, const QRect &above) const
{
    const Theme &theme = m_look.theme();
    const Winner &winner = m_winners[place];
    const int cell = above.height() / 4;
    const QRect words = above.adjusted(cell / 4, 0, -cell / 4, 0);
    const QRect disc(above.x() + (above.width() - cell * 5 / 4) / 2, above.y(), cell * 5 / 4,
                     cell * 5 / 4);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(medal(place));
    painter.drawEllipse(disc);
    drawFitted(painter, disc, QString::number(place + 1), {cell * 3 / 4, medal(place).darker(600)});

    QFont font;
    font.setPixelSize(cell * 4 / 5);
    drawFitted(painter, {words.x(), words.y() + cell * 13 / 10, words.width(), cell * 6 / 5},
               QFontMetrics(font).elidedText(winner.name, Qt::ElideRight, words.width()),
               {font.pixelSize(), theme.text, false});
    drawFitted(painter, {words.x(), words.y() + cell * 12 / 5, words.width(), cell * 3 / 2},
               winner.result, {place == 0 ? cell * 23 / 20 : cell * 19 / 20, theme.text});
}

} // namespace quadwell
