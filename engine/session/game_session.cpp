#include "engine/session/game_session.h"

#include "engine/network/remote_player.h"
#include "engine/players/bot_player.h"
#include "engine/players/outside_bot.h"
#include "engine/session/daily_expiry.h"
#include "engine/storage/game_settings.h"
#include "engine/storage/player_settings.h"
#include "engine/storage/season.h"
#include "engine/training/book_mind.h"
#include "engine/training/finesse_counts.h"

namespace quadwell {

namespace {

using State = GameModel::State;

/// The whole log, which badges and the review need. A snapshot replaces a log that exceeds the
/// replay limits, and that of an editable board in progress.
Replay replayOf(const GameModel &model)
{
    const Match &match = model.match();
    const GameLog &log = model.log();
    const bool fits =
        log.endTime - log.setup.startTime <= kLongestLog && log.inputs.size() <= kMostInputs;
    const bool wantsPast = match.over() || !log.setup.editable;
    if ((fits && wantsPast) || match.seats() > 1)
        return Replay::of(log, match);
    GameLog snapshot = GameLog::snapshotOf(match);
    if (match.over())
        snapshot.inputs.push_back({.time = snapshot.endTime, .what = KeyChange{Button::Resign}});
    return Replay::of(snapshot, snapshot.play());
}

} // namespace

GameSession::GameSession(Storage &storage, GameKeeper &keeper, Clock clock, WallClock wallClock)
    : m_storage(storage)
    , m_keeper(keeper)
    , m_wallClock(std::move(wallClock))
    , m_model(std::move(clock))
{
    m_autosaveTimer.setInterval(kAutosaveInterval);
    connect(&m_autosaveTimer, &QTimer::timeout, this, [this] {
        if (!m_keeper.saving()) // a slow disk must not pile them up
            autosave();
    });
    m_countTimer.setSingleShot(true);
    m_countTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_countTimer, &QTimer::timeout, this, &GameSession::countDown);
    m_nameTimer.setInterval(kNameDelay);
    connect(&m_nameTimer, &QTimer::timeout, this, &GameSession::commitName);
    // Before anyone else can connect, so that an ending is recorded before it is shown.
    connect(&m_model, &GameModel::stateChanged, this, &GameSession::follow);
    connect(&m_model, &GameModel::happened, this, &GameSession::note);
    connect(&m_model, &GameModel::matchReplaced, this, [this] { m_touched = true; });
}

GameSession::~GameSession()
{
    // Whoever listens may be half destroyed by now.
    blockSignals(true);
    m_model.disconnect();
    m_model.catchUp();
    if (m_remote)
        m_remote->walkOut();
    follow(m_model.state());
    leave();
    qDeleteAll(findChildren<ComputerPlayer *>()); // before the model that they use
}

void GameSession::start(const GameRequest &request)
{
    leave();
    m_request = request;
    m_resumed = false;
    m_continuedPastDaily = false;
    m_locks.clear();
    m_result.reset();
    m_owner = m_storage.household().current().id;
    Setup first = request.setup(m_storage.preferences());
    seatSecondPlayer(first);
    m_model.start(first);
    m_touched = false;
    if (request.kept) {
        m_id = QUuid::createUuid();
        m_keeper.begin(*m_id);
    }
    begin();
}

void GameSession::startRemote(std::shared_ptr<network::Room> room)
{
    m_room = std::move(room);
    m_owner = m_storage.household().current().id;
    m_second = tallyIdOf(*m_room);
    m_remote = std::make_unique<network::RemotePlayer>(m_model, *m_room);
    connect(m_remote.get(), &network::RemotePlayer::paced, this,
            [this] { setCount(m_remote->pacing().count()); });
    m_id = QUuid::createUuid();
    m_keeper.begin(*m_id);
    begin();
}

QString GameSession::tallyIdOf(const network::Room &room)
{
    const std::string &id = room.other().id;
    return id.empty() ? QString() : "remote_" + QString::fromStdString(id);
}

