#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

class HandEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void textStaysAsTyped_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("meant");
        for (const char *text :
             {"Tom; Jerry", ";)", "Al \"Ace\" B", "5\" Tom", "A\\B", "ends in \\", "C:\\tools\\x",
              "bot --weights 1,2", "Smith, John", "a|b", "a=b", "[x] #1", "@home", "100%",
              "\"my bots/bot\" --fast", "\"a b\" \"c ; d\"", "¯\\_(ツ)_/¯"})
            QTest::newRow(text) << text << text;
        QTest::newRow("comment") << "Tom ; my 5\" note" << "Tom";
        QTest::newRow("both") << "Tom; Jerry ; a note" << "Tom; Jerry";
        QTest::newRow("escaped") << R"(A\\B \"C\")" << R"(A\B "C")";
    }

    void textStaysAsTyped()
    {
        QFETCH(const QString, typed);
        QFETCH(const QString, meant);
        const Home home;
        fill(home, "Ada", typed.toUtf8());
        for (int start = 0; start < 2; ++start) { // the second reads what the first saved
            Copy copy(home);
            QCOMPARE(copy.storage.preferences().get(m_text), meant);
            QCOMPARE(namesIn(copy), QStringList(2, meant));
            QCOMPARE(copy.notices, QStringList());
            copy.storage.preferences().set(Setting<int>{"test/start"}, start + 1);
        }
    }

    void aQuotedRowTakesQuotesAndSpaces()
    {
        const ScoreRow row = rowOf(1, "Jo \"J\", Smith");
        QCOMPARE(ScoreRow::parse(row.key(), '"' + row.value().replace("|", " | ") + '"'), row);
    }

    void aCommentMayFollowANumberAndAListNeedsNoSpaces()
    {
        const Home home;
        writeAll(home.folders.settingsFile(), "[a] ; note\nb=90;fast\nc=x,y\n");
        const Preferences preferences(home.folders.settingsFile());
        QCOMPARE(preferences.get(Setting<int>{"a/b"}), 90);
        QCOMPARE(preferences.get(Setting<QStringList>{"a/c"}), QStringList({"x", "y"}));
    }

    void aFileThatIsNotUtf8KeepsItsEntries()
    {
        for (const bool haveCopy : {true, false}) {
            const Home home;
            fill(home, "José", "Jos\xE9");
            if (!haveCopy) {
                QVERIFY(QFile::remove(home.folders.scoresFile() + ".bak"));
                QVERIFY(QFile::remove(home.folders.settingsFile() + ".bak"));
            }
            const QString name = haveCopy ? "José" : "Jos\uFFFD";
            for (const int notices : {2, 0}) {
                Copy copy(home);
                QCOMPARE(copy.storage.preferences().get(m_text), name);
                QCOMPARE(namesIn(copy), QStringList(2, name));
                QCOMPARE(copy.notices.size(), notices);
                QCOMPARE(copy.notices.filter("UTF-8").size(), notices);
            }
            QVERIFY(readAll(home.folders.scoresFile() + ".damaged-1").contains("Jos\xE9"));
        }
    }

    void whateverIsSavedIsReadBack()
    {
        const Home home;
        const QString letters = "ant \\\";,=@#[]é\u3000";
        Random random{1};
        QStringList texts(500);
        {
            Preferences preferences(home.folders.settingsFile());
            for (int i = 0; i < texts.size(); ++i) {
                for (int length = 1 + random.below(8); length > 0; --length)
                    texts[i] += letters[random.below(int(letters.size()))];
                preferences.set(Setting<QString>{"test/" + QString::number(i)}, texts[i]);
            }
        }
        const Preferences preferences(home.folders.settingsFile());
        for (int i = 0; i < texts.size(); ++i)
            QCOMPARE(preferences.get(Setting<QString>{"test/" + QString::number(i)}), texts[i]);
    }

private:
    /// Saves a name in a setting and in two scores, and then types over it in both files.
    void fill(const Home &home, const QString &name, const QByteArray &typed) const
    {
        {
            Copy copy(home);
            copy.storage.preferences().set(m_text, name);
            copy.storage.leaderboard().add(rowOf(1, name));
            copy.storage.leaderboard().add(rowOf(2, name));
            copy.storage.flush();
        }
        for (const QString &path : {home.folders.scoresFile(), home.folders.settingsFile()})
            writeAll(path, readAll(path).replace(name.toUtf8(), typed));
    }

    static QStringList namesIn(Copy &copy)
    {
        QStringList names;
        for (const ScoreRow &row : copy.book().table(marathon()))
            names << row.name;
        return names;
    }

    const Setting<QString> m_text{"test/text"};
};

QUADWELL_SUITE(HandEditsTest)
#include "hand_edits_test.moc"
