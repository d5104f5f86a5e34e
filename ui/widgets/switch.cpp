#include "ui/widgets/switch.h"

#include <QKeyEvent>
#include <QPainter>

namespace quadwell {

Switch::Switch(const Kit &kit)
{
    setFixedSize(kit.px(54), kit.px(32));
    setCursor(Qt::PointingHandCursor);
}

void Switch::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else if (event->key() == Qt::Key_Space)
        QCheckBox::keyPressEvent(event);
    else
        event->ignore();
}

void Switch::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPalette colours = window()->palette();
    const double line = height() / 16.0;
    const auto pill = [&](double inset, const QPen &pen, const QBrush &brush) {
        const QRectF shape = QRectF(rect()).adjusted(inset, inset, -inset, -inset);
        painter.setPen(pen);
        painter.setBrush(brush);
        painter.drawRoundedRect(shape, shape.height() / 2, shape.height() / 2);
    };
    if (hasFocus())
        pill(line / 2, QPen(colours.text(), line), Qt::NoBrush);
    const QBrush &edge = isChecked() ? colours.highlight() : colours.placeholderText();
    pill(2.5 * line, QPen(edge, line), isChecked() ? edge : QBrush());

    const double middle = height() / 2.0;
    painter.setPen(Qt::NoPen);
    painter.setBrush(isChecked() ? colours.highlightedText() : edge);
    painter.drawEllipse(QPointF(isChecked() != isRightToLeft() ? width() - middle : middle, middle),
                        3.8 * line, 3.8 * line);
}

} // namespace quadwell
