#include "engine/io/file_in_use.h"

namespace quadwell {

void retryWhileInUse(const std::function<bool()> &attempt)
{
    attempt();
}

} // namespace quadwell
