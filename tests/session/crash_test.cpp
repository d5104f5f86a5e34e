#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>

using namespace quadwell;
using namespace quadwell::test;

namespace {

/// Runs two real processes in one home, kills them in turn at random moments, and starts each
/// again. `said` gets their lines, those of one process in order. The first kill waits for the
/// word `saved`, so that there is something to lose on however slow a machine.
void killInTurn(int kills, const QString &program, const std::array<QStringList, 2> &arguments,
                const QByteArray &saved, QStringList &said)
{
    std::array<QProcess, 2> copies;
    Random random{1};
    for (int round = 0; round < kills + 2; ++round) {
        QProcess &copy = copies[round % 2];
        if (round >= 2) {
            QVERIFY(copy.bytesAvailable() > 0 || copy.waitForReadyRead());
            while (round == 2 && !copy.peek(copy.bytesAvailable()).contains(saved))
                QVERIFY(copy.waitForReadyRead());
            QVERIFY2(!copy.waitForFinished(random.below(500)), copy.readAllStandardError());
            copy.kill();
            QVERIFY(copy.waitForFinished());
            said += QString(copy.readAllStandardOutput()).split('\n');
        }
        if (round < kills)
            copy.start(program, arguments[round % 2]);
    }
}

} // namespace

/// QUADWELL_KILLS sets how often.
class CrashTest : public QObject {
    Q_OBJECT

    const int m_kills = std::max(8, qEnvironmentVariableIntValue("QUADWELL_KILLS"));

private Q_SLOTS:
    void killedCopiesLoseNoSettingPuzzleOwnGameOrImport()
    {
        const Home home;
        QStringList said;
        killInTurn(m_kills, QUADWELL_COLLECTOR,
                   {{{home.root.path(), "0"}, {home.root.path(), "1"}}}, "kept", said);
        QCOMPARE(said.filter("notice").join('\n'), "");
        std::array<int, 2> kept{};
        for (const QString &line : said.filter(QRegularExpression("^(kept|found) "))) {
            int &latest = kept.at(line.section(' ', 1, 1).toInt());
            const int count = line.section(' ', 2).toInt();
            QVERIFY2(count >= latest, qPrintable(line));
            latest = count;
        }
        QCOMPARE_GT(kept[0] + kept[1], 0);
        const QString imported = home.folders.imported() + '/' + kFirstPlayer + '/';
        for (const QString &name : Home::list(imported, '*' + kReplaySuffix))
            QVERIFY2(readVerifiedReplay(imported + name), qPrintable(name));
        qInfo("%d kills, %d rounds of changes kept", m_kills, kept[0] + kept[1]);
    }

    void killedCopiesLoseNoEndedGame()
    {
        const Home home;
        const QStringList arguments{home.root.path(), "100"};
        QStringList said;
        killInTurn(m_kills, QUADWELL_PLAYER, {arguments, arguments}, "ended", said);

        Copy next(home);
        // Both processes may try to continue the same game, and one is then refused.
        said.removeIf(
            [](const QString &line) { return line.endsWith("another Quadwell window."); });
        QCOMPARE((said.filter("notice") + next.notices).join('\n'), "");
        const QStringList endings = said.filter("ended");
        QSet<QUuid> ids;
        for (const QString &line : endings) {
            const auto row = next.book().find(QUuid::fromString(line.section(' ', 1, 1)));
            QVERIFY2(row, qPrintable(line));
            QCOMPARE(row->score, line.section(' ', 2).toLongLong());
            ids.insert(row->id);
        }
        QVERIFY(!ids.isEmpty());
        QCOMPARE(ids.size(), endings.size());
        // A kill can fall between an ending and the line that tells of it.
        QVERIFY(next.book().totals().games <= endings.size() + m_kills);
        QCOMPARE(Home::list(home.folders.unfinished(), "*.ended"), QStringList());
        QVERIFY(next.keeper.suspendedGames().isEmpty()
                || !next.book().find(next.keeper.suspendedGames().at(0).id));
        for (const ScoreRow &row : next.book().rows()) {
            const Result<Replay> replay = readReplay(next.storage.replays().find(row.id));
            QVERIFY2(replay && replay->verify(), qPrintable(replay.error));
        }
        qInfo("%d kills, %d games ended, %d resumed, %d kept", m_kills, int(endings.size()),
              int(said.filter("resumed").size()), int(next.book().totals().games));
    }
};

QUADWELL_SUITE(CrashTest)
#include "crash_test.moc"