void GameSession::continueSuspended(const PlayedGame &game, Millis countdownOnRestart)
{
    leave();
    const Setup &saved = game.replay.log.setup;
    const Mode *mode = findMode(saved.modeId);
    m_request = mode != nullptr ? GameRequest::of(*mode, m_storage.preferences())
                                : GameRequest{.given = saved};
    m_request.ruleSet = findRuleSet(saved.ruleSetId);
    m_request.opponent = saved.opponent();
    m_request.countdown = countdownOnRestart;
    if (m_request.given) { // a restart is a new game, under today's rules
        m_request.given->startTime = 0;
        m_request.given->rules.timing.lateFirstLevelUp = false;
    }
    m_owner = SuspendedGame::fromReplay(game.replay).owner;
    m_second = game.replay.secondOwner;
    if (m_second != Household::kGuest && !secondPlayer())
        m_second.clear(); // a removed player has no tally
    m_resumed = true;
    m_continuedPastDaily = isPastDaily(saved, m_wallClock().date());
    m_locks = game.locks;
    m_result.reset();
    m_model.restore(game.replay.log, game.match);
    m_id = game.replay.id;
    begin();
}

void GameSession::restart()
{
    if (m_room) {
        if (m_room->terms() == m_room->fixture().terms) // others are agreed in the lobby
            m_room->setReady(true, seatHandling(m_storage.preferences(), 0));
        return;
    }
    exit(planExit(ExitReason::QuickRestart).actions.front());
    if (m_followsCountdown)
        m_request.countdown = RestartPace::of(m_storage.preferences()).countdown;
    if (setup().modeId == kDailyModeId)
        m_request.given = dailyOn(m_wallClock().date()).setup();
    start(GameRequest(m_request));
}

void GameSession::pause()
{
    if (!m_remote) {
        setCount(0);
        m_model.pause();
    } else if (m_model.inProgress() && !m_remote->hold(network::Hold::Paused)) {
        Q_EMIT notice(tr("You have used up your pauses for this match."));
    }
}

void GameSession::resume()
{
    if (m_remote) {
        m_remote->hold(network::Hold::None);
        return;
    }
    if (m_model.state() != State::Paused || m_count > 0)
        return;
    const bool falling = setup().rules.gravity && m_model.match().game().time() >= 0;
    if (!falling || m_request.countdown == 0) {
        m_model.resume();
        return;
    }
    const Millis length = std::min(m_request.countdown, kResumeBeats * kResumeBeat);
    m_resumeAt = m_model.clock()() + length;
    showCountFor(length);
}

void GameSession::countDown()
{
    if (m_count == 0)
        return;
    const Millis left = m_resumeAt - m_model.clock()();
    if (left > 0)
        showCountFor(left);
    else if (-left > GameModel::kLongestStall) // the computer slept, and nobody is ready
        setCount(0);
    else
        m_model.resume();
}

void GameSession::showCountFor(Millis left)
{
    const Millis beatsAfterThis = (left - 1) / kResumeBeat;
    m_countTimer.start(int(left - beatsAfterThis * kResumeBeat));
    setCount(int(beatsAfterThis) + 1);
}

void GameSession::setCount(int count)
{
    if (count == 0)
        m_countTimer.stop();
    if (std::exchange(m_count, count) != count)
        Q_EMIT countChanged(count);
}

void GameSession::togglePause()
{
    if (m_remote ? m_remote->pacing().hold(0) != network::Hold::None
                 : m_model.state() == State::Paused && m_count == 0)
        resume();
    else
        pause();
}

void GameSession::loseFocus()
{
    if (m_remote && m_remote->pacing().hold(0) == network::Hold::None)
        m_remote->hold(network::Hold::Away);
    else if (!m_remote && setup().rules.gravity)
        pause();
}

/// Ending is resigning, and of two people nobody knows who asked.
bool GameSession::canEnd() const
{
    return m_model.inProgress() && m_request.kept && !setup().editable
           && setup().opponent() != Occupant::person();
}

void GameSession::end()
{
    if (canEnd())
        m_model.resign(0);
}

ProgressKind GameSession::progressKind() const
{
    if (!atStake())
        return ProgressKind::None;
    if (m_remote)
        return ProgressKind::NetworkMatch;
    if (setup().editable)
        return ProgressKind::EditableBoard;
    const std::optional<Occupant> opponent = setup().opponent();
    const bool isRetryable =
        !setup().rules.neverLost && (!opponent || opponent->kind == Occupant::Kind::Bot);
    const bool isAttempt = !m_resumed && (isRetryable || m_model.log().inputs.empty());
    return isAttempt ? ProgressKind::Attempt : ProgressKind::LocalGame;
}

