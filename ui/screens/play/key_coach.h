#pragma once

#include "engine/session/game_session.h"
#include "ui/board/board_view.h"
#include "ui/shell/key_caps.h"

#include <bitset>

namespace quadwell {

/// Shows a newcomer's keys beside the well, and fades each one as it is learnt.
class KeyCoach : public QObject {
    Q_OBJECT

public:
    /// Whoever has ended this many games gets no hints.
    static constexpr int kGamesToKnowTheKeys = 5;
    /// A key is learnt once it has been used on this many pieces.
    static constexpr int kUsesToLearn = 6;

    KeyCoach(Services &services, GameSession &session, BoardView &board);

    void show();
    /// Stores what has been learnt. The end of a game does so too.
    void save();

private:
    enum Skill : std::uint8_t { Move, Turn, SoftDrop, HardDrop, Hold, kSkills };

    static Setting<int> settingOf(int skill);
    void start();
    void showProgress();
    void note(const Event &event);

    Services &m_services;
    GameModel &m_model;
    BoardView &m_board;
    KeyCaps m_caps;
    QString m_pupil; ///< A player's id; empty if nobody needs hints.
    /// Kept, because naming a key asks the display server, and a move must not wait for that.
    std::array<QStringList, kSkills> m_keys;
    std::array<int, kSkills> m_uses{};
    std::bitset<kSkills> m_usedOnThisPiece;
};

} // namespace quadwell
