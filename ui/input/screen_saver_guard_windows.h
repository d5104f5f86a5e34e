#pragma once

#include "ui/input/screen_saver_guard.h"

#include <qt_windows.h>

namespace quadwell {

/// Holds a power request. Unlike SetThreadExecutionState(), PowerRequestDisplayRequired also keeps
/// the screensaver and the automatic lock from starting.
class PowerRequestScreenSaverGuard final : public ScreenSaverGuard {
public:
    /// Tests replace these.
    struct PowerApi {
        decltype(&PowerCreateRequest) createRequest = &PowerCreateRequest;
        decltype(&PowerSetRequest) setRequest = &PowerSetRequest;
        decltype(&PowerClearRequest) clearRequest = &PowerClearRequest;
        decltype(&CloseHandle) closeHandle = &CloseHandle;
    };

    explicit PowerRequestScreenSaverGuard(const PowerApi &api);
    ~PowerRequestScreenSaverGuard() override { allow(); }

private:
    void inhibit() override;
    void endInhibition() override;

    PowerApi m_api;
    HANDLE m_request = INVALID_HANDLE_VALUE; ///< Valid while the screensaver is inhibited.
};

} // namespace quadwell
