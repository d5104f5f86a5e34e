#include "ui/screens/preferences/handling_tab.h"

#include "engine/storage/game_settings.h"
#include "ui/board/board_view.h"
#include "ui/input/game_controls.h"
#include "ui/widgets/form.h"

#include <QComboBox>

namespace quadwell {

HandlingTab::HandlingTab(Services &services, QObject *parent)
    : PreferencesTab(services, parent)
    , m_trial(services.clock)
{
    restartWell();
}

void HandlingTab::fill(const Kit &kit, QVBoxLayout &content)
{
    QVBoxLayout *settings = kit.column();
    settings->addWidget(kit.panel(fields(kit)));
    settings->addStretch();
    QVBoxLayout *trial = kit.column(4);
    trial->addWidget(well(kit), 1);
    trial->addWidget(Kit::centred(tr("Click or Tab into the well to try it."), "caption"));
    QHBoxLayout *columns = kit.row();
    columns->addLayout(settings, 2);
    columns->addLayout(trial, 1);
    content.addLayout(presets(kit));
    content.addLayout(columns);
    content.addStretch();
}

QLayout *HandlingTab::presets(const Kit &kit)
{
    QComboBox *seats = Kit::combo(title(), {tr("You"), tr("Guest")}, m_seat, [this](int seat) {
        m_seat = seat;
        restartWell();
        Q_EMIT changed();
    });
    seats->setObjectName("seat");
    const QList<std::pair<QString, Handling>> presets{
        {tr("Standard"), {}},
        {tr("Quick"), {.das = 125, .arr = 16, .softDropFactor = 40}},
        {tr("Instant"), {.das = 100, .arr = 0, .softDropFactor = 0}},
    };
    QList<QWidget *> widgets{seats};
    for (const auto &[name, values] : presets) {
        QPushButton *chip = Kit::chip(name, values == handling(), [this, preset = values] {
            store(preset);
            Q_EMIT changed();
        });
        chip->setObjectName(QString("preset%1").arg(widgets.size()));
        connect(&preferences(), &Preferences::changed, chip,
                [this, chip, preset = values] { chip->setChecked(preset == handling()); });
        widgets << chip;
    }
    return kit.flow(widgets, true);
}

QLayout *HandlingTab::fields(const Kit &kit)
{
    const auto setter = [this](auto Handling::*member) {
        return [this, member](auto value) {
            Handling changed = handling();
            changed.*member = value;
            store(changed);
        };
    };
    const Handling now = handling();
    const QString ms = ' ' + tr("ms");
    const Form form(kit);
    form.addNumber("das", tr("Repeat delay (DAS)"), now.das, {0, Handling::kMaxDas, ms},
                   setter(&Handling::das));
    form.addNumber("arr", tr("Repeat interval (ARR)"), now.arr,
                   {0, Handling::kMaxArr, ms, tr("Instant")}, setter(&Handling::arr));
    form.addNumber("sdf", tr("Soft drop speed"), now.softDropFactor,
                   {0, Handling::kMaxSoftDropFactor, "×", tr("Instant")},
                   setter(&Handling::softDropFactor));
    form.addNumber("dasCut", tr("Repeat pause after a new piece"), now.dasCut,
                   {0, Handling::kMaxDasCut, ms, tr("Off")}, setter(&Handling::dasCut));
    form.addSwitch("dropGuard", tr("Ignore a hard drop just after a lock"), now.dropGuard,
                   setter(&Handling::dropGuard));
    form.addSwitch("initial", tr("Held turn and hold keys act on a new piece"), now.initialActions,
                   setter(&Handling::initialActions));
    form.addSwitch("cancelDas", tr("Cancel DAS on a change of direction"), now.cancelDas,
                   setter(&Handling::cancelDas));
    form.addSwitch("holdWarning", tr("Warn when hold would top out"),
                   preferences().get(settings::kHoldWarning),
                   [this](bool on) { preferences().set(settings::kHoldWarning, on); });
    return form.layout();
}

QWidget *HandlingTab::well(const Kit &kit)
{
    auto *view = new BoardView(m_trial, services().look);
    view->setObjectName("well");
    view->setWellOnly();
    view->setMinimumSize(kit.px(150), kit.px(300));
    auto *controls = new GameControls(view, m_trial, preferences());
    controls->setProfiles({m_seat == 0 ? Profile::Solo : Profile::RightPlayer});
    connect(controls, &GameControls::restartRequested, this, &HandlingTab::restartWell);
    connect(controls, &GameControls::pauseRequested, view,
            [view] { view->previousInFocusChain()->setFocus(); });
    return view;
}

void HandlingTab::store(const Handling &handling)
{
    setSeatHandling(preferences(), m_seat, handling);
    restartWell();
}

void HandlingTab::restartWell()
{
    Setup setup = Setup::of(*findMode("practice"));
    setup.seats.front().handling = handling();
    m_trial.start(setup);
}

} // namespace quadwell
