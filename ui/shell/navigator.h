#pragma once

#include "engine/session/game_request.h"

#include <QString>
#include <QUuid>

#include <memory>
#include <optional>

namespace quadwell {

struct Drill;
struct GameLog;
struct Replay;
class Task;
namespace network {
class Room;
} // namespace network

enum class PageId : std::uint8_t {
    Modes,
    Ladder,
    Training,
    Scores,
    Games,
    Statistics,
    Badges,
    Habits,
    Help,
    Preferences,
    Difficulties,
    Players,
    Daily,
    Editor, ///< Of the draft in the settings.
    Openers,
    Host,
    Join,
};

/// Where a screen or a menu can send the player. Screens know this, and not each other.
class Navigator {
public:
    virtual ~Navigator() = default;

    virtual void back() = 0;
    /// Over whatever is showing; a game waits beneath, paused.
    virtual void open(PageId page) = 0;
    /// These two ask first if a game is in progress.
    virtual void play(const GameRequest &request) = 0;
    virtual void restart() = 0;
    /// Plays over whatever is showing, and keeps nothing.
    virtual void tryOut(const Setup &setup) = 0;
    /// The match that has just begun in the room, over the lobby.
    virtual void playRemote(std::shared_ptr<network::Room> room) = 0;
    /// Loads one of GameKeeper::suspendedGames() in the background, and then shows it.
    virtual void continueGame(const QUuid &id) = 0;
    /// These keep a game in progress for Continue.
    virtual void watch(const Replay &replay) = 0;
    /// Or imports a .ttrm or a .ttr.
    virtual void openReplay(const QString &path) = 0;
    /// Without a placement, it opens on the first finding.
    virtual void review(const GameLog &log, int seat = 0, std::optional<int> placement = {}) = 0;
    /// By the rule set of the game that the position is from.
    virtual void practise(const Position &position, const Setup &from = {}) = 0;
    virtual void train(std::shared_ptr<Task> task) = 0;
    virtual void drill(const Drill &drill) = 0;
    virtual void tutorial() = 0;
    /// In a banner that never takes the focus or stops play.
    virtual void notify(const QString &message) = 0;
};

} // namespace quadwell
