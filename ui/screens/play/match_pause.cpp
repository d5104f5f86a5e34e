#include "ui/screens/play/match_pause.h"

#include "engine/network/remote_player.h"
#include "ui/board/versus_stage.h"
#include "ui/text/formats.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/question.h"

#include <QApplication>

namespace quadwell {

using namespace network;

MatchPause::MatchPause(Screen &screen, GameSession &session)
    : m_screen(screen)
    , m_session(session)
{
    connect(session.remote(), &RemotePlayer::paced, this, &MatchPause::follow);
    // Queued, because the caller may be about to open its own question or menu.
    connect(session.remote(), &RemotePlayer::pauseRefused, this, &MatchPause::offerResignation,
            Qt::QueuedConnection);
}

/// Resign is on the pause card, which a player with no pause left cannot open.
void MatchPause::offerResignation()
{
    if (!m_screen.current() || !m_session.model().inProgress()
        || Question::over(&m_screen) != nullptr || QApplication::activePopupWidget() != nullptr)
        return;
    ask(&m_screen,
        tr("Resign the match?") + '\n'
            + tr("You have no pauses left, so the match continues while you decide."),
        {{tr("Resign"), [&session = m_session] { session.end(); }}});
}

bool MatchPause::holding() const
{
    return m_session.remote()->pacing().hold(0) != network::Hold::None;
}

MatchPause::Cause MatchPause::cause() const
{
    const Pacing &pacing = m_session.remote()->pacing();
    if (m_session.model().state() != GameModel::State::Paused || m_session.count() > 0)
        return Cause::None;
    if (m_session.room()->interrupted())
        return Cause::Link;
    if (holding())
        return Cause::Own;
    if (pacing.hold(1) != network::Hold::None)
        return pacing.hold(1) == network::Hold::Paused ? Cause::OtherPaused : Cause::OtherAway;
    return Cause::OtherBehind;
}

QString MatchPause::headline() const
{
    const QString other = VersusStage::nameOf(m_session.setup(), 1);
    switch (m_shown) {
    case Cause::OtherPaused:
        return tr("%1 has paused").arg(other);
    case Cause::OtherAway:
        return tr("%1 is in another window").arg(other);
    case Cause::Link:
        return tr("Reconnecting…");
    case Cause::OtherBehind:
        return tr("Waiting for %1…").arg(other);
    case Cause::None:
    case Cause::Own:
        break;
    }
    return tr("Paused");
}

QString MatchPause::timeLeft() const
{
    const auto rounded = [](Millis time) { return formatTime(std::max<Millis>(0, time) + 999); };
    if (m_shown == Cause::OtherBehind)
        return {};
    if (m_shown == Cause::Link) {
        return tr("The connection has dropped. The match goes on if it returns within %1.")
            .arg(rounded(Room::kLongestCut - m_session.room()->silence()));
    }
    return tr("The match goes on in %1 at the latest.")
        .arg(rounded(m_session.remote()->pacing().pauseLeft(m_shown == Cause::Own ? 0 : 1)));
}

void MatchPause::follow()
{
    if (cause() != m_shown || (m_shown != Cause::None && holding() != m_offersResume))
        m_screen.rebuild();
    else if (m_timeLeft != nullptr)
        m_timeLeft->setText(timeLeft());
}

QLayout *MatchPause::build()
{
    const Cause before = std::exchange(m_shown, cause());
    if (m_shown == Cause::None)
        return nullptr;
    if (m_shown != before)
        announce(&m_screen, headline() + ". " + timeLeft());
    const Kit &kit = m_screen.kit();
    QVBoxLayout *content = kit.column(8);
    content->addWidget(Kit::centred(headline(), "title"));
    m_timeLeft = Kit::centred(timeLeft(), "muted");
    content->addWidget(m_timeLeft);
    content->addSpacing(kit.px(4));
    const auto resume = [this] { m_session.resume(); };
    const auto pause = [this] { m_session.pause(); };
    m_offersResume = holding();
    if (m_offersResume)
        content->addWidget(Kit::button(tr("Resume"), resume, "primary"));
    else if (m_shown != Cause::Link)
        content->addWidget(Kit::button(tr("Pause Too"), pause));
    const auto resign = [this] {
        m_session.pause();
        ask(&m_screen, tr("Resign the match?"), {{tr("Resign"), [this] { m_session.end(); }}});
    };
    content->addWidget(Kit::button(tr("Resign"), resign));
    return content;
}

} // namespace quadwell
