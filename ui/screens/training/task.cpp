#include "ui/screens/training/task.h"
#include "ui/text/direction.h"

namespace quadwell {

QString Task::keysText(Preferences &preferences, const std::vector<FinesseKey> &keys)
{
    const Bindings bindings(preferences, Profile::Solo);
    QStringList names;
    for (const FinesseKey key : keys) {
        const Action action = actionOf(key.button);
        const QString label = bindings.keyLabels(action).value(0, Bindings::title(action));
        names << isolated(key.toWall ? tr("%1 (keep pressed)").arg(label) : label);
    }
    // The mark makes the keys follow one another from the right.
    return tr("Keys: %1").arg(mirrored() ? u'\u200f' + names.join("،  ") : names.join(",  "));
}

QString Task::getUndoFirstText()
{
    return tr("Undo first: the hint starts from an earlier move.");
}

} // namespace quadwell
