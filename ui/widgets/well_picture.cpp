#include "ui/widgets/well_picture.h"

#include "engine/rules/names.h"
#include "ui/look/tiles.h"

#include <QPainter>
#include <QPainterPath>

namespace quadwell {

QPixmap wellPicture(const Look &look, const QString &rows, int cell, double pixelRatio, double fade)
{
    const Theme &theme = look.theme();
    const QStringList lines = rows.split(' ');
    const Tiles tiles(theme, look.patterns(), int(cell * pixelRatio));
    const int size = tiles.size();
    const int edge = std::max(2, size / 6);
    QPixmap picture(kColumns * size + 2 * edge, int(lines.size()) * size + 2 * edge);
    picture.fill(theme.border);
    QPainter painter(&picture);
    QPainterPath piece;
    QPainterPath target;
    for (int y = 0; y < lines.size(); ++y) {
        for (int x = 0; x < kColumns; ++x) {
            const QChar letter = lines[y][x];
            const QRect rect(edge + x * size, edge + y * size, size, size);
            painter.drawPixmap(rect,
                               tiles.pixmap(parseTile(letter.toLatin1()).value_or(Tile::Empty),
                                            Tiles::Form::InWell));
            if (letter.isLower())
                piece.addRect(rect);
            else if (letter == '*')
                target.addRect(rect);
            else
                painter.fillRect(rect, withAlpha(theme.well, letter == '.' ? 0 : fade));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(piece.simplified(), QPen(theme.text, size / 9.0));
    painter.fillPath(target, withAlpha(theme.accent, 0.3));
    painter.strokePath(target.simplified(), QPen(theme.accent, size / 9.0));
    painter.end();
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

QString pictureRows(const Board &board, int rows,
                    const std::vector<std::pair<PieceType, Cells>> &pieces)
{
    QStringList lines(rows);
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < kColumns; ++x)
            lines[rows - 1 - y] += letterOf(board.at({x, y}));
    }
    for (const auto &[type, cells] : pieces) {
        for (const Point cell : cells) {
            if (cell.y < rows)
                lines[rows - 1 - cell.y][cell.x] = QChar(letterOf(type)).toLower();
        }
    }
    return lines.join(' ');
}

} // namespace quadwell
