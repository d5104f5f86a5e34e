#include "ui/widgets/badge_art.h"

#include "engine/rules/names.h"
#include "ui/look/tiles.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace quadwell {
namespace {

struct Emblem {
    std::string_view id;
    char rim;            ///< The piece whose colour it has.
    const char *picture; ///< Rows from the top, in the pieces' letters; X is garbage.
};

constexpr auto kEmblems = std::to_array<Emblem>({
    {"first-line", 'I', "XIIIIX"},
    {"double", 'O', "XXOOX/XXOOX"},
    {"ten-lines", 'Z', "..Z../.ZZ.Z/ZZLZZ/ZLOLZ/.LOL."},
    {"triple", 'L', "XXLLX/XXXLX/XXXLX"},
    {"first-quad", 'I', "XXXXI/XXXXI/XXXXI/XXXXI"},
    {"first-daily", 'O', "L.L.L/.OOO./LOOOL/.OOO./L.L.L"},
    {"ten-games", 'Z', ".Z.Z./ZZZZZ/ZZZZZ/.ZZZ./..Z.."},
    {"combo", 'S', "..O/.SS/III"},
    {"sprinter", 'S', "XSSS./XSSSS/XSSS./X..../X...."},
    {"digger", 'L', "..O../L...L/LL.LL/XX.XX/XX.XX"},
    {"beat-bot", 'S', ".S.S./SSSSS/S.S.S/SSSSS/.S.S."},
    {"explorer", 'T', "II.OO/II.OO/..T../SS.ZZ/SS.ZZ"},
    {"score", 'O', "..O../OOOOO/.OOO./.O.O./O...O"},
    {"three-days", 'S', "....S/...SS/S.SS./SSS../.S..."},
    {"back-to-back", 'T', "I...I/IT.TI/IT.TI/I...I"},
    {"first-t-spin", 'T', "TTT/.T."},
    {"thousand-lines", 'L', "LLZZL/ZLLZZ/LLZZL/ZLLZZ"},
    {"marathon", 'J', "J...J/.J.J./..O../.OOO./..O.."},
    {"finesse", 'I', "...II/..III/.III./.II../X...."},
    {"week", 'J', "ZZZZZ/...J./..J../.J.../.J..."},
    {"t-spin-double", 'T', "XX.../XTTTX/XXTXX"},
    {"hundred-quads", 'I', "JJOOI/JLOOI/JLSSI/LLZSI/XXZZI"},
    {"quick-sprint", 'I', "IIIII/.O.O./..O../.OOO./IIIII"},
    {"beat-bot-3", 'J', "O...O/JJJJJ/JIJIJ/JJJJJ/J.J.J"},
    {"classic", 'Z', "..Z../..Z../..X../.XXXO/XXXXX"},
    {"long-combo", 'Z', "....Z/...LL/..OOO/.SSSS/IIIII"},
    {"deep-dig", 'I', ".III./IIJII/.IJI./..I../XXXXX"},
    {"thirty-dailies", 'S', ".X.X./ZZZZZ/SSSSS/SSSSS/SSSSO"},
    {"t-spin-triple", 'T', "XX.../X..../XTXXX/XTTXX/XTXXX"},
    {"fast-sprint", 'O', "...OO/..OO./.OOOO/..OO./.OO../.O..."},
    {"beat-bot-5", 'O', "OOOOO/OOLOO/.OOO./..O../.LLL."},
    {"perfect-clear", 'O', "Z.I.T/O.O.O/OOOOO/OSOJO/OOOOO"},
});

constexpr double kPictureShare = 0.6; ///< Of the badge's width.

/// An octagon that stands on a side.
QPolygonF plate(QPointF centre, double halfWidth)
{
    constexpr double corner = std::numbers::pi / 4;
    const double radius = halfWidth / std::cos(corner / 2);
    QPolygonF points;
    for (int i = 0; i < 8; ++i)
        points << centre
                      + radius
                            * QPointF(std::cos((i + 0.5) * corner), std::sin((i + 0.5) * corner));
    return points;
}

void paintPlate(QPainter &painter, const Theme &theme, const QColor &rim, bool earned, int size)
{
    const QPointF centre(size / 2.0, size / 2.0);
    QLinearGradient metal(0, 0, 0, size);
    metal.setColorAt(0, earned ? rim.lighter(130) : rim);
    metal.setColorAt(1, earned ? rim.darker(135) : rim);
    QLinearGradient floor(0, 0, 0, size);
    floor.setColorAt(0, mixed(theme.well, rim, earned ? 0.26 : 0.1));
    floor.setColorAt(1, mixed(theme.well, rim, 0.08));
    const double width = size * (earned ? 0.06 : 0.035);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(metal, width, Qt::SolidLine, Qt::FlatCap,
                        theme.roundness() > 0 ? Qt::RoundJoin : Qt::MiterJoin));
    painter.setBrush(floor);
    painter.drawPolygon(plate(centre, (size - width) / 2 - 0.5));
}

void paintPicture(QPainter &painter, const Theme &theme, const Emblem &emblem, bool earned,
                  int size)
{
    const QByteArrayList rows = QByteArray(emblem.picture).split('/');
    const QSize cells(int(rows.front().size()), int(rows.size()));
    const int cell =
        std::max(1, qRound(size * kPictureShare / std::max({4, cells.width(), cells.height()})));
    const Tiles tiles(theme, false, cell);
    const QPoint origin((size - cells.width() * cell) / 2, (size - cells.height() * cell) / 2);
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x) {
            const char letter = rows[y][x];
            if (letter == '.')
                continue;
            painter.setOpacity((earned ? 1 : 0.7) * (letter == 'X' ? 0.6 : 1));
            painter.drawPixmap(
                origin + QPoint(x, y) * cell,
                tiles.pixmap(earned ? parseTile(letter).value_or(Tile::Garbage) : Tile::Garbage));
        }
    }
}

} // namespace

QPixmap badgeArt(const Look &look, std::string_view badge, bool earned, int size, double pixelRatio)
{
    QPixmap art(QSize(size, size) * pixelRatio);
    art.fill(Qt::transparent);
    const Theme &theme = look.theme();
    if (const auto *emblem = std::ranges::find(kEmblems, badge, &Emblem::id);
        emblem != kEmblems.end()) {
        QPainter painter(&art);
        paintPlate(painter, theme,
                   earned ? theme.colourOf(parseTile(emblem->rim).value_or(Tile::Garbage))
                          : theme.border,
                   earned, art.width());
        paintPicture(painter, theme, *emblem, earned, art.width());
    }
    art.setDevicePixelRatio(pixelRatio);
    return art;
}

} // namespace quadwell
