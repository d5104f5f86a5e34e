#pragma once

#include "engine/network/room.h"
#include "ui/screens/home/join_steps.h"
#include "ui/shell/sheet.h"

namespace quadwell {

/// Hosting or joining, and then the lobby. It keeps the room open beneath each match, and closes
/// it when it goes.
class NetworkPage : public Screen {
    Q_OBJECT

public:
    enum class Role : std::uint8_t { Host, Guest };

    NetworkPage(Services &services, Navigator &navigator, Role role);
    ~NetworkPage() override;

    /// Null until the player has hosted or called.
    network::Room *room() const { return m_room.get(); }
    JoinSteps &joinSteps() { return m_join; }

protected:
    void build() override;
    void entered() override;
    void left() override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    network::SocketFactory *sockets();
    bool openRoom();
    void host();
    void join(const network::Endpoint &endpoint, const QString &code);
    void removeGuest();
    void followRoom();
    network::MatchSettings chosenTerms() const;
    void fill(QVBoxLayout &content);

    Role m_role;
    std::shared_ptr<network::Room> m_room;
    network::Room::Phase m_phase = network::Room::Phase::Closed;
    bool m_otherWasReady = false;
    QString m_failure;
    bool m_isRemovingGuest = false;
    int m_handicap = 0; ///< Not stored: it is meant for one guest.
    JoinSteps m_join;
    Sheet m_sheet{*this};
};

} // namespace quadwell
