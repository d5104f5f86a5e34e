#include "engine/formats/replay.h"
#include "engine/formats/valid_values.h"
#include "engine/network/endpoints.h"
#include "engine/network/room.h"
#include "engine/network/shared_match.h"
#include "engine/storage/replay_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::network;
using namespace quadwell::test;

namespace {

template <class Kind>
std::vector<Kind> allOf(const QString &file)
{
    std::vector<Kind> found;
    for (const QByteArray &line : readAll(samplePath(file)).split('\n')) {
        const std::optional<Message> message = decode(line);
        if (const Kind *each = message ? std::get_if<Kind>(&*message) : nullptr)
            found.push_back(*each);
    }
    return found;
}

} // namespace

/// network-2 holds the decrypted messages of a real match under protocol 2, and the replay that
/// both sides saved. network-1 holds the same for protocol 1.
class MessagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void protocol2EncodingIsStable()
    {
        for (const char *file : {"network-2/host.jsonl", "network-2/guest.jsonl"}) {
            const QByteArrayList lines = readAll(samplePath(file)).trimmed().split('\n');
            QVERIFY(lines.size() > 10);
            for (const QByteArray &line : lines)
                QCOMPARE(encode(decode(line).value_or(Announcement{})), line + '\n');
        }
        QCOMPARE(allOf<Hello>("network-2/guest.jsonl").at(0).versions.protocol, kProtocolVersion);
    }

    void protocol1ReplayStillOpens()
    {
        const auto stored = readVerifiedReplay(samplePath("network-1/match.qwreplay"));
        QCOMPARE(stored.error, QString());
        QCOMPARE(stored->replay.log.play().over(), true);
    }

    void protocol1AnnouncementStillDecodes()
    {
        const QByteArray line =
            R"({"name":"Ann","port":5,"protocol":1,"room":"ab","rules":2,"type":"quadwell"})"
            "\n";
        const Announcement expected{{1, 2}, "ab", "Ann", 5};
        QCOMPARE(decode(line), Message(expected));
        QCOMPARE(encode(expected), line);
    }

    void protocol2InputsReproduceReplay()
    {
        const GameLog saved =
            readVerifiedReplay(samplePath("network-2/match.qwreplay"))->replay.log;
        QCOMPARE(saved.setup.rules, networkMode().rules);
        SharedMatch match(saved.setup, true);
        const std::array logs{allOf<InputBatch>("network-2/host.jsonl"),
                              allOf<InputBatch>("network-2/guest.jsonl")};
        for (std::array<std::size_t, 2> next{}; !match.match().over();) {
            const int behind = match.until(0) <= match.until(1) ? 0 : 1;
            Events events;
            QVERIFY(match.extend(behind, logs[behind].at(next[behind]++)));
            QVERIFY(match.settle(kNever, events));
        }
        QCOMPARE(match.log(), saved);
        QVERIFY(std::ranges::any_of(saved.inputs, [](const Input &input) { return !input.key(); }));
    }

    void theLongestProgressFitsALine()
    {
        const InputEvent deed{kLongestLog, KeyChange{Button::HardDrop}};
        const InputBatch longest{std::vector(InputBatch::kMaxEventCount, deed), kLongestLog,
                                 Hold::Paused};
        QCOMPARE(decode(encode(longest)), Message(longest));
    }

    void whatIsOutOfRangeIsNoMessage()
    {
        for (
            const char *line : {
                "",
                "[]",
                R"({"type":"score","points":9})",
                R"({"type":"ack"})",
                R"({"type":"ack","received-count":-1})",
                R"({"type":"ack","received-count":1.5})",
                R"({"type":"identity","name":"A","id":"../x"})",
                R"({"type":"settings","rule-set":"mine","rounds":1,"handicap":0})",
                R"({"type":"settings","rule-set":"league","rounds":0,"handicap":0})",
                R"({"type":"settings","rule-set":"league","rounds":1,"handicap":4})",
                R"({"type":"key-share","share":"00"})",
                R"({"type":"proof","mac":"00","received":0})",
                R"({"type":"inputs","events":[{"time":0,"action":"win"}],"until":0,"pause":"none","final":false})",
            })
            QVERIFY2(!decode(line), line);
    }

    void aNameIsOneShortLine()
    {
        const QByteArray line =
            QByteArray(R"({"type":"identity","id":"","name":"A\u0000\n\u001b*"})")
                .replace('*', QByteArray(500, 'x'));
        const QString name =
            QString::fromStdString(std::get<Identity>(decode(line).value_or(Disconnect{})).name);
        QCOMPARE(name.size(), kLongestName);
        QVERIFY(std::ranges::all_of(name, [](QChar letter) { return letter.isPrint(); }));
    }

    void addressesAreReadAsTyped()
    {
        QCOMPARE(parseEndpoint(" 192.168.1.20 "), (Endpoint{"192.168.1.20"}));
        QCOMPARE(parseEndpoint("１９２。168。1。20：５０００"), (Endpoint{"192.168.1.20", 5000}));
        QCOMPARE(parseEndpoint("Den.local:81"), (Endpoint{"den.local", 81}));
        QCOMPARE(parseEndpoint("١٠.٠.٠.٢"), (Endpoint{"10.0.0.2"}));
        QCOMPARE(parseEndpoint("::1"), (Endpoint{"::1"}));
        QCOMPARE(parseEndpoint(textOf({"::1", 5})), (Endpoint{"::1", 5}));
        for (const char *bad : {"", ":5", "a b", "a:0", "a:65536", "a:x", "me@a", "http://a"})
            QVERIFY2(!parseEndpoint(bad), bad);
    }
};

QUADWELL_SUITE(MessagesTest)
#include "messages_test.moc"
