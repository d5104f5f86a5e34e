#pragma once

#include "engine/network/room.h"
#include "ui/shell/screen.h"

namespace quadwell {

/// Builds an open room: the code while the host waits, then both players, the terms and Ready.
struct Lobby {
    Screen &screen;
    network::Room &room;
    bool roomy = true;

    static QString nameOf(const network::Identity &other);
    void fill(QVBoxLayout &content, const std::function<void(int)> &setHandicap,
              const Kit::Handler &removeGuest) const;

private:
    QLayout *invitation() const;
    QLayout *buildAccessChoice() const;
    QLayout *players() const;
    QLayout *player(const QString &name, int colour, bool ready) const;
    QLayout *termsAsSet() const;
    QWidget *readyButton() const;
    QString ownName() const;

    Q_DECLARE_TR_FUNCTIONS(Lobby)
};

} // namespace quadwell
