#include "tests/support/fixtures.h"
#include "tests/window/places.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace quadwell;
using namespace quadwell::test;

/// Nothing is more than three presses from Home.
class PressesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyScreenHasAPlace()
    {
        const QRegularExpression declaration(R"(class (\w+)(?: final)? : public Screen\b)");
        QStringList declared;
        QDirIterator headers(QUADWELL_SOURCE_DIR "/ui/screens", {"*.h"}, QDir::Files,
                             QDirIterator::Subdirectories);
        while (headers.hasNext()) {
            for (const auto &match : declaration.globalMatch(readAll(headers.next())))
                declared << match.captured(1);
        }
        QStringList listed;
        for (const Place &place : allPlaces())
            listed << place.screen;
        listed.removeDuplicates();
        listed.sort();
        declared.sort();
        QCOMPARE(listed.join(' '), declared.join(' '));
    }

    void everyPlaceIsNear()
    {
        for (const Place &place : allPlaces()) {
            App app;
            furnish(app);
            QVERIFY2(place.presses.size() <= 3 && goTo(app, place), place.name());
        }
    }

    void everyModeStartsByTheThirdPress()
    {
        for (const ModeGroup group :
             {ModeGroup::Solo, ModeGroup::Retro, ModeGroup::Together, ModeGroup::Practice}) {
            for (const Mode *mode : modesIn(group)) {
                const App app;
                QVERIFY(press(app, "modes") && press(app, QString::fromUtf8(mode->id)));
                // The one that was selected already has started by now.
                QVERIFY(app.running() || press(app, "play"));
                QVERIFY(app.running());
                QCOMPARE(app.session().setup().modeId, mode->id);
            }
        }
    }
};

QUADWELL_WINDOW_SUITE(PressesTest)
#include "presses_test.moc"
