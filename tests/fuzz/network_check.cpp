#include "engine/formats/replay.h"
#include "tests/fuzz/checks.h"
#include "tests/support/raw_guest.h"

namespace quadwell::test {

using namespace network;

namespace {

bool checkLines(const QByteArray &bytes)
{
    bool whole = true;
    for (const QByteArray &line : bytes.trimmed().split('\n')) {
        const std::optional<Message> message = decode(line);
        whole &= message.has_value();
        require(!message || decode(encode(*message)) == message, "a message changes on its way");
    }
    return whole;
}

} // namespace

bool checkNetwork(const QByteArray &bytes)
{
    Millis now = 0;
    const Clock clock = [&now] { return now; };
    FakeNetwork network(clock);
    OtherComputer host(network, "host", clock);
    host.room.host({}, "1", {.rounds = 1}, false);
    network.computer("stranger").connectToHost({"host"})->write(bytes);
    for (int i = 0; i < 3; ++i)
        host.poll();
    require(host.room.phase() == Room::Phase::Waiting, "a stranger has disturbed the host");

    std::optional<MessageStream> guest = connectRawGuest(network.computer("guest"), host, "1");
    require(guest.has_value(), "the handshake with the correct code failed");
    if (!guest)
        return false;
    for (const QByteArray &line : bytes.split('\n')) {
        guest->sendEncoded(line + '\n');
        host.poll();
        host.getReady();
        now += 500;
    }
    now += 2 * Room::kLongestCut;
    host.poll();
    now += 2 * Room::kLongestCut;
    host.poll();
    if (host.other) {
        require(host.ended(), "the match never ends");
        const Replay replay = Replay::of(host.model.log(), host.model.match());
        require(encodeReplay(replay) && replay.verify(), "the match leaves no sound replay");
    }
    return checkLines(bytes);
}

} // namespace quadwell::test
