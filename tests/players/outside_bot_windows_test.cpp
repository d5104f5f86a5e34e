#include "engine/players/bot_process.h"
#include "tests/players/table.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <qt_windows.h>

#include <tlhelp32.h>

using namespace quadwell;

namespace {

constexpr auto kCli = QUADWELL_BIN_DIR "/quadwell-cli.exe";

/// The id of a running program, or 0.
DWORD findProcess(const QString &name)
{
    HANDLE snapshot = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    PROCESSENTRY32W entry{.dwSize = sizeof entry};
    BOOL more = Process32FirstW(snapshot, &entry);
    while (more != FALSE && name != QString::fromWCharArray(entry.szExeFile))
        more = Process32NextW(snapshot, &entry);
    CloseHandle(snapshot);
    return more != FALSE ? entry.th32ProcessID : 0;
}

/// How often the first thread of a process is suspended.
int suspensionsOf(DWORD process)
{
    HANDLE snapshot = CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0);
    THREADENTRY32 entry{.dwSize = sizeof entry};
    BOOL more = Thread32First(snapshot, &entry);
    while (more != FALSE && entry.th32OwnerProcessID != process)
        more = Thread32Next(snapshot, &entry);
    CloseHandle(snapshot);
    if (more == FALSE)
        return -1;
    HANDLE thread = OpenThread(THREAD_SUSPEND_RESUME, FALSE, entry.th32ThreadID);
    const DWORD count = SuspendThread(thread);
    ResumeThread(thread);
    CloseHandle(thread);
    return int(count);
}

/// A copy of quadwell-cli under a name that no other process has.
struct OwnCli {
    OwnCli() { QFile::copy(kCli, path); }

    QTemporaryDir folder{QDir::tempPath() + "/机器人 Ж-XXXXXX"};
    QString name = QUuid::createUuid().toString(QUuid::Id128) + ".exe";
    QString path = QDir::toNativeSeparators(folder.filePath(name));
};

} // namespace

class WindowsOutsideBotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLaunchersChildIsSuspendedAndEndedWithIt()
    {
        const OwnCli copy;
        BotProcess bot({"cmd", {"/c", copy.path, "bot"}});
        const QSignalSpy wrote(&bot, &BotProcess::wrote);
        QVERIFY(test::waitUntil([&] { return !wrote.isEmpty(); }));
        const DWORD child = findProcess(copy.name);
        QVERIFY(child != 0 && child != bot.id());
        bot.setSuspended(true);
        bot.setSuspended(true);
        QCOMPARE(suspensionsOf(child), 1);
        bot.setSuspended(false);
        QCOMPARE(suspensionsOf(child), 0);
        bot.kill();
        QVERIFY(test::waitUntil([&] { return findProcess(copy.name) == 0; }));
    }

    void nothingOutlivesAKilledDuel()
    {
        // This program never reads its input, so the end of that cannot be what stops it.
        const OwnCli copy;
        QProcess duel;
        duel.start(kCli, {"duel", '"' + copy.path + "\" duel 1 1 --games 100000", "1"});
        QVERIFY(test::waitUntil([&] { return findProcess(copy.name) != 0; }));
        duel.kill();
        QVERIFY(duel.waitForFinished(-1));
        QVERIFY(test::waitUntil([&] { return findProcess(copy.name) == 0; }));
    }

    void saysHowItEnded_data()
    {
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("exits") << "3" << "Its exit status was 3.";
        QTest::newRow("crashes") << "-1073741819" << "Its exit status was 0xc0000005.";
    }

    void saysHowItEnded()
    {
        QFETCH(const QString, status);
        QFETCH(const QString, cause);
        const BotProcess bot({"cmd", {"/c", "exit", status}});
        const QSignalSpy ended(&bot, &BotProcess::ended);
        QVERIFY(test::waitUntil([&] { return !ended.isEmpty(); }));
        QCOMPARE(ended[0][0].toString(), cause);
    }

    void saysWhyItCannotStart()
    {
        const BotProcess bot(BotCommand::parse(R"(C:\gone\bot.exe --fast)"));
        const QSignalSpy failed(&bot, &BotProcess::failedToStart);
        QVERIFY(test::waitUntil([&] { return !failed.isEmpty(); }));
        QCOMPARE(failed[0][0].toString(), R"(There is no file "C:\gone\bot.exe".)");
    }
};

QUADWELL_SUITE(WindowsOutsideBotTest)
#include "outside_bot_windows_test.moc"
