#include "tests/support/app.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

class StageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBannerGoesWithItsCause()
    {
        App app;
        const QList<std::function<void()>> causesEnd{
            [&] { app.trigger("help"); },        [&] { app.play("marathon"); },
            [&] { app.session().restart(); },    [&] { app.router().notify("Saved"); },
            [&] { app.trigger("language-de"); },
        };
        for (const auto &end : causesEnd) {
            app.router().notify("It failed");
            QVERIFY(app.shows("It failed"));
            end();
            App::settle();
            QVERIFY(!app.shows("It failed"));
        }
    }

    void aFailedSaveShowsOnEveryScreenUntilItSucceeds()
    {
        App app;
        Storage &storage = app.services().storage;
        const auto banner = [&] {
            app.services().keeper.flush();
            storage.flush();
            App::settle();
            return app.window().findChild<QLabel *>("banner");
        };
        for (const QString &folder : {storage.folders().config, storage.folders().data}) {
            QVERIFY(banner() == nullptr);
            QVERIFY(QDir(folder).removeRecursively());
            writeAll(folder, "a file where the folder should be");
            app.play("sprint");
            app.lose();
            QVERIFY(banner() != nullptr);
            app.trigger("help");
            QVERIFY(banner() != nullptr);
            QVERIFY(QFile::remove(folder));
        }
        QVERIFY(banner() == nullptr);
    }

    void aDoubleClickStopsAtTheScreenItOpens()
    {
        App app;
        const QWidget *button = app.find<QWidget>("modes");
        const QPoint at = button->mapTo(&app.window(), button->rect().center());
        int clicks = 0;
        const QObject listening;
        connect(&app.window().stage(), &Stage::topChanged, &listening, [&] {
            QPushButton *everywhere = Kit::button("Next", [&clicks] { ++clicks; });
            everywhere->setParent(&app.top());
            everywhere->resize(app.window().size());
            everywhere->show();
        });
        QTest::mouseDClick(app.window().windowHandle(), Qt::LeftButton, {}, at);
        App::settle();
        QCOMPARE(app.screenName(), "ModesPage");
        QCOMPARE(clicks, 0);
        QTest::mouseClick(app.window().windowHandle(), Qt::LeftButton, {}, at);
        QCOMPARE(clicks, 1);
    }
};

QUADWELL_WINDOW_SUITE(StageTest)
#include "stage_test.moc"
