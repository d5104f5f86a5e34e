#include "ui/screens/home/triangle_icon.h"

#include <QPainter>

namespace quadwell {

QPixmap drawTriangleIcon(Qt::ArrowType direction, const QColor &color, int size, double pixelRatio)
{
    QPixmap pixmap(QSize(size, size) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(size / 2.0, size / 2.0);
    painter.scale(size, size);
    if (direction != Qt::RightArrow)
        painter.rotate(direction == Qt::DownArrow ? 90 : -90);
    painter.setPen({color, 0.16, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{{-0.3, -0.4}, {0.36, 0}, {-0.3, 0.4}});
    return pixmap;
}

} // namespace quadwell
