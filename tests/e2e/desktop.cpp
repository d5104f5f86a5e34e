#include "tests/e2e/desktop.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>
#include <QtGui/qtgui-config.h>

namespace quadwell::test {
namespace {

constexpr int kPatience = 30'000;                   ///< ms
constexpr const char *kPython = "/usr/bin/python3"; // the one that has the system's packages

} // namespace

bool Desktop::available()
{
    return std::ranges::none_of(
        QStringList{"Xvfb", "openbox", "xdotool", "setxkbmap"},
        [](const QString &tool) { return QStandardPaths::findExecutable(tool).isEmpty(); });
}

bool Desktop::screenReaderAvailable()
{
    const QString hasModule = "import importlib.util as u; exit(not u.find_spec('pyatspi'))";
    constexpr bool qtHasBridge = QT_CONFIG(accessibility_atspi_bridge);
    return qtHasBridge && !QStandardPaths::findExecutable("dbus-daemon").isEmpty()
           && QFile::exists("/usr/share/dbus-1/services/org.a11y.Bus.service")
           && QProcess::execute(kPython, {"-c", hasModule}) == 0;
}

Desktop::Desktop()
    : m_environment(QProcessEnvironment::systemEnvironment())
{
    // The server picks a free display and prints its number when it is ready.
    m_server.start(
        "Xvfb", {"-displayfd", "1", "-screen", "0", "1280x900x24", "-noreset", "-nolisten", "tcp"});
    m_server.waitForReadyRead(kPatience);
    m_environment.insert("DISPLAY", ':' + m_server.readLine().trimmed());
    m_environment.insert("QT_QPA_PLATFORM", "xcb");
    m_environment.insert("LC_ALL", "C.UTF-8");
    for (const char *name :
         {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        m_environment.insert(name, m_home.path());
    for (const char *name : {"WAYLAND_DISPLAY", "SESSION_MANAGER", "LANGUAGE", "QT_IM_MODULE",
                             "AT_SPI_BUS_ADDRESS", "QUADWELL_HOME"})
        m_environment.remove(name);
    m_environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + m_home.filePath("bus"));
    m_windowManager.setProcessEnvironment(m_environment);
    m_windowManager.start("openbox", {"--startup", "echo ready"});
    m_windowManager.waitForReadyRead(kPatience);
    m_game.setProcessEnvironment(m_environment);
    m_game.setProcessChannelMode(QProcess::ForwardedErrorChannel);
}

Desktop::~Desktop()
{
    for (QProcess *process :
         {&m_game, &m_screenReader, &m_bus, &m_compositor, &m_windowManager, &m_server}) {
        process->terminate();
        process->waitForFinished(kPatience);
    }
}

bool Desktop::startScreenReader()
{
    m_environment.insert("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
    m_environment.insert("GSETTINGS_BACKEND", "memory");
    for (QProcess *process : {&m_bus, &m_screenReader, &m_game})
        process->setProcessEnvironment(m_environment);
    m_bus.start("dbus-daemon", {"--session", "--print-address", "--address",
                                m_environment.value("DBUS_SESSION_BUS_ADDRESS")});
    if (!m_bus.waitForReadyRead(kPatience))
        return false;
    m_screenReader.start(kPython, {QUADWELL_SOURCE_DIR "/tests/e2e/screen_reader.py"});
    return QTest::qWaitFor([this] { return heard().contains("ready"); }, kPatience);
}

QString Desktop::heard()
{
    m_heard += m_screenReader.readAllStandardOutput();
    return m_heard;
}

bool Desktop::launch(const QStringList &arguments)
{
    if (qEnvironmentVariableIsSet("QUADWELL_E2E_WAYLAND"))
        return launchInWeston(arguments);
    m_game.start(QUADWELL_BIN_DIR "/quadwell", arguments);
    return QTest::qWaitFor([this] { return hasFocus("Quadwell"); }, kPatience);
}

bool Desktop::launchInWeston(const QStringList &arguments)
{
    // Not sooner: Weston takes the X server's keyboard layout once, as it starts.
    if (m_compositor.state() == QProcess::NotRunning) {
        m_compositor.setProcessEnvironment(m_environment);
        m_compositor.start("weston", {"--backend=x11-backend.so", "--use-pixman", "--no-config",
                                      "--socket=wayland", "--width=1200", "--height=860"});
    }
    const auto listening = [this] {
        return QFile::exists(m_home.filePath("wayland")) && hasFocus("Weston");
    };
    if (!QTest::qWaitFor(listening, kPatience))
        return false;

    QProcessEnvironment environment = m_environment;
    environment.remove("DISPLAY");
    environment.insert("QT_QPA_PLATFORM", "wayland");
    environment.insert("WAYLAND_DISPLAY", "wayland");
    environment.insert("WAYLAND_DEBUG", "client"); // nothing else tells who has the keyboard
    QFile log(m_home.filePath("wayland.log"));
    m_game.setProcessEnvironment(environment);
    m_game.setProcessChannelMode(QProcess::SeparateChannels);
    m_game.setStandardErrorFile(log.fileName());
    m_game.start(QUADWELL_BIN_DIR "/quadwell", arguments);
    // Qt calls a window active only when a sync that follows the keyboard's entry is done.
    const QRegularExpression active(R"((?s)wl_keyboard.\d+\.enter.*wl_callback.\d+\.done)");
    return log.open(QIODevice::ReadOnly)
           && QTest::qWaitFor(
               [&] { return log.seek(0) && QString(log.readAll()).contains(active); }, kPatience);
}

bool Desktop::hasFocus(const QByteArray &title) const
{
    return run("xdotool", {"getwindowfocus", "getwindowname"}).startsWith(title);
}

bool Desktop::quit()
{
    m_game.terminate();
    return m_game.waitForFinished(kPatience) && m_game.exitStatus() == QProcess::NormalExit
           && m_game.exitCode() == 0;
}

QByteArray Desktop::run(const QString &program, const QStringList &arguments) const
{
    QProcess process;
    process.setProcessEnvironment(m_environment);
    process.start(program, arguments);
    process.waitForFinished(2 * kPatience);
    return process.readAllStandardOutput();
}

void Desktop::keys(const QStringList &names) const
{
    run("xdotool", QStringList{"key", "--delay", "6"} + names);
}

Folders Desktop::folders() const
{
    return {m_home.filePath("quadwell"), m_home.filePath("quadwell")};
}

QJsonArray Desktop::scores() const
{
    return QJsonDocument::fromJson(run(QUADWELL_BIN_DIR "/quadwell-cli", {"scores", "--json"}))
        .array();
}

QList<Replay> Desktop::replaysIn(const QString &folder)
{
    QList<Replay> replays;
    for (QDirIterator files(folder, {QString('*') + kReplaySuffix}); files.hasNext();) {
        if (const auto replay = readReplay(files.next()))
            replays << *replay;
    }
    return replays;
}

} // namespace quadwell::test
