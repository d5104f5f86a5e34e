#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QSettings>
#include <QSignalSpy>

using namespace quadwell;
using namespace quadwell::test;

class PreferencesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { m_home.emplace(); }

    void keepsEveryType()
    {
        QByteArray bytes;
        for (int byte = 0; byte < 256; ++byte)
            bytes.append(char(byte));
        roundTrip<int>(5, {0, -7, std::numeric_limits<int>::max()});
        roundTrip<bool>(true, {false});
        roundTrip<QString>("x", {"", " a, b; \"c\" \\", "@Invalid()", "[zzz]\n=", "小明 🙂"});
        roundTrip<QStringList>({"x"}, {{}, {"one"}, {"a,b"}, {"", "Z"}, {"@a", "\"", ";"}});
        roundTrip<QByteArray>("x", {"", bytes});
        QCOMPARE(Home::list(m_home->folders.config),
                 QStringList({"settings.ini", "settings.ini.bak"}));
    }

    void eachBadValueFallsBackByItself()
    {
        Copy(*m_home).storage.preferences().set(Setting<int>{"handling1/dasCut"}, 50);
        writeAll(path(),
                 readAll(path()).replace(
                     "dasCut=50", "das=99999999999\narr=101\nSoftDropFactor = "
                                  "7\ndropGuard=maybe\ninitialActions=YES\n[player]\nname=Smith, "
                                  "John\ndifficulty=gone\n[handling2]\ndas=1.5\narr=0 # fast"));
        Copy copy(*m_home);
        const Preferences &preferences = copy.storage.preferences();
        QCOMPARE(seatHandling(preferences, 0),
                 Handling({.softDropFactor = 7, .initialActions = true}));
        QCOMPARE(seatHandling(preferences, 1), Handling({.arr = 0}));
        QCOMPARE(playerName(preferences), "Smith, John");
        QCOMPARE(chosenDifficulty(preferences), Difficulty());
        QCOMPARE(copy.notices, QStringList());
    }

    void deletingTheFileResetsIt()
    {
        setPlayerName(Copy(*m_home).storage.preferences(), "Ada");
        QVERIFY(QFile::remove(path()));
        QCOMPARE(playerName(Preferences(path())), "");
    }

    void twoCopiesKeepEachOthersChanges()
    {
        Preferences(path()).set(Setting<int>{"a/gone"}, 1);
        {
            Preferences first(path());
            Preferences second(path());
            first.set(Setting<int>{"a/first"}, 1);
            first.remove("a/gone");
            second.set(Setting<int>{"a/second"}, 2);
        }
        QCOMPARE(Preferences(path()).keys("a"), QStringList({"first", "second"}));
    }

    void listsRemovesAndSignals()
    {
        Preferences preferences(path());
        const QSignalSpy changes(&preferences, &Preferences::changed);
        for (const char *key : {"keys/p1/left", "keys/p1/left", "keys/p10/left", "keysmith/x"})
            preferences.set(Setting<int>{key}, 1);
        QCOMPARE(changes.size(), 3);
        QCOMPARE(preferences.keys("keys"), QStringList({"p1/left", "p10/left"}));
        preferences.remove("keys/p1");
        QCOMPARE(changes.last().front(), "keys/p1/left");
        QTRY_VERIFY(QFile::exists(path())); // with no flush
        QCOMPARE(Preferences(path()).keys("keys"), QStringList("p10/left"));
    }

    void cleansNames()
    {
        QCOMPARE(cleanName(" a\tb\r\n\x1b[0m\u202E\u202C "), "a b [0m");
        QCOMPARE(cleanName('a' + QString("🙂").repeated(30)), 'a' + QString("🙂").repeated(19));
    }

    void storesTheBuiltInLevelsAndTheChoice()
    {
        chooseDifficulty(Copy(*m_home).storage.preferences(), builtInDifficulties()[3]);
        QCOMPARE(
            QSettings(path(), QSettings::IniFormat).value("difficulties/easy/lockDelay").toInt(),
            1000);
        Preferences preferences(path());
        QCOMPARE(difficulties(preferences), builtInDifficulties());
        QCOMPARE(chosenDifficulty(preferences).key, "hard");

        preferences.set(Setting<int>{"difficulties/hard/startLevel"}, 1);
        const Difficulty edited = findDifficulty(preferences, "HARD").value();
        QVERIFY(edited.custom() && edited.startLevel == 1);
        deleteDifficulty(preferences, edited);
        QCOMPARE(difficulties(preferences), builtInDifficulties());
    }

    void aCopyOfGentleIsAsSlow()
    {
        Preferences preferences(path());
        Difficulty copy = saveDifficulty(preferences, builtInDifficulties().front());
        QVERIFY(copy.slowdown == 2 && matchesItsKey(copy));
        copy.slowdown = 1;
        QVERIFY(!matchesItsKey(copy));
    }

    void customLevelsNeverShareATable()
    {
        Preferences preferences(path());
        const Difficulty draft{.name = "Mine", .previews = 2, .randomizer = Randomizer::Classic};
        Difficulty level = saveDifficulty(preferences, draft);
        const std::string firstKey = level.key;
        QVERIFY(level.custom() && level.previews == 2 && level.randomizer == Randomizer::Classic);
        const Difficulty twin = saveDifficulty(preferences, draft);
        QVERIFY(twin.key != firstKey);
        chooseDifficulty(preferences, level);

        level.name = "A/b";
        QCOMPARE(saveDifficulty(preferences, level).key, firstKey);
        level.kicks = false;
        level = saveDifficulty(preferences, level);
        QVERIFY(level.key != firstKey);
        preferences.flush();
        QCOMPARE(chosenDifficulty(Preferences(path())), level);
        QCOMPARE(difficulties(preferences).at(5), level);

        deleteDifficulty(preferences, level);
        QCOMPARE(difficulties(preferences).size(), 6U);
        QCOMPARE(difficulties(preferences).back(), twin);
        QCOMPARE(chosenDifficulty(preferences), Difficulty());
    }

    void readsVersion1()
    {
        const Preferences preferences(copyOf("settings-1.ini"));
        QCOMPARE(playerName(preferences), "Zoë, 小明");
        QCOMPARE(seatHandling(preferences, 0), Handling({100, 0, 0, 17, false, true}));
        QCOMPARE(chosenDifficulty(preferences),
                 Difficulty({"custom-0badcafe-3ace4087", "Steep", 8, 12, 300, 2, false, true, false,
                             Randomizer::Uniform}));
    }

private:
    QString path() const { return m_home->folders.settingsFile(); }

    QString copyOf(const QString &sample) const
    {
        writeAll(path(), readAll(samplePath(sample)));
        return path();
    }

    template <class T>
    void roundTrip(const T &fallback, const std::vector<T> &values)
    {
        const Setting<T> setting{QString("types/") + QMetaType::fromType<T>().name(), fallback};
        QCOMPARE(Preferences(path()).get(setting), fallback);
        for (const T &value : values) {
            Preferences(path()).set(setting, value);
            QCOMPARE(Preferences(path()).get(setting), value);
        }
    }

    std::optional<Home> m_home;
};

QUADWELL_SUITE(PreferencesTest)
#include "preferences_test.moc"
