#include "engine/training/drill.h"
#include "tests/support/app.h"
#include "ui/screens/training/lesson_task.h"
#include "ui/widgets/arrows.h"
#include "ui/widgets/question.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QStyleOption>
#include <QTableView>

using namespace quadwell;
using test::App;

namespace {

using Visit = std::function<void(const QString &place)>;

QString nameOf(const QWidget &widget)
{
    return QString("%1 \"%2\"")
        .arg(widget.metaObject()->className(),
             widget.property("text").toString() + widget.accessibleName() + widget.objectName());
}

bool isClipped(const QLabel &label)
{
    return label.width() < label.minimumSizeHint().width()
           || label.height() < label.heightForWidth(label.width())
           || label.height() < label.pixmap().deviceIndependentSize().toSize().height();
}

bool isElided(const QPushButton &button)
{
    const QString shown = button.text().trimmed();
    const QString whole = button.accessibleName();
    return shown.endsWith(u'…') && !whole.endsWith(u'…') && whole.size() >= shown.size()
           && whole.startsWith(shown.chopped(1));
}

bool isClipped(const QPushButton &button)
{
    if (button.text().isEmpty())
        return false;
    if (isElided(button))
        return true;
    const QSize text = button.fontMetrics().size(Qt::TextShowMnemonic, button.text());
    const bool squeezable = button.sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
    return button.width() < (squeezable ? text.width() + 4 : button.sizeHint().width())
           || button.height() < text.height();
}

bool isClipped(const QComboBox &box)
{
    QStyleOptionComboBox option;
    option.initFrom(&box);
    const QRect field = box.style()->subControlRect(QStyle::CC_ComboBox, &option,
                                                    QStyle::SC_ComboBoxEditField, &box);
    for (int i = 0; i < box.count(); ++i) {
        if (box.fontMetrics().horizontalAdvance(box.itemText(i)) > field.width())
            return true;
    }
    return false;
}

bool isClipped(const QSpinBox &box)
{
    return box.fontMetrics().horizontalAdvance(box.text()) > box.findChild<QLineEdit *>()->width();
}

/// Of the first and the last row.
QStringList elidedCells(const QTableView &table)
{
    QStringList texts;
    const QAbstractItemModel &model = *table.model();
    for (int column = 0; column < model.columnCount(); ++column) {
        if (table.isColumnHidden(column) || model.rowCount() == 0)
            continue;
        const int width = table.columnWidth(column);
        if (width < table.horizontalHeader()->sectionSizeHint(column))
            texts << "header " + model.headerData(column, Qt::Horizontal).toString();
        for (const int row : {0, model.rowCount() - 1}) {
            if (width < table.sizeHintForIndex(model.index(row, column)).width())
                texts << "cell " + model.index(row, column).data().toString();
        }
    }
    return texts;
}

template <class... Kinds>
bool isClippedAs(const QWidget &widget)
{
    return ((qobject_cast<const Kinds *>(&widget) != nullptr
             && isClipped(static_cast<const Kinds &>(widget)))
            || ...);
}

QStringList faultsOf(const QWidget &widget)
{
    QStringList faults;
    if (isClippedAs<QLabel, QPushButton, QComboBox, QSpinBox>(widget))
        faults << "clipped " + nameOf(widget);
    const QWidget *parent = widget.parentWidget();
    const auto *around = qobject_cast<const QAbstractScrollArea *>(parent->parentWidget());
    if (around == nullptr && !widget.size().isEmpty()
        && !parent->rect().contains(widget.geometry()))
        faults << "overhanging " + nameOf(widget);
    if (const auto *button = qobject_cast<const QAbstractButton *>(&widget);
        button != nullptr && button->text().isEmpty() && button->accessibleName().isEmpty())
        faults << "nameless " + nameOf(widget);
    if (const auto *area = qobject_cast<const QScrollArea *>(&widget);
        area != nullptr && area->horizontalScrollBar()->maximum() > 0)
        faults << "too wide";
    if (const auto *table = qobject_cast<const QTableView *>(&widget))
        faults += elidedCells(*table);
    return faults;
}

QWidget &front(const App &app)
{
    QWidget *question = Question::over(&app.window());
    return question != nullptr ? *question : app.top();
}

void fillLeaderboard(App &app)
{
    app.play("marathon");
    app.lose();
    ScoreRow row = app.rows().first();
    row.name = "Alexandra";
    for (int i = 0; i < 120; ++i) {
        row.id = QUuid::createUuid();
        row.score = 1'234'567 - i;
        app.services().storage.leaderboard().add(row);
    }
}

void goHome(const App &app)
{
    Stage &stage = app.window().stage();
    if (GameSession *game = app.router().session())
        game->abandon();
    stage.removeFrom(stage.screens().value(1));
    stage.reveal();
}

void walkPages(const App &app, const Visit &visit)
{
    goHome(app);
    visit("home");
    for (int id = 0;; ++id) {
        app.router().open(PageId(id));
        // The router answers a number past the last page with Help.
        if (app.screenName() == "HelpPage" && PageId(id) != PageId::Help)
            break;
        visit(QString("page%1").arg(id));
        for (int tab = 1; PageId(id) == PageId::Preferences || PageId(id) == PageId::Editor;
             ++tab) {
            auto *button = app.find<QPushButton>(QString("tab%1").arg(tab));
            if (button == nullptr)
                break;
            button->click();
            visit(QString("tab%1").arg(tab));
        }
        goHome(app);
    }
}

void walkBoards(App &app, const Visit &visit)
{
    app.play("marathon");
    app.tap(Qt::Key_Space);
    app.session().pause();
    visit("pause");
    app.trigger("end");
    visit("question");
    Question::over(&app.window())->dismiss();
    app.session().resume();
    app.lose();
    visit("results");
    const Replay replay = Replay::of(app.model().log(), app.model().match());
    app.router().watch(replay);
    QTRY_COMPARE(app.screenName(), "ReplayScreen");
    visit("replay");
    app.router().review(replay.log);
    QTRY_VERIFY_WITH_TIMEOUT(app.find<QWidget>("chart") != nullptr, 60'000);
    QTRY_VERIFY_WITH_TIMEOUT(app.top().findChild<QProgressBar *>() == nullptr, 60'000);
    visit("review");
    app.router().train(std::make_shared<LessonTask>(app.preferences(), 5));
    visit("lesson");
    app.router().drill(Drill::ofOpener("dt-cannon"));
    QTRY_VERIFY(app.find<QPushButton>("start"));
    QTRY_VERIFY_WITH_TIMEOUT(!app.shows("…"), 60'000); // its odds are counted
    visit("opener");
    app.find<QPushButton>("start")->click();
    visit("trainer");
    app.router().drill(Drill::whichOpener());
    QTRY_VERIFY(app.find<QPushButton>("choice0"));
    visit("which-opener");
    app.play("practice");
    visit("practice");
    for (const char *tab : {"tab1", "tab2"}) {
        app.find<QPushButton>(tab)->click();
        visit(QString("practice-") + tab);
    }
}

/// Every control that arrows lead to from the one that has the focus.
QSet<QWidget *> reachable(QWidget &page)
{
    QList<QWidget *> found{page.focusWidget()};
    for (qsizetype i = 0; i < found.size(); ++i) {
        QWidget *from = found[i];
        const bool changes =
            from->inherits("QComboBox") || from->inherits("QSlider") || from->inherits("QSpinBox");
        for (const int key : {Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right}) {
            if (changes && (key == Qt::Key_Left || key == Qt::Key_Right))
                continue;
            from->setFocus();
            for (int press = 0; press < 30 && page.focusWidget() == from; ++press)
                moveFocus(page, key); // it may have to scroll first
            if (!found.contains(page.focusWidget()))
                found << page.focusWidget();
        }
    }
    return {found.begin(), found.end()};
}

} // namespace

/// QUADWELL_PICTURES names a folder that gets a picture of each screen.
class LayoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingIsCutOff_data()
    {
        QTest::addColumn<QString>("code");
        for (const Language &language : languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void nothingIsCutOff()
    {
        QFETCH(QString, code);
        App app;
        app.trigger("language-" + code);
        fillLeaderboard(app);
        app.window().setMinimumSize(1, 1);
        QStringList faults;
        // The third is what a 1024x600 screen leaves at 144 dpi.
        for (const QSize size : {QSize(480, 560), {1024, 600}, {667, 352}, {1920, 1080}}) {
            const Visit check = [&](const QString &place) {
                App::settle();
                const QString where =
                    QString("%1-%2-%3-%4").arg(code).arg(size.width()).arg(app.screenName(), place);
                for (const QWidget *widget : front(app).findChildren<QWidget *>()) {
                    if (!widget->isVisible() || widget->isWindow())
                        continue;
                    for (const QString &fault : faultsOf(*widget))
                        faults << where + ": " + fault;
                }
                if (const QString folder = qEnvironmentVariable("QUADWELL_PICTURES");
                    !folder.isEmpty())
                    app.window().grab().save(folder + '/' + where + ".png");
            };
            app.window().resize(size);
            App::settle();
            // Painting is most of the time, and layouts do not need it.
            app.window().setUpdatesEnabled(qEnvironmentVariableIsSet("QUADWELL_PICTURES"));
            walkPages(app, check);
            walkBoards(app, check);
        }
        for (const QString &fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }

    void arrowsReachEveryControlOfEveryPage_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("from the left") << "en";
        QTest::newRow("mirrored") << "ar";
    }

    void arrowsReachEveryControlOfEveryPage()
    {
        QFETCH(QString, code);
        App app;
        app.trigger("language-" + code);
        fillLeaderboard(app);
        QStringList faults;
        walkPages(app, [&](const QString &place) {
            App::settle();
            const QSet<QWidget *> reached = reachable(app.top());
            for (QWidget *widget : app.top().findChildren<QWidget *>()) {
                if (widget->isVisible() && widget->isEnabled() && !reached.contains(widget)
                    && (widget->focusPolicy() & Qt::TabFocus) != 0
                    && widget->focusProxy() == nullptr
                    && qobject_cast<BoardView *>(widget) == nullptr)
                    faults << app.screenName() + ' ' + place + ": " + nameOf(*widget);
            }
        });
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join('\n')));
    }
};

QUADWELL_WINDOW_SUITE(LayoutTest)
#include "layout_test.moc"
