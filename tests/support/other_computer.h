#pragma once

#include "engine/bot/hands.h"
#include "engine/network/remote_player.h"
#include "tests/support/fake_network.h"

namespace quadwell::test {

/// A room and a model without a window, moved by the test. Its player taps keys, at once.
class OtherComputer {
public:
    enum class Style : std::uint8_t {
        Idle,
        Dropping, ///< Every piece where it appears.
        Playing,  ///< As a weak bot.
    };

    OtherComputer(FakeNetwork &network, const QString &address, const Clock &clock,
                  const network::Identity &identity = {});

    /// What the timers would do by now.
    void poll();
    void getReady() { room.setReady(true, Hands::kHandling); }
    bool ended() const { return other && other->ending(); }

    network::Room room;
    GameModel model;
    std::unique_ptr<network::RemotePlayer> other; ///< Of the last match.
    Style style = Style::Idle;
    Millis timePerPiece = 300; ///< On the match's clock.
    Random luck;

private:
    void play();
    void tap(Button button);

    Millis m_nextPiece = 0;
};

} // namespace quadwell::test
