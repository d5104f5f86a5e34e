#include "tests/support/app.h"
#include "ui/screens/training/lesson_task.h"
#include "ui/text/formats.h"
#include "ui/text/words.h"

#include <QMenu>
#include <QMenuBar>

using namespace quadwell;
using test::App;

class LanguagesTest : public QObject {
    Q_OBJECT

    static void addLanguages()
    {
        QTest::addColumn<QString>("code");
        for (const Language &language : languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

private Q_SLOTS:
    void switchingKeepsTheGameAndIsRemembered()
    {
        App app;
        app.play("marathon");
        app.tap(Qt::Key_Space);
        app.tap(Qt::Key_P);
        app.trigger("language-zh_CN");
        QVERIFY(app.shows("暂停"));
        QVERIFY(app.action("new")->text().contains("游戏"));
        QCOMPARE(app.game().tally().pieces, 1);
        app.relaunch();
        QCOMPARE(Words::modeTitle("marathon"), "马拉松");
    }

    void numbersAndPluralsFollowTheLanguage()
    {
        App app;
        QCOMPARE(QCoreApplication::translate("quadwell::ContinueList", "%n line(s)", nullptr, 5),
                 "5 lines");
        QCOMPARE(formatNumber(12480), "12,480");
        app.trigger("language-de");
        QCOMPARE(formatNumber(12480), "12.480");
        QCOMPARE(formatTime(3'723'456, 3), "1:02:03,456");
        app.trigger("language-es");
        QCOMPARE(formatNumber(1234), "1234");
        QCOMPARE(formatNumber(-123'456), "-123.456");
        QCOMPARE(formatNumber(1'234'567), "1.234.567");
        QCOMPARE(formatNumber(-1'234'567), "-1.234.567");
    }

    void theCalendarWritesItsMonthAsTheLanguageDoes()
    {
        const QDate today = QDate::currentDate();
        const QList<std::pair<QString, QString>> formats{{"en", "MMMM yyyy"},
                                                         {"zh_CN", "yyyy年M月"},
                                                         {"zh_TW", "yyyy年M月"},
                                                         {"ja", "yyyy年M月"},
                                                         {"ko", "yyyy년 M월"}};
        App app;
        app.router().open(PageId::Daily);
        for (const auto &[code, format] : formats) {
            app.trigger("language-" + code);
            QVERIFY2(app.shows(today.toString(format)), qPrintable(code));
        }
    }

    void everyLanguageLoadsWithDistinctMnemonics_data() { addLanguages(); }

    void everyLanguageLoadsWithDistinctMnemonics()
    {
        QFETCH(QString, code);
        App app;
        const QString english = lessons().front().text() + Words::modeDescription("zen");
        app.trigger("language-" + code);
        QCOMPARE(english.contains(lessons().front().text()), code == "en");
        QCOMPARE(english.contains(Words::modeDescription("zen")), code == "en");

        QList<QWidget *> menus{app.window().menuBar()};
        for (QMenu *menu : app.window().findChildren<QMenu *>())
            menus << menu;
        for (const QWidget *menu : menus) {
            QList<QKeySequence> used;
            for (const QAction *action : menu->actions()) {
                const QKeySequence mnemonic = QKeySequence::mnemonic(action->text());
                QVERIFY2(mnemonic.isEmpty() || !used.contains(mnemonic),
                         qPrintable(action->text()));
                used << mnemonic;
            }
        }
    }
};

QUADWELL_WINDOW_SUITE(LanguagesTest)
#include "languages_test.moc"
