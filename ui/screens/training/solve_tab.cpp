#include "ui/screens/training/solve_tab.h"

#include "engine/rules/names.h"
#include "engine/storage/game_settings.h"
#include "ui/input/held_controls.h"
#include "ui/screens/training/answer_view.h"
#include "ui/text/solver_words.h"
#include "ui/widgets/announce.h"

#include <QRandomGenerator>
#include <QRegularExpressionValidator>

namespace quadwell {

namespace {

/// The same pattern on one line, without its comments.
QString joinAlternatives(const QString &pattern)
{
    const std::string text = pattern.toStdString();
    QStringList alternatives;
    for (const std::string_view alternative : Pattern::splitAlternatives(text))
        alternatives << QString::fromUtf8(alternative);
    return alternatives.join(';');
}

} // namespace

SolveTab::SolveTab(const StudyTools &tools, PracticeHistory &history, ClearFinder &finder)
    : m_tools(tools)
    , m_history(history)
    , m_finder(finder)
{
    connect(&history, &PracticeHistory::historyChanged, this, &SolveTab::showPieces);
    connect(&tools.live.model(), &GameModel::happened, this, [this](const Event &event) {
        if (event.is<Event::Held>())
            showPieces();
    });
}

TabHalves SolveTab::build()
{
    const Kit &kit = m_tools.screen.kit();
    const auto setAlwaysOn = [this](bool on) {
        m_tools.screen.preferences().set(settings::kPracticeSolver, on);
        m_finder.setAlwaysOn(on);
    };
    QVBoxLayout *question = kit.column(7);
    question->addLayout(pieceFields());
    m_error = Kit::paragraph({}, "bad");
    question->addWidget(m_error);
    m_error->hide();
    QHBoxLayout *row = kit.row();
    row->addLayout(m_tools.toggle(tr("Always solve"), "always", m_finder.alwaysOn(), setAlwaysOn),
                   1);
    row->addWidget(m_tools.tool(tr("New Bag"), "newBag", [this] { newBag(); }));
    question->addLayout(row);
    return {question, kit.row({new AnswerView(m_tools, m_finder)})};
}

QLayout *SolveTab::pieceFields()
{
    const Kit &kit = m_tools.screen.kit();
    m_queue = Screen::named(new QLineEdit, "queue");
    m_queue->setAccessibleName(tr("Next"));
    m_queue->setMaxLength(kMaxPatternLength + 1); // a longer paste is refused, not truncated
    // The field draws a pasted line break as a space, which would hide the alternatives.
    connect(m_queue, &QLineEdit::textEdited, this, [this](const QString &text) {
        if (text.contains('\n') && text.size() <= kMaxPatternLength)
            m_queue->setText(joinAlternatives(text));
    });
    m_queue->setPlaceholderText("TIO,*p4");
    m_queue->setToolTip(SolverWords::patternHelp());
    m_queue->setAccessibleDescription(m_queue->toolTip());
    m_hold = Screen::named(new QLineEdit, "hold");
    m_hold->setAccessibleName(tr("Hold"));
    m_hold->setPlaceholderText("–");
    m_hold->setValidator(
        new QRegularExpressionValidator(QRegularExpression("[IOTJLSZiotjlsz]?"), m_hold));
    m_hold->setFixedWidth(kit.px(40));
    for (QLineEdit *edit : {m_queue.data(), m_hold.data()}) {
        connect(edit, &QLineEdit::returnPressed, this,
                [this, edit] { applyPieces(edit == m_queue); });
        // A pad fills a field through the grid of letters, which has no Enter.
        connect(edit, &QLineEdit::textEdited, this, [this] {
            if (padPressedLast())
                applyPieces(false);
        });
    }
    showPieces();

    QGridLayout *grid = kit.grid({}, 1);
    grid->setVerticalSpacing(kit.px(2));
    grid->addWidget(Kit::label(tr("Queue or pattern"), "caption"), 0, 0);
    grid->addWidget(Kit::label(tr("Hold"), "caption"), 0, 1);
    grid->addWidget(m_queue, 1, 0);
    grid->addWidget(m_hold, 1, 1);
    return grid;
}

void SolveTab::showPieces()
{
    if (m_queue == nullptr || m_queue->hasFocus() || m_hold->hasFocus())
        return;
    const std::optional<PieceType> held = m_history.game().position().hold;
    m_queue->setText(QString::fromStdString(m_history.current().deal.text()));
    m_queue->setCursorPosition(0);
    m_hold->setText(held ? QString(letterOf(*held)) : QString());
    showError({});
}

void SolveTab::applyPieces(bool dealAgain)
{
    const std::string text = m_queue->text().toStdString();
    Position position = m_history.game().position().beforeSpawn();
    position.holdUsed = false;
    position.hold = parsePieceType(m_hold->text().toLatin1().append(' ').front());
    if (m_queue->text().trimmed().isEmpty()
        || (!dealAgain && text == m_history.current().deal.text())) {
        m_tools.live.board().setFocus();
        m_history.edit(position);
        return;
    }
    const auto drawn = Deal::draw(text, position.queue.random);
    if (const auto *error = std::get_if<PatternError>(&drawn)) {
        showError(SolverWords::patternError(*error, text));
        m_queue->setFocus();
        m_queue->setSelection(error->computeCharacterIndex(text), 1);
        return;
    }
    m_tools.live.board().setFocus();
    m_history.deal(std::get<Deal>(drawn), position);
}

void SolveTab::showError(const QString &error)
{
    if (m_error == nullptr)
        return;
    m_error->setText(error);
    m_error->setVisible(!error.isEmpty());
    if (!error.isEmpty())
        announce(m_error, error);
}

void SolveTab::newBag()
{
    Position position = m_history.game().position();
    position.queue.random = {QRandomGenerator::global()->generate64()};
    m_history.deal({}, position);
}

} // namespace quadwell
