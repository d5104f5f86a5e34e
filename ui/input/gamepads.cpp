#include "ui/input/gamepads.h"

#include "ui/sdl/sdl.h"

#include <QEventLoop>
#include <QThread>

#include <algorithm>

namespace quadwell {
namespace {

constexpr int kPlayInterval = 8;
constexpr int kHotPlugInterval = 1000;

// An axis must come back further than it went, or a stick resting at the threshold would chatter.
constexpr int kPressAt = SDL_JOYSTICK_AXIS_MAX / 2;
constexpr int kReleaseAt = SDL_JOYSTICK_AXIS_MAX / 3;

struct AxisHalf {
    int axis;
    int sign;
    PadInput input;
};

constexpr std::array<AxisHalf, 6> kAxisHalves{{
    {SDL_CONTROLLER_AXIS_LEFTX, -1, PadInput::StickLeft},
    {SDL_CONTROLLER_AXIS_LEFTX, 1, PadInput::StickRight},
    {SDL_CONTROLLER_AXIS_LEFTY, -1, PadInput::StickUp},
    {SDL_CONTROLLER_AXIS_LEFTY, 1, PadInput::StickDown},
    {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, PadInput::LeftTrigger},
    {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, PadInput::RightTrigger},
}};

static_assert(static_cast<int>(PadInput::DpadRight) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

using Kind = JoystickPart::Kind;

PadFamily familyOf(SDL_GameController *pad)
{
    const SDL_GameControllerType type = sdl().GameControllerGetType(pad);
    if (type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4
        || type == SDL_CONTROLLER_TYPE_PS5)
        return PadFamily::PlayStation;
    // Other makers' pads with Nintendo's labels are known only by a condition in their mapping.
    const std::unique_ptr<char, void (*)(void *)> mapping(sdl().GameControllerMapping(pad),
                                                          sdl().free);
    constexpr Uint16 nintendoVendor = 0x057E;
    const bool nintendo =
        type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO
        || sdl().GameControllerGetVendor(pad) == nintendoVendor
        || QByteArray(mapping.get()).contains(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS);
    return nintendo ? PadFamily::Nintendo : PadFamily::Xbox;
}

} // namespace

Gamepads::Gamepads(QObject *parent)
    : QObject(parent)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
}

Gamepads::~Gamepads()
{
    if (!m_starter)
        return;
    m_starter->requestInterruption(); // quit() is lost on a thread that has not begun
    m_starter->quit();
    m_starter->wait();
}

void Gamepads::start()
{
    if (m_starter)
        return;
    m_starter.reset(QThread::create([this] {
        if (!loadSdl())
            return;
        m_initialized = sdl().InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
        if (m_initialized) {
            QMetaObject::invokeMethod(this, [this] {
                m_ready = true;
                poll();
            });
            // On Windows, SDL hears of pads through hidden windows that belong to this thread.
            if (!QThread::currentThread()->isInterruptionRequested())
                QEventLoop().exec();
            sdl().QuitSubSystem(SDL_INIT_GAMECONTROLLER);
        }
        sdl().TLSCleanup(); // SDL frees its error buffer only for its own threads
    }));
    m_starter->start();
}

void Gamepads::setActive(bool active)
{
    if (active == m_active)
        return;
    if (active)
        poll();
    m_active = active;
    if (!active)
        m_screenSaver->allow();
    for (int slot = 0; slot < kSlots; ++slot)
        releaseReported(slot);
    armTimer();
}

int Gamepads::count() const
{
    return kSlots - static_cast<int>(std::ranges::count(m_pads, kNoDevice, &Pad::device));
}

PadFamily Gamepads::family(int slot) const
{
    return m_pads[m_pads[slot].device != kNoDevice ? slot : 1 - slot].family;
}

void Gamepads::poll()
{
    SDL_Event event;
    while (m_ready && sdl().PollEvent(&event) != 0) {
        switch (event.type) {
        case SDL_JOYDEVICEREMOVED:
            remove(slotOf(event.jdevice.which));
            fillFreeSlots();
            break;
        case SDL_JOYDEVICEADDED:
            fillFreeSlots();
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
                set(slotOf(event.cbutton.which), static_cast<PadInput>(event.cbutton.button),
                    event.cbutton.state == SDL_PRESSED);
            break;
        case SDL_CONTROLLERAXISMOTION:
            moveAxis(slotOf(event.caxis.which), event.caxis.axis, event.caxis.value);
            break;
        case SDL_JOYBUTTONDOWN:
        case SDL_JOYBUTTONUP:
            set(joystickSlotOf(event.jbutton.which), {Kind::Button, event.jbutton.button},
                event.jbutton.state == SDL_PRESSED);
            break;
        case SDL_JOYAXISMOTION:
            moveJoystickAxis(joystickSlotOf(event.jaxis.which), event.jaxis.axis,
                             event.jaxis.value);
            break;
        case SDL_JOYHATMOTION:
            moveHat(joystickSlotOf(event.jhat.which), event.jhat.hat, event.jhat.value);
            break;
        default:
            break;
        }
    }
    armTimer();
}

/// kSlots if no slot has the device.
int Gamepads::slotOf(int device) const
{
    return static_cast<int>(std::ranges::find(m_pads, device, &Pad::device) - m_pads.begin());
}

/// SDL reports a mapped pad as a joystick too; that gives kSlots.
int Gamepads::joystickSlotOf(int device) const
{
    const int slot = slotOf(device);
    return slot < kSlots && m_pads[slot].family == PadFamily::Joystick ? slot : kSlots;
}

void Gamepads::fillFreeSlots()
{
    // Mapped pads first: some mice and keyboards pose as joysticks.
    for (const SDL_bool mapped : {SDL_TRUE, SDL_FALSE}) {
        for (int index = 0; index < sdl().NumJoysticks() && count() < kSlots; ++index) {
            if (sdl().IsGameController(index) == mapped
                && slotOf(sdl().JoystickGetDeviceInstanceID(index)) == kSlots)
                open(index);
        }
    }
}

void Gamepads::open(int index)
{
    PadFamily family = PadFamily::Joystick;
    if (SDL_GameController *pad =
            sdl().IsGameController(index) ? sdl().GameControllerOpen(index) : nullptr) {
        family = familyOf(pad);
    } else if (SDL_Joystick *joystick = sdl().JoystickOpen(index); joystick == nullptr) {
        return;
    } else if (sdl().JoystickNumButtons(joystick) <= 0) { // an accelerometer, or pedals
        sdl().JoystickClose(joystick);
        return;
    }
    const int slot = slotOf(kNoDevice);
    m_pads[slot] = {.device = sdl().JoystickGetDeviceInstanceID(index), .family = family};
    Q_EMIT connected(slot);
}

void Gamepads::remove(int slot)
{
    if (slot == kSlots)
        return;
    releaseReported(slot);
    if (m_pads[slot].family == PadFamily::Joystick)
        sdl().JoystickClose(sdl().JoystickFromInstanceID(m_pads[slot].device));
    else
        sdl().GameControllerClose(sdl().GameControllerFromInstanceID(m_pads[slot].device));
    m_pads[slot] = {};
    Q_EMIT disconnected(slot);
}

void Gamepads::moveAxis(int slot, int axis, int value)
{
    // Releases first, for a stick that is flicked from one side to the other between two polls.
    for (const AxisHalf &half : kAxisHalves) {
        if (half.axis == axis && half.sign * value < kReleaseAt)
            set(slot, half.input, false);
    }
    for (const AxisHalf &half : kAxisHalves) {
        if (half.axis == axis && half.sign * value > kPressAt)
            set(slot, half.input, true);
    }
}

void Gamepads::moveJoystickAxis(int slot, int axis, int value)
{
    if (slot == kSlots)
        return;
    const int side = value > 0 ? 1 : 0;
    set(slot, {Kind::Axis, axis, 1 - side}, false);
    // Past the stick's two axes, one may be a trigger or a throttle, which rests at an end.
    Sint16 rest = 0;
    if (axis >= 2)
        sdl().JoystickGetAxisInitialState(sdl().JoystickFromInstanceID(m_pads[slot].device), axis,
                                          &rest);
    const bool restsHere = (side == 1 ? rest : -rest) > kPressAt;
    if (std::abs(value) < kReleaseAt)
        set(slot, {Kind::Axis, axis, side}, false);
    else if (std::abs(value) > kPressAt && !restsHere)
        set(slot, {Kind::Axis, axis, side}, true);
}

void Gamepads::moveHat(int slot, int hat, int value)
{
    constexpr std::array masks{SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};
    for (const bool down : {false, true}) {
        for (int direction = 0; direction < std::ssize(masks); ++direction) {
            if (((value & masks[direction]) != 0) == down)
                set(slot, {Kind::Hat, hat, direction}, down);
        }
    }
}

void Gamepads::set(int slot, JoystickPart part, bool down)
{
    if (const auto input = padInputOf(part))
        set(slot, *input, down);
}

void Gamepads::set(int slot, PadInput input, bool down)
{
    const auto bit = static_cast<std::size_t>(input);
    if (slot == kSlots || m_pads[slot].down[bit] == down)
        return;
    Pad &pad = m_pads[slot];
    pad.down[bit] = down;
    if (m_active && pad.reported[bit] != down) {
        pad.reported[bit] = down;
        Q_EMIT changed(slot, input, down, pad.family);
        m_screenSaver->postpone();
    }
}

void Gamepads::releaseReported(int slot)
{
    Inputs &reported = m_pads[slot].reported;
    for (int bit = 0; bit < kJoystickPartCount; ++bit) {
        if (reported[bit]) {
            reported[bit] = false;
            Q_EMIT changed(slot, static_cast<PadInput>(bit), false, m_pads[slot].family);
        }
    }
}

void Gamepads::armTimer()
{
    const int interval = m_active && count() > 0 ? kPlayInterval : kHotPlugInterval;
    if (m_ready && (!m_timer.isActive() || m_timer.interval() != interval))
        m_timer.start(interval);
}

} // namespace quadwell
