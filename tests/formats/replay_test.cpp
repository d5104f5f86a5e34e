#include "engine/formats/leb128.h"
#include "engine/modes/timeline.h"
#include "tests/support/fixtures.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

class ReplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyModeRoundTrips()
    {
        for (const Mode &mode : allModes()) {
            Setup setup =
                Setup::of(mode, {.key = "custom-a-b", .name = "陡", .startLevel = 3}, ~0ULL);
            setup.startTime = -kCountdown;
            setup.seats.back().handling = {90, 0, 0, 20, false, true};
            setup.chosenStart = true;
            if (mode.opponent)
                setup.seats.back() = {Occupant::bot(5), "Ω", {}};
            Replay replay = replayOf(mashKeys(setup, 1, 30'000));
            replay.setPlayer("小明");
            replay.resumed = true;
            QCOMPARE(decodeReplay(*encodeReplay(replay)).value, replay);
            QVERIFY(replay.verify());
        }
    }

    void handicapsAndLaterRulesRoundTrip()
    {
        Setup setup = Setup::of(*findMode("two-player"), builtInDifficulties().front(), 4);
        setup.rules.goal.quads = 3;
        setup.figures = {Figure::QuadsLeft};
        setup.mustFinish = true;
        setup.seats.front().handling.cancelDas = true;
        for (const Handicap::Step step : Handicap::kSteps) {
            setup.seats.back().handicap = Handicap::of(step);
            const Replay replay = replayOf(mashKeys(setup, 1, 30'000));
            const Replay read = decodeReplay(*encodeReplay(replay)).value.value();
            QVERIFY(read == replay && read.verify());
        }
    }

    void aPositionRoundTripsWhole()
    {
        for (const char *mode : {"zen", "dig", "classic"}) {
            GameLog log = GameLog::snapshotOf(mashKeys(setupOf(mode), 2, 6000).play());
            log.setup.start->garbage.receive(3);
            log.setup.start->chain = {2, true};
            const Replay replay = replayOf(log);
            QCOMPARE(decodeReplay(*encodeReplay(replay)).value, replay);
        }
    }

    /// Run record_samples after adding a mode. A failure here means that players' files would
    /// break.
    void storedReplaysStillPlay()
    {
        for (const Mode &mode : allModes())
            QVERIFY(QFile::exists(samplePath(QString::fromUtf8(mode.id) + kReplaySuffix)));
        for (const QString &name : Home::list(samplePath(""), '*' + kReplaySuffix)) {
            const Result<Replay> replay = readReplay(samplePath(name));
            QVERIFY2(replay && replay->verify(), qPrintable(name + ' ' + replay.error));
            QVERIFY(name.startsWith(QString::fromStdString(replay->log.setup.modeId)));
            QCOMPARE(replay->player(), "Zoë 小明");
            QVERIFY(replay->outcome.pieces > 10);
            QCOMPARE(decodeReplay(*encodeReplay(*replay)).value, *replay);
        }
    }

    void everyCutAndEveryChangedByteIsRefused()
    {
        const QByteArray bytes = *encodeReplay(sample());
        for (qsizetype at = 1; at < bytes.size(); ++at) {
            QVERIFY(decodeReplay(bytes.left(at)).error.contains("cut short"));
            QByteArray altered = bytes;
            altered[at] = char(altered[at] ^ 0x10);
            const QString error = decodeReplay(altered).error;
            QVERIFY(at < 14 ? !error.isEmpty() : error.contains("altered"));
        }
        QVERIFY(decodeReplay(bytes + '\n').error.contains("altered"));
    }

    void namesTheCause()
    {
        QByteArray bytes = *encodeReplay(sample());
        QVERIFY(decodeReplay("").error.contains("empty"));
        QVERIFY(decodeReplay("\x89PNG\r\n").error.contains("not a Quadwell replay"));
        QVERIFY(decodeReplay(QByteArray(bytes).replace(8, 1, "\3")).error.contains("newer"));
        const QByteArray newerRules(1, char{kRulesVersion + 1});
        QVERIFY(decodeReplay(QByteArray(bytes).replace(9, 1, newerRules)).error.contains("newer"));
        QCOMPARE(sealReplay(bytes.mid(14).chopped(8), 2), bytes);
        const QByteArray first = readAll(samplePath("sprint.qwreplay"));
        QVERIFY(decodeReplay(sealReplay(first.mid(14), 1)).error.contains("(end)"));

        const Home home;
        const QString path = home.root.filePath("big");
        QVERIFY(readReplay(path).error.contains("cannot be read"));
        QVERIFY(readReplay(home.root.path()).error.contains("cannot be read"));
        writeAll(path, bytes);
        QVERIFY(QFile::resize(path, kLargestReplay + 1));
        QVERIFY(readReplay(path).error.contains("16 MiB"));
    }

    void refusesToWriteImpossibleValues()
    {
        const auto errorAfter = [](const std::function<void(GameLog &)> &change) {
            Replay replay = sample();
            change(replay.log);
            return encodeReplay(replay).error;
        };
        QCOMPARE(errorAfter([](GameLog &log) { log.endTime = kLongestLog; }), "");
        QVERIFY(
            errorAfter([](GameLog &log) { log.endTime = kLongestLog + 1; }).contains("48 hours"));
        QVERIFY(errorAfter([](GameLog &log) { log.endTime = 1; }).contains("(inputs)"));
        QVERIFY(errorAfter([](GameLog &log) { log.inputs[0].seat = 1; }).contains("(inputs)"));
        QVERIFY(errorAfter([](GameLog &log) { log.setup.modeId += "/"; }).contains("(mode)"));
        QVERIFY(errorAfter([](GameLog &log) {
                    log.setup.difficultyKey += "|";
                }).contains("(difficulty)"));
        QVERIFY(errorAfter([](GameLog &log) { log.setup.seats.clear(); }).contains("(seats)"));
        QVERIFY(errorAfter([](GameLog &log) {
                    log.setup.rules.startLevel = 0;
                }).contains("(start-level)"));
        QVERIFY(errorAfter([](GameLog &log) {
                    log.setup.rules.lockDelay = 1;
                }).contains("(lock-delay)"));
        QVERIFY(errorAfter([](GameLog &log) {
                    log.setup.start = Position{.piece = Piece{}};
                }).contains("(piece)"));
    }

    void whateverIsWrittenCanBeRead()
    {
        int written = 0;
        constexpr int rounds = 600;
        for (int seed = 0; seed < rounds; ++seed) {
            const Replay replay = anyReplay(seed);
            const Result<QByteArray> bytes = encodeReplay(replay);
            QVERIFY(bytes || !bytes.error.isEmpty());
            if (!bytes)
                continue;
            ++written;
            const Result<Replay> read = decodeReplay(*bytes);
            QVERIFY2(read.value == replay, qPrintable(QString::number(seed) + ' ' + read.error));
        }
        QVERIFY2(written > rounds / 4 && written < rounds, QByteArray::number(written));
    }

    void aQueueCannotOutgrowAReplay()
    {
        GameLog log{setupOf("practice")};
        log.setup.start = positionOf({}, "T");
        for (int paste = 0; paste < 3; ++paste)
            log.setup.start->queue.prepend(std::vector(4000, PieceType::S));
        const Result<QByteArray> bytes = encodeReplay(replayOf(log));
        QVERIFY2(bytes, qPrintable(bytes.error));
        QCOMPARE(decodeReplay(*bytes)->log.setup.start->queue.upcoming.size(), kLongestQueue);
    }

    void aLaterVersionMayAddFields()
    {
        const Replay replay = sample();
        const auto with = [&](QByteArray text, QByteArray addition) {
            text.replace('\'', '"');
            addition.replace('\'', '"');
            const QByteArray bytes = *encodeReplay(replay);
            QByteArrayView body = QByteArrayView(bytes).sliced(14).chopped(8);
            const auto size = qsizetype(takeLeb128(body).value());
            const QByteArray header = body.first(size).toByteArray().replace(text, text + addition);
            QByteArray changed;
            appendLeb128(changed, header.size());
            return header.size() > size
                       ? sealReplay(changed + header + body.sliced(size).toByteArray(), 2)
                       : "";
        };
        QCOMPARE(decodeReplay(with("'resumed':false,", "'fps':60,")).value, replay);
        QCOMPARE(decodeReplay(with("'result':{", "'apm':7,")).value, replay);
        // What would change the game is not passed over.
        QVERIFY(isNewerReplay(with("'rules':{", "'wind':3,")));
        QVERIFY(isNewerReplay(with("'rotation':'srs", "-x")));
        QVERIFY(decodeReplay(with("'rounds':", "-")).error.contains("(rounds)"));
    }

    void aGameOfAnUnknownModeStillPlays()
    {
        GameLog log = mashKeys(setupOf("dig"), 1, 5000);
        log.setup.modeId = "from-a-later-version";
        QVERIFY(decodeReplay(*encodeReplay(replayOf(log)))->verify());
    }

    void verifyCatchesAFalseResult()
    {
        Replay boasting = sample();
        ++boasting.outcome.score;
        QVERIFY(!boasting.verify());
        // The same figures on another board.
        Replay mirrored = sample();
        mirrored.log.inputs.front().what = KeyChange{Button::Right};
        QCOMPARE(Outcome::of(mirrored.log.play()).score, mirrored.outcome.score);
        QVERIFY(!mirrored.verify());
    }

    void hoursWithAStepEveryMillisecondVerifyAndSeek()
    {
        constexpr Millis duration = 12'100'000;
        GameLog log{setupOf("practice"), {{.what = KeyChange{Button::Left}}}, duration};
        log.setup.seats.front().handling = {.arr = 1};
        log.inputs.push_back({.time = duration / 2, .what = KeyChange{Button::HardDrop}});
        const Timeline timeline(log);
        QCOMPARE(Replay::of(log, timeline.playbackAt(duration).match()).verify().error, "");
        QCOMPARE(timeline.playbackAt(duration / 2 - 1).match().game().tally().pieces, 0);
        QCOMPARE(timeline.playbackAt(duration / 2).match().game().tally().pieces, 1);
    }

    void dropPointsCountOnlyForAGuidedSeat()
    {
        GameLog log{setupOf("marathon"), {{.time = 5, .what = DropPoints{40}}}, 10};
        QCOMPARE(log.play().game().tally().score, 0);
        log.setup.seats.front().handling.guided = true;
        QCOMPARE(decodeReplay(*encodeReplay(replayOf(log)))->verify()->game().tally().score, 40);
    }

private:
    static Replay replayOf(const GameLog &log) { return Replay::of(log, log.play()); }

    /// Values on both sides of every limit.
    static Replay anyReplay(int seed)
    {
        Random random{std::uint64_t(seed)};
        const auto near = [&](int limit) {
            return random.below(12) == 0 ? limit + random.below(3) - 1
                                         : random.below(std::min(limit, 50));
        };
        Replay replay = replayOf(
            mashKeys(Setup::of(allModes()[random.below(int(allModes().size()))], {}, random.next()),
                     seed, 1500));
        Setup &setup = replay.log.setup;
        setup.start = replay.log.play().game().position();
        setup.start->queue.upcoming.resize(near(kLongestQueue));
        setup.start->garbage.waiting.resize(near(kMostWaitingAttacks),
                                            {near(10'000), near(kColumns)});
        setup.start->chain.clearsInARow = near(10'000);
        setup.start->tally.keys = near(1'000'000'000);
        setup.rules.attack.perfectClear = near(40);
        setup.rules.previews = near(kMaxPreviews);
        setup.rules.timing.dasCut = Timing::DasCut(random.below(2));
        setup.tradesGarbage = random.below(2) == 0;
        setup.seats.back().occupant = random.below(2) == 0
                                          ? Occupant::bot(1 + near(kBotLevels))
                                          : Occupant{Occupant::Kind(random.below(4))};
        setup.seats.back().handling.das = near(Handling::kMaxDas);
        const Millis end = replay.log.endTime;
        replay.log.inputs.push_back(
            {end, std::uint8_t(near(1)), Garbage::Attack{1 + near(10'000), near(kColumns)}});
        replay.log.inputs.push_back(
            {end + near(1), 0,
             Placement{{kPieceTypes[random.below(7)], kOrientations[random.below(4)],
                        near(kColumns), near(kRows)},
                       Spin(random.below(3))}});
        return replay;
    }

    static Replay sample()
    {
        return replayOf(
            {setupOf("sprint"),
             {{10, 0, KeyChange{Button::Left, true}}, {20, 0, KeyChange{Button::HardDrop, true}}},
             50});
    }
};

QUADWELL_SUITE(ReplayTest)
#include "replay_test.moc"
