#include "engine/formats/fumen_position.h"
#include "engine/movegen/key_path.h"
#include "engine/training/position_shelf.h"
#include "tests/support/app.h"
#include "tests/support/suite.h"
#include "ui/input/bindings.h"
#include "ui/widgets/question.h"

#include <QClipboard>
#include <QLineEdit>
#include <QProgressBar>
#include <QThreadPool>

using namespace quadwell;
using namespace quadwell::test;

namespace {

/// The perfect-clear opener, with its I kept back.
const std::vector<std::string> kOpener{"LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"};

void paste(App &app, const std::vector<std::string> &rows, const QString &comment)
{
    if (app.screenName() != "PracticeScreen")
        app.play("practice");
    QGuiApplication::clipboard()->setText(*encodeFumen({{boardOf(rows), {}, comment}}));
    app.tap(Qt::Key_V, Qt::ControlModifier);
}

void type(const App &app, const QString &name, const QString &text)
{
    auto *field = app.find<QLineEdit>(name);
    field->setFocus();
    field->setText(text);
    app.tap(Qt::Key_Return);
}

} // namespace

class PracticeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoRestoresBoardHoldQueueAndCounters()
    {
        App app;
        app.play("practice");
        app.tap(Qt::Key_C);
        app.stackTidily(6);
        const Position before = app.game().position();
        app.tap(Qt::Key_C);
        app.tap(Qt::Key_Space);
        const Position after = app.game().position();
        app.tap(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.game().position(), before);
        app.tap(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(app.game().position(), after);
        for (int i = 0; i < 10; ++i)
            QVERIFY(app.click("Undo"));
        QCOMPARE(app.game().board().height(), 0);
        QVERIFY(!app.game().position().hold);
    }

    void undoWorksWhileCtrlIsAGameKey()
    {
        App app;
        Bindings::bind(app.preferences(), Profile::Solo, Action::Anticlockwise, 1,
                       {Control::Device::Keyboard, Qt::Key_Control});
        app.play("practice");
        app.tap(Qt::Key_Space);
        app.tap(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.game().tally().pieces, 0);
    }

    void leavingPracticeKeepsTheBoard()
    {
        App app;
        app.play("practice");
        app.stackTidily(3);
        const Board board = app.game().board();
        QVERIFY(app.click("Back") && app.click("Continue"));
        QCOMPARE(app.game().board(), board);
        app.play("marathon");
        QVERIFY(app.click("Cancel"));
        QCOMPARE(app.game().board(), board);
    }

    void gravityIsOptional()
    {
        App app;
        app.play("practice");
        app.wait(3000);
        QCOMPARE(app.game().piece()->y, 19);
        QVERIFY(app.click("Edit") && app.click("Gravity"));
        app.wait(3000);
        QCOMPARE(app.game().piece()->y, 16);
    }

    void aStrokeOfTheMouseIsOneStep()
    {
        App app;
        app.play("practice");
        BoardView &board = app.board();
        QTest::mousePress(&board, Qt::LeftButton, {}, board.cellRect({0, 0}).center());
        QMouseEvent drag(QEvent::MouseMove, board.cellRect({1, 0}).center(), {}, {}, Qt::LeftButton,
                         {});
        QApplication::sendEvent(&board, &drag);
        QTest::mouseRelease(&board, Qt::LeftButton);
        QCOMPARE(app.game().board(), boardOf({"XX........"}));
        QTest::mouseClick(&board, Qt::LeftButton, {}, board.cellRect({0, 0}).center());
        QCOMPARE(app.game().board(), boardOf({".X........"}));
        QVERIFY(app.click("Undo") && app.click("Undo"));
        QCOMPARE(app.game().board().height(), 0);
    }

    void typedPiecesGetAHint()
    {
        App app;
        app.play("practice");
        const auto fields = app.top().findChildren<QLineEdit *>();
        QTest::keyClicks(fields[1], "T");
        QTest::keyClicks(fields[0], "oiz");
        QTest::keyClick(fields[0], Qt::Key_Return); // takes both
        QCOMPARE(app.game().piece()->type, PieceType::O);
        QCOMPARE(app.game().previews()[1], PieceType::Z);
        QCOMPARE(app.game().position().hold, PieceType::T);
        app.tap(Qt::Key_H);
        QTRY_COMPARE(app.board().marks().size(), 1U);
        QVERIFY(app.game().board().grounded(app.board().marks().front().piece));

        type(app, "hold", "L");
        QCOMPARE(app.game().position().hold, PieceType::L);
        type(app, "hold", "");
        QVERIFY(!app.game().position().hold);
    }

    void commentPatternIsSolved()
    {
        App app;
        paste(app, kOpener, "4 -p I,*p4");
        QCOMPARE(app.find<QLineEdit>("queue")->text(), "I,*p4");
        app.tap(Qt::Key_F);
        QTRY_VERIFY(app.shows("711 of 840 queues"));

        paste(app, kOpener, "-p I,*p9");
        QVERIFY(app.shows("The pattern “I,*p9” was not used. Character 4"));
    }

    void pastedPatternLinesAreAlternatives()
    {
        App app;
        paste(app, {"XXXXXX...."}, {});
        auto *field = app.find<QLineEdit>("queue");
        field->setFocus();
        field->selectAll();
        QGuiApplication::clipboard()->setText("# 開幕; notes\r\nT,*\r\nO,* # last\r\n");
        field->paste();
        QCOMPARE(field->text(), "T,*;O,*");
        app.tap(Qt::Key_Return);
        app.tap(Qt::Key_F);
        QTRY_VERIFY(app.shows("2 of 14 queues"));
    }

    void solutionClearsFullRowsFirst()
    {
        App app;
        const std::vector<std::string> rows{"XXXXXXXXXX", "XXXXXX...."};
        paste(app, rows, "#Q=[](I)");
        app.tap(Qt::Key_F);
        QTRY_COMPARE(app.board().marks().size(), 1U);
        QCOMPARE(app.game().board(), boardOf({"XXXXXX...."}));
        app.tap(Qt::Key_Right);
        app.tap(Qt::Key_Right);
        app.tap(Qt::Key_Right);
        app.tap(Qt::Key_Space);
        QCOMPARE(app.game().tally().perfectClears, 1);
        QVERIFY(app.click("Undo") && app.click("Undo"));
        QCOMPARE(app.game().board(), boardOf(rows));
    }

    void botHintIsHiddenOnceUnreachable()
    {
        App app;
        paste(app, std::vector<std::string>(4, "XXXXXXXXX."), "#Q=[S](I)SZSZO");
        app.tap(Qt::Key_H);
        QTRY_COMPARE(app.board().marks().size(), 1U);
        QCOMPARE(app.board().marks().front().piece.type, PieceType::I);
        app.tapButton(Button::Hold);
        QCOMPARE(app.board().marks().size(), 0U);
    }

    void fumenIsPastedAndCopiedAndBadTextChangesNothing()
    {
        App app;
        app.play("practice");
        QClipboard *clipboard = QGuiApplication::clipboard();
        const Board board = boardOf({"XXXXX.XXXX", "XXXXX.XXXX"});
        clipboard->setText("https://example.invalid/?v115@RhE8AeI8AeD8JeAgH");
        app.tap(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.game().board(), board);

        app.tap(Qt::Key_C);
        app.tap(Qt::Key_Left);
        const Game copied = app.game();
        app.tap(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(app.click("Edit") && app.click("Reset"));
        QCOMPARE(app.game().board(), board);
        QVERIFY(!app.game().position().hold);
        QVERIFY(app.click("Reset"));
        QCOMPARE(app.game().board().height(), 0);
        QVERIFY(app.click("Positions") && app.click("Paste Fumen"));
        QCOMPARE(app.game().piece(), copied.piece());
        QCOMPARE(app.game().position().hold, copied.position().hold);
        QVERIFY(std::ranges::equal(app.game().previews(), copied.previews()));

        clipboard->setText("v105@7eEfOi");
        QVERIFY(app.click("Positions") && app.click("Paste Fumen"));
        QVERIFY(app.shows("105"));
        QCOMPARE(app.game().board(), board);
    }

    void oneKeyFindsAPerfectClearAndPlaysIt()
    {
        App app;
        paste(app, kOpener, "#Q=[I](T)LJSZO");
        app.tap(Qt::Key_F);
        QTRY_VERIFY(app.shows("100%"));
        QCOMPARE(app.board().marks().size(), 1U);
        for (int piece = 1; piece <= 4; ++piece) {
            app.tap(Qt::Key_F);
            QCOMPARE(app.game().tally().pieces, piece);
        }
        QCOMPARE(app.game().tally().perfectClears, 1);
        QVERIFY(app.shows("The well is empty."));
        app.tap(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.shows("Piece 4 of 4"));

        // Another picture goes back to where the question was asked.
        app.find<QPushButton>("way1")->click();
        QCOMPARE(app.game().board(), boardOf(kOpener));
        QCOMPARE(app.board().marks().size(), 1U);
    }

    void theOutlineCanBeFollowedByHand_data()
    {
        QTest::addColumn<QString>("rules");
        for (const RuleSet &set : allRuleSets())
            QTest::newRow(std::string(set.id).c_str()) << QString::fromUtf8(set.id);
    }

    void theOutlineCanBeFollowedByHand()
    {
        QFETCH(QString, rules);
        App app;
        paste(app, kOpener, "#Q=[I](T)LJSZO");
        QVERIFY(app.click("Edit"));
        app.find<QPushButton>("rules-" + rules)->click();
        const Rules expected =
            Setup::of(*findMode("practice"), {}, 0, *findRuleSet(rules.toStdString())).rules;
        QVERIFY(app.game().rules() == expected);
        app.tap(Qt::Key_F);
        QTRY_COMPARE(app.board().marks().size(), 1U);
        for (int piece = 0; piece < 4; ++piece) {
            const Piece target = app.board().marks().at(0).piece;
            if (target.type != app.game().piece()->type)
                app.tapButton(Button::Hold);
            const View view = View::of(app.game());
            for (const Move &move : reachableMoves(view, {})) {
                if (move.hold || !move.piece.sameCells(target))
                    continue;
                for (const KeyStep &step : findKeyPath(view, move, {}))
                    app.tapButton(step.button);
                break;
            }
        }
        QCOMPARE(app.game().tally().perfectClears, 1);
        app.relaunch();
        app.play("practice");
        QVERIFY(app.game().rules() == expected);
    }

    void aPatternHasItsChanceAndAMoveChangesIt()
    {
        App app;
        paste(app, kOpener, {});
        type(app, "hold", "I");
        type(app, "queue", "*p4");
        QVERIFY(app.click("Always solve"));
        QTRY_VERIFY(app.shows("711 of 840 queues"));
        QVERIFY(app.shows("84.64%"));
        QVERIFY(app.board().marks().empty());

        for (int i = 0; i < kColumns; ++i)
            app.tapButton(Button::Left);
        app.tap(Qt::Key_Space);
        QTRY_VERIFY(app.shows("was 84.64%"));
        QVERIFY(app.shows("There is no perfect clear from here."));
        app.tap(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY(app.shows("was 0%"));

        app.relaunch();
        paste(app, kOpener, "#Q=[I](T)LJSZO");
        QTRY_VERIFY(app.shows("100%"));
    }

    void aSolutionOfAnotherQueueDealsThatQueue()
    {
        App app;
        paste(app, kOpener, {});
        app.tap(Qt::Key_F);
        QTRY_VERIFY(app.shows("With other queues"));
        app.find<QPushButton>("way11")->click();
        for (int piece = 0; piece < 4; ++piece)
            app.tap(Qt::Key_F);
        QCOMPARE(app.game().tally().perfectClears, 1);
    }

    void anAnswerGoesWithItsPosition()
    {
        App app;
        paste(app, kOpener, "#Q=[](O)OOOOO");
        app.tap(Qt::Key_F);
        QTRY_VERIFY(app.shows("There is no perfect clear from here."));
        app.tap(Qt::Key_Space);
        QVERIFY(app.shows("Then ask."));
        paste(app, std::vector<std::string>(7, "X........."), {});
        app.tap(Qt::Key_F);
        QTRY_VERIFY(app.shows("up to six rows"));
        paste(app, {"X........."}, {});
        app.tap(Qt::Key_F);
        QTRY_VERIFY(app.shows("do not divide by four"));
    }

    void aLongCountShowsProgressAndCanBeCancelled()
    {
        App app;
        app.play("practice");
        type(app, "queue", "*p7,*p4");
        app.tap(Qt::Key_F);
        QTRY_VERIFY(app.top().findChild<QProgressBar *>() != nullptr);
        QVERIFY(app.click("Cancel"));
        QVERIFY(app.shows("Cancelled."));
        QVERIFY(QThreadPool::globalInstance()->waitForDone(5000));
    }

    void aBadPatternNamesThePlaceAndChangesNothing_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("selected");
        QTest::newRow("letter") << "TI,Q" << "Character 4: “Q” is not a piece." << "Q";
        QTest::newRow("wide") << "T，I" << "Character 2: “，” is not a piece." << "，";
        QTest::newRow("open") << "T,[SZ" << "Character 3: this bracket is never" << "[";
        QTest::newRow("none") << "[]" << "Character 1: this bracket leaves no" << "[";
        QTest::newRow("count") << "[SZ]p3" << "Character 5: p needs a number" << "p";
        QTest::newRow("commas") << ",," << "This names no piece." << ",";
        QTest::newRow("long") << QString(501, 'T') << "at most 500" << "T";
    }

    void aBadPatternNamesThePlaceAndChangesNothing()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, message);
        QFETCH(QString, selected);
        App app;
        app.play("practice");
        const Position before = app.game().position();
        type(app, "queue", pattern);
        QVERIFY(app.shows(message));
        QCOMPARE(app.find<QLineEdit>("queue")->selectedText(), selected);
        QCOMPARE(app.game().position(), before);
    }

    void aNewBagKeepsTheBoardAndHold()
    {
        App app;
        paste(app, kOpener, "#Q=[I](O)OOOOO");
        QVERIFY(app.click("New Bag"));
        QCOMPARE(app.game().board(), boardOf(kOpener));
        QCOMPARE(app.game().position().hold, PieceType::I);
        Queue bag = app.game().position().beforeSpawn().queue.upcoming;
        bag.resize(kPieceTypes.size());
        QVERIFY(std::ranges::is_permutation(bag, kPieceTypes));
    }

    void rowsComeAndGoAndTheMirrorTurnsAll()
    {
        App app;
        paste(app, {"LLL.......", "LXXXXXXX.X"}, "#Q=[S](J)ZT");
        QVERIFY(app.click("Edit") && app.click("Add Row") && app.click("Mirror"));
        QCOMPARE(app.game().board(), boardOf({".......JJJ", "X.XXXXXXXJ", "X.XXXXXXXX"}));
        QCOMPARE(app.game().position().hold, PieceType::Z);
        QCOMPARE(app.game().piece()->type, PieceType::L);
        QVERIFY(app.click("Remove Row") && app.click("Remove Row"));
        QCOMPARE(app.game().board(), boardOf({".......JJJ"}));
        QVERIFY(app.click("Solve"));
        QCOMPARE(app.find<QLineEdit>("queue")->text(), "LST");
    }

    void keysPaintInColours()
    {
        App app;
        app.play("practice");
        QVERIFY(app.click("Edit") && app.click("Paint with Keys"));
        for (const int key : {Qt::Key_Return, Qt::Key_Right, Qt::Key_T, Qt::Key_Space, Qt::Key_Up,
                              Qt::Key_Return, Qt::Key_Left, Qt::Key_Return, Qt::Key_Return})
            app.tap(key);
        QCOMPARE(app.game().board(), boardOf({".....T....", "....XT...."}));
        app.tap(Qt::Key_Delete);
        QCOMPARE(app.game().board(), boardOf({"....XT...."}));
        QCOMPARE(app.game().tally().pieces, 0);
        app.tap(Qt::Key_Escape);
        app.tap(Qt::Key_Escape);
        app.tap(Qt::Key_Space);
        QCOMPARE(app.game().tally().pieces, 1);
    }

    void aPadAlonePaintsAndAsks()
    {
        using enum PadInput;
        App app;
        app.window().resize(1024, 600);
        app.play("practice");
        for (const PadInput input : {Start, DpadDown, A, DpadRight, A, DpadDown, DpadDown, A})
            App::tapPad(input);
        QCOMPARE(app.top().focusWidget()->objectName(), "wellCursor");
        for (const PadInput input : {A, DpadLeft, LeftShoulder, A, B, B, RightTrigger})
            App::tapPad(input);
        QCOMPARE(app.game().board(), boardOf({"...ZX....."}));
        QTRY_VERIFY(!app.shows("Then ask."));
    }

    void theSolversKeyGivesWayToAnOlderBinding()
    {
        App app;
        Bindings::bind(app.preferences(), Profile::Solo, Action::Hold, 1,
                       {Control::Device::Keyboard, Qt::Key_F});
        const Bindings bindings(app.preferences(), Profile::Solo);
        QCOMPARE(bindings.actionsOf({Control::Device::Keyboard, Qt::Key_F}).size(), 1U);
        QVERIFY(bindings.keyLabels(Action::Solve).isEmpty());
    }

    void aLineOfPlayGoesOutWithItsComments()
    {
        App app;
        app.play("practice");
        app.tap(Qt::Key_C);
        app.stackTidily(9);
        const Board end = app.game().board();
        QVERIFY(app.click("Undo") && app.click("Positions"));
        app.find<QLineEdit>("comment")->insert("最後の一手; 100% <b>");
        QVERIFY(app.click("Copy All Moves"));
        const auto pages = decodeFumen(QGuiApplication::clipboard()->text());
        QCOMPARE(pages->size(), 10U);
        QCOMPARE(remarkOf(pages->at(8)), "最後の一手; 100% <b>");
        QCOMPARE(remarkOf(pages->at(9)), "");
        QCOMPARE(pages->back().board, end);

        // The first page names every piece, so the line can be played again from it.
        QVERIFY(app.click("Paste Fumen"));
        Game game = app.game();
        Events events;
        for (const FumenPage &page : *pages) {
            if (page.piece)
                game.place(*page.piece, Spin::None, events);
        }
        QCOMPARE(game.board(), end);
        QVERIFY(app.click("Previous") && app.click("Previous"));
        QVERIFY(app.shows("最後の一手; 100% <b>"));
    }

    void positionsAreSavedByNameForEachPlayer()
    {
        const QString name = "PCO, \"left\"; 左 & <b>";
        App app;
        paste(app, kOpener, "#Q=[I](T)");
        type(app, "queue", "[^O]p4");
        const auto save = [&] {
            QVERIFY(app.click("Positions") && app.click("Save…"));
            Question::over(&app.window())->findChild<QLineEdit *>()->setText(name);
            QVERIFY(app.click("Save"));
        };
        save();
        save();
        QVERIFY(app.click("Replace"));
        app.relaunch();
        const PositionShelf shelf(app.preferences());
        QCOMPARE(shelf.positions().size(), 1);
        Household &household = app.services().household();
        const QString owner = household.current().id;
        household.choose(household.add("Mei").id);
        QVERIFY(shelf.positions().isEmpty());
        household.choose(owner);

        app.play("practice");
        QVERIFY(app.click("Positions") && app.click(name));
        QCOMPARE(app.game().board(), boardOf(kOpener));
        QCOMPARE(app.game().position().hold, PieceType::I);
        QCOMPARE(app.find<QLineEdit>("queue")->text(), "[^O]p4");
        QVERIFY(app.click("Positions") && app.click("Delete “" + name + "”?")
                && app.click("Delete"));
        QVERIFY(shelf.positions().isEmpty());
    }
};

QUADWELL_WINDOW_SUITE(PracticeTest)
#include "practice_test.moc"
