#include "engine/players/bot_player.h"

#include "engine/bot/clock_duel.h"
#include "engine/movegen/view.h"

#include <QPromise>
#include <QThreadPool>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace quadwell {
namespace {

/// Of its own, because its threads' priority is lowered for good.
QThreadPool &thinkers()
{
    static QThreadPool pool;
    pool.setThreadPriority(QThread::LowPriority);
    return pool;
}

/// On Linux Qt offers only the idle class, which a busy machine would starve.
void yieldToTheWindow()
{
#ifdef Q_OS_LINUX
    constexpr int niceness = 5;
    setpriority(PRIO_PROCESS, 0, std::max(niceness, getpriority(PRIO_PROCESS, 0))); // this thread
#endif
}

} // namespace

BotPlayer::BotPlayer(GameModel &model, int seat, int level, QObject *parent)
    : BotPlayer(model, seat, botLevel(level), chooseMove, parent)
{
}

BotPlayer::BotPlayer(GameModel &model, int seat, const BotLevel &level, Mind mind, QObject *parent)
    : ComputerPlayer(model, seat, level.pace, parent)
    , m_level(level)
    , m_mind(std::move(mind))
{
    connect(&m_thought, &QFutureWatcherBase::finished, this, [this] {
        if (thinking())
            decide(m_thought.result());
    });
}

BotPlayer::~BotPlayer()
{
    m_stop.request_stop();
}

void BotPlayer::think(const Game &game, const Reach &reach)
{
    std::exchange(m_stop, {}).request_stop();
    const Setup &setup = model().match().setup();
    const Random luck = luckOf(model().match(), seat());
    const auto promise = std::make_shared<QPromise<std::optional<Move>>>();
    m_thought.setFuture(promise->future());
    promise->start();
    thinkers().start([promise, reach, luck, level = m_level, mind = m_mind, view = View::of(game),
                      aim = aimOf(setup), stop = m_stop.get_token()] {
        yieldToTheWindow();
        promise->addResult(mind(level, view, aim, reachableMoves(view, reach), luck, stop));
        promise->finish();
    });
}

void BotPlayer::stopThinking()
{
    m_stop.request_stop();
}

} // namespace quadwell
