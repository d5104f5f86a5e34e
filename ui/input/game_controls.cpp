#include "ui/input/game_controls.h"

#include "engine/storage/game_settings.h"
#include "ui/input/held_controls.h"
#include "ui/input/keyboard_filter.h"
#include "ui/input/pad_event.h"
#include "ui/input/physical_key.h"

#include <QApplication>
#include <QKeyEvent>

namespace quadwell {
namespace {

using Device = Control::Device;

constexpr std::array<std::pair<Qt::KeyboardModifier, int>, 3> kCommandModifiers{
    {{Qt::ControlModifier, Qt::Key_Control},
     {Qt::AltModifier, Qt::Key_Alt},
     {Qt::MetaModifier, Qt::Key_Meta}}};

/// By its label, or by its place under a layout without Latin letters.
bool isUndoKey(const QKeyEvent &event)
{
    const int label = event.key() < 128 ? event.key() : physicalKey(event);
    return event.modifiers().testFlag(Qt::ControlModifier)
           && (label == Qt::Key_Z || label == Qt::Key_Y);
}

bool isDirection(Action action)
{
    return action == Action::Left || action == Action::Right || action == Action::SoftDrop;
}

} // namespace

GameControls::GameControls(QWidget *widget, GameModel &model, Preferences &preferences)
    : QObject(widget)
    , m_model(model)
    , m_preferences(preferences)
{
    widget->setProperty(KeyboardFilter::kOwnRepeat, true);
    widget->installEventFilter(this);
    m_restartTimer.setSingleShot(true);
    m_restartTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_restartTimer, &QTimer::timeout, this, &GameControls::restartRequested);
    connect(&model, &GameModel::matchReplaced, this, [this] {
        // A drill starts again on each drop; the last piece's direction is not meant for the next.
        const bool byDrop = m_model.match().time() >= 0
                            && std::ranges::count(m_down, Action::HardDrop, &Target::action) > 0;
        forget();
        if (!byDrop)
            beginPlay();
    });
    connect(&model, &GameModel::stateChanged, this, &GameControls::beginPlay);
    connect(&preferences, &Preferences::changed, this, [this](const QString &key) {
        if (key.startsWith("controls-"))
            reload();
    });
}

void GameControls::setProfiles(std::vector<Profile> profiles)
{
    m_profiles = std::move(profiles);
    reload();
}

void GameControls::takeRestartFrom(QWidget *widget)
{
    widget->installEventFilter(this);
}

std::optional<Action> GameControls::actionOf(const QEvent &event) const
{
    const auto target = targetOf(event);
    return target ? std::optional(target->action) : std::nullopt;
}

bool GameControls::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != parent()) {
        watchRestartKey(*event);
        return false;
    }
    const auto key = [event]() -> const QKeyEvent & { return *static_cast<QKeyEvent *>(event); };
    if (event->type() == PadEvent::kType) {
        const auto &pad = *static_cast<PadEvent *>(event);
        const bool playing = m_playing && m_model.state() == GameModel::State::Running;
        if (pad.down)
            press(pad.source(), targetOf(pad));
        else
            release(pad.source());
        event->setAccepted(playing || actionOf(pad) == Action::Pause);
        return true;
    }
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // Or a Ctrl that is held as a game key would turn the next move into a menu command.
        // Undo and redo stay shortcuts where there are such.
        event->setAccepted(targetOf(*event) && modifiersAreGameKeys(key()) && !isUndoKey(key()));
        return event->isAccepted();
    case QEvent::KeyPress:
        return !isShortcut(key()) && press(keyIdentity(key()), targetOf(*event));
    case QEvent::KeyRelease:
        return release(keyIdentity(key()));
    case QEvent::FocusOut: // the releases would go elsewhere
        forget();
        m_model.releaseAll();
        Q_EMIT focusLost();
        return false;
    default:
        return false;
    }
}

void GameControls::watchRestartKey(const QEvent &event)
{
    const auto *pad =
        event.type() == PadEvent::kType ? static_cast<const PadEvent *>(&event) : nullptr;
    const bool pressed = event.type() == QEvent::KeyPress || (pad != nullptr && pad->down);
    if (!pressed
        && (pad != nullptr || event.type() == QEvent::KeyRelease
            || event.type() == QEvent::FocusOut))
        m_restartTimer.stop();
    // A button gets the system's repeats, which must not keep putting the restart off.
    if (pressed && actionOf(event) == Action::Restart && !m_restartTimer.isActive())
        m_restartTimer.start(RestartPace::of(m_preferences).hold);
}

