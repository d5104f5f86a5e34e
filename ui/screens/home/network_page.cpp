#include "ui/screens/home/network_page.h"

#include "engine/network/system_sockets.h"
#include "engine/storage/game_settings.h"
#include "ui/screens/home/lobby.h"
#include "ui/text/words.h"
#include "ui/widgets/announce.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace quadwell {

using namespace network;

namespace {

/// Made at a player's first match, so that the other computer can keep a tally.
std::string lastingId(Preferences &preferences)
{
    static const Setting<QString> setting{"player/network-id"};
    const QByteArray stored = QByteArray::fromHex(preferences.get(setting).toLatin1()).toHex();
    std::string fresh = generateId();
    if (stored.size() == std::ssize(fresh))
        return stored.toStdString();
    preferences.set(setting, QString::fromStdString(fresh));
    return fresh;
}

} // namespace

NetworkPage::NetworkPage(Services &services, Navigator &navigator, Role role)
    : Screen(services, navigator)
    , m_role(role)
    , m_join(*this)
{
    connect(&m_join, &JoinSteps::chosen, this, &NetworkPage::join);
    connect(&m_join, &JoinSteps::cancelled, this, [this] {
        if (m_room)
            m_room->close();
    });
    connect(&services.preferences(), &Preferences::changed, this, [this](const QString &key) {
        if (m_room && key.startsWith("game/"))
            m_room->setTerms(chosenTerms());
    });
    if (role == Role::Host)
        host();
}

NetworkPage::~NetworkPage()
{
    if (m_room)
        m_room->disconnect(this);
}

void NetworkPage::entered()
{
    if (m_role == Role::Guest && m_phase == Room::Phase::Closed)
        m_join.search(sockets());
}

void NetworkPage::left()
{
    m_join.search(nullptr);
    if (m_room) // nobody is to be called into a match from another screen
        m_room->setReady(false, {});
}

SocketFactory *NetworkPage::sockets()
{
    if (services().sockets == nullptr) {
        const Result<SocketFactory *> loaded = systemSockets();
        services().sockets = loaded.value.value_or(nullptr);
        m_failure = loaded.error;
    }
    return services().sockets;
}

bool NetworkPage::openRoom()
{
    if (sockets() == nullptr)
        return false;
    m_failure.clear();
    const Identity me{services().household().current().name.toStdString(),
                      lastingId(preferences())};
    m_room = std::make_shared<Room>(*sockets(), services().clock, me);
    connect(m_room.get(), &Room::changed, this, &NetworkPage::followRoom);
    connect(m_room.get(), &Room::matchBegan, this, [this] { navigator().playRemote(m_room); });
    return true;
}

void NetworkPage::host()
{
    m_handicap = 0;
    // Any port will do for a guest who picks the game from the list.
    for (const quint16 port : {kUsualPort, quint16{0}}) {
        if (!openRoom())
            return;
        m_room->host({{}, port}, {}, chosenTerms(), true);
        const std::optional<Trouble> &trouble = m_room->trouble();
        if (!trouble)
            return;
        m_failure = trouble->explanation();
    }
}

void NetworkPage::join(const Endpoint &endpoint, const QString &code)
{
    if (openRoom())
        m_room->join(endpoint, code);
}

void NetworkPage::removeGuest()
{
    const QScopedValueRollback removing(m_isRemovingGuest, true);
    m_room->removeGuest();
}

void NetworkPage::followRoom()
{
    const Room::Phase before = std::exchange(m_phase, m_room->phase());
    const QString other = Lobby::nameOf(m_room->other());
    const bool met = m_phase == Room::Phase::Lobby
                     && (before == Room::Phase::Waiting || before == Room::Phase::Calling);
    const bool readied = !std::exchange(m_otherWasReady, m_room->otherReady()) && m_otherWasReady;
    if (met || readied) {
        services().sound.playSample();
        QApplication::alert(window());
        announce(this, met ? tr("%1 is here.").arg(other) : tr("%1 is ready.").arg(other));
    }
    if (met && focusWidget() != nullptr) // so that it goes to Ready
        focusWidget()->clearFocus();
    if (m_phase == Room::Phase::Waiting && before == Room::Phase::Lobby) {
        m_handicap = 0;
        m_room->setTerms(chosenTerms());
        navigator().notify(m_isRemovingGuest
                               ? tr("The player was removed. Here is a new code.")
                               : tr("The other player has left. Here is a new code."));
    }
    if (m_phase == Room::Phase::Closed) {
        const std::optional<Trouble> &trouble = m_room->trouble();
        m_failure = trouble ? trouble->explanation() : QString();
        announce(this, m_failure);
        m_join.tryAgain(trouble);
        if (current())
            entered();
    }
    rebuildSoon();
}

MatchSettings NetworkPage::chosenTerms() const
{
    return {std::string(chosenRuleSet(preferences(), networkMode()).id),
            chosenRounds(preferences(), networkMode()), m_handicap};
}

void NetworkPage::keyPressEvent(QKeyEvent *event)
{
    const bool joining = m_role == Role::Guest && m_phase != Room::Phase::Lobby;
    if (event->key() != Qt::Key_Escape || !joining || !m_join.stepBack())
        Screen::keyPressEvent(event);
}

void NetworkPage::build()
{
    const QString title = m_phase == Room::Phase::Lobby ? tr("Lobby")
                          : m_role == Role::Host        ? tr("Host a Match")
                                                        : tr("Join a Match");
    m_sheet.build(title, [this](QVBoxLayout &content) { fill(content); });
}

void NetworkPage::fill(QVBoxLayout &content)
{
    if (m_phase == Room::Phase::Waiting || m_phase == Room::Phase::Lobby) {
        const auto setHandicap = [this](int step) {
            m_handicap = step;
            m_room->setTerms(chosenTerms());
        };
        Lobby{*this, *m_room, m_sheet.roomy()}.fill(content, setHandicap,
                                                    [this] { removeGuest(); });
    } else if (m_role == Role::Guest) {
        m_join.fill(content, m_failure, m_phase == Room::Phase::Calling);
    } else {
        QVBoxLayout *card = kit().column(14);
        card->addWidget(Kit::centred(m_failure, "heading"));
        const auto again = [this] {
            host();
            rebuild();
        };
        QPushButton *button = Kit::button(tr("Host Again"), again, "primary");
        button->setProperty("large", true);
        card->addWidget(button);
        focusFirst(button);
        content.addWidget(kit().panel(card));
    }
    content.addStretch(1);
}

} // namespace quadwell