ExitPlan GameSession::planExit(ExitReason reason) const
{
    return quadwell::planExit(progressKind(), reason);
}

void GameSession::exit(ExitAction action)
{
    if (action == ExitAction::Suspend)
        suspend();
    else if (action != ExitAction::None)
        abandon();
}

void GameSession::leave()
{
    exit(planExit(ExitReason::Terminate).actions.front());
}

void GameSession::suspend()
{
    m_model.pause(); // which may end the game
    if (!atStake())
        return;
    const Replay replay = capture();
    close();
    m_keeper.setAside(replay);
}

void GameSession::abandon()
{
    if (m_remote)
        m_remote->walkOut();
    if (const std::optional<QUuid> id = close())
        m_keeper.discard(*id);
}

bool GameSession::atStake() const
{
    return m_id && m_model.inProgress() && (m_touched || !setup().editable);
}

void GameSession::autosave()
{
    if (m_id)
        m_model.catchUp(); // which may end the game
    if (!atStake() || m_remote)
        return;
    m_keeper.autosave(capture());
    const auto stepCount = int(m_model.log().inputs.size() / kInputsPerAutosaveStep);
    if (const int interval = kAutosaveInterval * (1 + stepCount);
        interval != m_autosaveTimer.interval())
        m_autosaveTimer.setInterval(interval);
}

void GameSession::saveNow()
{
    commitName();
    autosave();
}

int GameSession::rank() const
{
    return m_result ? m_storage.leaderboard().book().rankOf(m_result->replay.id) : 0;
}

void GameSession::rename(const QString &name)
{
    if (!m_result)
        return;
    m_result->replay.setPlayer(name);
    m_nameTimer.start();
}

void GameSession::commitName()
{
    if (!m_nameTimer.isActive())
        return;
    m_nameTimer.stop();
    Household &household = m_storage.household();
    household.rename(m_owner, m_result->replay.player());
    giveResultTo(m_owner);
}

void GameSession::giveResultTo(const QString &playerId)
{
    const std::optional<Player> player = m_storage.household().find(playerId);
    if (!m_result || !player)
        return;
    m_nameTimer.stop();
    m_result->replay.owner = playerId;
    m_result->replay.setPlayer(player->name);
    m_storage.household().giveGame(m_result->replay.id, playerId);
    m_keeper.rename(m_result->replay.id, player->name);
}

std::optional<Player> GameSession::secondPlayer() const
{
    return m_storage.household().find(m_second);
}

std::array<int, 2> GameSession::tally() const
{
    const Household &household = m_storage.household();
    return {household.wins(m_owner, m_second), household.wins(m_second, m_owner)};
}

void GameSession::begin()
{
    // The ladder may move the player's choice on, but Play Again is a rematch.
    if (const std::optional<Occupant> opponent = setup().opponent(); opponent && opponent->rung > 0)
        m_request.opponent = opponent;
    seatComputers();
    autosave();
    follow(m_model.state());
    Q_EMIT started();
}

void GameSession::seatSecondPlayer(Setup &setup)
{
    m_second = Household::kGuest;
    if (setup.opponent() != Occupant::person())
        return;
    const Preferences &preferences = m_storage.preferences();
    if (const auto player = m_storage.household().find(m_storage.household().secondPlayer())) {
        m_second = player->id;
        setup.seats.back().name = player->name.toStdString();
        setup.seats.back().handling = handlingOf(preferences, player->id);
    }
    if (const int step = preferences.get(settings::kHandicap); step != 0)
        setup.seats[step > 0 ? 1 : 0].handicap = Handicap::of(Handicap::kSteps[std::abs(step)]);
}

