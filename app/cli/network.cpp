#include "app/cli/commands.h"
#include "engine/network/endpoints.h"
#include "engine/network/remote_player.h"
#include "engine/network/system_sockets.h"
#include "engine/players/bot_player.h"
#include "engine/storage/replay_file.h"

#include <QEventLoop>
#include <QJsonArray>

#include <atomic>
#include <csignal>

namespace quadwell::cli {
namespace {

using namespace network;

/// For the other side to confirm the end of the match.
constexpr int kLongestGoodbye = int(Room::kLongestCut);

/// Set by SIGINT or SIGTERM. On Windows the handler runs on another thread.
std::atomic<bool> isQuitRequested = false;

void installQuitHandlers()
{
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int) { isQuitRequested = true; });
}

QList<QCommandLineOption> withSharedOptions(const QList<QCommandLineOption> &own)
{
    return own
           + QList<QCommandLineOption>{
               {"code", "The code that lets the guest in.", "C"},
               {"bot", QString("The level that plays, from 1 to %1.").arg(kBotLevels), "L"},
               {"save", "Write the match as a replay, the host in the first seat.", "REPLAY"}};
}

int botLevelOf(const Arguments &arguments)
{
    if (!arguments.has("bot"))
        failUsage("--bot is missing: name the level that plays");
    return int(arguments.number("bot", 1, kBotLevels));
}

QString codeOf(const Arguments &arguments)
{
    const QString code = arguments.text("code");
    if (normalizeCode(code).isEmpty() || code.size() > kMaxCodeLength)
        failUsage(QString("--code needs 1 to %1 letters or digits").arg(kMaxCodeLength));
    return code;
}

SocketFactory &sockets()
{
    const Result<SocketFactory *> loaded = systemSockets();
    if (!loaded)
        failData(loaded.error);
    return **loaded;
}

Identity identityOf(int level)
{
    return {"Bot " + std::to_string(level)};
}

void failIfTroubled(const Room &room)
{
    if (const std::optional<Trouble> &trouble = room.trouble())
        failData(trouble->explanation());
}

/// Runs the room until `done`, or until it closes.
void runUntil(Room &room, const std::function<bool()> &done)
{
    QEventLoop loop;
    const auto over = [&] { return done() || room.phase() == Room::Phase::Closed; };
    QObject::connect(&room, &Room::polled, &loop, [&] {
        if (over())
            loop.quit();
    });
    if (!over())
        loop.exec();
}

/// The same bytes on both computers.
Replay replayOf(const Room &room, GameLog log)
{
    if (!room.hosting())
        log.swapSeats();
    for (Seat &seat : log.setup.seats)
        seat.occupant = {Occupant::Kind::Remote};
    Replay replay = Replay::of(log, log.play());
    replay.id = room.fixture().id;
    replay.date = room.fixture().date;
    return replay;
}

const char *nameOf(RemotePlayer::Ending ending)
{
    return std::array{"played", "resigned", "disconnected"}[indexOf(ending)];
}

int playOneMatch(Room &room, int level, const Arguments &arguments)
{
    GameModel model;
    const BotPlayer bot(model, 0, level);
    std::unique_ptr<RemotePlayer> other;
    QObject::connect(&room, &Room::matchBegan, &model,
                     [&] { other = std::make_unique<RemotePlayer>(model, room); });
    runUntil(room, [&] {
        if (isQuitRequested && other)
            model.resign(0);
        else if (isQuitRequested)
            room.close();
        else if (!other)
            room.setReady(true, ComputerPlayer::kHandling);
        return other && other->ending();
    });
    if (!other) {
        failIfTroubled(room);
        failData("interrupted before the match began");
    }
    const Millis deadline = model.clock()() + kLongestGoodbye;
    runUntil(room,
             [&] { return room.confirmed() || isQuitRequested || model.clock()() > deadline; });

    const RemotePlayer::Ending ending =
        other->ending().value_or(RemotePlayer::Ending::Disconnected);
    if (const std::optional<Trouble> &trouble = room.trouble();
        trouble && ending == RemotePlayer::Ending::Disconnected)
        printError(trouble->explanation());
    room.close();
    const int hostSeat = room.hosting() ? 0 : 1;
    printJson({{"wins", QJsonArray{model.match().wins(hostSeat), model.match().wins(1 - hostSeat)}},
               {"ended", nameOf(ending)}});
    if (arguments.has("save")) {
        const QString path = arguments.text("save");
        if (const QString error = writeReplay(path, replayOf(room, model.log())); !error.isEmpty())
            failData(error);
    }
    return kDone;
}

} // namespace

int hostCommand(Arguments &arguments)
{
    arguments.parse(
        0, 0,
        withSharedOptions(
            {{"bind", "Listen on this address only.", "ADDRESS"},
             {"port", "The port; 0 picks a free one.", "N", QString::number(kUsualPort)},
             {"rounds", "The rounds that win the match.", "N",
              QString::number(MatchSettings().rounds)},
             {"announce", "Appear in the lists of the computers nearby."},
             {"allow-non-local", "Also accept a guest from outside the local network."}}));
    const int level = botLevelOf(arguments);
    const QString code = arguments.has("code") ? codeOf(arguments) : QString();
    const Endpoint endpoint{arguments.text("bind"), quint16(arguments.number("port", 0, 65535))};
    const MatchSettings terms{.rounds = int(arguments.number("rounds", 1, kMostRounds))};
    Room room(sockets(), steadyClock(), identityOf(level));
    installQuitHandlers();
    QString printedCode;
    QObject::connect(&room, &Room::changed, &room, [&] {
        if (room.phase() == Room::Phase::Waiting
            && std::exchange(printedCode, room.code()) != room.code())
            printJson({{"port", room.listener()->port()}, {"code", room.code()}});
    });
    room.setAllowsNonLocalPeers(arguments.has("allow-non-local"));
    room.host(endpoint, code, terms, arguments.has("announce"));
    failIfTroubled(room);
    return playOneMatch(room, level, arguments);
}

int joinCommand(Arguments &arguments)
{
    const QString address = arguments.parse(1, 1, withSharedOptions({})).first();
    const std::optional<Endpoint> endpoint = parseEndpoint(address);
    if (!endpoint)
        failUsage(QString("\"%1\" is no address; write HOST:PORT").arg(address));
    const int level = botLevelOf(arguments);
    const QString code = codeOf(arguments);
    Room room(sockets(), steadyClock(), identityOf(level));
    installQuitHandlers();
    room.join(*endpoint, code);
    return playOneMatch(room, level, arguments);
}

} // namespace quadwell::cli
