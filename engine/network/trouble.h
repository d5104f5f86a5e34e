#pragma once

#include <QCoreApplication>

namespace quadwell::network {

/// Why a room could not be opened, or has closed.
struct Trouble {
    Q_DECLARE_TR_FUNCTIONS(NetworkTrouble)

public:
    enum class Kind : std::uint8_t {
        NoModule,     ///< The detail is the system's.
        PortInUse,    ///< The detail is the port.
        CannotListen, ///< The detail is the system's.
        NobodyThere,  ///< The connection was refused or the address unreachable. Detail: address.
        TimedOut,     ///< The detail is the address.
        HandshakeFailed, ///< The peer did not authenticate. The detail is the address.
        NotLocal,
        OtherVersion,
        Full,
        WrongCode,
        TooManyGuesses,
        Left,
        Removed,
        Lost,
        Stalled,
        BrokeRules,
    };

    Kind kind = Kind::Lost;
    QString detail;
    int seconds = 0; ///< Until the next guess.

    /// What happened and what to try, translated.
    QString explanation() const;
};

} // namespace quadwell::network
