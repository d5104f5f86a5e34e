#include "ui/screens/home/join_steps.h"

#include "engine/network/auth.h"
#include "engine/network/endpoints.h"
#include "ui/text/words.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/block_art.h"
#include "ui/widgets/keypad.h"

#include <QLineEdit>

namespace quadwell {

using namespace network;

namespace {

Setting<QString> lastAddress()
{
    return {"network/last-address"};
}

} // namespace

JoinSteps::JoinSteps(Screen &screen)
    : m_screen(screen)
    , m_address(screen.preferences().get(lastAddress()))
{
}

void JoinSteps::search(SocketFactory *sockets)
{
    m_finder.reset();
    if (sockets == nullptr)
        return;
    m_finder = std::make_unique<Finder>(*sockets, m_screen.services().clock);
    connect(m_finder.get(), &Finder::changed, this, [this] {
        if (m_step != Step::List)
            return;
        // The first game takes the focus, so that Enter joins it.
        if (QWidget *focused = m_screen.focusWidget(); focused && m_finder->games().size() == 1)
            focused->clearFocus();
        m_screen.rebuild();
    });
}

void JoinSteps::tryAgain(const std::optional<Trouble> &trouble)
{
    const Trouble::Kind kind = trouble.value_or(Trouble{}).kind;
    const bool mayBeWrongAddress = kind == Trouble::Kind::NobodyThere
                                   || kind == Trouble::Kind::TimedOut
                                   || kind == Trouble::Kind::HandshakeFailed;
    m_showsFailure = true;
    m_code.clear();
    if (kind == Trouble::Kind::WrongCode || kind == Trouble::Kind::TooManyGuesses)
        m_step = Step::Code;
    else if (trouble)
        m_step = mayBeWrongAddress && m_typedAddress ? Step::Address : Step::List;
}

bool JoinSteps::stepBack()
{
    if (m_step == Step::List)
        return false;
    Q_EMIT cancelled();
    goTo(m_step == Step::Code && m_typedAddress ? Step::Address : Step::List);
    return true;
}

void JoinSteps::goTo(Step step)
{
    m_step = step;
    m_code.clear();
    m_showsFailure = m_badAddress = false;
    m_screen.rebuild();
}

void JoinSteps::fill(QVBoxLayout &content, const QString &failure, bool calling)
{
    const QString problem = m_badAddress ? tr("That is no address. It looks like 192.168.1.20, and "
                                              "is on the host's screen.")
                            : m_showsFailure ? failure
                                             : QString();
    if (!problem.isEmpty())
        content.addWidget(Kit::centred(problem, "bad"));
    if (m_step == Step::List) {
        fillList(content);
        return;
    }
    const Kit &kit = m_screen.kit();
    QFrame *panel = kit.panel(m_step == Step::Address ? addressStep() : codeStep(calling));
    panel->setMaximumWidth(kit.px(400));
    QHBoxLayout *centring = kit.row();
    centring->addStretch();
    centring->addWidget(panel, 1000);
    centring->addStretch();
    content.addLayout(centring);
}

void JoinSteps::fillList(QVBoxLayout &content)
{
    const Kit &kit = m_screen.kit();
    QPushButton *type = Kit::button(tr("Type an Address"), [this] { goTo(Step::Address); });
    m_screen.focusFirst(Screen::named(type, "type-address"));
    const QList<Finder::Found> games = m_finder ? m_finder->games() : QList<Finder::Found>();
    if (games.isEmpty()) {
        QVBoxLayout *words = kit.column(6);
        words->setContentsMargins(0, kit.px(30), 0, kit.px(30));
        words->addWidget(Kit::centred(tr("Looking for games nearby…"), "title"));
        words->addWidget(
            Kit::centred(tr("On the other computer, choose Network, then Host. Its game appears "
                            "here, unless the network hides it. Then type its address."),
                         "muted"));
        content.addWidget(kit.panel(words));
    }
    for (int place = 0; place < games.size(); ++place)
        content.addWidget(gameCard(games[place], place));
    content.addWidget(type);
}

QWidget *JoinSteps::gameCard(const Finder::Found &game, int place)
{
    const Kit &kit = m_screen.kit();
    const QString name = Words::playerTitle(QString::fromStdString(game.announcement.name));
    const bool playable = game.announcement.versions == Versions{};
    QPushButton *card = kit.card(
        name, playable ? textOf(game.endpoint) : Trouble{Trouble::Kind::OtherVersion}.explanation(),
        playable ? tr("Join") : QString(),
        playerIcon(m_screen.services().look, place % Player::kColours, name, kit.px(48),
                   m_screen.devicePixelRatioF()),
        [this, game, name] {
            m_endpoint = game.endpoint;
            m_hostName = name;
            m_typedAddress = false;
            goTo(Step::Code);
        });
    if (place == 0)
        m_screen.focusFirst(card);
    return Screen::named(card, "game-" + QString::fromStdString(game.announcement.hostId));
}

QLayout *JoinSteps::addressStep()
{
    auto *keypad = new Keypad(m_screen.kit(), m_address, ".:");
    QLineEdit *field = Screen::named(&keypad->field(), "address");
    field->selectAll();
    connect(field, &QLineEdit::textChanged, this,
            [this](const QString &text) { m_address = text; });
    connect(field, &QLineEdit::returnPressed, this, &JoinSteps::takeAddress);
    return question(tr("The address on the host's screen"), keypad, tr("Next"),
                    [this] { takeAddress(); });
}

QLayout *JoinSteps::codeStep(bool calling)
{
    if (calling)
        return question(tr("Calling %1…").arg(m_hostName), nullptr, {}, {});
    auto *keypad = new Keypad(m_screen.kit(), m_code);
    QLineEdit *field = Screen::named(&keypad->field(), "code");
    field->setMaxLength(kMaxCodeLength);
    connect(field, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_code = text;
        const QString plain = normalizeCode(text);
        if (plain.size() == kCodeDigitCount
            && std::ranges::all_of(plain, [](QChar letter) { return letter.isDigit(); }))
            takeCode();
    });
    connect(field, &QLineEdit::returnPressed, this, &JoinSteps::takeCode);
    return question(m_hostName + '\n' + tr("The code on the host's screen"), keypad, tr("Join"),
                    [this] { takeCode(); });
}

