#include "tests/support/suite.h"
#include "ui/music/score_reader.h"

#include <QFile>

#include <random>

using namespace quadwell::music;

namespace {

/// Seven lines, to which a test adds its own.
constexpr std::string_view kStart = "key D major # two sharps\n"
                                    "voice tune wave=saw\n"
                                    "voice kick drum=50\n"
                                    "chord D d2 f#3 a3 d4\n"
                                    "chord G g2 g3 b3 d4\n"
                                    "section a\r\n"
                                    "chords D | G\n";

/// Each note of the loop as step:length:pitch.
QString notesOf(const std::string &lines)
{
    const Score score = readScore(std::string(kStart) + lines);
    QStringList notes;
    for (int bar = 0; bar < int(score.bars.size()); ++bar) {
        for (const music::Note &note : score.bars[bar])
            notes << QString("%1:%2:%3").arg(16 * bar + note.step).arg(note.length).arg(note.pitch);
    }
    return notes.join(' ');
}

QString errorOf(const std::string &text)
{
    try {
        readScore(text);
        return {};
    } catch (const ScoreError &error) {
        return error.what();
    }
}

} // namespace

class ScoreReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void lengthsCarryOnAndTiesCrossBars()
    {
        QCOMPARE(notesOf("tune d4:4 r f#4:8 | -:2 c#5:14\nloop a"), "0:4:62 8:10:66 18:14:73");
    }

    void patternsFollowTheChords()
    {
        QCOMPARE(notesOf("tune 1:8 5\nloop a"), "0:8:54 8:8:69 16:8:55 24:8:71");
        QCOMPARE(notesOf("tune R:4 T V N | O:8 *\nloop a"),
                 "0:4:38 4:4:42 8:4:45 12:4:42 16:8:55 24:8:55 24:8:59 24:8:62");
    }

    void sectionsBorrowPartsAndPhrases()
    {
        QCOMPARE(notesOf("phrase p x.......o.......\nkick @p %\ntune a4:16\n"
                         "section b from a\ntune off\nloop b"),
                 "0:1:0 8:1:0 16:1:0 24:1:0");
    }

    void anErrorNamesItsLine_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *line, const char *message) {
            QTest::newRow(line) << line << message;
        };
        row("tune d4:15", R"("d4:15" starts a bar of 15 steps, not 16)");
        row("tune f4:16", R"("f4" is not in the key)");
        row("tune h4:16", R"("h4" is not a note)");
        row("tune :16", R"("" is not a note)");
        row("tune d4", R"("d4" needs a length)");
        row("tune d4:0", R"("0" is not a whole number from 1 to 16)");
        row("tune d4:16 | % | %", R"("d4:16" ends a part of 3 bars)");
        row("tune %", R"("%" has no bar before it)");
        row("tune |", R"("|" is an empty bar)");
        row("tune @gone", R"("gone" is not a phrase)");
        row("kick x..y", R"("x..y" is not a drum pattern)");
        row("chords Em", R"("Em" is not a chord)");
        row("chord D d2 a3", R"("D" is a chord already)");
        row("flute d4:16", R"("flute" is neither a keyword nor a voice)");
        row("voice v wave=wobble", R"("wobble" is not one of: sine)");
        row("voice v level=nan", R"("nan" is not a number from -60 to 0)");
        row("voice v colour=red", R"("colour" is not a setting)");
        row("voice tune fm=2", R"("fm=2" would alias)");
        row("voice kick sustain=1", R"("sustain=1" would never end)");
        row("tempo", R"("tempo" needs something after it)");
        row("tempo 90 fast", R"("fast" is one word too many)");
        row("key D", R"("D" needs more after it)");
        row("section b", R"("b" needs a chords line)");
        row("section b from c", R"("c" is not a section)");
        row("loop b", R"("b" is not a section)");
    }

    void anErrorNamesItsLine()
    {
        QFETCH(QString, line);
        QFETCH(QString, message);
        const QString expected = "line 8: " + message;
        const QString error = errorOf(std::string(kStart) + line.toStdString() + "\nloop a");
        QCOMPARE(error.left(expected.size()), expected);
    }

    void aDamagedScoreIsReadOrRefused()
    {
        QCOMPARE(errorOf(""), "line 1: the score needs a key line and a loop line");
        QFile file(":/music/calm.score");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const std::string whole = file.readAll().toStdString();
        std::mt19937 random(1);
        int refused = 0;
        for (int i = 0; i < 300; ++i) {
            std::string text = whole;
            const std::size_t at = random() % text.size();
            text.replace(at, random() % 4, 1, text[random() % text.size()]);
            refused += int(errorOf(text).startsWith("line "));
        }
        QCOMPARE_GT(refused, 150);
    }
};

QUADWELL_SUITE(ScoreReaderTest)
#include "score_reader_test.moc"
