#include "ui/input/screen_saver_guard_windows.h"

#include <array>
#include <string>
#include <utility>

namespace quadwell {
namespace {

/// A display request does not prevent sleep unless a system request accompanies it.
constexpr std::array kPowerRequestTypes{PowerRequestDisplayRequired, PowerRequestSystemRequired};

} // namespace

std::unique_ptr<ScreenSaverGuard> ScreenSaverGuard::forThisSystem()
{
    return std::make_unique<PowerRequestScreenSaverGuard>(PowerRequestScreenSaverGuard::PowerApi{});
}

PowerRequestScreenSaverGuard::PowerRequestScreenSaverGuard(const PowerApi &api)
    : m_api(api)
{
}

void PowerRequestScreenSaverGuard::inhibit()
{
    std::wstring reason = ScreenSaverGuard::tr("Playing with a gamepad").toStdWString();
    REASON_CONTEXT context{};
    context.Version = POWER_REQUEST_CONTEXT_VERSION;
    context.Flags = POWER_REQUEST_CONTEXT_SIMPLE_STRING;
    context.Reason.SimpleReasonString = reason.data();
    m_request = m_api.createRequest(&context);
    if (m_request == INVALID_HANDLE_VALUE)
        return;
    for (const POWER_REQUEST_TYPE type : kPowerRequestTypes)
        m_api.setRequest(m_request, type);
}

void PowerRequestScreenSaverGuard::endInhibition()
{
    const HANDLE request = std::exchange(m_request, INVALID_HANDLE_VALUE);
    if (request == INVALID_HANDLE_VALUE)
        return;
    for (const POWER_REQUEST_TYPE type : kPowerRequestTypes)
        m_api.clearRequest(request, type);
    m_api.closeHandle(request);
}

} // namespace quadwell
