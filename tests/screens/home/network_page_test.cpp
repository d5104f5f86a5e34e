#include "engine/storage/game_settings.h"
#include "tests/support/app.h"
#include "tests/support/other_computer.h"
#include "ui/screens/home/network_page.h"

#include <QLineEdit>

using namespace quadwell;
using namespace quadwell::network;
using namespace quadwell::test;

namespace {

/// The window, and a friend at another computer.
struct Evening {
    App app;
    OtherComputer other{app.network(), "10.0.0.2", app.services().clock, {"<b>Bo</b>", "b0"}};

    NetworkPage *page() const { return app.window().findChild<NetworkPage *>(); }

    bool runUntil(const std::function<bool()> &done, Millis longest = 30'000)
    {
        for (Millis left = longest; left > 0 && !done(); left -= 50) {
            app.wait(50);
            other.poll();
            if (page() != nullptr && page()->room() != nullptr)
                page()->room()->poll();
            if (page() != nullptr && page()->joinSteps().finder() != nullptr)
                page()->joinSteps().finder()->poll();
            App::settle();
        }
        return done();
    }

    bool comesToShow(const QString &text, Millis longest = 30'000)
    {
        return runUntil([&] { return app.shows(text); }, longest);
    }

    void type(const QString &text) const
    {
        for (const QChar letter : text)
            app.tap(letter.unicode());
    }

    bool hostAndBegin()
    {
        chooseRounds(app.preferences(), networkMode(), 1);
        app.trigger("host");
        other.room.join({App::kAddress}, app.find<QLabel>("code")->text());
        if (!comesToShow("<b>Bo</b>")
            || !runUntil([&] { return other.room.phase() == Room::Phase::Lobby; }))
            return false;
        other.getReady();
        app.tap(Qt::Key_Return);
        return runUntil([&] { return app.running() && app.game().piece(); });
    }

    bool joinAndBegin(const MatchSettings &terms)
    {
        app.trigger("join");
        other.room.host({}, "123456", terms, true);
        if (!comesToShow("10.0.0.2"))
            return false;
        app.tap(Qt::Key_Return);
        type("123456");
        if (!comesToShow("The host chooses")
            || !runUntil([&] { return other.room.phase() == Room::Phase::Lobby; }))
            return false;
        app.tap(Qt::Key_Return);
        other.getReady();
        return runUntil([&] { return app.running() && app.game().piece(); });
    }

    bool reachesResults()
    {
        if (!runUntil([&] { return app.session().result().has_value(); }))
            return false;
        app.wait(1000);
        app.wait(1000);
        App::settle();
        return true;
    }
};

} // namespace

class NetworkPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noSocketIsOpenBeforeOrAfter()
    {
        Evening evening;
        App &app = evening.app;
        app.trigger("new");
        QVERIFY(app.click("Network"));
        QCOMPARE(app.network().openSockets(), 0);
        for (const char *way : {"Host", "Join"}) {
            QVERIFY(app.click(way));
            QCOMPARE(app.network().openSockets(), 1);
            app.tap(Qt::Key_Escape);
            QCOMPARE(app.screenName(), "ModesPage");
            QCOMPARE(app.network().openSockets(), 0);
        }
    }

    void aHostPlaysKeepsTheMatchAndPlaysAgainWithOneKey()
    {
        Evening evening;
        App &app = evening.app;
        QVERIFY(evening.hostAndBegin());
        evening.other.style = OtherComputer::Style::Dropping;
        QVERIFY(evening.reachesResults());
        QVERIFY(app.shows("You win!"));
        QVERIFY(app.shows("Matches won: Player 1, <b>Bo</b> 0"));
        QVERIFY(app.session().result()->replay.verify());
        QVERIFY(app.services().scores().rowsOf(app.services().household().current().id).at(0).won);

        QVERIFY(evening.runUntil([&] { return evening.other.ended(); }));
        evening.other.getReady();
        QVERIFY(evening.comesToShow("is ready for a rematch"));
        app.tap(Qt::Key_Return);
        QVERIFY(evening.runUntil([&] { return app.running(); }));
        QVERIFY(evening.reachesResults());
        QVERIFY(app.click("Lobby"));
        QVERIFY(app.shows("2 – 0"));
    }

