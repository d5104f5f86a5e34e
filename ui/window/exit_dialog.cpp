#include "ui/window/exit_dialog.h"

#include "ui/widgets/dialogs.h"

namespace quadwell {

void ExitDialog::open(QWidget *parent, const ExitPlan &plan, ExitReason reason,
                      const Handler &onChosen)
{
    QList<Answer> answers;
    for (const ExitAction action : plan.actions)
        answers.append({getButtonText(action, reason), [onChosen, action] { onChosen(action); }});
    ask(parent,
        plan.actions.contains(ExitAction::Resign)
            ? tr("Resign the match?") + '\n'
                  + tr("A network match can't be saved. Leaving it counts as a loss.")
            : tr("Save the game in progress?") + '\n'
                  + tr("You can continue a saved game from the Home screen."),
        answers);
}

QString ExitDialog::getButtonText(ExitAction action, ExitReason reason)
{
    if (action == ExitAction::Resign)
        return reason == ExitReason::Quit ? tr("Resign and Quit") : tr("Resign and Leave");
    if (reason == ExitReason::Restart)
        return action == ExitAction::Suspend ? tr("Save and Restart") : tr("Discard and Restart");
    return action == ExitAction::Suspend ? tr("Save and Start New") : tr("Discard and Start New");
}

} // namespace quadwell
