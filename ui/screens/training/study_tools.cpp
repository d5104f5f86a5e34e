#include "ui/screens/training/study_tools.h"

#include "ui/widgets/switch.h"

#include <QAction>

namespace quadwell {

void StudyTools::addShortcut(const QList<QKeySequence> &keys, const Kit::Handler &act) const
{
    auto *action = new QAction(&screen);
    action->setShortcuts(keys);
    QObject::connect(action, &QAction::triggered, &screen, [&owner = screen, act] {
        if (owner.current())
            act();
    });
    screen.addAction(action);
}

QPushButton *StudyTools::button(const QString &text, const Kit::Handler &act) const
{
    QPushButton *result = Kit::button(text, [&game = live, act] {
        game.board().setFocus();
        game.session().resume();
        act();
    });
    result->setFocusPolicy(Qt::TabFocus); // a click must not pause the game
    return result;
}

QPushButton *StudyTools::tool(const QString &text, const QString &name,
                              const Kit::Handler &act) const
{
    QPushButton *result = Kit::button(text, [&owner = screen, &game = live, name, act] {
        if (owner.focusWidget() == nullptr || owner.focusWidget()->objectName() != name)
            game.board().setFocus();
        act();
    });
    result->setFocusPolicy(Qt::TabFocus);
    result->setProperty("small", true);
    return Screen::named(result, name);
}

QPushButton *StudyTools::choice(const QString &text, const QString &name, bool chosen,
                                const Kit::Handler &act) const
{
    QPushButton *result = tool(text, name, act);
    result->setCheckable(true);
    result->setChecked(chosen);
    return result;
}

QPushButton *StudyTools::picture(const QPixmap &picture, const QString &title, const QString &name,
                                 bool chosen, const Kit::Handler &act) const
{
    QPushButton *result = choice({}, name, chosen, act);
    result->setProperty("small", false);
    result->setProperty("role", "picture");
    result->setAccessibleName(title);
    result->setToolTip(title);
    const QSize size = picture.deviceIndependentSize().toSize();
    result->setIcon(picture);
    result->setIconSize(size);
    result->setFixedSize(size + QSize(4, 4) * screen.kit().px(2));
    return result;
}

QLayout *StudyTools::toggle(const QString &title, const QString &name, bool on,
                            const std::function<void(bool on)> &act) const
{
    auto *knob = Screen::named(new Switch(Kit{screen.kit().scale * 0.8}), name);
    knob->setAccessibleName(title);
    knob->setFocusPolicy(Qt::TabFocus);
    knob->setChecked(on);
    QObject::connect(knob, &Switch::toggled, &screen, [&owner = screen, act](bool checked) {
        act(checked);
        owner.rebuild();
    });
    QHBoxLayout *row = screen.kit().row({knob});
    row->setSpacing(screen.kit().px(4));
    row->addWidget(Kit::paragraph(title, "caption"), 1);
    return row;
}

QString StudyTools::withKey(const QString &text, Action action) const
{
    const QStringList keys = Bindings(screen.preferences(), Profile::Solo).keyLabels(action);
    return keys.isEmpty() ? text : text + " (" + keys.first() + ')';
}

QPushButton *StudyTools::undoButton(const Kit::Handler &undo) const
{
    QPushButton *result = button(tr("Undo"), undo);
    result->setToolTip(QKeySequence(kUndoKey).toString(QKeySequence::NativeText));
    return result;
}

QPushButton *StudyTools::hintButton(const Kit::Handler &hint) const
{
    return button(withKey(Bindings::title(Action::Hint), Action::Hint), hint);
}

} // namespace quadwell
