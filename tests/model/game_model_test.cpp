#include "engine/model/game_model.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

using namespace quadwell;
using namespace quadwell::test;
using State = GameModel::State;

class GameModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_model = std::make_unique<GameModel>([this] { return m_now; });
    }

    void theTimerIsArmedForTheNextDeadline()
    {
        QVERIFY(!m_model->timer().isActive());
        m_model->start(setupOf("marathon"));
        QCOMPARE(m_model->timer().timerType(), Qt::PreciseTimer);
        QCOMPARE(m_model->timer().interval(), 1000);
        m_now += 300;
        m_model->setButton(0, Button::Left, true);
        QCOMPARE(m_model->timer().interval(), 167);
        m_model->releaseAll();
        QCOMPARE(m_model->timer().interval(), 700);
        m_model->start(setupOf("practice"));
        QVERIFY(!m_model->timer().isActive());
    }

    void theTimerDrivesGravity()
    {
        Setup setup = setupOf("marathon");
        setup.rules.startLevel = 13;
        m_model->start(setup);
        m_now += 40;
        QTRY_COMPARE(game().piece()->y, 17);
    }

    void aKeyActsInItsOwnEventAfterWhatWasDue()
    {
        m_model->start(setupOf("marathon"));
        const QSignalSpy happened(m_model.get(), &GameModel::happened);
        const QSignalSpy changed(m_model.get(), &GameModel::boardChanged);
        m_now += 1005;
        m_model->setButton(0, Button::Left, true);
        QCOMPARE(happened.size(), 2);
        QVERIFY(happened[0][0].value<Event>().is<Event::Fell>());
        QCOMPARE(happened[1][0].value<Event>().time, 1005);
        QCOMPARE(changed.size(), 1);
    }

    void theFrameRateChangesNothing()
    {
        std::vector<Match> ends;
        for (const int frame : {1, 7, 16, 560}) {
            m_model->start(setupOf("marathon"));
            m_model->setButton(0, Button::SoftDrop, true);
            wait(5600, frame);
            ends.push_back(m_model->match());
            QVERIFY(ends.front() == ends.back());
        }
        QCOMPARE_GT(game().tally().pieces, 2);
    }

    void pauseFreezesStateAndClockAndReleasesKeys()
    {
        m_model->start(setupOf("marathon"));
        m_now += 400;
        m_model->setButton(0, Button::Left, true);
        m_model->pause();
        const Match paused = m_model->match();
        QVERIFY(!m_model->timer().isActive() && paused.held(0) == ButtonSet{});
        wait(60'000);
        m_model->setButton(0, Button::HardDrop, true);
        m_model->resume();
        QVERIFY(m_model->match() == paused);
        QCOMPARE(m_model->timer().interval(), 600);
        wait(600);
        QCOMPARE(game().piece()->x, 3);
        QCOMPARE(game().piece()->y, 18);
    }

    void pausingWithBothDirectionsHeldMovesNothing()
    {
        Setup setup = setupOf("marathon");
        setup.seats.front().handling = {.arr = 0};
        for (const auto &[first, second] :
             {std::pair{Button::Left, Button::Right}, {Button::Right, Button::Left}}) {
            m_model->start(setup);
            m_model->setButton(0, first, true);
            m_model->setButton(0, second, true);
            wait(300);
            const Piece before = *game().piece();
            m_model->pause();
            QVERIFY(game().piece() == before);
        }
    }

    void aStallPausesInsteadOfCatchingUp()
    {
        m_model->start(setupOf("marathon"));
        m_now += 1000 + GameModel::kLongestStall;
        m_model->catchUp();
        QCOMPARE(m_model->state(), State::Running);
        for (const bool byKey : {false, true}) {
            m_now += 600'000;
            byKey ? m_model->setButton(0, Button::HardDrop, true) : m_model->catchUp();
            QCOMPARE(m_model->state(), State::Paused);
            QCOMPARE(game().time(), 2000);
            QCOMPARE(game().tally().pieces, 0);
            m_model->resume();
        }
    }

    void restoreGoesOnPausedWithNoKeyHeld()
    {
        m_model->start(setupOf("marathon"));
        m_model->setButton(0, Button::SoftDrop, true);
        wait(4000);
        const GameLog log = m_model->log();
        const Position position = game().position();
        init();
        m_now += 1'000'000;
        m_model->restore(log, log.play());
        QCOMPARE(m_model->state(), State::Paused);
        QVERIFY(game().position() == position && game().held() == ButtonSet{});
        m_model->resume();
        wait(100);
        QCOMPARE(game().time(), 4100);
    }

    void theEndIsSignalledOnceEvenToAReceiverThatCallsBack()
    {
        m_model->start(setupOf("marathon"));
        const QSignalSpy states(m_model.get(), &GameModel::stateChanged);
        int locks = 0;
        connect(m_model.get(), &GameModel::happened, this, [&](const Event &event) {
            locks += int(event.is<Event::Locked>());
            if (event.is<Event::Spawned>()) {
                m_model->setButton(0, Button::HardDrop, false);
                m_model->setButton(0, Button::HardDrop, true);
            }
        });
        m_model->setButton(0, Button::HardDrop, true);
        m_model->pause();
        m_model->resign(0);
        QCOMPARE(m_model->state(), State::Over);
        QCOMPARE(states.size(), 1);
        QCOMPARE(locks, game().tally().pieces);
        QVERIFY(!m_model->timer().isActive());
    }

    void watchingTakesNoInput()
    {
        const GameLog log = playTidily(setupOf("marathon"), 5000);
        const QSignalSpy replaced(m_model.get(), &GameModel::matchReplaced);
        Playback playback(log);
        for (Events events; playback.step(events); events.clear())
            m_model->watch(playback.match(), events);
        m_model->setButton(0, Button::HardDrop, true);
        m_model->resign(0);
        QCOMPARE(m_model->state(), State::Watching);
        QCOMPARE(replaced.size(), 1);
        QVERIFY(m_model->match() == playback.match() && !m_model->timer().isActive());
    }

    void anyCallIsSafeInAnyStateAndTheLogProvesTheGame()
    {
        Random random{11};
        for (int i = 0; i < 20'000; ++i) {
            m_now += random.below(200) == 0 ? 5000 : random.below(90);
            callAtRandom(random);
            QVERIFY(m_model->state() == State::Running || !m_model->timer().isActive());
            if (i % 20 == 0 && m_model->state() != State::Idle)
                QVERIFY(m_model->log().play() == m_model->match());
        }
    }

private:
    const Game &game() const { return m_model->match().game(); }

    void wait(int time, int frame = 100)
    {
        for (; time > 0; time -= frame) {
            m_now += frame;
            m_model->catchUp();
        }
    }

    void callAtRandom(Random &random)
    {
        const int choice = random.below(400);
        if (choice < 2) {
            Setup setup = Setup::of(allModes()[random.below(int(allModes().size()))]);
            setup.startTime = -choice * kCountdown;
            m_model->start(setup);
        } else if (choice == 2) {
            m_model->stop();
        } else if (choice == 3) {
            m_model->resign(0);
        } else if (choice == 4) {
            const GameLog saved = GameLog(m_model->log());
            m_model->restore(saved, saved.play());
        } else if (choice < 10) {
            m_model->pause();
        } else if (choice < 60) {
            m_model->resume();
        } else {
            m_model->setButton(random.below(2), kKeyButtons[choice % 8], random.below(2) == 0);
        }
    }

    Millis m_now = 123'456;
    std::unique_ptr<GameModel> m_model;
};

QUADWELL_SUITE(GameModelTest)
#include "game_model_test.moc"
