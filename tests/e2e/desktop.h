#pragma once

#include "engine/storage/storage.h"

#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>

namespace quadwell::test {

/// A private X server with a window manager and an empty home, running the real program.
/// With QUADWELL_E2E_WAYLAND set, the program runs in a Weston that is a window on that server.
class Desktop {
public:
    static bool available();
    static bool screenReaderAvailable();

    Desktop();
    ~Desktop();

    /// Before launch(): starts a private accessibility bus, and listens to it.
    bool startScreenReader();
    /// All that it has been told, a line each.
    QString heard();
    /// True once the window has the keyboard.
    bool launch(const QStringList &arguments);
    /// By SIGTERM. True if the program exits cleanly.
    bool quit();
    /// Runs a tool on this display and returns its output.
    QByteArray run(const QString &program, const QStringList &arguments) const;
    void keys(const QStringList &names) const;

    Folders folders() const;
    /// As quadwell-cli lists them.
    QJsonArray scores() const;
    /// The replays in a folder that can be read.
    static QList<Replay> replaysIn(const QString &folder);

private:
    bool launchInWeston(const QStringList &arguments);
    bool hasFocus(const QByteArray &title) const;

    QTemporaryDir m_home;
    QProcessEnvironment m_environment;
    QProcess m_server;
    QProcess m_windowManager;
    QProcess m_compositor;
    QProcess m_bus;
    QProcess m_screenReader;
    QProcess m_game;
    QByteArray m_heard;
};

} // namespace quadwell::test
