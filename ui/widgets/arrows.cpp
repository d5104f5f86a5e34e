#include "ui/widgets/arrows.h"

#include "ui/input/held_controls.h"
#include "ui/input/keyboard_filter.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/name_entry.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTableView>

#include <limits>

namespace quadwell {
namespace {

QPoint directionOf(int key)
{
    return {int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
            int(key == Qt::Key_Down) - int(key == Qt::Key_Up)};
}

bool takesLeftAndRight(const QWidget *widget)
{
    return qobject_cast<const QSlider *>(widget) != nullptr
           || qobject_cast<const QComboBox *>(widget) != nullptr
           || qobject_cast<const QAbstractSpinBox *>(widget) != nullptr;
}

QList<QWidget *> controlsIn(const QWidget &root, TextFields textFields)
{
    QList<QWidget *> controls = root.findChildren<QWidget *>();
    controls.removeIf([&](const QWidget *widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != root.window()
               || (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr
               || widget->property(KeyboardFilter::kOwnRepeat).toBool()
               || qobject_cast<const QScrollArea *>(widget) != nullptr
               || (textFields == TextFields::Skip
                   && qobject_cast<const QLineEdit *>(widget) != nullptr);
    });
    return controls;
}

QRect frameOf(const QWidget *widget)
{
    return {widget->mapTo(widget->window(), QPoint()), widget->size()};
}

QWidget *nearest(const QList<QWidget *> &controls, const QRect &here, QPoint direction)
{
    QWidget *found = nullptr;
    int least = std::numeric_limits<int>::max();
    for (QWidget *control : controls) {
        const QPoint step = frameOf(control).center() - here.center();
        const int ahead = QPoint::dotProduct(step, direction);
        const int clearance = direction.x() != 0 ? here.width() / 2 : here.height() / 2;
        const int aside = std::abs(QPoint::dotProduct(step, direction.transposed()));
        const int distance = direction.x() != 0 ? ahead + 20 * aside : 20 * ahead + aside;
        if (ahead > clearance && distance < least) {
            least = distance;
            found = control;
        }
    }
    return found;
}

QWidget *nextInRow(QList<QWidget *> controls, const QRect &here, int way)
{
    controls.removeIf([&](const QWidget *control) {
        return std::abs(frameOf(control).center().y() - here.center().y()) > here.height() / 2;
    });
    return nearest(controls, here, {way, 0});
}

/// Through text that has no control in it, so that all of a page can be read.
bool scrollTowards(const QWidget &from, const QWidget *target, int way)
{
    for (QWidget *parent = from.parentWidget(); parent != nullptr;
         parent = parent->parentWidget()) {
        const auto *area = qobject_cast<QScrollArea *>(parent);
        if (area == nullptr)
            continue;
        const QRect view = frameOf(area->viewport());
        if (target != nullptr
            && way * (frameOf(target).center().y() - view.center().y()) < view.height())
            return false;
        QScrollBar *bar = area->verticalScrollBar();
        const int before = bar->value();
        bar->setValue(before + way * view.height() / 4);
        return bar->value() != before;
    }
    return false;
}

void fillFromPad(QLineEdit &field)
{
    askForText(&field, field.accessibleName(), field.text(), NameEntry::tr("Done"),
               [&field](const QString &text) {
                   field.selectAll();
                   field.insert(text);
                   Q_EMIT field.editingFinished();
               });
}

bool openControl(QWidget &control)
{
    if (auto *combo = qobject_cast<QComboBox *>(&control)) {
        combo->showPopup();
        return true;
    }
    auto *field = qobject_cast<QLineEdit *>(&control);
    if (field == nullptr || field->isReadOnly() || !padPressedLast()
        || qobject_cast<NameEntry *>(field->parent()) != nullptr)
        return false;
    fillFromPad(*field);
    return true;
}

void step(QComboBox &box, int by)
{
    const int index = box.currentIndex() + by;
    if (index < 0 || index >= box.count())
        return;
    box.setCurrentIndex(index);
    Q_EMIT box.activated(index);
}

bool passOn(QKeyEvent &event)
{
    event.ignore();
    return true;
}

} // namespace

bool moveFocus(QWidget &root, int key, TextFields textFields)
{
    const QPoint direction = directionOf(key);
    const QWidget *from = root.focusWidget();
    if (direction.isNull() || from == nullptr)
        return !direction.isNull();
    const QList<QWidget *> controls = controlsIn(root, textFields);
    // Where left and right are taken, up and down have to lead along the row as well.
    QWidget *target = direction.y() != 0 && takesLeftAndRight(from)
                          ? nextInRow(controls, frameOf(from),
                                      from->isRightToLeft() ? -direction.y() : direction.y())
                          : nullptr;
    if (target == nullptr)
        target = nearest(controls, frameOf(from), direction);
    if ((direction.y() != 0 && scrollTowards(*from, target, direction.y())) || target == nullptr)
        return true;
    target->setFocus(Qt::TabFocusReason);
    for (QScrollArea *area : root.findChildren<QScrollArea *>()) {
        if (area->isAncestorOf(target))
            area->ensureWidgetVisible(target);
    }
    return true;
}

bool steerControl(QWidget &control, QKeyEvent &event)
{
    if ((event.modifiers() & ~Qt::KeypadModifier) != 0)
        return false;
    const QPoint direction = directionOf(event.key());
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
        return openControl(control);
    if (direction.x() == 0)
        return direction.y() != 0 && takesLeftAndRight(&control) && passOn(event);

    if (auto *combo = qobject_cast<QComboBox *>(&control)) {
        step(*combo, direction.x());
        return true;
    }
    if (auto *number = qobject_cast<QAbstractSpinBox *>(&control)) {
        number->stepBy(direction.x());
        return true;
    }
    if (const auto *field = qobject_cast<QLineEdit *>(&control)) {
        const bool backwards = (direction.x() < 0) != field->text().isRightToLeft();
        const qsizetype end = backwards ? 0 : field->text().size();
        return field->cursorPosition() == end && !field->hasSelectedText() && passOn(event);
    }
    const auto *table = qobject_cast<QTableView *>(&control);
    return table != nullptr && table->selectionBehavior() == QTableView::SelectRows
           && passOn(event);
}

} // namespace quadwell
