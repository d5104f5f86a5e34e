#pragma once

#include "engine/io/job.h"
#include "engine/storage/badges.h"
#include "engine/storage/game_keeper.h"

namespace quadwell {

/// The current player's badges. Rows give most of them; the rest come from replays, which are read
/// in the background, each once, and remembered as the player's best feats.
class Achievements : public QObject {
    Q_OBJECT

public:
    Achievements(Storage &storage, GameKeeper &keeper);

    /// As far as is known. If games are still to be read, changed() follows.
    std::vector<BadgeProgress> progress();
    /// What the game that ended last has newly earned, once changed() has come.
    std::vector<BadgeProgress> earnedBy(const QUuid &game) const;
    bool busy() const { return m_job.running(); }

Q_SIGNALS:
    void changed();

private:
    void catchUp();

    Storage &m_storage;
    std::optional<Replay> m_ended; ///< Until it has been judged.
    bool m_waitsForScores = false;
    QUuid m_judged;
    std::vector<BadgeProgress> m_earned;
    Job m_job;
};

} // namespace quadwell
