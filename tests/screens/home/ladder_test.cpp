#include "engine/storage/season.h"
#include "tests/support/app.h"
#include "tests/support/suite.h"
#include "ui/shell/settings.h"

#include <QComboBox>

using namespace quadwell;
using namespace quadwell::test;

namespace {

void winAgainstPip(App &app)
{
    app.play("versus");
    app.stackTidily(5);
    app.model().resign(1);
    app.lose(); // the game is over, so this only waits for the results
}

} // namespace

class LadderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rulesAndRoundsAreChosenForEachMode()
    {
        App app;
        for (const auto &[mode, rounds] :
             {std::pair("versus", 2), {"two-player", 5}, {"sprint", 1}}) {
            app.router().open(PageId::Modes);
            app.find<QPushButton>(mode)->setFocus();
            App::settle();
            QVERIFY(app.click("League"));
            QCOMPARE(app.click(QString::number(rounds)), rounds > 1);
            QVERIFY(app.click("Play"));
            QCOMPARE(app.session().setup().ruleSetId, "league");
            QCOMPARE(app.session().setup().roundsToWin, rounds);
            app.session().abandon();
        }
    }

    void skillAndSpeedAreSetApart()
    {
        App app;
        app.preferences().set(settings::kLastMode, "versus");
        app.router().open(PageId::Modes);
        QVERIFY(app.click("Custom bot"));
        for (const auto &[name, index] : {std::pair("speed", 2), {"skill", 3}}) {
            Q_EMIT app.find<QComboBox>(name)->activated(index);
            App::settle();
        }
        QVERIFY(app.click("Play"));
        QVERIFY(app.session().setup().opponent() == Occupant::bot(4, 50));
    }

    void theKeysChooseARungAndPlayIt()
    {
        App app;
        app.preferences().set(settings::kLastMode, "versus");
        app.router().open(PageId::Modes);
        QVERIFY(app.click("Pip"));
        QCOMPARE(app.screenName(), "LadderPage");
        for (const int key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Return})
            app.tap(key);
        App::settle();
        QVERIFY(app.shows("T-spinner"));
        app.tap(Qt::Key_Return);
        QVERIFY(app.session().setup().opponent() == occupantOf(rungOf("vesper")));
    }

    void aWinIsRatedAndOffersTheNextRung()
    {
        App app;
        winAgainstPip(app);
        QVERIFY(app.shows("Your rating: 560 (+160)"));
        QVERIFY(app.shows("Pieces/s"));
        QVERIFY(app.top().findChild<QWidget *>("matchChart") != nullptr);
        QVERIFY(app.click("Next: Moss"));
        QCOMPARE(app.session().setup().opponent().value().rung, 2);
    }

    void playAgainIsARematchButTheLadderMovesOn()
    {
        App app;
        winAgainstPip(app);
        QVERIFY(app.click("Play Again"));
        QCOMPARE(app.session().setup().opponent().value().rung, 1);
        app.session().abandon();
        app.relaunch();
        QCOMPARE(chosenOpponent(app.preferences()).rung, 2);
        app.router().open(PageId::Ladder);
        QVERIFY(app.shows("Beaten: 1 of 10"));
        QCOMPARE(app.find<QLabel>("rating")->text(), "560");

        Household &household = app.services().household();
        household.choose(household.add("Bo").id);
        App::settle();
        QCOMPARE(app.find<QLabel>("rating")->text(), "400");
        QCOMPARE(chosenOpponent(app.preferences()).rung, 1);
    }
};

QUADWELL_WINDOW_SUITE(LadderTest)
#include "ladder_test.moc"
