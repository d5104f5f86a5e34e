#include "ui/screens/training/task_screen.h"

#include "ui/widgets/announce.h"
#include "ui/widgets/dialogs.h"

#include <QKeyEvent>

namespace quadwell {

TaskScreen::TaskScreen(Services &services, Navigator &navigator, std::shared_ptr<Task> task)
    : Screen(services, navigator)
    , m_live(*this,
             std::make_shared<GameSession>(services.storage, services.keeper, services.clock))
    , m_task(std::move(task))
{
    connect(&m_live.model(), &GameModel::happened, this, &TaskScreen::judge);
    connect(&m_live.model(), &GameModel::boardChanged, this, &TaskScreen::showPieces);
    connect(&m_live.model(), &GameModel::boardChanged, this, &TaskScreen::updateHintText);
    connect(&m_live.controls(), &GameControls::hintRequested, this, &TaskScreen::hint);
    connect(m_task.get(), &Task::judged, this, &TaskScreen::showVerdict);
    connect(m_task.get(), &Task::changed, this, &TaskScreen::rebuild);
    connect(&m_demonstration, &Demonstration::finished, this, &TaskScreen::restart);
    connect(&m_demonstration, &Demonstration::pressed, this, [this](Button button) {
        m_live.board().setCaption(0, Bindings::title(actionOf(button)));
        if (button == Button::HardDrop)
            rebuild();
    });
    m_tools.addShortcut({StudyTools::kUndoKey}, [this] { undo(); });
    TaskScreen::restart();
}

void TaskScreen::restart()
{
    m_demonstration.stop();
    m_live.board().setCaption(0, {});

    m_live.session().start({.given = m_task->setup(), .kept = false});
    m_history.adopt();
    reopen();
}

QLayout *TaskScreen::panel()
{
    const Task::Note said = note();
    QLabel *feedback = Kit::paragraph(said.text, std::array{"", "good", "bad"}[indexOf(said.tone)]);
    feedback->setMinimumHeight(
        kit().px(m_live.pane().wide() ? 76 : 40)); // so the board keeps its size
    feedback->setAlignment(Qt::AlignTop);
    m_feedbackLabel = named(feedback, "feedback");

    QHBoxLayout *heading = kit().row();
    heading->addWidget(Kit::paragraph(m_task->title(), "heading"), 1);
    QVBoxLayout *content = kit().column(7);
    content->addLayout(heading);
    if (const QString place = m_task->place(); !place.isEmpty())
        (m_live.pane().wide() ? static_cast<QBoxLayout *>(content) : heading)
            ->addWidget(Kit::label(place, "caption"));
    content->addWidget(Kit::paragraph(m_task->brief(), "muted"));
    content->addWidget(feedback);
    content->addLayout(kit().flow(buttons(), true));
    return content;
}

Task::Note TaskScreen::note() const
{
    if (!m_demonstration.running())
        return m_task->feedback(m_verdict, m_live.game(), m_hinted);
    if (m_demonstration.keysLeft())
        return m_task->feedback(Verdict::Open, m_live.game(), true);
    return {tr("Now you.")};
}

QList<QWidget *> TaskScreen::buttons()
{
    if (m_demonstration.running())
        return {m_tools.button(tr("Let Me Try"), [this] { restart(); }), backButton()};
    QList<QWidget *> row;
    if (m_verdict != Verdict::Open) {
        const bool solved = m_verdict == Verdict::Solved;
        row << m_tools.button(solved ? tr("Next", "go on to the next one") : tr("Try Again"),
                              [this, solved] { solved ? next() : restart(); });
        row.last()->setProperty("role", "primary");
    }
    if (m_verdict != Verdict::Solved && !m_task->demonstration().empty())
        row << m_tools.button(tr("Watch the Move"), [this] { demonstrate(); });
    if (!m_task->isDrill())
        row << m_tools.undoButton([this] { undo(); });
    if (m_verdict == Verdict::Failed)
        row << m_tools.button(tr("Skip"), [this] { next(); });
    if (m_verdict != Verdict::Solved)
        row << m_tools.hintButton([this] { hint(); });
    if (m_verdict != Verdict::Open && m_task->isDeletable())
        row << named(m_tools.button(tr("Delete…"), [this] { confirmDeletion(); }), "delete");
    return row << backButton();
}

void TaskScreen::confirmDeletion()
{
    const auto deletePuzzle = [this] {
        m_task->deleteCurrent();
        next();
    };
    ask(this, tr("Delete this puzzle?") + '\n' + tr("This cannot be undone."),
        {{tr("Delete"), deletePuzzle}});
}

void TaskScreen::demonstrate()
{
    m_demonstration.start(m_task->setup(), m_task->demonstration());
    reopen();
}

void TaskScreen::build()
{
    const bool shown = m_demonstration.running();
    m_live.controls().setPlaying(m_verdict == Verdict::Open && !m_judging && !shown);
    m_live.board().setMarks(m_task->marks(m_live.game(), m_hinted || shown));
    m_live.board().setColumnNumbers(!m_task->isDrill() && !shown);
    showPieces();
    m_live.build(panel());
}

void TaskScreen::hint()
{
    // A drill counts keys from the spawn position, so its hint is valid only from there.
    const bool drillStarted = m_task->isDrill() && m_live.game().tally().keys > 0;
    if (m_verdict == Verdict::Failed || m_demonstration.running() || drillStarted)
        restart();
    m_hinted = m_verdict == Verdict::Open && !m_hinted;
    if (m_hinted)
        m_task->takeHint();
    rebuild();
    if (m_hinted)
        announce(this, note().text);
}

void TaskScreen::updateHintText()
{
    if (m_hinted && !m_judging && m_feedbackLabel != nullptr)
        m_feedbackLabel->setText(note().text);
}

void TaskScreen::undo()
{
    if (m_demonstration.running()) {
        restart();
        return;
    }
    m_history.undo();
    reopen();
}

void TaskScreen::keyPressEvent(QKeyEvent *event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && m_verdict == Verdict::Solved)
        next();
    else if (enter && (m_verdict == Verdict::Failed || m_demonstration.running()))
        restart();
    else
        Screen::keyPressEvent(event);
}

void TaskScreen::judge(const Event &event)
{
    const auto *lock = event.as<Event::Locked>();
    if (lock == nullptr || m_demonstration.running() || m_verdict != Verdict::Open
        || std::exchange(m_judging, true))
        return;
    m_live.controls().setPlaying(false);
    m_task->judge(*lock, m_live.game());
}

void TaskScreen::showVerdict(Verdict verdict)
{
    m_judging = false;
    m_verdict = verdict;
    m_hinted = m_hinted && m_verdict == Verdict::Open;
    if (!m_task->isDrill())
        rebuild();
    else if (m_verdict == Verdict::Solved)
        next();
    else
        restart();
}

void TaskScreen::showPieces()
{
    m_live.board().setPiecesShown(m_verdict == Verdict::Open ? m_task->piecesShown(m_live.game())
                                                             : 0);
}

void TaskScreen::next()
{
    if (m_task->advance())
        restart();
    else if (current()) // else Back would close the page that covers it
        navigator().back();
}

void TaskScreen::reopen()
{
    m_task->begin();
    m_verdict = Verdict::Open;
    m_judging = m_hinted = false;
    rebuild();
}

} // namespace quadwell