void GameSession::seatComputers()
{
    for (int seat = 0; seat < std::ssize(setup().seats); ++seat) {
        const Occupant &occupant = setup().seats[seat].occupant;
        if (occupant.botLevel) {
            m_computers << new BotPlayer(m_model, seat, botLevelOf(occupant), chooseWithBook, this);
        } else if (occupant.kind == Occupant::Kind::Program) {
            auto *bot = new OutsideBot(m_model, seat,
                                       m_storage.preferences().get(settings::kOutsideBot), this);
            connect(bot, &OutsideBot::forfeited, this, &GameSession::notice);
            connect(bot, &OutsideBot::couldNotPlay, this, [this](const QString &reason) {
                exit(m_resumed ? ExitAction::Suspend : ExitAction::Discard);
                Q_EMIT calledOff(m_resumed ? reason + '\n' + tr("Your match is still saved.")
                                           : reason);
            });
            m_computers << bot;
        }
    }
}

/// One may be in the middle of the move that ended the game, so it is only cut off from the model.
void GameSession::dismissComputers()
{
    for (const QPointer<ComputerPlayer> &computer : std::exchange(m_computers, {})) {
        computer->standDown();
        computer->deleteLater();
    }
}

void GameSession::note(const Event &event)
{
    const auto *lock = event.as<Event::Locked>();
    if (lock == nullptr || event.seat != 0)
        return;
    m_touched = true;
    const Game &game = m_model.match().game();
    m_locks.push_back({event.time, game.stackHeight(), game.tally().lines, lock->clear,
                       game.tally().digRowsCleared});
    if (lock->finesseFaults > 0 && m_id && !setup().editable)
        m_finesseMisses.push_back(lock->piece);
}

void GameSession::follow(State state)
{
    setCount(0);
    if (state == State::Running && m_id && !m_remote) {
        m_autosaveTimer.start();
        return;
    }
    m_autosaveTimer.stop();
    if (state == State::Paused)
        autosave();
    else if (state == State::Over && !m_result)
        finish();
}

Replay GameSession::capture() const
{
    Replay replay = replayOf(m_model);
    replay.id = m_id.value_or(replay.id);
    const QDateTime now = m_wallClock();
    replay.date = QDateTime::fromSecsSinceEpoch(now.toSecsSinceEpoch()).toUTC();
    replay.expired =
        m_continuedPastDaily || isPastDaily(setup(), now.addSecs(-kDailyGracePeriodSeconds).date());
    replay.resumed = m_resumed;
    replay.owner = m_owner;
    if (setup().opponent() == Occupant::person())
        replay.secondOwner = m_second;
    return replay;
}

void GameSession::finish()
{
    // A remote match ends a little before this computer hears of it.
    std::erase_if(
        m_locks, [this](const Timeline::Lock &lock) { return lock.time > m_model.match().time(); });
    m_result = PlayedGame{capture(), m_model.match(), m_locks};
    countInTally();
    const bool worthless =
        setup().editable || (m_remote && m_model.match().time() < 0 && !m_model.match().over());
    const bool climbing = playsSuggestedRung();
    if (const std::optional<QUuid> id = close(); id && worthless)
        m_keeper.discard(*id);
    else if (id)
        m_keeper.finish(m_result->replay, ScoreRow::of(m_result->replay, m_result->match));
    if (climbing)
        chooseOpponent(m_storage.preferences(), occupantOf(season().suggested()));
    Q_EMIT finished();
}

void GameSession::countInTally()
{
    const bool people = setup().opponent() == Occupant::person() || m_remote;
    if (!people || m_second.isEmpty() || !m_model.match().over())
        return;
    const bool firstWon = m_model.match().winner() == 0;
    m_storage.household().countWin(firstWon ? m_owner : m_second, firstWon ? m_second : m_owner);
}

Season GameSession::season() const
{
    return Season::of(m_storage.household().rowsOf(m_result ? m_result->replay.owner : m_owner));
}

bool GameSession::playsSuggestedRung() const
{
    const Occupant &opponent = setup().seats.back().occupant;
    return opponent.rung > 0 && opponent == chosenOpponent(m_storage.preferences())
           && opponent.rung == season().suggested();
}

std::optional<QUuid> GameSession::close()
{
    commitName();
    const std::optional<QUuid> id = std::exchange(m_id, std::nullopt);
    if (m_model.inProgress())
        m_model.stop();
    dismissComputers();
    for (const Piece &piece : std::exchange(m_finesseMisses, {}))
        FinesseCounts(m_storage.preferences()).addMisses(piece, 1);
    return id;
}

} // namespace quadwell
