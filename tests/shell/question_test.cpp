#include "tests/support/app.h"
#include "tests/support/virtual_pad.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/name_entry.h"
#include "ui/widgets/question.h"

#include <QAccessible>
#include <QLineEdit>
#include <QSignalSpy>

using namespace quadwell;
using namespace quadwell::test;

namespace {

Question *question(const App &app)
{
    return Question::over(&app.window());
}

} // namespace

class QuestionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keysAnswerAndTheFocusReturns()
    {
        App app;
        QWidget *before = QApplication::focusWidget();
        int answers = 0;
        for (const auto &keys :
             {QList{Qt::Key_Return}, {Qt::Key_Escape}, {Qt::Key_Left, Qt::Key_Return}}) {
            QCOMPARE(answers, 0);
            ask(&app.top(), "Burn <b>it</b>?", {{"Burn", [&] { ++answers; }}});
            App::settle();
            QVERIFY(app.shows("Burn <b>it</b>?") && !question(app)->isWindow());
            const auto *spoken = QAccessible::queryAccessibleInterface(question(app));
            QCOMPARE(spoken->role(), QAccessible::Dialog);
            QCOMPARE(spoken->text(QAccessible::Name), "Burn <b>it</b>?");
            for (const int key : keys)
                app.tap(key);
            QVERIFY(question(app) == nullptr);
            QCOMPARE(QApplication::focusWidget(), before);
        }
        QCOMPARE(answers, 1);
    }

    void nothingActsBehindIt()
    {
        App app;
        const QWidget *button = QApplication::focusWidget();
        app.trigger("about");
        for (int i = 0; i < 5; ++i) {
            app.tap(Qt::Key_Tab);
            QVERIFY(question(app)->isAncestorOf(QApplication::focusWidget()));
        }
        app.tap(Qt::Key_F1);
        app.tap(Qt::Key_H, Qt::ControlModifier);
        app.tap(Qt::Key_G, Qt::AltModifier);
        QTest::mouseClick(app.window().windowHandle(), Qt::LeftButton, {},
                          button->mapTo(&app.window(), QPoint(4, 4)));
        QCOMPARE(app.screenName(), "HomePage");
        QVERIFY(QApplication::activePopupWidget() == nullptr);
        app.window().resize(480, 560); // builds the screen behind it again
        App::settle();
        QVERIFY(app.click("Close"));
        QVERIFY(app.top().isAncestorOf(QApplication::focusWidget()));
        app.tap(Qt::Key_F1);
        QCOMPARE(app.screenName(), "HelpPage");
    }

    void hammeredGameKeysNeverAnswer()
    {
        App app;
        VirtualPad pad(app.services().pads);
        app.play("marathon");
        app.stackTidily(12);
        app.tap(Qt::Key_Left);
        app.tap(Qt::Key_R, Qt::ControlModifier);
        for (int i = 0; i < 10; ++i) {
            for (const int key : {Qt::Key_Left, Qt::Key_Space, Qt::Key_Return})
                app.tap(key);
            for (const PadInput input : {PadInput::DpadLeft, PadInput::A, PadInput::B})
                pad.tap(input);
            app.wait(Stage::kQuietTime / 2);
            QVERIFY(question(app) != nullptr);
        }
        app.wait(Stage::kQuietTime);
        pad.tap(PadInput::LeftShoulder); // the previous answer, even if the buttons wrap
        app.tap(Qt::Key_Space);
        QCOMPARE(app.game().tally().pieces, 12);
        pad.tap(PadInput::A);
        App::settle();
        QCOMPARE(app.game().tally().pieces, 0);
    }

    void typingAndEnterSave()
    {
        App app;
        QString saved;
        askForText(&app.top(), "Who?", "Old", "Save", [&](const QString &text) { saved = text; });
        QVERIFY(!app.click("Erase"));
        app.tap(Qt::Key_M);
        app.tap(Qt::Key_Space);
        QInputMethodEvent composed;
        composed.setCommitString("小明");
        QApplication::sendEvent(QApplication::focusWidget(), &composed);
        app.tap(Qt::Key_Return);
        QCOMPARE(saved, "m 小明");
    }

    void aPadSpellsOnTheGrid()
    {
        App app;
        VirtualPad pad(app.services().pads);
        QString saved;
        askForText(&app.top(), "Who?", {}, "Save", [&](const QString &text) { saved = text; });
        const QSignalSpy edits(question(app)->findChild<NameEntry *>(), &NameEntry::edited);
        using enum PadInput;
        for (const PadInput input : {A, DpadRight, A, A, X, DpadDown, A, Start}) {
            pad.tap(input);
            App::settle();
        }
        QCOMPARE(saved, "Bl");
        QCOMPARE(edits.size(), 4);
    }
};

QUADWELL_WINDOW_SUITE(QuestionTest)
#include "question_test.moc"
