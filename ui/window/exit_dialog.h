#pragma once

#include "engine/session/exit_policy.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace quadwell {

/// The in-window question for an ExitPlan.
class ExitDialog {
    Q_DECLARE_TR_FUNCTIONS(ExitDialog)

public:
    using Handler = std::function<void(ExitAction)>;

    /// Shows one button for each of `plan.actions`. Cancel does not call `onChosen`.
    static void open(QWidget *parent, const ExitPlan &plan, ExitReason reason,
                     const Handler &onChosen);

private:
    static QString getButtonText(ExitAction action, ExitReason reason);
};

} // namespace quadwell
