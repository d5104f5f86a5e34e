#include "engine/session/exit_policy.h"

namespace quadwell {

ExitPlan planExit(ProgressKind progress, ExitReason reason)
{
    if (progress == ProgressKind::NetworkMatch)
        return {{ExitAction::Resign}, reason != ExitReason::Terminate};
    if (reason == ExitReason::QuickRestart)
        return {{progress == ProgressKind::LocalGame ? ExitAction::Suspend : ExitAction::Discard}};
    if (reason == ExitReason::Restart
        && (progress == ProgressKind::None || progress == ProgressKind::EditableBoard))
        return {{ExitAction::None}};
    if (progress == ProgressKind::None)
        return {{ExitAction::Discard}};
    if (reason == ExitReason::NewGame || reason == ExitReason::Restart)
        return {{ExitAction::Suspend, ExitAction::Discard}, true};
    return {{ExitAction::Suspend}};
}

} // namespace quadwell
