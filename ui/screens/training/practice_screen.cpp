#include "ui/screens/training/practice_screen.h"

#include "engine/bot/hint.h"
#include "engine/storage/game_settings.h"
#include "engine/training/hint_progress.h"
#include "ui/widgets/arrows.h"

#include <QKeyEvent>
#include <QRandomGenerator>
#include <QScrollArea>

namespace quadwell {

namespace {

constexpr int kTallBody = 500;
constexpr int kLowBody = 190;

/// Has one height whatever it holds, so that neither the board nor the buttons around it move.
class TabBody : public QScrollArea {
public:
    TabBody(QLayout *content, int height)
        : m_height(height)
    {
        auto *sheet = Screen::named(new QWidget, "content");
        sheet->setLayout(content);
        setWidgetResizable(true);
        setFocusPolicy(Qt::NoFocus);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        setWidget(sheet);
    }

    QSize sizeHint() const override { return {0, m_height}; }

protected:
    /// The arrows move the focus, and the view follows that.
    void keyPressEvent(QKeyEvent *event) override { event->ignore(); }

private:
    int m_height;
};

} // namespace

PracticeScreen::PracticeScreen(Services &services, Navigator &navigator,
                               std::shared_ptr<GameSession> session)
    : Screen(services, navigator)
    , m_live(*this, std::move(session))
{
    m_tools.addShortcut({StudyTools::kUndoKey}, [this] { m_history.undo(); });
    m_tools.addShortcut({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                        [this] { m_history.redo(); });
    m_tools.addShortcut({QKeySequence::Copy}, [this] { m_positions.copyPosition(); });
    m_tools.addShortcut({Qt::CTRL | Qt::SHIFT | Qt::Key_C}, [this] { m_positions.copyLine(); });
    m_tools.addShortcut({QKeySequence::Paste}, [this] { m_positions.paste(); });
    connect(&m_live.controls(), &GameControls::hintRequested, this, &PracticeScreen::hint);
    connect(&m_live.controls(), &GameControls::solveRequested, this, &PracticeScreen::solve);
    connect(&m_positions, &PositionsTab::opened, this, [this] { m_tab = Tab::Solve; });
    const auto showRoute = [this] { pointOut(m_finder.nextMove(), Mark::Tone::Target); };
    connect(&m_finder, &ClearFinder::changed, this, [this, showRoute] {
        if (m_finder.followed() || m_finder.state() == ClearFinder::State::Searching
            || m_finder.state() == ClearFinder::State::Idle)
            showRoute();
    });
    connect(&m_history, &PracticeHistory::historyChanged, this, [this, showRoute] {
        m_hint.cancel();
        showRoute();
    });
    connect(&m_live.model(), &GameModel::boardChanged, this, [this] {
        if (m_mark)
            updateMark();
    });
    m_history.adopt();
    m_finder.setAlwaysOn(preferences().get(settings::kPracticeSolver));
}

void PracticeScreen::entered()
{
    if (!game().rules().gravity)
        session()->resume();
}

void PracticeScreen::left()
{
    if (m_finder.busy())
        m_finder.cancel();
}

/// Sees only the keys of the panel; the board keeps its own.
void PracticeScreen::keyPressEvent(QKeyEvent *event)
{
    if (m_live.controls().actionOf(*event) == Action::Solve)
        solve();
    else if (!moveFocus(*this, event->key()))
        Screen::keyPressEvent(event);
}

void PracticeScreen::restart()
{
    if (m_positions.reopen())
        return;
    m_history.open(
        {Position::fresh(game().rules().randomizer, QRandomGenerator::global()->generate64())});
    rebuild();
}

QLayout *PracticeScreen::panel()
{
    QVBoxLayout *content = kit().column(8);
    content->addLayout(tabRow());
    if (QLayout *pages = m_positions.pageRow())
        content->addLayout(pages);
    content->addWidget(tabBody(), 1);
    content->addLayout(footer());
    return content;
}

QLayout *PracticeScreen::tabRow()
{
    const QStringList titles{tr("Solve"), tr("Edit", "a tab of tools that change the board"),
                             tr("Positions")};
    QHBoxLayout *row = kit().row();
    row->setSpacing(0);
    for (int i = 0; i < titles.size(); ++i) {
        QPushButton *tab = m_tools.choice(titles[i], QString("tab%1").arg(i), m_tab == Tab(i),
                                          [this, i] { showTab(Tab(i)); });
        tab->setProperty("small", false);
        tab->setProperty("role", "tab");
        row->addWidget(tab);
    }
    return row;
}

QWidget *PracticeScreen::tabBody()
{
    const TabHalves halves = m_tab == Tab::Solve  ? m_solve.build()
                             : m_tab == Tab::Edit ? m_edit.build()
                                                  : m_positions.build();
    const bool wide = m_live.pane().wide();
    QBoxLayout *content = wide ? static_cast<QBoxLayout *>(kit().column()) : kit().row();
    content->setSpacing(kit().px(12));
    for (QLayout *half : halves) {
        QVBoxLayout *column = kit().column(0);
        column->addLayout(half);
        if (!wide || half == halves.back())
            column->addStretch(1);
        content->addLayout(column, wide && half == halves.front() ? 0 : 1);
    }
    return new TabBody(content, kit().px(wide ? kTallBody : kLowBody));
}

QLayout *PracticeScreen::footer()
{
    QPushButton *redo = m_tools.button(tr("Redo"), [this] { m_history.redo(); });
    const auto follow = [this, redo] { redo->setEnabled(m_history.canRedo()); };
    connect(&m_history, &PracticeHistory::historyChanged, redo, follow);
    follow();
    const QList<QWidget *> buttons{m_tools.undoButton([this] { m_history.undo(); }), redo,
                                   m_tools.hintButton([this] { hint(); }), backButton()};
    for (QWidget *button : buttons)
        button->setProperty("small", true);
    QLayout *row = kit().flow(buttons, true);
    row->setSpacing(kit().px(4));
    return row;
}

void PracticeScreen::showTab(Tab tab)
{
    if (std::exchange(m_tab, tab) != tab)
        rebuild();
}

void PracticeScreen::hint()
{
    if (m_live.model().state() != GameModel::State::Running)
        return;
    m_hint.start(
        [now = game()](const Job::Control &control) {
            return hintFor(now, Aim::Score, control.stop);
        },
        [this](const std::optional<Move> &move) { pointOut(move, Mark::Tone::Good); });
}

void PracticeScreen::solve()
{
    if (m_live.model().state() != GameModel::State::Running)
        return;
    showTab(Tab::Solve);
    m_finder.proceed();
}

void PracticeScreen::pointOut(const std::optional<Move> &move, Mark::Tone tone)
{
    m_mark = move ? std::optional(Mark{move->piece, tone}) : std::nullopt;
    updateMark();
}

void PracticeScreen::updateMark()
{
    const Reachability reachability =
        m_mark ? checkReachability(game(), m_mark->piece) : Reachability::Unreachable;
    // A solution's mark stays when it is unreachable, because Solve still places the piece there.
    const bool visible =
        m_mark && (reachability != Reachability::Unreachable || m_mark->tone == Mark::Tone::Target);
    m_live.board().setMarks(visible ? std::vector{*m_mark} : std::vector<Mark>());
    m_live.board().setCaption(0, reachability == Reachability::AfterHold ? tr("Use Hold first.")
                                                                         : QString());
}

} // namespace quadwell
