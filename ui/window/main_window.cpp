#include "ui/window/main_window.h"

#include "ui/board/seat_layout.h"
#include "ui/shell/settings.h"
#include "ui/widgets/question.h"

#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QWindow>

namespace quadwell {
namespace {

constexpr QSize kSmallest{480, 560};
constexpr QMargins kFrame{8, 40, 8, 8}; ///< Left for the title bar and borders.
constexpr int kDefaultCell = 30;
constexpr int kDefaultWidth = 980; ///< Leaves room for a panel beside the well, or a second well.

QString droppedFile(const QDropEvent &event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(Services &services)
    : m_services(services)
    , m_stage(new Stage(services))
    , m_router(services, *m_stage)
    , m_quitGuard(*this, *m_stage, services, m_router)
    , m_menus(*this, services, m_router, *m_stage)
{
    setWindowTitle("Quadwell");
    setCentralWidget(m_stage);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    restoreSize();
}

MainWindow::~MainWindow()
{
    // The screens use the router, which goes before QWidget deletes its children.
    m_stage->removeFrom(m_stage->screens().first());
    m_services.sound.follow(nullptr);
    delete m_stage;
}

void MainWindow::open(const std::optional<GameRequest> &game)
{
    // The stage needs its size before a screen is built, or that would be built twice.
    layout()->activate();
    m_stage->fitScale();
    if (game)
        m_router.play(*game);
    else
        m_stage->reveal();
    show();
    followScreen();
    connect(windowHandle(), &QWindow::screenChanged, this, [this] {
        followScreen();
        // Only its size: it may be in the middle of being dragged there.
        fitSize();
    });
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        QMetaObject::invokeMethod(&m_menus, &Menus::build, Qt::QueuedConnection);
    else if (event->type() == QEvent::Paint && !std::exchange(m_painted, true))
        QMetaObject::invokeMethod(this, &MainWindow::painted, Qt::QueuedConnection);
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_router.pause();
    m_services.preferences().set(settings::kGeometry, saveGeometry());
    event->setAccepted(m_quitGuard.mayQuit());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!droppedFile(*event).isEmpty() && Question::over(this) == nullptr)
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // Any number of matches can be imported, but only one replay watched.
    for (const QUrl &url : event->mimeData()->urls()) {
        if (const QString path = url.toLocalFile();
            isImportable(path) || path == droppedFile(*event))
            m_router.openReplay(path);
    }
}

void MainWindow::restoreSize()
{
    if (!restoreGeometry(m_services.preferences().get(settings::kGeometry))) {
        resize(kDefaultWidth,
               SeatLayout::areaFor(kDefaultCell).height() + menuBar()->sizeHint().height());
        fitSize();
        return;
    }
    // Also the size that a maximized window goes back to.
    const Qt::WindowStates state = windowState();
    setWindowState(Qt::WindowNoState);
    fitScreen();
    setWindowState(state);
}

void MainWindow::followScreen()
{
    disconnect(m_screenChange);
    m_screenChange =
        connect(screen(), &QScreen::availableGeometryChanged, this, &MainWindow::fitScreen);
}

void MainWindow::fitSize()
{
    const QSize room = screen()->availableSize().shrunkBy(kFrame);
    setMinimumSize(kSmallest.boundedTo(room));
    if (!isMaximized() && !isFullScreen())
        resize(size().boundedTo(room));
}

void MainWindow::fitScreen()
{
    fitSize();
    const QRect room = screen()->availableGeometry() - kFrame;
    if (isMaximized() || isFullScreen() || screen()->availableGeometry().contains(geometry()))
        return;
    QRect place = geometry();
    place.moveTo(std::max(room.left(), std::min(place.left(), room.right() + 1 - width())),
                 std::max(room.top(), std::min(place.top(), room.bottom() + 1 - height())));
    setGeometry(place);
}

} // namespace quadwell
