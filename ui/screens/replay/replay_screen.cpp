#include "ui/screens/replay/replay_screen.h"

#include "engine/coach/review.h"
#include "ui/board/versus_stage.h"
#include "ui/screens/replay/replay_widgets.h"
#include "ui/text/direction.h"
#include "ui/text/formats.h"
#include "ui/text/words.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/mirroring.h"

#include <QComboBox>
#include <QKeyEvent>

namespace quadwell {
namespace {

constexpr std::array kSpeeds{1, 2, 4, 8, 16, 32}; // in quarters

int speedIndex(int speed)
{
    return int(std::ranges::find(kSpeeds, speed) - kSpeeds.begin());
}

} // namespace

ReplayScreen::ReplayScreen(Services &services, Navigator &navigator, Replay replay,
                           Timeline timeline)
    : Screen(services, navigator)
    , m_replay(std::move(replay))
    , m_model(services.clock)
    , m_player(m_model, std::move(timeline))
    , m_pane(*this, m_model)
{
    m_player.seek(m_player.time());
    m_player.setPlaying(true);
    connect(&m_player, &ReplayPlayer::playingChanged, this, &ReplayScreen::rebuild);
}

QLayout *ReplayScreen::panel()
{
    const Setup &setup = m_replay.log.setup;
    m_pane.board().setUnseenOpacity(0.25);
    // Two seats have name plates.
    const QString title = Words::gameTitle(setup);
    m_pane.board().setCaption(
        0, setup.seats.size() > 1 ? title : dotted({Words::playerTitle(m_replay.player()), title}));

    QLabel *clock = Kit::label({}, "caption");
    const auto showTime = [this, clock] {
        clock->setText(formatTime(m_player.time()) + " / " + formatTime(m_player.endTime()));
    };
    showTime();
    connect(&m_player, &ReplayPlayer::moved, clock, showTime);

    QVBoxLayout *content = kit().column(m_pane.wide() ? 12 : 6);
    if (m_pane.wide()) {
        content->addWidget(Kit::label(tr("Replay", "noun"), "heading"));
        content->addWidget(Kit::paragraph(formatDateTime(m_replay.date), "caption"));
    }
    content->addWidget(new KeyLights(m_player, services().look, kit().px(28)));
    QWidget *seekBar = named(new SeekBar(m_player, services().look), "seek");
    if (m_pane.wide()) {
        content->addWidget(seekBar);
        QHBoxLayout *pace = kit().row({clock, speedBox()});
        pace->setStretch(0, 1);
        content->addLayout(pace);
        content->addLayout(transport());
    } else {
        content->addLayout(kit().row({seekBar, clock}));
        QLayout *controls = transport();
        controls->addWidget(speedBox());
        content->addLayout(controls);
    }
    content->addLayout(actionButtons());
    return content;
}

void ReplayScreen::keyPressEvent(QKeyEvent *event)
{
    const int key = focusWidget() == &m_pane.board() ? event->key() : 0;
    if (key == Qt::Key_Space || key == Qt::Key_Return)
        m_player.setPlaying(!m_player.playing());
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        m_player.stepPiece(key == Qt::Key_Left ? -1 : 1);
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        changeSpeed(key == Qt::Key_Up ? 1 : -1);
    else
        Screen::keyPressEvent(event);
}

QWidget *ReplayScreen::speedBox()
{
    QStringList speeds;
    for (const int speed : kSpeeds)
        speeds << isolated(QLocale().toString(speed / 4.0) + "×");
    return named(Kit::combo(tr("Speed"), speeds, speedIndex(m_player.speed()),
                            [this](int index) { m_player.setSpeed(kSpeeds[index]); }),
                 "speed");
}

QLayout *ReplayScreen::transport()
{
    QPushButton *previous = Kit::button(isolated("‹"), [this] { m_player.stepPiece(-1); });
    QPushButton *next = Kit::button(isolated("›"), [this] { m_player.stepPiece(1); });
    previous->setAccessibleName(tr("Previous"));
    next->setAccessibleName(tr("Next", "go on to the next one"));
    QPushButton *play = Kit::button(
        m_player.playing() ? tr("Pause") : tr("Play", "a replay"),
        [this] { m_player.setPlaying(!m_player.playing()); }, "primary");
    QHBoxLayout *row =
        kit().row({named(previous, "previous"), named(play, "play"), named(next, "next")});
    keepFromLeft(*row); // like the seek bar and the arrow keys
    row->setSpacing(kit().px(4));
    row->setStretch(1, 1);
    return row;
}

QLayout *ReplayScreen::actionButtons()
{
    QList<QWidget *> buttons{Kit::button(tr("Play From Here"), [this] { playFromHere(); })};
    if (canReview(m_replay.log.setup.rules))
        buttons << Kit::button(tr("Review"), [this] { navigator().review(m_replay.log); });
    buttons << Kit::button(tr("Save As…"), [this] { saveAs(); }) << backButton();
    return kit().flow(buttons, true);
}

void ReplayScreen::changeSpeed(int steps)
{
    m_player.setSpeed(
        kSpeeds[std::clamp(speedIndex(m_player.speed()) + steps, 0, int(kSpeeds.size()) - 1)]);
    rebuild();
}

void ReplayScreen::playFromHere()
{
    m_player.setPlaying(false);
    const Setup &setup = m_replay.log.setup;
    QList<Answer> seats;
    for (int seat = 0; seat < m_model.match().seats(); ++seat) {
        seats << Answer{VersusStage::nameOf(setup, seat), [this, seat, &setup] {
                            navigator().practise(
                                m_model.match().game(seat).position().beforeSpawn(), setup);
                        }};
    }
    if (seats.size() == 1)
        seats.front().act();
    else
        ask(this, tr("Whose board do you take over?"), seats);
}

void ReplayScreen::saveAs()
{
    // The player's name stays out of it: it could hold anything.
    const QString name = QString::fromStdString(m_replay.log.setup.modeId)
                         + m_replay.date.toLocalTime().toString("-yyyy-MM-dd-HHmm") + kReplaySuffix;
    askForFileToSave(this, name, Words::replayFilter(), [this](const QString &path) {
        m_writer.run([path, replay = m_replay] { return writeReplay(path, replay); },
                     [this, path](const QString &error) {
                         navigator().notify(error.isEmpty() ? tr("Saved to %1").arg(path) : error);
                     });
    });
}

} // namespace quadwell
