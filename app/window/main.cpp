#include "app/window/options.h"
#include "app/window/quit_signals.h"
#include "app/window/start_up.h"
#include "ui/look/style.h"
#include "ui/shell/desktop_scheme.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QTimer>

using namespace quadwell;

namespace {

constexpr int kStartSettles = 1000; ///< ms

/// Without a QApplication, which would need a display.
Options readOptions(int argc, char **argv)
{
    const QCoreApplication console(argc, argv);
    return Options::parse(QCoreApplication::arguments());
}

QIcon applicationIcon()
{
    QIcon icon;
    for (const int size : {32, 64, 128})
        icon.addFile(QString(":/icons/quadwell-%1.png").arg(size), {size, size});
    return icon;
}

} // namespace

int main(int argc, char **argv)
{
    const Options options = readOptions(argc, argv);
    // Nothing here uses OpenGL, and loading its drivers would double the time to start.
    if (!qEnvironmentVariableIsSet("QT_XCB_GL_INTEGRATION"))
        qputenv("QT_XCB_GL_INTEGRATION", "none");
    std::future<void> fonts = prepareFonts();
    QApplication::setApplicationName("quadwell");
    QApplication::setApplicationVersion(QUADWELL_VERSION);
    QApplication::setDesktopFileName("org.quadwell.Quadwell");
    QByteArrayList qtArguments = options.qt.arguments();
    std::vector<char *> qtArgv{argv[0]};
    for (QByteArray &argument : qtArguments)
        qtArgv.push_back(argument.data());
    int qtArgc = int(qtArgv.size());
    qtArgv.push_back(nullptr);
    const QApplication application(qtArgc, qtArgv.data());
    QApplication::setStyle(createStyle(options.qt.value("style")));
    exitOnQuitSignals();

    Services services;
    services.countdown = options.countdown;
    if (options.language)
        services.useLanguage(*options.language);
    fonts = {}; // waits, or the first widget would do the same work again
    MainWindow window(services);
    QObject::connect(&window, &MainWindow::painted, &services, &Services::startDevices);
    QObject::connect(&window, &MainWindow::painted, &window,
                     [&] { followDesktopScheme(services.preferences(), window); });
    // Reading any image loads Qt's image plugins, which the first picture need not wait for.
    QObject::connect(&window, &MainWindow::painted, &window,
                     [] { QApplication::setWindowIcon(applicationIcon()); });
    QTimer::singleShot(kStartSettles, &window, releaseFreedMemory);
    window.open(options.game);
    if (options.replay)
        window.router().watch(*options.replay);
    for (const QString &path : options.filesToOpen)
        window.router().openReplay(path);
    return QApplication::exec();
}
