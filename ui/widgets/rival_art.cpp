#include "ui/widgets/rival_art.h"

#include "engine/modes/ladder.h"
#include "engine/rules/names.h"
#include "ui/look/tiles.h"

#include <QPainter>
#include <QPainterPath>

namespace quadwell {

namespace {

constexpr int kCells = 7;

/// Lengths are in cells, from the top.
struct Face {

    const char *picture; ///< Rows from the top, in the pieces' letters; X is garbage.
    double eyesAt;
    double eyeRadius;
    double lids;  ///< The share of each eye that they cover.
    double frown; ///< How far they slope toward the nose.
    double smile; ///< How far the mouth's middle hangs.
};

// clang-format off
constexpr std::array<Face, kRungs> kFaces{{
    {"..S.S../...S.../.OOOOO./.OOOOO./.OOOOO./.OOOOO./..O.O..", 3.5, 0.80, 0,    0,     0.45},
    {"....Z../..SSS../.SSSSS./SSSSSSS/SSSSSSS/SSSSSSS/XXXXXXX", 3.6, 0.75, 0.5,  -0.12, 0.25},
    {"..OOO../.OOOOO./OOOOOOO/.LLLLL./.LLLLL./.LLLLL./..LLL..", 3.9, 0.65, 0.25, 0,     0.05},
    {"...O.../.XXOXX./.JJJJJ./.JJJJJ./.JJJJJ./LJJJJJL/XXXXX.X", 3.2, 0.58, 0,    0,     0.35},
    {"I....I./..I...I/.ZZZZZ./.ZZZZZ./.ZZZZZ./.ZZZZZ./..ZZZ..", 3.4, 0.85, 0,    0,     0.8},
    {"J.....J/JJJJJJJ/JIIJIIJ/JIIJIIJ/JIIIIIJ/.JIIIJ./.L...L.", 2.9, 0.92, 0.3,  -0.1,  0.2},
    {"T.....T/TT...TT/TTTTTTT/TTTTTTT/TTTTTTT/.TTTTT./...T...", 3.4, 0.78, 0.35, 0.3,   0.4},
    {"......./XXXXXXX/XXXXXXX/.XXXXX./.XXXXX./..JJJ../JJJJJJJ", 2.5, 0.72, 0.4,  0.25,  -0.15},
    {"...Z.../.Z.ZZ../.ZZLZZZ/ZZLLLZZ/ZLLOLLZ/ZLOOOLZ/.ZLOLZ.", 4.0, 0.78, 0.25, 0.45,  0.6},
    {"O..O..O/OOOZOOO/.IIIII./IIIIIII/IIIIIII/.IIIII./I..I..I", 3.4, 0.72, 0.4,  0.1,   0.3},
}};
// clang-format on

constexpr QColor kInk{22, 18, 34};
constexpr double kStroke = 0.24;
constexpr double kEyeFromMiddle = 1.15;

QPainterPath curve(QPointF middle, double halfWidth, double hang)
{
    QPainterPath path(middle - QPointF(halfWidth, 0));
    path.quadTo(middle + QPointF(0, 2 * hang), middle + QPointF(halfWidth, 0));
    return path;
}

/// The right one, around the origin.
void paintEye(QPainter &painter, const Face &face, Mood mood)
{
    const double radius = face.eyeRadius;
    const QPen pen(kInk, kStroke, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (mood == Mood::Glad) {
        painter.strokePath(curve({0, 0.25}, 0.55, -0.55), pen);
        return;
    }
    if (mood == Mood::Beaten) {
        painter.setPen(pen);
        painter.drawLine(QLineF(-0.45, -0.45, 0.45, 0.45));
        painter.drawLine(QLineF(-0.45, 0.45, 0.45, -0.45));
        return;
    }
    const bool worried = mood == Mood::Worried;
    const double lid = radius * (2 * (worried ? 0.12 : face.lids) - 1);
    const double slope = worried ? -0.45 : face.frown;
    QPainterPath eye;
    eye.addEllipse(QPointF(), radius, radius);
    QPainterPath below;
    below.addPolygon(QPolygonF({{-2, lid + 2 * slope}, {2, lid - 2 * slope}, {2, 2}, {-2, 2}}));
    // Qt flattens curves to whole units when it intersects paths.
    const QTransform fine = QTransform::fromScale(100, 100);
    eye = fine.inverted().map(fine.map(eye).intersected(fine.map(below)));
    eye.closeSubpath();
    painter.fillPath(eye, Qt::white);
    painter.save();
    painter.setClipPath(eye);
    painter.setPen(Qt::NoPen);
    painter.setBrush(kInk);
    const double pupil = radius * (worried ? 0.3 : 0.5);
    painter.drawEllipse(QPointF(-0.1, 0.15), pupil, pupil);
    painter.restore();
    painter.strokePath(eye, QPen(kInk, kStroke / 2));
}

void paintFeatures(QPainter &painter, const Face &face, Mood mood)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(kCells / 2.0, face.eyesAt);
    for (const int side : {1, -1}) {
        painter.save();
        painter.scale(side, 1);
        painter.translate(kEyeFromMiddle, 0);
        paintEye(painter, face, mood);
        painter.restore();
    }
    const std::array hangs{face.smile, -0.3, 0.85, -0.45};
    const double hang = hangs[indexOf(mood)];
    QPainterPath mouth = curve({0, hang < 0 ? 1.75 : 1.3}, 0.55 + std::abs(hang) / 2, hang);
    if (hang > 0.5) {
        mouth.closeSubpath();
        painter.fillPath(mouth, kInk);
    }
    painter.strokePath(mouth, QPen(kInk, kStroke, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

} // namespace

QPixmap rivalFace(const Theme &theme, int rung, Mood mood, int size, double pixelRatio)
{
    const Face &face = kFaces[rung - 1];
    QPixmap art(QSize(size, size) * pixelRatio);
    art.fill(Qt::transparent);
    const int cell = std::max(1, art.width() / kCells);
    const QByteArrayList rows = QByteArray(face.picture).split('/');
    QPainter painter(&art);
    painter.translate(QPoint(1, 1) * ((art.width() - kCells * cell) / 2));
    const Tiles tiles(theme, false, cell);
    for (int y = 0; y < kCells; ++y) {
        for (int x = 0; x < kCells; ++x) {
            if (rows[y][x] == '.')
                continue;
            // A flat ground under a faint tile keeps the features readable.
            const Tile tile = parseTile(rows[y][x]).value_or(Tile::Garbage);
            painter.setOpacity(1);
            painter.fillRect(x * cell, y * cell, cell, cell, theme.colourOf(tile));
            painter.setOpacity(0.5);
            painter.drawPixmap(x * cell, y * cell, tiles.pixmap(tile));
        }
    }
    painter.setOpacity(1);
    painter.scale(cell, cell);
    paintFeatures(painter, face, mood);
    painter.end();
    art.setDevicePixelRatio(pixelRatio);
    return art;
}

} // namespace quadwell
