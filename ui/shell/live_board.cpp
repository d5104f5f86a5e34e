#include "ui/shell/live_board.h"

#include "engine/storage/game_settings.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace quadwell {

LiveBoard::LiveBoard(Screen &screen, std::shared_ptr<GameSession> session)
    : m_screen(screen)
    , m_session(std::move(session))
    , m_pane(screen, model())
    , m_controls(new GameControls(&board(), model(), screen.preferences()))
{
    connect(m_controls, &GameControls::pauseRequested, m_session.get(), &GameSession::togglePause);
    connect(m_controls, &GameControls::restartRequested, &screen, &Screen::restart);
    connect(m_controls, &GameControls::focusLost, this, [this] {
        // A board's own tools may take the keyboard; a menu or another window may not.
        const QWidget *focus = QApplication::focusWidget();
        if (focus == &board() || !m_screen.isAncestorOf(focus))
            m_session->loseFocus();
    });
    connect(m_session.get(), &GameSession::started, this, &LiveBoard::seatPeople);
    connect(&model(), &GameModel::stateChanged, this, [this](GameModel::State state) {
        if (state != GameModel::State::Idle) // between two games, or on the way out
            m_screen.rebuild();
    });
    // A late answer from another thread may start a game that a page has covered meanwhile.
    const auto waitIfCovered = [this] {
        if (!m_screen.current() && model().state() == GameModel::State::Running
            && m_session->remote() == nullptr)
            m_session->pause();
    };
    connect(&model(), &GameModel::stateChanged, this, waitIfCovered, Qt::QueuedConnection);
    connect(m_session.get(), &GameSession::countChanged, this, [this](int count) {
        const bool beginsOrEnds = (board().count() == 0) != (count == 0);
        board().showCount(count);
        if (count > 0 || model().state() == GameModel::State::Running)
            m_screen.services().sound.playCount(count);
        if (beginsOrEnds && model().state() == GameModel::State::Paused)
            m_screen.rebuild();
    });
    connect(&model(), &GameModel::boardChanged, this, &LiveBoard::warnOfHold);
    connect(&model(), &GameModel::stateChanged, this, &LiveBoard::warnOfHold);
    m_pane.installEventFilter(this);
    seatPeople();
    warnOfHold();
}

void LiveBoard::build(QLayout *panel, QLayout *card, int cardWidth)
{
    if (card == nullptr && model().state() == GameModel::State::Paused && m_session->count() == 0)
        m_pane.build(panel, pauseCard());
    else
        m_pane.build(panel, card, cardWidth);
    if (panel == nullptr && m_pane.card() == nullptr && model().inProgress())
        m_pane.placeInCorner(pauseButton());
    for (QPushButton *button : m_pane.findChildren<QPushButton *>())
        m_controls->takeRestartFrom(button);
}

/// Sees the keys that the board, its panel and its card have not taken.
bool LiveBoard::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (key == Qt::Key_Escape && m_pane.card() == nullptr && m_screen.focusWidget() != &board()) {
        board().setFocus();
    } else if ((m_controls->actionOf(*event) == Action::Pause || key == Qt::Key_Escape)
               && model().inProgress()) {
        m_session->togglePause();
    } else if (m_screen.focusWidget() != &board() || key == Qt::Key_Return
               || key == Qt::Key_Enter) {
        return false;
    }
    event->accept();
    return true;
}

void LiveBoard::warnOfHold()
{
    const bool wanted = model().inProgress() && m_screen.preferences().get(settings::kHoldWarning);
    const Match &match = model().match();
    for (int seat = 0; seat < std::ssize(match.setup().seats); ++seat) {
        board().setHoldWarning(wanted && match.setup().seats[seat].occupant.isPerson()
                                   && match.game(seat).holdWouldTopOut(),
                               seat);
    }
}

void LiveBoard::seatPeople()
{
    const Setup &setup = m_session->setup();
    m_controls->setProfiles(setup.opponent() == Occupant::person()
                                ? std::vector{Profile::LeftPlayer, Profile::RightPlayer}
                                : std::vector{Profile::Solo});
    m_controls->setPlaying(setup.seats.front().occupant.isPerson());
}

QWidget *LiveBoard::pauseButton()
{
    const Kit &kit = m_screen.kit();
    const Theme &theme = m_screen.services().look.theme();
    QPixmap bars(96, 96);
    bars.fill(Qt::transparent);
    QPainter painter(&bars);
    for (const int x : {18, 56})
        painter.fillRect(x, 10, 22, 76, theme.muted);
    painter.end();

    QPushButton *button = Kit::button({}, [this] { m_session->pause(); });
    button->setProperty("compact", true);
    button->setIcon(bars);
    button->setIconSize({kit.px(18), kit.px(18)});
    button->setFixedSize(kit.px(42), kit.px(42));
    button->setAccessibleName(tr("Pause"));
    button->setToolTip(tr("Pause"));
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QLayout *LiveBoard::pauseCard()
{
    const Kit &kit = m_screen.kit();
    QVBoxLayout *content = kit.column(8);
    content->addWidget(Kit::centred(tr("Paused"), "title"));
    content->addSpacing(kit.px(4));
    content->addWidget(Kit::button(tr("Resume"), [this] { m_session->resume(); }, "primary"));
    if (m_pane.hasPanel()) {
        // A pad has no Tab while it plays, so this is its way into the panel.
        content->addWidget(Kit::button(tr("Tools"), [this] {
            m_session->resume();
            m_pane.focusPanel();
        }));
    }
    content->addWidget(Kit::button(tr("Restart"), [this] { m_screen.navigator().restart(); }));
    if (m_session->canEnd())
        content->addWidget(Kit::button(tr("End Game"), [this] { m_session->end(); }));
    content->addWidget(Kit::button(tr("Leave"), [this] { m_screen.navigator().back(); }));
    return content;
}

} // namespace quadwell
