#include "tests/support/play.h"
#include "tests/support/suite.h"
#include "ui/audio/music_picker.h"

using namespace quadwell;
using music::Tune;
using Phase = music::Scene::Phase;

class MusicPickerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachKindOfGameHasItsPiece()
    {
        QVERIFY(sceneOf(nullptr, true) == music::Scene{Tune::Menu});
        QVERIFY(scene().tune == Tune::Menu);
        for (const auto &[mode, tune] : {std::pair{"marathon", Tune::Driving},
                                         {"sprint", Tune::Driving},
                                         {"basic", Tune::Driving},
                                         {"zen", Tune::Calm},
                                         {"practice", Tune::Calm},
                                         {"classic", Tune::Classic},
                                         {"versus", Tune::Versus},
                                         {"two-player", Tune::Versus}}) {
            m_model.start(test::setupOf(mode));
            QVERIFY2(scene().tune == tune && scene().startsMusic(), mode);
        }
        m_model.watch(Match(), {});
        QVERIFY(!scene().tune);
    }

    void layersJoinAsTheLevelRises()
    {
        QList<int> layers;
        for (const int level : {1, 2, 3, 6, 9, 20}) {
            Setup setup = test::setupOf("marathon");
            setup.rules.startLevel = level;
            m_model.start(setup);
            layers << scene().layers;
        }
        QCOMPARE(layers, (QList{1, 1, 2, 3, 4, 4}));
    }

    void theEndingSaysWhoWon()
    {
        const auto afterResigning = [this](const char *mode, int seat) {
            m_model.start(test::setupOf(mode));
            m_model.resign(seat);
            return scene().phase;
        };
        QVERIFY(afterResigning("marathon", 0) == Phase::Lost);
        QVERIFY(afterResigning("versus", 0) == Phase::Lost);
        QVERIFY(afterResigning("versus", 1) == Phase::Won);
        QVERIFY(afterResigning("two-player", 0) == Phase::Won);
        QVERIFY(afterResigning("practice", 0) == Phase::Playing);
        m_model.start(test::setupOf("marathon"));
        m_model.pause();
        QVERIFY(scene().phase == Phase::Paused);
    }

    void aHighStackAndTheLastSecondsAreDanger()
    {
        Setup setup = test::setupOf("time-attack");
        m_model.start(setup);
        QVERIFY(!scene().danger);
        QVERIFY(sceneOf(&m_model, true).danger);
        setup.rules.goal.timeLimit = 10'000;
        m_model.start(setup);
        QVERIFY(scene().danger);
    }

private:
    music::Scene scene() const { return sceneOf(&m_model, false); }

    GameModel m_model{[] { return Millis{0}; }};
};

QUADWELL_SUITE(MusicPickerTest)
#include "music_picker_test.moc"
