#pragma once

#include "engine/model/clock.h"
#include "engine/model/wall_clock.h"
#include "engine/session/achievements.h"
#include "engine/storage/game_keeper.h"
#include "engine/storage/game_shelf.h"
#include "engine/training/puzzle_deck.h"
#include "ui/audio/sound_player.h"
#include "ui/input/gamepads.h"
#include "ui/look/look.h"
#include "ui/text/languages.h"

namespace quadwell {

class ReviewStore;
namespace network {
class SocketFactory;
} // namespace network

/// What all screens share, kept in step with the preferences.
class Services : public QObject {
    Q_OBJECT

public:
    explicit Services(const Folders &folders = Folders::standard(), Clock gameClock = steadyClock(),
                      WallClock localTime = systemWallClock());

    Preferences &preferences() { return storage.preferences(); }
    Household &household() { return storage.household(); }
    const ScoreBook &scores() { return storage.leaderboard().book(); }
    QDate today() const { return wallClock().date(); }
    /// An empty code follows the system. The setting is left as it is.
    void useLanguage(const QString &code);
    const QString &language() const { return m_language; }
    /// Starts sound and pads, which can wait until the window has been painted.
    void startDevices();

    const Clock clock;
    const WallClock wallClock;
    DateWatcher dateWatcher;
    Storage storage;
    GameKeeper keeper;
    PuzzleDeck puzzles;
    const std::shared_ptr<ReviewStore> reviews; ///< Shared with the jobs that use it.
    GameShelf shelf;
    Achievements achievements;
    Look look;
    SoundPlayer sound;
    Gamepads pads;
    network::SocketFactory *sockets = nullptr; ///< The real ones are loaded when first needed.
    bool countdown = true;                     ///< Before each game of this run.

Q_SIGNALS:
    void dateChanged();

private:
    Look::Options lookOptions();
    void applySound();

    Translation m_translation;
    QString m_language;
};

} // namespace quadwell
