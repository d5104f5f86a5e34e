#include "ui/screens/training/answer_view.h"

#include "engine/rules/names.h"
#include "ui/text/formats.h"
#include "ui/text/solver_words.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/well_picture.h"

#include <QProgressBar>

namespace quadwell {

namespace {

constexpr int kSolutionCellSize = 10;

} // namespace

AnswerView::AnswerView(const StudyTools &tools, ClearFinder &finder)
    : m_tools(tools)
    , m_finder(finder)
{
    setLayout(kit().column(0));
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, &AnswerView::rebuild);
    connect(&finder, &ClearFinder::changed, this, &AnswerView::follow);
    rebuild();
}

void AnswerView::follow()
{
    if (!m_finder.busy() || m_finder.followed())
        rebuild();
    else if (!m_patience.isActive())
        m_patience.start(kPatience);
}

void AnswerView::rebuild()
{
    m_patience.stop();
    // One that a new panel has replaced is only waiting to be deleted.
    if (m_content != nullptr && !isVisibleTo(&m_tools.screen))
        return;
    const QWidget *focus = m_tools.screen.focusWidget();
    const QString focused = isAncestorOf(focus) ? focus->objectName() : QString();

    QVBoxLayout *content = kit().column(5);
    content->addWidget(actionButton());
    if (m_finder.busy())
        addProgress(*content);
    else
        addVerdict(*content);
    addWays(*content);
    content->addStretch();
    Screen::discard(std::exchange(m_content, new QWidget));
    m_content->setLayout(content);
    layout()->addWidget(m_content);
    m_content->show();

    if (!focused.isEmpty()) {
        auto *kept = findChild<QWidget *>(focused);
        (kept != nullptr ? kept : findChild<QWidget *>("solve"))->setFocus();
    }
    const auto *verdict = findChild<QLabel *>("verdict");
    const QString said = verdict != nullptr ? verdict->text() : QString();
    if (std::exchange(m_said, said) != said && !said.isEmpty())
        announce(this, said);
}

QPushButton *AnswerView::actionButton() const
{
    QString text = Bindings::title(Action::Solve);
    if (m_finder.nextMove())
        text = tr("Play the Next Piece");
    else if (m_finder.solvable() && !m_finder.cleared())
        text = tr("Show a Solution");
    QPushButton *button = m_tools.tool(m_tools.withKey(text, Action::Solve), "solve",
                                       [&finder = m_finder] { finder.proceed(); });
    button->setProperty("role", "primary");
    return button;
}

void AnswerView::addProgress(QVBoxLayout &content)
{
    const bool counting = m_finder.state() == ClearFinder::State::Counting;
    auto *bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setRange(0, counting ? 100 : 0);
    bar->setAccessibleName(counting ? tr("Counting queues…") : tr("Searching…"));
    connect(&m_finder, &ClearFinder::progressed, bar, &QProgressBar::setValue);
    content.addWidget(Kit::paragraph(bar->accessibleName(), "muted"));
    content.addLayout(kit().row(
        {bar, m_tools.tool(tr("Cancel"), "cancel", [&finder = m_finder] { finder.cancel(); })}));
}

void AnswerView::addVerdict(QVBoxLayout &content) const
{
    const auto say = [&](const QString &text, const char *role) {
        content.addWidget(Screen::named(Kit::paragraph(text, role), "verdict"));
    };
    if (m_finder.state() == ClearFinder::State::Idle) {
        const QString paste = QKeySequence(QKeySequence::Paste).toString(QKeySequence::NativeText);
        content.addWidget(Kit::paragraph(
            tr("Place some pieces, draw in the well, or paste a fumen with %1. Then ask.")
                .arg(paste),
            "caption"));
        content.addSpacing(kit().px(4));
        content.addWidget(Kit::paragraph(SolverWords::patternHelp(), "caption"));
    } else if (m_finder.cleared()) {
        say(tr("The well is empty."), "heading");
    } else if (m_finder.followed() && m_finder.placed() > 0) {
        say(tr("Piece %1 of %2")
                .arg(m_finder.placed() + 1)
                .arg(m_finder.ways()[*m_finder.followed()].moves.size()),
            "heading");
    } else if (m_finder.state() == ClearFinder::State::Cancelled) {
        say(tr("Cancelled."), "muted");
    } else if (const auto obstacle = m_finder.question().obstacle();
               obstacle != ClearQuestion::Obstacle::None && !m_finder.solvable()) {
        say(QStringList{tr("The solver looks at stacks of up to six rows."),
                        tr("No perfect clear within six rows: the empty cells do not divide by "
                           "four."),
                        tr("There are over %1 queues to count. Name more of the pieces.")
                            .arg(formatNumber(kMostQueues))}[int(obstacle) - 1],
            "muted");
    } else {
        addChance(content);
    }
}

