#include "engine/session/achievements.h"
#include "tests/support/fixtures.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

class ContinuedZenTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hasSameLogAndBadgesAsUninterruptedGame()
    {
        constexpr int pieceCount = 40;
        const Home referenceHome;
        Copy reference(referenceHome);
        Achievements expected(reference.storage, reference.keeper);
        reference.start(setupOf("zen"));
        reference.dropPieces(pieceCount);
        reference.session.end();

        const Home home;
        {
            Copy copy(home);
            copy.start(setupOf("zen"));
            copy.dropPieces(pieceCount);
        }
        Copy copy(home);
        Achievements actual(copy.storage, copy.keeper);
        QVERIFY(copy.continueLatest());
        copy.session.end();
        QTRY_VERIFY_WITH_TIMEOUT(!expected.busy() && !actual.busy(), 60'000);

        const PlayedGame &result = copy.session.result().value();
        QCOMPARE(result.replay.log, reference.finished.at(0).log);
        QCOMPARE(std::ssize(result.locks), pieceCount);
        QVERIFY(Feats::of(result.replay.log).biggestClear > 0);
        QCOMPARE(actual.progress(), expected.progress());
    }
};

QUADWELL_SUITE(ContinuedZenTest)
#include "continued_zen_test.moc"
