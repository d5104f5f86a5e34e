#include "engine/sockets/graceful_close.h"

#include "engine/sockets/half_close.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTcpSocket>
#include <QTimer>

#include <list>
#include <utility>

namespace quadwell::network {
namespace {

constexpr int kLingerTimeoutMs = 2000;
constexpr int kDrainIntervalMs = 10;
constexpr std::size_t kMaxLingeringCount = 32;

class LingeringSocket {
public:
    explicit LingeringSocket(std::unique_ptr<QTcpSocket> socket)
        : m_socket(std::move(socket))
    {
    }

    /// Waits up to `timeoutMs` for input. Returns true once the socket can be destroyed.
    bool drain(int timeoutMs)
    {
        m_socket->flush();
        if (isConnected() && m_socket->bytesToWrite() == 0 && !std::exchange(m_isShutDown, true))
            shutDownSending(m_socket->socketDescriptor());
        m_socket->skip(m_socket->bytesAvailable());
        if (isConnected() && timeoutMs > 0)
            m_socket->waitForReadyRead(timeoutMs);
        return !isConnected() || m_deadline.hasExpired();
    }

private:
    bool isConnected() const { return m_socket->state() == QAbstractSocket::ConnectedState; }

    std::unique_ptr<QTcpSocket> m_socket;
    QDeadlineTimer m_deadline{kLingerTimeoutMs};
    bool m_isShutDown = false;
};

std::list<LingeringSocket> &getLingeringSockets()
{
    static std::list<LingeringSocket> sockets;
    return sockets;
}

/// Returns true if sockets remain.
bool drainLingeringSockets(int timeoutMs)
{
    std::list<LingeringSocket> &sockets = getLingeringSockets();
    sockets.remove_if([timeoutMs](LingeringSocket &socket) { return socket.drain(timeoutMs); });
    return !sockets.empty();
}

void drainInBackground()
{
    if (drainLingeringSockets(0))
        QTimer::singleShot(kDrainIntervalMs, QCoreApplication::instance(), &drainInBackground);
}

void drainBeforeExit()
{
    while (drainLingeringSockets(kDrainIntervalMs)) {
    }
}

} // namespace

void closeGracefully(std::unique_ptr<QTcpSocket> socket)
{
    [[maybe_unused]] static const bool isRegistered = (qAddPostRoutine(&drainBeforeExit), true);
    if (socket->state() != QAbstractSocket::ConnectedState)
        return;
    std::list<LingeringSocket> &sockets = getLingeringSockets();
    sockets.emplace_back(std::move(socket)).drain(0);
    if (sockets.size() > kMaxLingeringCount)
        sockets.pop_front();
    else if (sockets.size() == 1)
        drainInBackground();
}

} // namespace quadwell::network