void AnswerView::addChance(QVBoxLayout &content) const
{
    const double chance = m_finder.chance();
    QHBoxLayout *headline =
        kit().row({Screen::named(Kit::label(SolverWords::percent(chance), "lead"), "verdict")});
    if (const auto before = m_finder.chanceBefore(); before && *before != chance) {
        const bool rose = chance > *before;
        headline->addWidget(
            Kit::paragraph((rose ? "▲ " : "▼ ") + tr("was %1").arg(SolverWords::percent(*before)),
                           rose ? "good" : "bad"),
            1);
    }
    content.addLayout(headline);

    QStringList notes;
    for (const auto &[lines, odds] : m_finder.chances()) {
        if (odds.solved > 0 && odds.total > 1) {
            notes << tr("%n line(s)", "", lines) + " · "
                         + tr("%1 of %2 queues")
                               .arg(formatNumber(std::int64_t(odds.solved)),
                                    formatNumber(std::int64_t(odds.total)));
        }
    }
    if (chance == 0)
        notes << tr("There is no perfect clear from here.");
    else if (!m_finder.solvable() && !m_finder.question().ofPattern())
        notes << tr("Solutions appear once enough pieces are in view.");
    if (!notes.isEmpty())
        content.addWidget(Kit::paragraph(notes.join('\n'), "caption"));
}

void AnswerView::addWays(QVBoxLayout &content) const
{
    std::array<QList<QWidget *>, 2> groups;
    for (std::size_t i = 0; i < m_finder.ways().size(); ++i)
        groups[m_finder.ways()[i].queue.empty() ? 0 : 1] << wayButton(i);
    const std::array titles{tr("With these pieces"), tr("With other queues of the pattern")};
    for (std::size_t i = 0; i < groups.size(); ++i) {
        if (groups[i].isEmpty())
            continue;
        content.addWidget(Kit::paragraph(titles[i], "caption"));
        QLayout *pictures = kit().flow(groups[i]);
        pictures->setSpacing(kit().px(2));
        content.addLayout(pictures);
    }
}

/// The board is grey, and pieces that are in place are dim.
QPushButton *AnswerView::wayButton(std::size_t index) const
{
    const Solution &solution = m_finder.ways()[index].solution;
    const bool followed = m_finder.followed() == index;
    Board board;
    for (int y = 0; y < solution.lines; ++y) {
        for (int x = 0; x < kColumns; ++x)
            board.set({x, y},
                      m_finder.question().board().solid({x, y}) ? Tile::Garbage : Tile::Empty);
    }
    std::vector<std::pair<PieceType, Cells>> toCome;
    QStringList order;
    for (const Solution::Step &step : solution.steps) {
        if (!followed || std::size_t(order.size()) >= m_finder.placed())
            toCome.emplace_back(step.piece.type, step.drawn);
        for (const Point cell : step.drawn)
            board.set(cell, tileOf(step.piece.type));
        order << QString(letterOf(step.piece.type));
    }
    const QPixmap picture =
        wellPicture(m_tools.screen.services().look, pictureRows(board, solution.lines, toCome),
                    int(kSolutionCellSize * kit().scale), m_tools.screen.devicePixelRatioF());
    return m_tools.picture(picture, tr("Solution %1: %2").arg(index + 1).arg(order.join(' ')),
                           QString("way%1").arg(index), followed,
                           [&finder = m_finder, index] { finder.follow(index); });
}

} // namespace quadwell
