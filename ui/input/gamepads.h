#pragma once

#include "ui/input/pad_input.h"
#include "ui/input/screen_saver_guard.h"

#include <QObject>
#include <QTimer>

#include <array>
#include <bitset>
#include <memory>

class QThread;

namespace quadwell {

/// Up to two pads or joysticks. Each keeps its slot, 0 or 1, until it is unplugged; a new or
/// waiting pad takes the lowest free one. There may be one started instance at a time.
class Gamepads : public QObject {
    Q_OBJECT

public:
    static constexpr int kSlots = 2;

    explicit Gamepads(QObject *parent = nullptr);
    ~Gamepads() override;

    /// Returns at once: the search for devices can be slow, so it runs on another thread.
    void start();
    /// That search is over, and pads can be used.
    bool ready() const { return m_ready; }
    /// Going inactive releases what is held. Nothing done on a pad meanwhile is ever reported.
    void setActive(bool active);
    int count() const;
    /// Of the pad in the slot or, if that is empty, of the other.
    PadFamily family(int slot) const;
    /// Reports what has happened since the last time. A timer calls this.
    void poll();
    const QTimer &timer() const { return m_timer; }
    const ScreenSaverGuard &screenSaverGuard() const { return *m_screenSaver; }

Q_SIGNALS:
    /// Presses and releases of one input always alternate.
    void changed(int pad, quadwell::PadInput input, bool down, quadwell::PadFamily family);
    void connected(int pad);
    /// Comes after the releases of all that the pad held.
    void disconnected(int pad);

private:
    using Inputs = std::bitset<kJoystickPartCount>;
    static constexpr int kNoDevice = -1;

    struct Pad {
        int device = kNoDevice; ///< SDL's instance id.
        PadFamily family = PadFamily::Xbox;
        Inputs down;
        Inputs reported; ///< Those of `down` whose press was signalled.
    };

    int slotOf(int device) const;
    void fillFreeSlots();
    int joystickSlotOf(int device) const;
    void open(int index);
    void remove(int slot);
    void moveAxis(int slot, int axis, int value);
    void moveJoystickAxis(int slot, int axis, int value);
    void moveHat(int slot, int hat, int value);
    void set(int slot, JoystickPart part, bool down);
    void set(int slot, PadInput input, bool down);
    void releaseReported(int slot);
    void armTimer();

    std::array<Pad, kSlots> m_pads;
    std::unique_ptr<QThread> m_starter;
    QTimer m_timer;
    std::unique_ptr<ScreenSaverGuard> m_screenSaver = ScreenSaverGuard::forThisSystem();
    bool m_initialized = false; ///< Written by the starter thread.
    bool m_ready = false;
    bool m_active = true;
};

} // namespace quadwell