    void aGuestFindsTheGameAndMendsAWrongCode()
    {
        Evening evening;
        App &app = evening.app;
        app.trigger("join");
        QVERIFY(app.shows("Looking for games"));
        evening.other.room.host({}, "123456", {"league", 5, 1}, true);
        QVERIFY(evening.comesToShow("10.0.0.2"));
        app.tap(Qt::Key_Return);
        evening.type("123457");
        QVERIFY(evening.comesToShow("wrong code"));
        for (const char *key : {"1", "2", "9", "Erase", "3", "4", "5", "6"})
            QVERIFY(app.click(key));
        QVERIFY(evening.comesToShow("The host chooses"));
        QVERIFY(app.shows("League") && app.shows("Not ready"));
        evening.other.room.close();
        QVERIFY(evening.comesToShow("has left"));
        QVERIFY(app.shows("Looking for games"));
    }

    void theArrowsLeadFromHostToJoin()
    {
        App app;
        app.trigger("new");
        app.find<QPushButton>("network")->setFocus();
        app.tap(Qt::Key_Return);
        app.tap(Qt::Key_Down);
        QCOMPARE(app.top().focusWidget()->objectName(), "join");
    }

    void aRematchIsNeverOnTermsUnseen()
    {
        Evening evening;
        QVERIFY(evening.joinAndBegin({.rounds = 1}));
        evening.other.style = OtherComputer::Style::Dropping;
        QVERIFY(evening.reachesResults()
                && evening.runUntil([&] { return evening.other.ended(); }));
        evening.other.room.setTerms({.handicap = -3});
        evening.other.getReady();
        QVERIFY(evening.comesToShow("has changed the rules"));
        evening.app.trigger("restart");
        evening.app.tap(Qt::Key_Return);
        QVERIFY(evening.comesToShow("The host chooses") && !evening.page()->room()->ready());
    }

    void anAddressCanBeTyped()
    {
        Evening evening;
        App &app = evening.app;
        app.trigger("join");
        QVERIFY(app.click("Type an Address"));
        app.tap(Qt::Key_Return);
        QVERIFY(app.shows("That is no address"));
        evening.type("10.0.0.2");
        app.tap(Qt::Key_Return);
        evening.type("123456");
        QVERIFY(evening.comesToShow("Nobody is hosting at 10.0.0.2"));
        evening.other.room.host({}, "123456", {}, false);
        app.tap(Qt::Key_Return);
        evening.type("123456");
        QVERIFY(evening.comesToShow("Lobby"));
    }

    void hostRemovesGuestAndGetsNewCode()
    {
        Evening evening;
        App &app = evening.app;
        app.trigger("host");
        const QString firstCode = app.find<QLabel>("code")->text();
        evening.other.room.join({App::kAddress}, firstCode);
        QVERIFY(evening.comesToShow("<b>Bo</b>"));
        app.find<QPushButton>("remove-guest")->click();
        QVERIFY(evening.runUntil([&] { return evening.other.room.trouble().has_value(); }));
        QCOMPARE(evening.other.room.trouble().value_or(Trouble{}).kind, Trouble::Kind::Removed);
        QCOMPARE_NE(app.find<QLabel>("code")->text(), firstCode);
        QCOMPARE(normalizeCode(app.find<QLabel>("code")->text()), evening.page()->room()->code());
    }

    void hostCanAllowNonLocalGuest()
    {
        Evening evening;
        App &app = evening.app;
        app.network().nonLocalAddresses = {"10.0.0.2"};
        app.trigger("host");
        const QString code = app.find<QLabel>("code")->text();
        evening.other.room.join({App::kAddress}, code);
        QVERIFY(evening.runUntil([&] { return evening.other.room.trouble().has_value(); }));
        QCOMPARE(evening.other.room.trouble().value_or(Trouble{}).kind, Trouble::Kind::NotLocal);

        app.find<QPushButton>("access-any")->click();
        Room guest(app.network().computer("10.0.0.2"), app.services().clock, {});
        guest.join({App::kAddress}, code);
        QVERIFY(evening.runUntil([&] {
            guest.poll();
            return guest.phase() == Room::Phase::Lobby;
        }));
    }

    void padCanResignWithNoPausesLeft()
    {
        Evening evening;
        App &app = evening.app;
        QVERIFY(evening.hostAndBegin());
        App::tapPad(PadInput::Start);
        QVERIFY(evening.runUntil([&] { return app.running(); }, Pacing::kPauseTime + 3000));
        for (const PadInput input : {PadInput::Start, PadInput::DpadLeft, PadInput::A}) {
            App::tapPad(input);
            app.wait(1000); // a question ignores presses that directly follow play
        }
        QVERIFY(evening.runUntil([&] { return evening.other.ended(); }, 500));
        QCOMPARE(evening.other.other->ending(), RemotePlayer::Ending::Resigned);
    }

