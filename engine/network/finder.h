#pragma once

#include "engine/model/clock.h"
#include "engine/network/messages.h"

#include <QTimer>

namespace quadwell::network {

/// Lists the games that are announced on the local network. It only listens.
class Finder : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype kMostGames = 16;
    static constexpr qsizetype kMostGamesPerAddress = 4;
    static constexpr Millis kForgetAfter = 3500;

    struct Found {
        Announcement announcement;
        Endpoint endpoint;
        Millis heard = 0;
    };

    Finder(SocketFactory &sockets, Clock clock);

    /// In the order in which they appeared.
    const QList<Found> &games() const { return m_games; }
    /// Its timer calls this.
    void poll();

Q_SIGNALS:
    void changed();

private:
    /// Whether the game is new.
    bool note(const Announcement &announcement, const QString &address);

    std::unique_ptr<DatagramSocket> m_receiver;
    Clock m_clock;
    QTimer m_timer;
    QList<Found> m_games;
};

} // namespace quadwell::network
