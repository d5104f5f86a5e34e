#include "tests/support/suite.h"

#include <QProcess>

/// The window's command line, answered with no display.
class OptionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void answers_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("help") << "--help" << 0 << "--no-countdown";
        QTest::newRow("version") << "--version" << 0 << "quadwell 1.";
        QTest::newRow("option") << "--fast" << 2 << "fast";
        QTest::newRow("mode") << "--mode chess" << 2 << "unknown mode \"chess\"";
        QTest::newRow("difficulty")
            << "--difficulty brutal" << 2 << "unknown difficulty \"brutal\"";
        QTest::newRow("level") << "--mode sprint --level 0" << 2 << "from 1 to 20";
        QTest::newRow("classic level") << "--mode classic --level 30" << 2 << "from 0 to 29";
        QTest::newRow("seed") << "--seed -1" << 2 << "seed must be";
        QTest::newRow("language") << "--language xx" << 2 << "unknown language \"xx\"";
        QTest::newRow("missing replay") << "no-such.qwreplay" << 1 << "no-such.qwreplay: ";
        QTest::newRow("Qt option") << "-platform offscreen --version" << 0 << "quadwell 1.";
        QTest::newRow("Qt options in every form")
            << "-style fusion --platform=offscreen -reverse --reverse -title=a --name b -v" << 0
            << "quadwell 1.";
        QTest::newRow("Qt option without its value") << "--style" << 2 << "after '-style'";
        QTest::newRow("a style is no display") << "-style fusion" << 1 << "there is no display";
        QTest::newRow("a file after --") << "-- -reverse" << 1 << "-reverse: ";
        QTest::newRow("no display") << "--mode zen" << 1 << "there is no display";
        QTest::newRow("two files") << "a.qwreplay b.qwreplay" << 2 << "give one replay";
        QTest::newRow("several games") << "a.qwgame b.qwgame" << 1 << "there is no display";
        QTest::newRow("several matches") << "--open a.ttr b.ttrm" << 1 << "there is no display";
        QTest::newRow("a match and a replay") << "--open a.ttr b.qwreplay" << 2 << "b.qwreplay";
    }

    void answers()
    {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, message);
        for (const char *variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            qunsetenv(variable);
        QProcess game;
        game.start(QUADWELL_BIN_DIR "/quadwell", arguments.split(' '));
        QVERIFY(game.waitForFinished());
        QCOMPARE(game.exitCode(), status);
        const QString output =
            status == 0 ? game.readAllStandardOutput() : game.readAllStandardError();
        QVERIFY2(output.contains(message), qPrintable(output));
    }
};

QUADWELL_SUITE(OptionsTest)
#include "options_test.moc"
