#pragma once

#include "ui/music/conductor.h"

namespace quadwell {

/// The scores of resources/music. One that has a mistake is logged, and is a bar's rest.
music::Repertoire readRepertoire();

} // namespace quadwell