QLayout *JoinSteps::question(const QString &text, QWidget *answer, const QString &goOn,
                             const Kit::Handler &act)
{
    const Kit &kit = m_screen.kit();
    QLabel *heading = Kit::centred(text, "heading");
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton *cancel = Kit::button(tr("Cancel"), [this] { stepBack(); });
    QVBoxLayout *column = kit.column(10);
    column->addWidget(heading);
    if (answer == nullptr) {
        cancel->setAccessibleDescription(text);
        column->addWidget(cancel);
        // Not Cancel, which an Enter after the code's last figure would press.
        heading->setFocusPolicy(Qt::TabFocus);
        m_screen.focusFirst(heading);
        return column;
    }
    answer->focusProxy()->setAccessibleName(text);
    column->addWidget(answer);
    column->addLayout(kit.grid({cancel, Kit::button(goOn, act, "primary")}, 2));
    m_screen.focusFirst(answer);
    return column;
}

void JoinSteps::takeAddress()
{
    const std::optional<Endpoint> endpoint = parseEndpoint(m_address);
    m_badAddress = !endpoint;
    if (!endpoint) {
        m_screen.rebuild();
        return;
    }
    m_endpoint = *endpoint;
    m_hostName = textOf(m_endpoint);
    m_typedAddress = true;
    m_screen.preferences().set(lastAddress(), m_hostName);
    goTo(Step::Code);
}

void JoinSteps::takeCode()
{
    if (normalizeCode(m_code).isEmpty())
        return;
    search(nullptr);
    Q_EMIT chosen(m_endpoint, std::exchange(m_code, {}));
}

} // namespace quadwell