    void aPortInUseIsAvoided()
    {
        Evening evening;
        const auto taken = evening.app.network().computer(App::kAddress).listen({});
        evening.app.trigger("host");
        QVERIFY(evening.app.shows("10.0.0.1:"));
    }

    void preferencesLeaveTheLobbyOpen()
    {
        Evening evening;
        evening.app.trigger("host");
        evening.app.trigger("preferences");
        evening.app.tap(Qt::Key_Escape);
        QCOMPARE(evening.app.screenName(), "NetworkPage");
        QCOMPARE(evening.page()->room()->phase(), Room::Phase::Waiting);
        evening.app.trigger("host");
        QCOMPARE(evening.page()->room()->listener()->port(), kUsualPort);
    }

    void pausesAreShownToBoth()
    {
        Evening evening;
        App &app = evening.app;
        QVERIFY(evening.hostAndBegin());
        evening.other.other->hold(Hold::Away);
        QVERIFY(evening.comesToShow("<b>Bo</b> is in another window", 500));
        app.tap(Qt::Key_Space);
        app.tap(Qt::Key_Return);
        QVERIFY(evening.comesToShow("1:25"));
        evening.other.other->hold(Hold::None);
        QVERIFY(evening.runUntil([&] { return app.running(); }, 2000));

        app.tap(Qt::Key_P);
        QVERIFY(evening.runUntil(
            [&] { return evening.other.other->pacing().hold(1) == Hold::Paused; }, 500));
        app.tap(Qt::Key_Return);
        QVERIFY(evening.runUntil([&] { return app.running(); }, 2000));
    }

    void theMatchNeverRunsBehindAPage()
    {
        Evening evening;
        App &app = evening.app;
        QVERIFY(evening.hostAndBegin());
        app.trigger("help");
        QVERIFY(evening.runUntil([&] { return app.running(); }, Pacing::kPauseTime + 3000));
        QCOMPARE(app.screenName(), "PlayScreen");
        app.trigger("help");
        QCOMPARE(app.screenName(), "PlayScreen");
    }

    void aPageOpenedInTheLastBeatGivesWayToo()
    {
        Evening evening;
        App &app = evening.app;
        QVERIFY(evening.hostAndBegin());
        app.trigger("pause");
        QVERIFY(evening.runUntil([&] { return app.router().session()->count() == 1; },
                                 Pacing::kPauseTime + 3000));
        app.trigger("help");
        QCOMPARE(app.screenName(), "HelpPage");
        QVERIFY(evening.runUntil([&] { return app.running(); }));
        QCOMPARE(app.screenName(), "PlayScreen");
    }

    void aCutSaysSoAndEndsUndecided()
    {
        Evening evening;
        App &app = evening.app;
        QVERIFY(evening.joinAndBegin({}));
        evening.other.style = OtherComputer::Style::Dropping;
        QVERIFY(
            evening.runUntil([&] { return app.running() && app.model().match().wins(0) == 1; }));

        app.network().cut(5000, FakeNetwork::Cut::Swallows);
        QVERIFY(evening.comesToShow("Reconnecting", 1000));
        QVERIFY(evening.runUntil([&] { return app.running(); }));
        app.network().cut(60'000, FakeNetwork::Cut::Swallows);
        QVERIFY(evening.reachesResults());
        QVERIFY(app.shows("Disconnected") && app.shows("1 – 0")
                && app.shows("connection was lost"));
        const QString me = app.services().household().current().id;
        app.relaunch();
        QVERIFY(app.services().scores().rowsOf(me).at(0).undecided);
        QCOMPARE(app.services().household().wins(me, "remote_b0"), 0);
        QVERIFY(!app.shows("Continue"));
    }

    void quittingIsResigning()
    {
        Evening evening;
        App &app = evening.app;
        QVERIFY(evening.hostAndBegin());
        app.relaunch();
        QVERIFY(evening.runUntil([&] { return evening.other.ended(); }, 500));
        QCOMPARE(evening.other.other->ending(), RemotePlayer::Ending::Resigned);
        const QString me = app.services().household().current().id;
        QCOMPARE(app.services().household().wins("remote_b0", me), 1);
        QCOMPARE(app.services().scores().rowsOf(me).size(), 1);
    }
};

QUADWELL_WINDOW_SUITE(NetworkPageTest)
#include "network_page_test.moc"
