#include "ui/board/card.h"

#include "ui/look/fitted_text.h"

#include <QPainter>
#include <QPixmapCache>

namespace quadwell {
namespace {

QPixmap cornersOf(int radius, int line, const QColor &glass, const QColor &edge)
{
    const QString key =
        QString::asprintf("card %d %d %x %x", radius, line, glass.rgba(), edge.rgba());
    QPixmap corners;
    if (QPixmapCache::find(key, &corners))
        return corners;
    corners = QPixmap(2 * radius, 2 * radius);
    corners.fill(Qt::transparent);
    QPainter painter(&corners);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(edge);
    painter.drawEllipse(corners.rect());
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.setBrush(glass);
    painter.drawEllipse(corners.rect().adjusted(line, line, -line, -line));
    painter.end();
    QPixmapCache::insert(key, corners);
    return corners;
}

} // namespace

void paintCard(QPainter &painter, const QRect &rect, const Theme &theme, int cell, double opacity)
{
    const bool console = theme.tileStyle == TileStyle::Console;
    const bool round = theme.roundness() > 0;
    const int line = std::max(1, cell / (console ? 10 : 26));
    const int corner = round ? std::max(2 * line, cell * 2 / 5) : line;
    const QColor glass =
        withAlpha(mixed(theme.panel, theme.well, 0.7), opacity * (console ? 1 : 0.68));
    const QColor edge = round ? withAlpha(mixed(theme.border, theme.text, 0.12), opacity * 0.75)
                              : withAlpha(theme.border, opacity);

    // Only the corners are traced: plain fills are many times quicker.
    const QRect middle = rect.adjusted(line, corner, -line, -corner);
    const QRect end(rect.x() + corner, 0, rect.width() - 2 * corner, corner - line);
    painter.fillRect(middle, glass);
    painter.fillRect(end.translated(0, rect.y() + line), glass);
    painter.fillRect(end.translated(0, middle.bottom() + 1), glass);
    for (const bool far : {false, true}) {
        painter.fillRect(far ? middle.right() + 1 : rect.x(), middle.y(), line, middle.height(),
                         edge);
        painter.fillRect(end.x(), far ? rect.bottom() + 1 - line : rect.y(), end.width(), line,
                         edge);
    }
    if (console)
        return; // its corners are notched
    const QPixmap corners = round ? cornersOf(corner, line, glass, edge) : QPixmap();
    for (const QPoint which : {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1), QPoint(1, 1)}) {
        const QRect target(rect.x() + which.x() * (rect.width() - corner),
                           rect.y() + which.y() * (rect.height() - corner), corner, corner);
        if (round)
            painter.drawPixmap(target.topLeft(), corners, {which * corner, target.size()});
        else
            painter.fillRect(target, edge);
    }
}

void paintPill(QPainter &painter, const QRect &rect, const QString &text, const QColor &colour,
               const Theme &theme)
{
    const double radius = rect.height() * theme.roundness() / 2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(rect, radius, radius);
    painter.setRenderHint(QPainter::Antialiasing, false);
    const QColor ink = contrast(colour, Qt::white) >= 4.5 ? QColor(Qt::white) : QColor(10, 8, 18);
    drawFitted(painter, rect.adjusted(rect.height() / 4, 0, -rect.height() / 4, 0), text,
               {rect.height() * 3 / 5, withAlpha(ink, colour.alphaF())});
}

QColor goldOf(const Theme &theme)
{
    return theme.isDark() ? QColor(255, 206, 72) : QColor(204, 122, 0);
}

QColor heatOf(int combo, const Theme &theme)
{
    if (combo < 3)
        return theme.text;
    return mixed(goldOf(theme), theme.danger, std::min(1.0, (combo - 3) / 6.0));
}

QColor inkOf(Tile tile, const Theme &theme)
{
    return mixed(theme.colourOf(tile), theme.text, theme.isDark() ? 0.12 : 0.4);
}

} // namespace quadwell
