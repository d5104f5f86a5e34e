#include "ui/shell/key_legend.h"
#include "ui/text/direction.h"

namespace quadwell {

QLayout *keyLegend(const Kit &kit, const Bindings &bindings, const std::vector<Action> &actions,
                   std::optional<PadFamily> pad)
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(kit.px(10));
    grid->setVerticalSpacing(kit.px(6));
    int index = 0;
    for (const Action action : actions) {
        QStringList keys = bindings.keyLabels(action);
        const qsizetype onKeyboard = keys.size();
        if (const QString button = pad ? bindings.at(action, 2).label(*pad) : QString();
            !button.isEmpty())
            keys << button;
        if (keys.isEmpty())
            continue;
        QHBoxLayout *caps = kit.row();
        caps->setSpacing(kit.px(4));
        caps->addStretch();
        for (qsizetype i = 0; i < keys.size(); ++i) {
            if (i == onKeyboard && i > 0)
                caps->addWidget(Kit::label("·", "muted"));
            QLabel *cap = Kit::label(keys[i], "key");
            cap->setAlignment(Qt::AlignCenter);
            caps->addWidget(cap, 0, Qt::AlignVCenter);
        }
        // Move left comes first, and stays on the left.
        const int column = (index % 2 == 0) != mirrored() ? 1 : 4;
        grid->addLayout(caps, index / 2, column);
        grid->addWidget(Kit::label(Bindings::title(action), "caption"), index / 2, column + 1);
        ++index;
    }
    grid->setColumnMinimumWidth(3, kit.px(4));
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(6, 1);
    return grid;
}

} // namespace quadwell
