#include "ui/look/tiles.h"

#include <QPainter>

namespace quadwell {
namespace {

QRectF inset(const QRectF &rect, double by)
{
    return rect.adjusted(by, by, -by, -by);
}

void drawSoft(QPainter &painter, const QRectF &rect, const QColor &colour)
{
    const double size = rect.width();
    const double radius = size * 0.17;
    painter.setBrush(mixed(colour, QColor(30, 16, 60), 0.3));
    painter.drawRoundedRect(rect, radius, radius);

    const QRectF face = rect.adjusted(0, 0, 0, -std::round(size * 0.09));
    QLinearGradient light(face.topLeft(), face.bottomLeft());
    light.setColorAt(0, mixed(colour, Qt::white, 0.42));
    light.setColorAt(0.1, mixed(colour, Qt::white, 0.14));
    light.setColorAt(1, colour);
    painter.setBrush(light);
    painter.drawRoundedRect(face, radius, radius);

    // The shallow dish in each face is the game's own mark: a well in every tile.
    const QRectF dish = inset(face, size * 0.22);
    QLinearGradient shade(dish.topLeft(), dish.bottomLeft());
    shade.setColorAt(0, mixed(colour, QColor(30, 16, 60), 0.1));
    shade.setColorAt(1, mixed(colour, Qt::white, 0.2));
    painter.setBrush(shade);
    painter.drawRoundedRect(dish, radius * 0.7, radius * 0.7);
}

void drawBevel(QPainter &painter, const QRectF &rect, const QColor &colour)
{
    const double dot = std::max(1.0, std::round(rect.width() / 8));
    painter.fillRect(rect, colour.darker(165));
    painter.fillRect(rect.adjusted(0, 0, -dot, -dot), mixed(colour, Qt::white, 0.35));
    painter.fillRect(inset(rect, dot), colour);
    painter.fillRect(QRectF(rect.topLeft() + QPointF(dot, dot), QSizeF(dot, dot)), Qt::white);
}

/// Eight dots by eight. A window tells two pieces of one colour apart.
void drawConsole(QPainter &painter, const QRectF &rect, const QColor &colour, bool window)
{
    const auto fill = [&](int x, int y, int width, int height, const QColor &ink) {
        const auto at = [&](int across, int down) {
            return (rect.topLeft() + QPointF(across, down) * rect.width() / 8).toPoint();
        };
        painter.fillRect(QRect(at(x, y), at(x + width, y + height) - QPoint(1, 1)), ink);
    };
    const QColor shade = mixed(colour, Qt::black, 0.42);
    const QColor shine = mixed(colour, Qt::white, 0.6);
    fill(0, 0, 8, 8, shade);
    fill(0, 0, 7, 7, colour);
    if (window) {
        fill(2, 2, 4, 4, shine);
        fill(2, 2, 3, 3, shade);
    } else {
        fill(1, 1, 3, 1, shine);
        fill(1, 2, 1, 2, shine);
    }
}

void drawGhost(QPainter &painter, const QRectF &rect, const QColor &colour, double roundness)
{
    const double line = std::max(1.0, std::round(rect.width() / 15));
    const double radius = rect.width() * 0.15 * roundness;
    painter.setPen(QPen(withAlpha(colour, roundness > 0 ? 0.7 : 0.95), line));
    painter.setBrush(withAlpha(colour, 0.14));
    painter.drawRoundedRect(inset(rect, line / 2), radius, radius);
}

void drawPattern(QPainter &painter, const QRectF &rect, Tile tile, const QColor &colour)
{
    const QColor ink =
        qGray(colour.rgb()) > 125 ? QColor(0, 0, 0, 190) : QColor(255, 255, 255, 230);
    painter.translate(rect.center());
    painter.scale(rect.width() * 0.22, rect.width() * 0.22);
    painter.setPen(QPen(ink, 0.48, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    switch (tile) {
    case Tile::I:
        painter.drawLines({QLineF(-1, -0.55, 1, -0.55), QLineF(-1, 0.55, 1, 0.55)});
        break;
    case Tile::O:
        painter.drawEllipse(QPointF(), 1, 1);
        break;
    case Tile::T:
        painter.drawPolygon(QPolygonF({{0, -1}, {1, 0.8}, {-1, 0.8}}));
        break;
    case Tile::J:
        painter.setBrush(ink);
        painter.drawEllipse(QPointF(), 0.4, 0.4);
        break;
    case Tile::L:
        painter.drawLines({QLineF(-1, 0, 1, 0), QLineF(0, -1, 0, 1)});
        break;
    case Tile::S:
        painter.drawLine(QLineF(-1, 1, 1, -1));
        break;
    case Tile::Z:
        painter.drawLines({QLineF(-0.9, -0.9, 0.9, 0.9), QLineF(-0.9, 0.9, 0.9, -0.9)});
        break;
    default:
        break;
    }
}

} // namespace

Tiles::Tiles(Theme theme, bool patterns, int size)
    : m_theme(theme)
    , m_patterns(patterns)
    , m_size(std::max(2, size))
{
}

const QPixmap &Tiles::pixmap(Tile tile, Form form) const
{
    QPixmap &pixmap = m_cache[indexOf(tile)][indexOf(form)];
    if (!pixmap.isNull())
        return pixmap;
    pixmap = QPixmap(m_size, m_size);
    pixmap.fill(form == Form::InWell ? m_theme.well : Qt::transparent);
    QPainter painter(&pixmap);
    if (form == Form::InWell) {
        const int line = std::max(1, m_size / 30);
        painter.fillRect(0, 0, line, m_size, m_theme.grid);
        painter.fillRect(0, 0, m_size, line, m_theme.grid);
        if (tile != Tile::Empty)
            painter.drawPixmap(0, 0, this->pixmap(tile));
        return pixmap;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const int gap = std::max(1, m_size / 22);
    const QRectF rect = pixmap.rect().adjusted(gap - gap / 2, gap - gap / 2, -gap / 2, -gap / 2);
    const QColor &colour = m_theme.colourOf(tile);
    if (form == Form::Ghost)
        drawGhost(painter, rect, colour, m_theme.roundness());
    else if (m_theme.tileStyle == TileStyle::Soft)
        drawSoft(painter, rect, colour);
    else if (m_theme.tileStyle == TileStyle::Bevel)
        drawBevel(painter, rect, colour);
    else if (m_theme.tileStyle == TileStyle::Console)
        drawConsole(painter, rect, colour, !m_patterns && (tile == Tile::O || tile == Tile::T));
    else
        painter.fillRect(rect, colour);
    if (m_patterns && form == Form::Solid)
        drawPattern(painter, rect, tile, colour);
    return pixmap;
}

void Tiles::drawCentred(QPainter &painter, const Cells &shape, Tile tile, QPoint centre) const
{
    const auto [left, right] = std::ranges::minmax(shape, {}, &Point::x);
    const auto [bottom, top] = std::ranges::minmax(shape, {}, &Point::y);
    const QPoint origin = centre - QPoint(left.x + right.x + 1, 1 - bottom.y - top.y) * m_size / 2;
    for (const Point cell : shape)
        painter.drawPixmap(origin + QPoint(cell.x, -cell.y) * m_size, pixmap(tile));
}

QRegion scaledOutward(const QRegion &region, double factor)
{
    if (factor == 1)
        return region;
    const QTransform scale = QTransform::fromScale(factor, factor);
    QRegion result;
    for (const QRect &rect : region)
        result += scale.mapRect(QRectF(rect)).toAlignedRect().adjusted(-1, -1, 1, 1);
    return result;
}

void useDevicePixels(QPainter &painter)
{
    const double scale = 1 / painter.deviceTransform().m11();
    painter.scale(scale, scale);
    const QTransform toDevice = painter.deviceTransform();
    painter.translate(std::round(toDevice.dx()) - toDevice.dx(),
                      std::round(toDevice.dy()) - toDevice.dy());
}

} // namespace quadwell
