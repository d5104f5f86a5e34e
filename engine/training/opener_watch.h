#pragma once

#include "engine/io/job.h"
#include "engine/solver/book.h"
#include "engine/storage/game_keeper.h"

namespace quadwell {

/// The first of the book's openers with which the first seat began a round.
const Opener *openerIn(const GameLog &log);

/// Looks at each Versus game that ends, until its player has begun one with an opener.
class OpenerWatch : public QObject {
public:
    OpenerWatch(Preferences &preferences, GameKeeper &keeper, QObject *parent);

private:
    Job m_job;
};

} // namespace quadwell
