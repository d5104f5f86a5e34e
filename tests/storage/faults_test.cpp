#include "engine/io/ini_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

using namespace quadwell;
using namespace quadwell::test;

using Edit = std::function<QByteArray(QByteArray)>;
Q_DECLARE_METATYPE(Edit)
Q_DECLARE_METATYPE(WriteFault::Kind)

class FaultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void survivesAnEditedFile_data()
    {
        QTest::addColumn<bool>("damaging");
        QTest::addColumn<Edit>("edit");
        const auto row = [](const char *name, bool damaging, const Edit &edit) {
            QTest::newRow(name) << damaging << edit;
        };
        const auto middle = [](const QByteArray &file) {
            return file.indexOf('=', file.size() / 2);
        };
        row("cut", true, [](const QByteArray &file) { return file.left(file.size() / 2); });
        row("cut between lines", true, [=](const QByteArray &file) {
            return file.left(file.indexOf('\n', middle(file)) + 1);
        });
        row("emptied", true, [](const QByteArray &) { return QByteArray(""); });
        row("zeroed", true, [](QByteArray file) { return file.fill('\0'); });
        row("zeroed block", true,
            [](QByteArray file) { return file.replace(20, 200, QByteArray(200, '\0')); });
        row("junk", true, [](QByteArray file) {
            Random random{1};
            std::ranges::generate(file, [&] { return char(random.next()); });
            return file;
        });
        row("junk line", true,
            [](QByteArray file) { return file.replace("[zzz]", "oops\n[end]"); });
        row("stray quote", true,
            [=](QByteArray file) { return file.insert(middle(file) + 1, '"'); });
        row("quote at the start", true, [](QByteArray file) { return file.prepend('"'); });
        row("quotes before headers", true,
            [](QByteArray file) { return file.replace("\n[", "\n\"["); });
        row("byte order mark", false, [](QByteArray file) { return file.prepend("\xEF\xBB\xBF"); });
        row("CRLF", false, [](QByteArray file) { return file.replace("\n", "\r\n"); });
        row("capitals", false, [](QByteArray file) {
            for (const QByteArray word :
                 {"[games]", "[zzz]", "version", "marathon", "ranked", "das"})
                file.replace(word, word.toUpper());
            return file;
        });
        row("no last newline", false, [](const QByteArray &file) { return file.trimmed(); });
        row("comments and gaps", false, [](QByteArray file) {
            return file.replace("\n", " \n\n; a 5\" note\n# it's \"mine\n");
        });
        row("UTF-16", false, [](const QByteArray &file) -> QByteArray {
            return QStringEncoder(QStringEncoder::Utf16LE,
                                  QStringEncoder::Flag::WriteBom)(QString(file));
        });
    }

    void survivesAnEditedFile()
    {
        QFETCH(bool, damaging);
        QFETCH(Edit, edit);
        const Home home;
        const QList<ScoreRow> rows = fill(home);
        QMap<QString, QByteArray> edited;
        for (const QString &path : {home.folders.scoresFile(), home.folders.settingsFile()})
            writeAll(path, edited[path] = edit(readAll(path)));

        for (const int notices : {damaging ? 2 : 0, 0}) { // told once
            Copy copy(home);
            QCOMPARE(copy.book().table(marathon()), rows);
            QCOMPARE(playerName(copy.storage.preferences()), "小明");
            QCOMPARE(seatHandling(copy.storage.preferences(), 0).das, 90);
            QCOMPARE(seatHandling(copy.storage.preferences(), 1).das, 80);
            QCOMPARE(copy.notices.size(), notices);
        }
        for (const QString &path : edited.keys()) {
            QCOMPARE(QFile::exists(path + ".damaged-1"), damaging);
            QCOMPARE(readAll(damaging ? path + ".damaged-1" : path), edited[path]);
        }
    }

    void aCutAtAnyByteLosesNothing()
    {
        const Home home;
        fill(home);
        for (const IniFile &file : {ScoreBook::fileAt(home.folders.scoresFile()),
                                    IniFile(home.folders.settingsFile(), {.version = 2})}) {
            const QVariantMap entries = file.read().entries;
            const QString path = entries.contains("player/name") ? home.folders.settingsFile()
                                                                 : home.folders.scoresFile();
            for (qint64 size = QFileInfo(path).size() - 1; size >= 0; --size) {
                QVERIFY(QFile::resize(path, size));
                QVERIFY2(file.read().entries == entries,
                         qPrintable(QString("%1 at %2").arg(path).arg(size)));
            }
        }
    }

    void restoresRowsThatAreGoneOrImpossible()
    {
        const Home home;
        const QList<ScoreRow> rows = fill(home);
        const QString path = home.folders.scoresFile();
        QByteArrayList lines = readAll(path).split('\n');
        lines.removeAt(5);
        const std::array<QByteArray, 2> versions{lines.join('\n'),
                                                 readAll(path).replace("|12|", "|99999999999|")};
        for (const QByteArray &version : versions) {
            writeAll(path, version);
            QCOMPARE(Copy(home).book().table(marathon()), rows);
        }
        QCOMPARE(readAll(path + ".damaged-1"), versions[0]); // the first is not overwritten
        QCOMPARE(readAll(path + ".damaged-2"), versions[1]);

        QVERIFY(QFile::remove(path));
        Copy copy(home);
        QCOMPARE(copy.book().table(marathon()), rows);
        QCOMPARE(copy.notices.filter("missing").size(), 1);
    }

    void salvagesWhatItCanWithoutAGoodCopy()
    {
        const Home home;
        const QList<ScoreRow> rows = fill(home);
        const QString path = home.folders.scoresFile();
        QByteArray file = readAll(path);
        writeAll(path, file.insert(file.indexOf("|marathon"), '"'));
        writeAll(path + ".bak", "\1\2\3");
        Copy copy(home);
        QCOMPARE(copy.book().table(marathon()).size(), rows.size() - 1);
        QCOMPARE(Home::list(home.folders.data, "*.damaged-1").size(), 2);
    }

    void repairsDamageDoneWhileRunning()
    {
        const Home home;
        const qsizetype rows = fill(home).size();
        Copy copy(home);
        writeAll(home.folders.scoresFile(), "\"");
        copy.playAGame();
        copy.flush();
        QCOMPARE(copy.notices.size(), 1);
        QCOMPARE(Copy(home).book().table(marathon()).size(), rows + 1);
    }

    void aDamagedCopyIsRenewedQuietly()
    {
        const Home home;
        fill(home);
        writeAll(home.folders.scoresFile() + ".bak", "\"");
        QCOMPARE(Copy(home).notices, QStringList());
        QCOMPARE(readAll(home.folders.scoresFile() + ".bak"), readAll(home.folders.scoresFile()));
    }

    void leavesNewerFilesUntouched()
    {
        const Home home;
        const QByteArray newer = "[General]\nversion=99\n[future]\nsomething \"new\n";
        writeAll(home.folders.scoresFile(), newer);
        writeAll(home.folders.settingsFile(), newer);
        QUuid id;
        {
            Copy copy(home);
            id = copy.playAGame().id;
            copy.session.rename("Ada");
            copy.flush();
            QCOMPARE(copy.book().rankOf(id), 1);
            QCOMPARE(copy.notices.size(), 2);
            QCOMPARE(copy.notices.filter("newer version").size(), 2);
        }
        QCOMPARE(readAll(home.folders.scoresFile()), newer);
        QCOMPARE(readAll(home.folders.settingsFile()), newer);
        // The game waits in the journal for a file that can take it.
        QVERIFY(QFile::remove(home.folders.scoresFile()));
        QCOMPARE(Copy(home).book().rankOf(id), 1);
    }

    void staleLocksDoNotStopASave()
    {
        const Home home;
        for (const char *suffix : {".lock", ".writing", ".draft", ".draft.lock"})
            writeAll(home.folders.scoresFile() + suffix, "");
        Copy copy(home);
        const QUuid id = copy.playAGame().id;
        copy.flush();
        QCOMPARE(copy.notices, QStringList());
        QVERIFY(!copy.storage.leaderboard().unsaved(id));
    }

    void aFailedSaveSaysSoAndTriesAgain_data()
    {
        QTest::addColumn<WriteFault::Kind>("kind");
        QTest::newRow("full disk") << WriteFault::FullDisk;
        QTest::newRow("nearly full disk") << WriteFault::NearlyFullDisk;
        QTest::newRow("read-only folders") << WriteFault::ReadOnlyFolders;
    }

    void aFailedSaveSaysSoAndTriesAgain()
    {
        QFETCH(WriteFault::Kind, kind);
        const Home home;
        const qsizetype rows = fill(home).size();
        const QByteArray before = readAll(home.folders.scoresFile());
        QUuid id;
        {
            Copy copy(home);
            {
                const WriteFault fault(kind, home);
                if (!fault.works())
                    QSKIP("this system cannot be made to refuse writes");
                id = copy.playAGame().id;
                copy.session.rename("Grace");
                copy.start(setupOf("sprint"));
                copy.dropPieces(2);
                copy.session.leave();
                copy.flush();
                copy.flush();
            }
            // Once each for the settings, the scores and the games' own files.
            QCOMPARE(copy.notices.filter("Could not save").size(), 3);
            QCOMPARE(copy.book().table(marathon()).size(), rows + 1);
            QCOMPARE(readAll(home.folders.scoresFile()), before);
            QTRY_VERIFY_WITH_TIMEOUT(!copy.storage.leaderboard().unsaved(id), 60'000); // by itself
        }
        Copy next(home);
        QCOMPARE(next.notices, QStringList());
        QCOMPARE(next.book().table(marathon()).size(), rows + 1);
        QCOMPARE(next.book().find(id)->name, "Grace");
        QCOMPARE(playerName(next.storage.preferences()), "Grace");
        QCOMPARE(readReplay(next.storage.replays().find(id))->player(), "Grace");
        QVERIFY(next.continueLatest());
        QCOMPARE(next.model.match().game().tally().pieces, 2);
    }

    void damageOnAFullDiskStillShowsEveryScore()
    {
        const Home home;
        const QList<ScoreRow> rows = fill(home);
        const QByteArray damaged = readAll(home.folders.scoresFile()).replace("|Ada", "|\"Ada");
        writeAll(home.folders.scoresFile(), damaged);
        const WriteFault fault(WriteFault::FullDisk, home);
        if (!fault.works())
            QSKIP("this system cannot be made to refuse writes");
        QCOMPARE(Copy(home).book().table(marathon()), rows);
        QCOMPARE(readAll(home.folders.scoresFile()), damaged);
    }

private:
    /// Saves scores one by one, and some settings. Returns the table.
    static QList<ScoreRow> fill(const Home &home)
    {
        Copy copy(home);
        setPlayerName(copy.storage.preferences(), "小明");
        setSeatHandling(copy.storage.preferences(), 0, {.das = 90});
        setSeatHandling(copy.storage.preferences(), 1, {.das = 80});
        for (int score = 1; score <= 5; ++score) {
            copy.storage.leaderboard().add(rowOf(score));
            copy.storage.flush();
        }
        return copy.book().table(marathon());
    }
};

QUADWELL_SUITE(FaultsTest)
#include "faults_test.moc"