void GameControls::reload()
{
    m_bindings.clear();
    for (const Profile profile : m_profiles)
        m_bindings.emplace_back(m_preferences, profile);
}

std::optional<GameControls::Target> GameControls::targetOf(const QEvent &event) const
{
    if (event.type() == PadEvent::kType) {
        const auto &pad = static_cast<const PadEvent &>(event);
        return targetOf({Device::Pad, int(pad.input)}, pad.pad);
    }
    if (event.type() == QEvent::KeyPress || event.type() == QEvent::ShortcutOverride)
        return targetOf({Device::Keyboard, physicalKey(static_cast<const QKeyEvent &>(event))});
    return std::nullopt;
}

std::optional<GameControls::Target> GameControls::targetOf(Control control, int pad) const
{
    if (control.device == Device::Pad)
        return find(control, m_bindings.size() > 1 ? pad : 0);
    const auto own = find(control);
    return own ? own : find({Device::Keyboard, generalKey(control.code)});
}

std::optional<GameControls::Target> GameControls::find(Control control,
                                                       std::optional<int> onlySeat) const
{
    for (int seat = 0; seat < std::ssize(m_bindings); ++seat) {
        const auto actions = m_bindings[seat].actionsOf(control);
        if (!actions.empty() && onlySeat.value_or(seat) == seat)
            return Target{seat, actions.front()};
    }
    return std::nullopt;
}

/// Ctrl+Z never moves a piece, even where there is nothing to undo.
bool GameControls::isShortcut(const QKeyEvent &event) const
{
    return !modifiersAreGameKeys(event) && (isUndoKey(event) || event.key() == Qt::Key_Shift);
}

bool GameControls::modifiersAreGameKeys(const QKeyEvent &event) const
{
    return std::ranges::all_of(kCommandModifiers, [&](const auto &modifier) {
        const auto playsAsIt = [&](const HeldControl &held) {
            return generalKey(held.control.code) == modifier.second && find(held.control);
        };
        return !event.modifiers().testFlag(modifier.first)
               || find({Device::Keyboard, modifier.second})
               || std::ranges::any_of(heldControls(), playsAsIt);
    });
}

bool GameControls::press(quint64 source, std::optional<Target> target)
{
    if (!target || m_down.contains(source))
        return target.has_value();
    const bool alreadyDown = std::ranges::count(m_down, *target) > 0;
    m_down[source] = *target;
    if (target->action == Action::Pause) {
        Q_EMIT pauseRequested();
    } else if (target->action == Action::Hint) {
        Q_EMIT hintRequested();
    } else if (target->action == Action::Solve) {
        Q_EMIT solveRequested();
    } else if (target->action == Action::Restart) {
        m_restartTimer.start(RestartPace::of(m_preferences).hold);
    } else if (m_playing) {
        // An action's second key acts even while its first is held.
        if (alreadyDown)
            m_model.setButton(target->seat, Button(target->action), false);
        m_model.setButton(target->seat, Button(target->action), true);
    }
    return true;
}

bool GameControls::release(quint64 source)
{
    if (!m_down.contains(source))
        return false;
    const Target target = m_down.take(source);
    if (target.action == Action::Restart)
        m_restartTimer.stop();
    else if (target.action < Action::Pause && std::ranges::count(m_down, target) == 0)
        m_model.setButton(target.seat, Button(target.action), false);
    return true;
}

void GameControls::forget()
{
    m_down.clear();
    m_restartTimer.stop();
}

void GameControls::beginPlay()
{
    if (m_model.state() != GameModel::State::Running)
        return;
    // The model ignored what was pressed while it stood still.
    m_down.removeIf([](const auto &entry) { return entry.value().action < Action::Pause; });
    // Queued: by then the screen has seated its players and given the board the keyboard.
    QMetaObject::invokeMethod(this, &GameControls::takeUpHeldDirections, Qt::QueuedConnection);
}

void GameControls::takeUpHeldDirections()
{
    if (!m_playing || QApplication::focusWidget() != parent())
        return;
    for (const HeldControl &held : QList(heldControls())) {
        const auto target = targetOf(held.control, held.pad);
        if (!target || !isDirection(target->action) || m_down.contains(held.source))
            continue;
        const bool alreadyDown = std::ranges::count(m_down, *target) > 0;
        m_down[held.source] = *target;
        if (!alreadyDown)
            m_model.pressCharged(target->seat, Button(target->action));
    }
}

} // namespace quadwell
