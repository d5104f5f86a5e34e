#pragma once

#include "engine/network/finder.h"
#include "engine/network/trouble.h"
#include "ui/shell/screen.h"

namespace quadwell {

class Keypad;

/// A guest's way to a host: a game from the list or a typed address, and then the code.
class JoinSteps : public QObject {
    Q_OBJECT

public:
    explicit JoinSteps(Screen &screen);

    /// Listens for games, or with null stops.
    void search(network::SocketFactory *sockets);
    network::Finder *finder() const { return m_finder.get(); }
    /// After a call has failed or a room has closed: back to the step that can mend it.
    void tryAgain(const std::optional<network::Trouble> &trouble);
    /// False if this is the first step.
    bool stepBack();
    void fill(QVBoxLayout &content, const QString &failure, bool calling);

Q_SIGNALS:
    void chosen(const quadwell::network::Endpoint &endpoint, const QString &code);
    void cancelled();

private:
    enum class Step : std::uint8_t { List, Address, Code };

    void goTo(Step step);
    void fillList(QVBoxLayout &content);
    QWidget *gameCard(const network::Finder::Found &game, int place);
    QLayout *addressStep();
    QLayout *codeStep(bool calling);
    QLayout *question(const QString &text, QWidget *answer, const QString &goOn,
                      const Kit::Handler &act);
    void takeAddress();
    void takeCode();

    Screen &m_screen;
    std::unique_ptr<network::Finder> m_finder;
    Step m_step = Step::List;
    bool m_typedAddress = false;
    bool m_showsFailure = true;
    bool m_badAddress = false;
    QString m_address;
    QString m_code;
    QString m_hostName;
    network::Endpoint m_endpoint;
};

} // namespace quadwell
