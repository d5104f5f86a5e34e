#include "tests/support/app.h"
#include "ui/shell/settings.h"

#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

using namespace quadwell;
using test::App;

class FitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSavedPlaceIsBroughtOntoTheScreen()
    {
        App app;
        const QRect screen = app.window().screen()->availableGeometry();
        for (const QRect saved :
             {QRect(100, 0, 1100, 1040), QRect(screen.center(), screen.size())}) {
            app.window().setGeometry(saved);
            app.relaunch();
            QVERIFY(screen.contains(app.window().frameGeometry()));
            QVERIFY(app.window().height() <= screen.height() - 40); // room for a title bar
        }
    }

    void learnFitsASmallLaptop()
    {
        const App app;
        app.window().resize(1024, 600);
        app.trigger("training");
        QCOMPARE(app.top().findChild<QScrollArea *>()->verticalScrollBar()->maximum(), 0);
    }

    void textFollowsTheSystemFont()
    {
        const QFont before = QApplication::font();
        const auto restore = qScopeGuard([&] { QApplication::setFont(before); });
        App app;
        app.window().resize(1024, 600);
        app.trigger("preferences");
        QFont large("Serif");
        large.setPixelSize(22);
        QApplication::setFont(large);
        App::settle();
        QCOMPARE(app.find<QWidget>("back")->font().pixelSize(), 22);
        QCOMPARE(app.find<QWidget>("back")->font().family(), "Serif");
    }

    void theScrollBarShowsInEveryTheme()
    {
        App app;
        app.window().resize(480, 560);
        app.trigger("help");
        for (const QString &id : Theme::ids()) {
            app.preferences().set(settings::kTheme, id);
            App::settle();
            const QScrollBar *bar = app.top().findChild<QScrollArea *>()->verticalScrollBar();
            QVERIFY(bar->isVisible());
            const QImage picture = app.window().grab().toImage();
            const auto lightAt = [&](int x, int y) {
                return picture.pixelColor(bar->mapTo(&app.window(), QPoint(x, y))).lightness();
            };
            QVERIFY2(std::abs(lightAt(bar->width() / 2, 15) - lightAt(-2, 15)) > 90,
                     qPrintable(id));
        }
    }
};

QUADWELL_WINDOW_SUITE(FitTest)
#include "fit_test.moc"
