#include "engine/model/clock.h"

#include <qt_windows.h>

namespace quadwell {

Clock steadyClock()
{
    // This counter goes on through sleep, and does not move in the tick count's steps of 15.6 ms.
    LARGE_INTEGER frequency{};
    QueryPerformanceFrequency(&frequency);
    return [perSecond = frequency.QuadPart] {
        LARGE_INTEGER now{};
        QueryPerformanceCounter(&now);
        return Millis{now.QuadPart / perSecond * 1000
                      + now.QuadPart % perSecond * 1000 / perSecond};
    };
}

} // namespace quadwell
