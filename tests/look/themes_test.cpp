#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/look/look.h"
#include "ui/look/theme_file.h"

#include <QApplication>
#include <QPainter>
#include <QSignalSpy>
#include <QStringEncoder>

using namespace quadwell;

namespace {

/// moc cannot read raw strings, so these are written with apostrophes.
QByteArray json(QByteArray text)
{
    return text.replace('\'', '"');
}

QImage pictureOf(const Backdrop &backdrop)
{
    QImage picture(backdrop.size(), QImage::Format_RGB32);
    QPainter painter(&picture);
    backdrop.paint(painter, picture.rect());
    return picture;
}

} // namespace

class ThemesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFileChangesOnlyWhatItNames()
    {
        const QString text = "{\"version\": 1,\r\n\"base\": \"Light\", \"accent\": \"teal\", "
                             "\"tiles\": {\"t\": \"#102030\"}}";
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
            const Result<Theme> theme =
                ThemeFile::parse(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text));
            QVERIFY2(theme, qPrintable(theme.error));
            QCOMPARE(theme->accent, QColor(0, 128, 128));
            QCOMPARE(theme->colourOf(Tile::T), QColor(16, 32, 48));
            QCOMPARE(theme->well, Theme::load("light").well);
        }
    }

    void aBadFileNamesTheLineOrTheKey_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("named");
        const auto row = [](const QByteArray &text, const char *named) {
            QTest::newRow(text.constData()) << text << named;
        };
        row("{\n\"version\": 1,\n\"well\": black\n}", "Line 3");
        row("{\n\"version\": 1,\n}", "Line 3");
        row("", "empty");
        row("[]", "“version”");
        row(json("{'version': 2}"), "newer");
        row(json("{'version': 1, 'wel': 'black'}"), "“wel”");
        row(json("{'version': 1, 'well': '#12345'}"),
            "“well” is \"#12345\", but must be a solid color");
        row(json("{'version': 1, 'well': 'transparent'}"), "“well”");
        row(json("{'version': 1, 'base': 'sepia'}"), "“base” is \"sepia\", but must be one of: ");
        row(json("{'version': 1, 'tileStyle': 2}"),
            "“tileStyle” is 2, but must be one of: soft, bevel, flat.");
        row(json("{'version': 1, 'scenery': 50}"),
            "“scenery” is 50, but must be a number from 0 to 1.");
        row(json("{'version': 1, 'consoleLook': 'no'}"),
            "“consoleLook” is \"no\", but must be true or false.");
        row(json("{'version': 1, 'tiles': ['red']}"), "“tiles”");
        row(json("{'version': 1, 'tiles': {'Q': 'red'}}"),
            "“tiles.Q” is not known. The keys are: I, O,");
        row(json("{'version': 1, 'tiles': {'I': 7}}"), "“tiles.I” is 7");
        row(json("{'version': 1, 'panel': 'white'}"), "“panel” (#ffffff)");
    }

    void aBadFileNamesTheLineOrTheKey()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, named);
        const Result<Theme> theme = ThemeFile::parse(text);
        QVERIFY(!theme);
        QVERIFY2(theme.error.contains(named), qPrintable(theme.error));
    }

    void aBadThemeLeavesTheLastGoodOne()
    {
        const QTemporaryDir folder;
        test::writeAll(folder.filePath("Deep Sea.JSON"), json("{'version': 1, 'well': 'navy'}"));
        test::writeAll(folder.filePath("broken.json"), json("{'version': 1, 'well': 3}"));
        Look look({.themeId = "retro", .themeFolder = folder.path()});
        QSignalSpy refusals(&look, &Look::themeRefused);
        QCOMPARE(look.themes().size(), 7U);
        QCOMPARE(look.themes().back().title, "Deep Sea");
        const QString id = look.themes().back().id;
        for (const QString &each : {id, QString("broken.json"), QString("gone.json")}) {
            look.setOptions({.themeId = each, .themeFolder = folder.path()});
            QCOMPARE(look.theme().well, QColor("navy"));
            QCOMPARE(look.themeId(), id);
        }
        QApplication::processEvents();
        QCOMPARE(refusals.size(), 2);
        QVERIFY(refusals[0][0].toString().contains("broken.json"));

        const Look atStart({.themeId = "broken.json", .themeFolder = folder.path()});
        QCOMPARE(atStart.themeId(), QString());
        QVERIFY(atStart.theme().well.isValid());
    }

    void aThemeInUseFollowsItsFile()
    {
        const QTemporaryDir folder;
        test::writeAll(folder.filePath("mine.json"), json("{'version': 1, 'well': 'navy'}"));
        const Look look({.themeId = "mine.json", .themeFolder = folder.path()});
        QSignalSpy changes(&look, &Look::changed);
        test::writeAll(folder.filePath("mine.json"), json("{'version': 1, 'well': 'maroon'}"));
        QVERIFY(changes.wait());
        QCOMPARE(look.theme().well, QColor("maroon"));
    }

    void everyLevelHasItsOwnLandscapeAndNoneDrownsText()
    {
        for (const char *id : {"dark", "light", "retro"}) {
            const Theme theme = Theme::load(id);
            QList<QImage> seen;
            for (int scene = 0; scene < 20; ++scene) {
                const QImage picture = pictureOf({theme, Scene::numbered(scene), {320, 180}});
                QVERIFY(!seen.contains(picture));
                seen << picture;
                // Where the call-outs and the caption stand.
                for (const QPoint spot :
                     {QPoint(100, 55), QPoint(100, 75), QPoint(100, 90), QPoint(160, 175)})
                    QVERIFY2(contrast(theme.text, picture.pixel(spot)) >= 4.5,
                             qPrintable(id + QString::number(scene)));
            }
        }
        const QImage plain = pictureOf({Theme::load("contrast"), Scene::numbered(3), {64, 36}});
        QImage black = plain;
        black.fill(Qt::black);
        QCOMPARE(plain, black);
    }

    void aLandscapeTakesAFractionOfAPicturesMemory()
    {
        for (int scene = 0; scene < 10; ++scene) {
            const Backdrop backdrop(Theme::load("dark"), Scene::numbered(scene), {1920, 1080});
            while (backdrop.prepareMore()) {
            }
            QVERIFY2(backdrop.bytesKept() < 1920U * 1080 * 4 / 4,
                     qPrintable(QString::number(backdrop.bytesKept())));
        }
    }
};

QUADWELL_SUITE_IN(ThemesTest, QApplication)
#include "themes_test.moc"
