#include "engine/network/trouble.h"

namespace quadwell::network {

QString Trouble::explanation() const
{
    switch (kind) {
    case Kind::NoModule:
        return tr("A part of Quadwell is missing. Install it again to play over a network. (%1)")
            .arg(detail);
    case Kind::PortInUse:
        return tr("Port %1 is in use. Close the other game on this computer, or choose another "
                  "port.")
            .arg(detail);
    case Kind::CannotListen:
        return tr("This computer cannot host. Check its network connection and address. (%1)")
            .arg(detail);
    case Kind::NobodyThere:
        return tr("Nobody is hosting at %1. Check the address, that both computers are on the same "
                  "network, and that the host's firewall lets Quadwell in.")
            .arg(detail);
    case Kind::TimedOut:
        return tr("%1 did not answer in time. The network may be slow, or a firewall may be "
                  "blocking Quadwell. Check the address and try again.")
            .arg(detail);
    case Kind::HandshakeFailed:
        return tr("Could not set up a secure connection to %1. Check the address and the code, "
                  "and try again.")
            .arg(detail);
    case Kind::NotLocal:
        return tr("The host only accepts players on its local network. Connect to that network, "
                  "or ask the host to allow other networks.");
    case Kind::OtherVersion:
        return tr("The other computer has another version of Quadwell. Update both to the newest.");
    case Kind::Full:
        return tr("That game is full. Wait until its host is free, or host one yourself.");
    case Kind::WrongCode:
        return tr("That is the wrong code. Ask the host for the one on their screen.");
    case Kind::TooManyGuesses:
        return tr("Too many wrong codes. Try again in %Ln second(s).", nullptr, seconds);
    case Kind::Left:
        return tr("The other player has left. Host or join again to play on.");
    case Kind::Removed:
        return tr("The host removed you from the lobby.");
    case Kind::Lost:
        return tr("The connection was lost. Check the network, then host or join again.");
    case Kind::Stalled:
        return tr("The match has taken too long, or stood still too often. Host or join again to "
                  "play on.");
    case Kind::BrokeRules:
        break;
    }
    return tr("The other computer sent something against the rules. Update both to the newest "
              "Quadwell, and try again.");
}

} // namespace quadwell::network
