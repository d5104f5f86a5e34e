#include "ui/widgets/block_art.h"

#include "engine/rules/names.h"
#include "ui/look/fitted_text.h"
#include "ui/look/tiles.h"
#include "ui/text/formats.h"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace quadwell {
namespace {

using namespace std::string_view_literals;

constexpr std::array kLogo{
    "III..O.O.LLL.ZZ..T...T.JJJ.S...I.."sv, "I.I..O.O.L.L.Z.Z.T...T.J...S...I.."sv,
    "I.I..O.O.LLL.Z.Z.T.T.T.JJ..S...I.."sv, "I.I..O.O.L.L.Z.Z.T.T.T.J...S...I.."sv,
    "IIII.OOO.L.L.ZZ...T.T..JJJ.SSS.III"sv,
};

// From the edge of the window inward.
constexpr std::array kSkyline{
    "I............."sv, "I............."sv, "IOO..........."sv, "IOOT.........."sv,
    "JJTTT........."sv, "JZZ.SS........"sv, "JLZZSSL..T...."sv, "LLIIIILLTTTOO."sv,
};

void drawPicture(QPainter &painter, const Tiles &tiles, std::span<const std::string_view> rows,
                 QPoint origin, int direction)
{
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            if (const auto type = parsePieceType(rows[y][x]))
                painter.drawPixmap(origin + QPoint(x * direction, y) * tiles.size(),
                                   tiles.pixmap(tileOf(*type)));
        }
    }
}

} // namespace

Logo::Logo(const Look &look, int height)
    : m_look(look)
{
    setFixedHeight(height);
    setAccessibleName("Quadwell");
}

void Logo::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    useDevicePixels(painter);
    const QSize area = size() * devicePixelRatioF();
    const QSize blocks(int(kLogo[0].size()), int(kLogo.size()));
    const int cell = std::min(area.width() / blocks.width(), area.height() / blocks.height());
    const QSize spare = area - blocks * cell;
    drawPicture(painter, Tiles(m_look.theme(), false, cell), kLogo,
                {spare.width() / 2, spare.height() / 2}, 1);
}

QPixmap pieceIcon(const Look &look, int number, int size, double pixelRatio)
{
    QPixmap icon(QSize(size, size) * pixelRatio);
    icon.fill(Qt::transparent);
    const PieceType type = kPieceTypes[number % 7];
    QPainter painter(&icon);
    Tiles(look.theme(), false, icon.width() / 4)
        .drawCentred(painter, shapeOf(type, kOrientations[number / 7 % 4]), tileOf(type),
                     {icon.width() / 2, icon.height() / 2});
    painter.end();
    icon.setDevicePixelRatio(pixelRatio);
    return icon;
}

QPixmap playerIcon(const Look &look, int colour, const QString &name, int size, double pixelRatio)
{
    QPixmap icon = Tiles(look.theme(), false, qRound(size * pixelRatio)).pixmap(Tile(colour));
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, name);
    const bool light = qGray(look.theme().colourOf(Tile(colour)).rgb()) > 125;
    QPainter painter(&icon);
    drawFitted(painter, icon.rect().adjusted(0, 0, 0, -icon.height() / 12),
               inCapitals(name.left(letters.toNextBoundary())),
               {icon.height() * 11 / 20, light ? QColor(20, 16, 40) : QColor(Qt::white)});
    painter.end();
    icon.setDevicePixelRatio(pixelRatio);
    return icon;
}

void paintSkyline(QWidget &widget, const Look &look, int cell)
{
    QPainter painter(&widget);
    useDevicePixels(painter);
    painter.setOpacity(0.22);
    const QSize area = widget.size() * widget.devicePixelRatioF();
    const Tiles tiles(look.theme(), false, int(cell * widget.devicePixelRatioF()));
    const int top = area.height() - int(kSkyline.size()) * tiles.size();
    drawPicture(painter, tiles, kSkyline, {0, top}, 1);
    drawPicture(painter, tiles, kSkyline, {area.width() - tiles.size(), top}, -1);
}

} // namespace quadwell
