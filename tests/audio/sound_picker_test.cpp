#include "tests/support/play.h"
#include "tests/support/suite.h"
#include "ui/audio/sound_picker.h"

using namespace quadwell;
using Cues = std::vector<Cue>;

namespace {

/// What events a second apart sound like.
Cues heard(const char *mode, const Events &events)
{
    const Match match(test::setupOf(mode));
    SoundPicker picker(match);
    Cues all;
    Millis now = 0;
    for (const Event &event : events)
        std::ranges::copy(picker.cuesFor(event, match, now += 1000), std::back_inserter(all));
    return all;
}

Match stackedTo(int height, const char *mode = "marathon")
{
    Setup setup = test::setupOf(mode);
    setup.start = test::positionOf(std::vector<std::string>(height, "X........."), "");
    return Match(setup);
}

} // namespace

class SoundPickerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachEventHasItsSound()
    {
        const Events events{{Event::Countdown{}},   {Event::Started{}}, {Event::Shifted{}},
                            {Event::Turned{}},      {Event::Held{}},    {Event::HardDropped{}},
                            {Event::Locked{}},      {Event::Locked{}},  {Event::LevelUp{}},
                            {Event::GarbageRose{}}, {Event::Lost{}},    {Event::Finished{}}};
        const Cues cues{{Sound::Countdown}, {Sound::Go},       {Sound::Move},  {Sound::Turn},
                        {Sound::Hold},      {Sound::Drop},     {Sound::Lock},  {Sound::LevelUp},
                        {Sound::Garbage},   {Sound::GameOver}, {Sound::Finish}};
        QVERIFY(heard("marathon", events) == cues);
    }

    void gravityIsSilent()
    {
        QVERIFY(
            heard("marathon", {{Event::Started{}}, {Event::Spawned{}}, {Event::Fell{}}}).empty());
    }

    void clearsStackTheirSounds()
    {
        const auto lock = [](Clear clear) {
            return heard("marathon", {{Event::Locked{.clear = clear}}});
        };
        QVERIFY(lock({.lines = 1}) == (Cues{{Sound::Lock}, {Sound::Single}}));
        QVERIFY(lock({.lines = 2, .spin = Spin::Full})
                == (Cues{{Sound::Lock}, {Sound::Double}, {Sound::SpinClear}}));
        QVERIFY(lock({.spin = Spin::Full}) == (Cues{{Sound::Lock}, {Sound::Spin}}));
        QVERIFY(lock({.lines = 4, .backToBack = true})
                == (Cues{{Sound::Lock}, {Sound::Quad}, {Sound::BackToBack}}));
        QVERIFY(lock({.lines = 3, .combo = 2})
                == (Cues{{Sound::Lock}, {Sound::Triple}, {Sound::Combo, 2}}));
        QVERIFY(lock({.lines = 4, .combo = 30, .perfect = true})
                == (Cues{{Sound::Lock},
                         {Sound::Quad},
                         {Sound::Combo, 10},
                         {Sound::LongCombo, 10},
                         {Sound::PerfectClear}}));
    }

    void aBotIsSilentUntilItLoses()
    {
        const Events second{{.what = Event::Shifted{}, .seat = 1},
                            {.what = Event::Lost{}, .seat = 1}};
        QVERIFY(heard("versus", second) == (Cues{{Sound::Finish}}));
        QVERIFY(heard("versus", {{Event::Lost{}}}) == (Cues{{Sound::GameOver}}));
        QVERIFY(heard("two-player", second) == (Cues{{Sound::Move}, {Sound::Finish}}));
    }

    void dangerWarnsOnceForEachClimb()
    {
        SoundPicker picker(stackedTo(0));
        QList<int> warnedAt;
        Millis now = 0;
        for (const int height : {16, 17, 19, 16, 17, 10, 18}) {
            now += 1000;
            if (picker.cuesFor({Event::Spawned{}}, stackedTo(height), now) == Cues{{Sound::Danger}})
                warnedAt << height;
        }
        QCOMPARE(warnedAt, (QList{17, 18}));
    }

    void whatAModeDoesNotShowIsNotHeard()
    {
        QVERIFY(heard("sprint", {{Event::LevelUp{}}}).empty());
        SoundPicker picker(stackedTo(0, "zen"));
        QVERIFY(picker.cuesFor({Event::Spawned{}}, stackedTo(18, "zen"), 0).empty());
    }

    void aFastReplayIsNoFlood()
    {
        const GameLog log = test::playTidily(test::setupOf("marathon"), 40'000);
        const auto soundsAt = [&](int speed) {
            Playback playback(log);
            SoundPicker picker(playback.match(), true);
            int sounds = 0;
            for (Events events; playback.step(events); events.clear()) {
                for (const Event &event : events)
                    sounds += picker.cuesFor(event, playback.match(), event.time / speed).size();
            }
            return sounds;
        };
        QCOMPARE_GT(soundsAt(1), 300);
        QCOMPARE_LT(soundsAt(8), soundsAt(1) / 2);
    }
};

QUADWELL_SUITE(SoundPickerTest)
#include "sound_picker_test.moc"
