#include "ui/widgets/mirroring.h"

#include "ui/text/direction.h"

#include <QBoxLayout>
#include <QStyle>
#include <QWidget>

namespace quadwell {

Qt::Alignment sideFor(Qt::Alignment alignment)
{
    return QStyle::visualAlignment(mirrored() ? Qt::RightToLeft : Qt::LeftToRight, alignment);
}

QMargins marginsFor(const QMargins &margins)
{
    return mirrored() ? QMargins(margins.right(), margins.top(), margins.left(), margins.bottom())
                      : margins;
}

Qt::Key onwardKey()
{
    return mirrored() ? Qt::Key_Left : Qt::Key_Right;
}

void keepFromLeft(QWidget &widget)
{
    widget.setLayoutDirection(Qt::LeftToRight);
}

void keepFromLeft(QBoxLayout &row)
{
    // A layout has no direction of its own to keep, but two mirrorings cancel.
    row.setDirection(mirrored() ? QBoxLayout::RightToLeft : QBoxLayout::LeftToRight);
}

} // namespace quadwell
