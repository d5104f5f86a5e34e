// storage_player FOLDER SPEED
// Plays game after game with the real model and storage until it is killed, resuming what it finds,
// on a clock that runs SPEED times as fast. It prints "ended ID SCORE" at the moment when the
// window would show the results, "resumed TIME", "at TIME" as it plays, and "notice TEXT".

#include "engine/session/game_session.h"

#include <QCoreApplication>
#include <QRandomGenerator>

#include <cstdio>

using namespace quadwell;

namespace {

void say(const QString &line)
{
    std::puts(qPrintable(line));
    std::fflush(stdout);
}

void playOn(GameSession &session, GameKeeper &keeper)
{
    GameModel &model = session.model();
    QRandomGenerator &random = *QRandomGenerator::global();
    if (model.inProgress()) {
        model.resume();
        const Button button = kKeyButtons[random.bounded(int(kKeyButtons.size()))];
        model.setButton(0, button, !model.match().held(0).has(button));
        say(QString("at %1").arg(model.match().time()));
    } else if (const QList<SuspendedGame> games = keeper.suspendedGames(); !games.isEmpty()) {
        keeper.takeSuspended(games.front().id, [&session](const PlayedGame &game) {
            session.continueSuspended(game);
            say(QString("resumed %1").arg(game.match.time()));
        });
    } else {
        session.start({});
    }
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QString folder = QCoreApplication::arguments().value(1);
    const int speed = QCoreApplication::arguments().value(2).toInt();
    if (folder.isEmpty() || speed < 1)
        return 2;

    Storage storage({folder + "/config", folder + "/data"});
    GameKeeper keeper(storage);
    GameSession session(storage, keeper,
                        [speed, clock = steadyClock()] { return clock() * speed; });
    QObject::connect(&storage, &Storage::notice,
                     [](const QString &text) { say("notice " + text); });
    QObject::connect(&session, &GameSession::finished, [&] {
        const Replay &game = session.result()->replay;
        say(QString("ended %1 %2").arg(game.id.toString()).arg(game.outcome.score));
        keeper.rename(game.id, game.id.toString(QUuid::Id128));
    });

    QTimer keys;
    QObject::connect(&keys, &QTimer::timeout, [&] { playOn(session, keeper); });
    keeper.flush(); // finds the suspended game
    keys.start(100 / speed);
    return QCoreApplication::exec();
}
