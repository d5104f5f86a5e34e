#include "ui/screens/help/tutorial_screen.h"

#include "engine/storage/game_settings.h"
#include "engine/storage/player_settings.h"
#include "engine/training/milestones.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/mirroring.h"

#include <QKeyEvent>

namespace quadwell {
namespace {

using Step = Tutorial::Step;

constexpr int kCapHeight = 38;

std::vector<Action> actionsFor(Step step)
{
    using enum Action;
    switch (step) {
    case Step::Move:
        return {Left, Right};
    case Step::Drop:
        return {HardDrop};
    case Step::Turn:
        return {Clockwise};
    case Step::Clear:
        return {Left, Right, HardDrop};
    case Step::Hold:
        return {Hold};
    case Step::Quad:
        return {Clockwise, Left, Right, HardDrop};
    case Step::Done:
        break;
    }
    return {};
}

} // namespace

TutorialScreen::TutorialScreen(Services &services, Navigator &navigator)
    : Screen(services, navigator)
    , m_model(services.clock)
    , m_pane(*this, m_model)
    , m_controls(new GameControls(&m_pane.board(), m_model, services.preferences()))
    , m_caps(services, m_pane.board())
    , m_guard(*m_controls, services.clock, this)
{
    m_controls->setProfiles({Profile::Solo});
    connect(m_controls, &GameControls::pauseRequested, this, [this] { this->navigator().back(); });
    connect(m_controls, &GameControls::restartRequested, this, &TutorialScreen::restart);
    connect(&m_caps, &KeyCaps::changed, this, &TutorialScreen::showPrompt);
    connect(&m_model, &GameModel::happened, this, &TutorialScreen::follow);
    connect(&m_model, &GameModel::boardChanged, this, &TutorialScreen::showProgress);
    // Nothing moves by itself, so a pause after a stall would only be a place to get stuck.
    const auto goOn = [this] {
        if (current())
            m_model.resume();
    };
    connect(&m_model, &GameModel::stateChanged, this, goOn, Qt::QueuedConnection);
    connect(&m_guard, &KeyGuard::cardDue, this, &TutorialScreen::rebuild);
    TutorialScreen::restart();
}

void TutorialScreen::restart()
{
    m_guard.cancel();
    m_tutorial = Tutorial();
    m_step = Step::Move;
    m_missed = false;
    m_model.start(m_tutorial.setup());
    rebuild();
}

void TutorialScreen::build()
{
    const bool done = m_step == Step::Done;
    setAccessibleName(tr("Tutorial"));
    m_controls->setPlaying(!done);
    m_pane.board().setPiecesShown(done ? 0 : kEveryPiece);
    const bool offering = done && !m_guard.waiting();
    m_pane.build(nullptr, offering ? offer() : nullptr, 380);
    if (offering)
        m_guard.watch(m_pane);
    showPrompt();
}

void TutorialScreen::entered()
{
    m_model.resume();
}

void TutorialScreen::left()
{
    m_model.pause();
    preferences().set(settings::kTutorialOffered, true);
}

/// Arrows that are no game keys must not take the keyboard from the board.
void TutorialScreen::keyPressEvent(QKeyEvent *event)
{
    if (m_step == Step::Done || event->key() == Qt::Key_Escape)
        Screen::keyPressEvent(event);
}

void TutorialScreen::follow(const Event &event)
{
    if (m_tutorial.follow(event, game())) {
        m_missed = true;
        m_model.start(m_tutorial.setup());
        showProgress();
        showPrompt();
        announce(this, tr("Nearly. Try that one again."));
    } else if (event.is<Event::Locked, Event::Held>()) {
        m_missed = false;
    }
}

void TutorialScreen::showProgress()
{
    const Step step = m_tutorial.step(game());
    const bool sameButton =
        std::exchange(m_nextButton, m_tutorial.nextButton(game())) == m_tutorial.nextButton(game());
    if (std::exchange(m_step, step) == step && sameButton)
        return;
    if (step != Step::Done) {
        showPrompt();
        return;
    }
    preferences().set(settings::kTutorialOffered, true);
    preferences().set(milestones::kTutorial, true);
    m_pane.board().celebrate();
    m_guard.waitForCard(services().look.reducedMotion() ? 0 : kOfferDelay);
    rebuild();
}

void TutorialScreen::showPrompt()
{
    if (!current())
        return;
    const Theme &theme = services().look.theme();
    const std::optional<Piece> target = m_tutorial.target();
    m_pane.board().setMarks(target ? std::vector{Mark{*target}} : std::vector<Mark>());
    m_pane.board().setCaption(0, m_missed ? tr("Nearly. Try that one again.") : QString());

    const QString pause = m_caps.onPad()
                              ? m_caps.of(Action::Pause)
                              : QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText);
    QPushButton *skip = Kit::button(pause.isEmpty() ? tr("Skip") : tr("Skip (%1)").arg(pause),
                                    [this] { navigator().back(); });
    skip->setAccessibleName(tr("Skip"));
    skip->setFocusPolicy(Qt::NoFocus);
    if (m_step == Step::Done)
        skip->hide();

