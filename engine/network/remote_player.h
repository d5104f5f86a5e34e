#pragma once

#include "engine/model/game_model.h"
#include "engine/network/pacing.h"
#include "engine/network/room.h"
#include "engine/network/shared_match.h"

namespace quadwell::network {

/// The other computer's player, for one match. The model runs the first seat with no wait; this
/// sends its log, brings in the other seat and the garbage, pauses and resumes the model, and
/// concludes it. The model and the room must outlive it.
class RemotePlayer : public QObject {
    Q_OBJECT

public:
    enum class Ending : std::uint8_t { Played, Resigned, Disconnected };

    /// Starts the room's fixture in the model.
    RemotePlayer(GameModel &model, Room &room);

    /// False if the player has no pause left.
    bool hold(Hold hold);
    /// Resigns, and concludes without waiting for the other side's last keys.
    void walkOut();

    const Room &room() const { return m_room; }
    const Pacing &pacing() const { return m_pacing; }
    /// Set before the model is concluded.
    std::optional<Ending> ending() const { return m_ending; }

Q_SIGNALS:
    /// The pacing may have changed, while the game stands still or as it starts again.
    void paced();
    /// hold(Hold::Paused) was called with no pause time left.
    void pauseRefused();

private:
    void tick();
    bool exchangeLogs();
    bool sendOwnLog();
    void pace(Millis elapsed);
    void conclude();
    /// After resigning, as if the other side had pressed nothing more.
    void concludeAlone();
    void concludeAfterDisconnect();
    void breakOff(Trouble::Kind why);

    GameModel &m_model;
    Room &m_room;
    SharedMatch m_shared;
    Pacing m_pacing;
    Playout m_playout;
    std::size_t m_inputsSent = 0;
    Hold m_holdSent = Hold::None;
    Millis m_lastTick;
    Millis m_sinceClosing = 0;
    bool m_ticking = false;
    std::optional<Ending> m_ending;
};

} // namespace quadwell::network
