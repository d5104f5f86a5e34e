#include "engine/network/finder.h"

namespace quadwell::network {

Finder::Finder(SocketFactory &sockets, Clock clock)
    : m_receiver(sockets.bindDiscoverySocket())
    , m_clock(std::move(clock))
{
    connect(&m_timer, &QTimer::timeout, this, &Finder::poll);
    m_timer.start(100);
}

void Finder::poll()
{
    constexpr int mostAtOnce = 64;
    bool different = false;
    for (int i = 0; m_receiver && i < mostAtOnce; ++i) {
        const std::optional<Datagram> datagram = m_receiver->receive(kMaxMessageBytes);
        if (!datagram)
            break;
        if (!datagram->isLocal)
            continue;
        const std::optional<Message> message = decode(datagram->bytes);
        if (const auto *announcement = message ? std::get_if<Announcement>(&*message) : nullptr)
            different |= note(*announcement, datagram->address);
    }
    const auto gone = [now = m_clock()](const Found &game) {
        return now - game.heard > kForgetAfter;
    };
    if (m_games.removeIf(gone) > 0 || different)
        Q_EMIT changed();
}

bool Finder::note(const Announcement &announcement, const QString &address)
{
    // The first address stays, so nobody can draw a listed game's guests to themselves.
    if (const auto known = std::ranges::find(m_games, announcement, &Found::announcement);
        known != m_games.end()) {
        if (known->endpoint.host == address)
            known->heard = m_clock();
        return false;
    }
    const auto hostOf = [](const Found &game) { return game.endpoint.host; };
    if (m_games.size() == kMostGames
        || std::ranges::count(m_games, address, hostOf) == kMostGamesPerAddress)
        return false;
    m_games << Found{announcement, {address, announcement.port}, m_clock()};
    return true;
}

} // namespace quadwell::network