    auto *grid = new QGridLayout;
    grid->setContentsMargins(kit().px(18), kit().px(10), kit().px(18), kit().px(10));
    grid->setSpacing(kit().px(6));
    grid->addWidget(Kit::centred(phrase(), "title"), 0, 0, 1, 3);
    grid->addLayout(progress(), 1, 0);
    grid->addLayout(keys(), 1, 1);
    grid->addWidget(skip, 1, 2, Qt::AlignRight);
    grid->setRowMinimumHeight(1, kit().px(kCapHeight + 4));
    for (const int side : {0, 2}) {
        grid->setColumnStretch(side, 1);
        grid->setColumnMinimumWidth(side, kit().px(130));
    }

    discard(std::exchange(m_prompt, named(new QFrame, "prompt")));
    m_prompt->setStyleSheet(QString("#prompt { background: %1; border-bottom: 1px solid %2 }")
                                .arg(theme.panel.name(), theme.border.name()));
    m_prompt->setLayout(grid);
    static_cast<QBoxLayout *>(layout())->insertWidget(0, m_prompt);
    static_cast<QBoxLayout *>(layout())->setStretchFactor(&m_pane, 1);
    m_prompt->show();

    QStringList spoken{phrase()};
    for (const Action action : actionsFor(m_step))
        spoken << Bindings::title(action) + ": " + m_caps.of(action);
    if (accessibleDescription() != spoken.join(". ")) {
        setAccessibleDescription(spoken.join(". "));
        announce(this, accessibleDescription());
    }
}

QString TutorialScreen::phrase() const
{
    return QStringList{tr("Move the piece over the outline"),
                       tr("Drop it"),
                       tr("Turn this one to fit"),
                       tr("Fill a row to clear it"),
                       tr("No place for it? Hold it for later"),
                       tr("Now clear four rows at once"),
                       tr("That is a quad!")}[int(m_step)];
}

/// The one to press next is lit.
QLayout *TutorialScreen::keys() const
{
    const Theme &theme = services().look.theme();
    const std::optional<Button> next = m_tutorial.nextButton(game());
    QHBoxLayout *row = kit().row();
    keepFromLeft(*row);
    for (const Action action : actionsFor(m_step)) {
        const QString name = m_caps.of(action);
        QLabel *cap = Kit::label(
            name.isEmpty() ? tr("%1: no key set").arg(Bindings::title(action)) : name, "key");
        QString style = QString("font-size: %1px; padding: 0 %2px; min-width: %3px;")
                            .arg(kit().px(18))
                            .arg(kit().px(10))
                            .arg(kit().px(18));
        if (next && actionOf(*next) == action) {
            cap->setObjectName("nextKey");
            style += QString("background: %1; color: %2; border-color: %3;")
                         .arg(theme.accent.name(), theme.onAccent.name(),
                              theme.accent.darker(150).name());
        }
        cap->setStyleSheet(style);
        cap->setAlignment(Qt::AlignCenter);
        cap->setMinimumHeight(kit().px(kCapHeight));
        row->addWidget(cap, 0, Qt::AlignVCenter);
    }
    return row;
}

QLayout *TutorialScreen::progress() const
{
    const Theme &theme = services().look.theme();
    QHBoxLayout *row = kit().row();
    row->setSpacing(kit().px(4));
    for (int step = 0; step < Tutorial::kSteps; ++step) {
        const QColor &reached = step < int(m_step) ? theme.good : theme.accent;
        auto *block = new QFrame;
        block->setFixedSize(kit().px(14), kit().px(14));
        block->setStyleSheet(QString("background: %1; border-radius: %2px")
                                 .arg((step <= int(m_step) ? reached : theme.border).name())
                                 .arg(int(kit().px(3) * theme.roundness())));
        row->addWidget(block);
    }
    row->addStretch();
    return row;
}

QLayout *TutorialScreen::offer()
{
    const auto play = [this](bool gently) {
        return [this, gently] {
            if (const auto gentle = findDifficulty(preferences(), "gentle"); gently && gentle)
                chooseDifficulty(preferences(), *gentle);
            navigator().play({.modeId = "marathon"});
        };
    };
    QVBoxLayout *content = kit().column(8);
    content->addWidget(Kit::centred(tr("You are ready"), "title"));
    content->addWidget(Kit::centred(
        tr("In a game the pieces fall by themselves. Keep the stack away from the top."), "muted"));
    content->addSpacing(kit().px(4));
    content->addWidget(Kit::button(tr("Play"), play(false), "primary"));
    content->addWidget(Kit::button(tr("Play Slowly"), play(true)));
    content->addWidget(Kit::button(tr("Not Now"), [this] { navigator().back(); }));
    return content;
}

} // namespace quadwell
