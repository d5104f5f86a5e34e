#include "tests/support/app.h"
#include "ui/board/seat_layout.h"
#include "ui/look/fitted_text.h"
#include "ui/shell/settings.h"
#include "ui/text/direction.h"
#include "ui/text/words.h"

#include <QLineEdit>
#include <QPainter>
#include <QSlider>
#include <QTextLayout>
#include <QThreadPool>

#include <map>

using namespace quadwell;
using test::App;

namespace {

int middleOf(const QWidget *widget)
{
    return widget->mapTo(widget->window(), widget->rect().center()).x();
}

/// The visible characters from left to right, as a label lays them out.
QString asSeen(const QString &text)
{
    QTextLayout layout(text);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    std::multimap<double, QChar> places;
    for (int i = 0; i < text.size(); ++i) {
        if (text[i].category() == QChar::Other_Format || text[i].script() == QChar::Script_Arabic
            || text[i].isSpace() || text[i].isMark())
            continue;
        for (const QGlyphRun &run : line.glyphRuns(i, 1))
            places.emplace(run.positions().first().x(), text[i]);
    }
    QString seen;
    for (const auto &[x, letter] : places)
        seen += letter;
    return seen;
}

QLabel *labelOf(const App &app, const QString &text)
{
    for (QLabel *label : app.top().findChildren<QLabel *>()) {
        if (label->isVisible() && label->text() == text)
            return label;
    }
    return nullptr;
}

} // namespace

class MirroringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void arabicMirrorsThePagesAndEnglishTurnsThemBack()
    {
        App app;
        app.router().open(PageId::Help);
        app.trigger("language-ar");
        App::settle();
        QVERIFY(middleOf(app.find<QWidget>("back")) < app.window().width() / 2);
        app.trigger("language-en");
        App::settle();
        QVERIFY(middleOf(app.find<QWidget>("back")) > app.window().width() / 2);
    }

    void leftIsStillLeftInTheWell()
    {
        App app;
        app.preferences().set(settings::kReducedMotion, true);
        const auto afterMovingLeft = [&app](const QString &language) {
            app.trigger("language-" + language);
            app.play("marathon");
            for (const int key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Space})
                app.tap(key);
            app.wait(900);
            const QImage picture = app.board().grab().toImage();
            const QRect well = SeatLayout::arrange(picture.size(), 1).front().well;
            const int cell = well.width() / kColumns;
            const auto greyAt = [&](int x) {
                return qGray(
                    picture.pixel(well.x() + x * cell + cell / 2, well.bottom() - cell / 2));
            };
            QList<int> filled;
            for (int x = 0; x < kColumns; ++x) {
                if (std::abs(greyAt(x) - greyAt(kColumns - 1)) > 40)
                    filled << x;
            }
            app.session().abandon();
            return filled;
        };
        const QList<int> english = afterMovingLeft("en");
        QCOMPARE(english.value(0), 1);
        QCOMPARE(afterMovingLeft("ar"), english);
    }

    void arrowsMoveTheFocusTheWayTheyPoint()
    {
        App app;
        app.trigger("language-ar");
        app.router().open(PageId::Modes);
        App::settle();
        QWidget *list = app.top().focusWidget();
        app.tap(Qt::Key_Left);
        QVERIFY(middleOf(app.top().focusWidget()) < middleOf(list));

        app.router().open(PageId::Preferences);
        App::settle();
        app.find<QWidget>("tab0")->setFocus();
        app.tap(Qt::Key_Left);
        QCOMPARE(app.top().focusWidget(), app.find<QWidget>("tab1"));
        QVERIFY(middleOf(app.find<QWidget>("tab1")) < middleOf(app.find<QWidget>("tab0")));
    }

    void arrowsWalkThroughAnArabicName()
    {
        App app;
        app.trigger("language-ar");
        app.router().open(PageId::Editor);
        App::settle();
        auto *field = app.find<QLineEdit>("gameName");
        field->setFocus();
        field->setText("سمر");
        app.tap(Qt::Key_Right);
        QCOMPARE(field->cursorPosition(), 2);
        app.tap(Qt::Key_Left);
        QCOMPARE(field->cursorPosition(), 3);
    }

    void keysKeepTheirSides()
    {
        App app;
        app.trigger("language-ar");
        app.router().open(PageId::Help);
        App::settle();
        QVERIFY(middleOf(labelOf(app, "←")) < middleOf(labelOf(app, "→")));
    }

    void timeRunsFromTheLeft()
    {
        App app;
        app.trigger("language-ar");
        app.play("marathon");
        app.stackTidily(12);
        app.lose();
        const Replay replay = Replay::of(app.model().log(), app.model().match());
        app.router().watch(replay);
        QTRY_COMPARE(app.screenName(), "ReplayScreen");
        App::settle();
        QVERIFY(middleOf(app.find<QWidget>("previous")) < middleOf(app.find<QWidget>("next")));
        auto *seek = app.find<QSlider>("seek");
        seek->setFocus();
        const int before = seek->value();
        app.tap(Qt::Key_Right);
        QVERIFY(seek->value() > before);

        app.router().review(replay.log);
        // The first finding brings a chart, but the whole review replaces it.
        QVERIFY(QThreadPool::globalInstance()->waitForDone(60'000));
        App::settle();
        QTRY_VERIFY(app.find<QSlider>("chart") != nullptr);
        auto *chart = app.find<QSlider>("chart");
        chart->setValue(0);
        chart->setFocus();
        app.tap(Qt::Key_Right);
        QCOMPARE(chart->value(), 1);
    }

    void eachPlayersResultsAreOnTheirSide()
    {
        App app;
        app.trigger("language-ar");
        app.play("versus");
        app.lose();
        App::settle();
        const QLabel *bot = labelOf(app, Words::botTitle(*app.session().setup().opponent()));
        QVERIFY(bot != nullptr);
        QVERIFY(middleOf(bot) > app.window().width() / 2);
    }

    void latinTextKeepsItsOrderInArabicSentences()
    {
        App app;
        app.trigger("language-ar");
        const auto savedTo = [](const char *text) {
            return QCoreApplication::translate("quadwell::ReplayDesk", "Saved to %1").arg(text);
        };
        QCOMPARE(asSeen(savedTo("/home/sam/1.qwreplay")), "/home/sam/1.qwreplay");
        QCOMPARE(asSeen(savedTo("+1.25")), "+1.25");
        QCOMPARE(asSeen(savedTo("2026-03-14")), "2026-03-14");
        QCOMPARE(asSeen(dotted({"Sam!", "0:42"})), "0:42·Sam!");
        // A sentence that starts with a Latin name is still read from the right.
        QCOMPARE(asSeen(QCoreApplication::translate("ImportedRows", "%1 vs %2 · Round %3")
                            .arg("A", "B", "3")),
                 "3·BA");
    }

    void anArabicNameKeepsItsPlaceInEnglish()
    {
        const App app;
        QCOMPARE(asSeen(dotted({"سمر", "12", "Zen"})), "·12·Zen");
        QCOMPARE(dotted({"Sam", "Zen"}), "Sam · Zen");
    }

    void paintedFiguresKeepTheirSignAndSide()
    {
        const auto painted = [](Qt::LayoutDirection direction) {
            QImage picture(120, 20, QImage::Format_RGB32);
            picture.fill(Qt::white);
            QPainter painter(&picture);
            painter.setLayoutDirection(direction);
            drawFitted(painter, picture.rect(), "+1.25", {12, Qt::black, true, Qt::AlignRight});
            return picture;
        };
        QCOMPARE(painted(Qt::RightToLeft), painted(Qt::LeftToRight));
    }
};

QUADWELL_WINDOW_SUITE(MirroringTest)
#include "mirroring_test.moc"
