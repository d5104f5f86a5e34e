#include "engine/bot/duel.h"
#include "engine/formats/tbp_messages.h"
#include "engine/players/tbp_server.h"
#include "tests/players/table.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace quadwell;

namespace {

constexpr auto kSuggest = R"({"type":"suggest"})";

QJsonArray movesOf(TbpServer &server)
{
    return server.handle(kSuggest).reply.value().value("moves").toArray();
}

QByteArray startWith(const QString &key, const QJsonValue &value)
{
    QJsonObject message = tbp::startMessage(TurnGame(1).view());
    message[key] = value;
    return tbp::lineOf(message);
}

} // namespace

class TbpServerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void spellsAPositionAsTheProtocolDoes()
    {
        const View view{.board = test::boardOf({".X........", "X........."}),
                        .queue = {PieceType::T, PieceType::I},
                        .hold = PieceType::S,
                        .chain = {2, true},
                        .bag = 1U << indexOf(PieceType::Z)};
        QJsonObject message = tbp::startMessage(view);
        QString problem;
        QVERIFY(tbp::parseStart(message, problem) == view);
        const QJsonArray board = message.take("board").toArray();
        QCOMPARE(board.size(), 40);
        QCOMPARE(board[1][1], "G");
        QVERIFY(board[0][1].isNull());
        QCOMPARE(tbp::lineOf(message),
                 R"({"back_to_back":true,"combo":2,"hold":"S","queue":["T","I"],)"
                 R"("randomizer":{"bag_state":["Z"],"type":"seven_bag"},"type":"start"})");
    }

    void followsAGame()
    {
        TbpServer server;
        QCOMPARE(server.handle(R"({"type":"rules"})").reply.value().value("type"), "ready");
        TurnGame game(2);
        View known = game.view();
        server.handle(tbp::lineOf(tbp::startMessage(known)) + "\r");
        for (int piece = 0; piece < 25; ++piece) {
            const QJsonValue offer = movesOf(server).at(0);
            const Move move = tbp::parseMove(offer).value();
            QVERIFY(known.play(move));
            game.play(move);
            QCOMPARE(server.handle(tbp::lineOf({{"type", "play"}, {"move", offer}})).complaint, "");
            for (const View real = game.view(); known.queue.size() < real.queue.size();) {
                known.reveal(real.queue[known.queue.size()]);
                server.handle(tbp::lineOf(
                    {{"type", "new_piece"}, {"piece", tbp::toJson(known.queue.back())}}));
            }
        }
        QVERIFY(game.tally().lines >= 4);
        QVERIFY(server.handle(R"({"type":"quit"})").quit);
    }

    void keepsThinkingUnasked()
    {
        TbpServer server;
        server.handle(startWith("combo", 0));
        const auto nodes = [&] {
            return server.handle(kSuggest).reply.value().value("move_info")["nodes"].toInt();
        };
        QVERIFY(test::waitUntil([&] { return nodes() > 8000; }));
    }

    void waitsForItsFirstPiece()
    {
        TbpServer server;
        server.handle(startWith("queue", QJsonArray()));
        QVERIFY(movesOf(server).isEmpty());
        server.handle(R"({"type":"new_piece","piece":"L"})");
        QCOMPARE(movesOf(server).at(0)["location"]["type"], "L");
    }

    void complainsAndCarriesOn_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("not JSON") << QByteArray("{") << "JSON";
        QTest::newRow("too long") << QByteArray(tbp::kLongestLine + 1, ' ') << "1 MiB";
        QTest::newRow("board") << startWith("board", QJsonArray{1}) << "board";
        QTest::newRow("queue") << startWith("queue", QJsonArray{"Q"}) << "queue";
        QTest::newRow("hold") << startWith("hold", 3) << "hold";
        QTest::newRow("piece") << QByteArray(R"({"type":"new_piece"})") << "piece";
        const QJsonObject inTheAir = tbp::toJson(Move{spawnOf(PieceType::T)});
        QTest::newRow("move") << tbp::lineOf({{"type", "play"}, {"move", inTheAir}}) << "move";
    }

    void complainsAndCarriesOn()
    {
        QFETCH(const QByteArray, line);
        QFETCH(const QString, cause);
        TbpServer server;
        QVERIFY(server.handle(kSuggest).complaint.contains("start"));
        server.handle(startWith("extra", true));
        QCOMPARE(server.handle(R"({"type":"chat"})").complaint + server.handle(" ").complaint, "");
        QVERIFY(server.handle(line).complaint.contains(cause));
        server.handle(startWith("extra", true));
        QCOMPARE(movesOf(server).size(), 1);
    }
};

QUADWELL_SUITE(TbpServerTest)
#include "tbp_server_test.moc"
