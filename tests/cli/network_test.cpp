#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QProcess>

using namespace quadwell::test;

namespace {

/// A real host, on loopback. It prints to a file, because Wine loses what comes through a pipe
/// after a long silence.
class Host {
public:
    explicit Host(const QStringList &options)
    {
        m_process.setStandardOutputFile(m_folder.filePath("output"));
        m_process.start(QUADWELL_BIN_DIR "/quadwell-cli",
                        QStringList{"host", "--bind", "127.0.0.1", "--port", "0"} + options);
        if (QTest::qWaitFor([this] { return printed().output.contains('\n'); }, 300'000))
            invitation = printed().objects().first();
    }

    ~Host()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    Answer printed() const { return {.output = readAll(m_folder.filePath("output"))}; }

    int status()
    {
        return m_process.state() == QProcess::NotRunning || m_process.waitForFinished()
                   ? m_process.exitCode()
                   : -1;
    }
    QString port() const { return QString::number(invitation["port"].toInt()); }
    QString address() const { return "127.0.0.1:" + port(); }

    QJsonObject invitation;

private:
    QTemporaryDir m_folder;
    QProcess m_process;
};

} // namespace

class NetworkCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The one match over real sockets, and so in real time.
    void twoProgramsPlayAndSaveTheSameReplay()
    {
        const QTemporaryDir folder;
        Host host({"--bot", "5", "--rounds", "1", "--save", folder.filePath("host.qwreplay")});
        const QString code = host.invitation["code"].toString();
        QCOMPARE(code.size(), 6);

        const Answer wrong = runCli({"join", host.address(), "--code", "x", "--bot", "1"});
        QCOMPARE(wrong.status, 1);
        QVERIFY2(wrong.errors.contains("wrong code"), qPrintable(wrong.errors));
        const Answer busy =
            runCli({"host", "--bind", "127.0.0.1", "--port", host.port(), "--bot", "1"});
        QCOMPARE(busy.status, 1);
        QVERIFY2(busy.errors.contains("in use"), qPrintable(busy.errors));

        const Answer guest = runCli({"join", host.address(), "--code", code, "--bot", "1", "--save",
                                     folder.filePath("guest.qwreplay")});
        QCOMPARE(guest.status, 0);
        QCOMPARE(host.status(), 0);
        const QJsonObject result = host.printed().objects().value(1);
        QCOMPARE(guest.objects(), QList{result});
        QCOMPARE(result["ended"], "played");
        QCOMPARE(result["wins"][0].toInt() + result["wins"][1].toInt(), 1);
        QCOMPARE(readAll(folder.filePath("guest.qwreplay")),
                 readAll(folder.filePath("host.qwreplay")));
        QCOMPARE(runCli({"verify", folder.filePath("host.qwreplay")}).status, 0);

        const Answer late = runCli({"join", host.address(), "--code", code, "--bot", "1"});
        QCOMPARE(late.status, 1);
        QVERIFY2(late.errors.contains("Nobody is hosting"), qPrintable(late.errors));
    }

    void badUsageIsNamed()
    {
        const QList<std::pair<QString, QString>> cases{
            {"host --bind 127.0.0.1", "--bot"},
            {"host --bind 127.0.0.1 --bot 6", "--bot"},
            {"host --bind 127.0.0.1 --bot 1 --rounds 0", "--rounds"},
            {"host --bind 127.0.0.1 --bot 1 --port 65536", "--port"},
            {"join 127.0.0.1:1 --bot 1", "--code"},
            {"join 127.0.0.1:x --bot 1 --code 1", "HOST:PORT"}};
        for (const auto &[words, cause] : cases) {
            const Answer answer = runCli(words.split(' '));
            QCOMPARE(answer.status, 2);
            QVERIFY2(answer.errors.contains(cause), qPrintable(answer.errors));
        }
    }
};

QUADWELL_SUITE(NetworkCommandsTest)
#include "network_test.moc"
