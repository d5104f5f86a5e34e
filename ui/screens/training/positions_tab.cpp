#include "ui/screens/training/positions_tab.h"

#include "engine/formats/fumen_position.h"
#include "engine/training/practice_pages.h"
#include "ui/text/direction.h"
#include "ui/text/formats.h"
#include "ui/text/solver_words.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/well_picture.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

namespace quadwell {

namespace {

constexpr int kLongestCommentShown = 140;
/// Fumen spends six characters of its 4,095 on each one outside Latin-1.
constexpr int kLongestComment = 600;
constexpr int kPositionThumbnailRows = 6;
constexpr int kThumbnailCell = 5;

} // namespace

PositionsTab::PositionsTab(const StudyTools &tools, PracticeHistory &history)
    : m_tools(tools)
    , m_history(history)
    , m_shelf(tools.screen.preferences())
{
    connect(&history, &PracticeHistory::historyChanged, this,
            [this] { m_changedSinceOpened = true; });
}

TabHalves PositionsTab::build()
{
    const Kit &kit = screen().kit();
    QVBoxLayout *sharing = kit.column(7);
    sharing->addLayout(
        kit.flow({m_tools.tool(tr("Paste Fumen"), "paste", [this] { paste(); }),
                  m_tools.tool(tr("Copy Fumen"), "copy", [this] { copyPosition(); })},
                 true));
    sharing->addWidget(m_tools.tool(tr("Copy All Moves"), "copyLine", [this] { copyLine(); }));
    sharing->addWidget(commentField());

    QVBoxLayout *shelf = kit.column(5);
    QHBoxLayout *heading = kit.row();
    heading->addWidget(Kit::paragraph(tr("Your positions"), "caption"), 1);
    heading->addWidget(m_tools.tool(tr("Save…"), "save", [this] { askToSave(); }));
    shelf->addLayout(heading);
    for (const SavedPosition &saved : m_shelf.positions())
        shelf->addLayout(savedRow(saved));
    return {sharing, shelf};
}

QWidget *PositionsTab::commentField()
{
    auto *field = Screen::named(new QLineEdit, "comment");
    field->setPlaceholderText(tr("Comment on this move"));
    field->setAccessibleName(field->placeholderText());
    field->setMaxLength(kLongestComment);
    const auto follow = [this, field] { field->setText(m_history.current().comment); };
    follow();
    connect(&m_history, &PracticeHistory::historyChanged, field, follow);
    connect(field, &QLineEdit::textEdited, &m_history, &PracticeHistory::setComment);
    connect(field, &QLineEdit::returnPressed, this, [this] { m_tools.live.board().setFocus(); });
    return field;
}

QLayout *PositionsTab::savedRow(const SavedPosition &saved)
{
    const Kit &kit = screen().kit();
    const auto pages = decodeFumen(saved.fumen);
    const QPixmap thumbnail =
        wellPicture(screen().services().look,
                    pictureRows(pages ? pages->front().board : Board(), kPositionThumbnailRows),
                    kit.px(kThumbnailCell), screen().devicePixelRatioF());
    QPushButton *card = kit.card(saved.name, saved.pattern, {}, thumbnail,
                                 [this, saved] { open(saved.fumen, saved.pattern); });
    card->setFocusPolicy(Qt::TabFocus);
    QPushButton *remove = m_tools.tool("×", "remove-" + saved.id, [this, saved] {
        ask(&screen(), tr("Delete “%1”?").arg(saved.name), {{tr("Delete"), [this, saved] {
                                                                 m_shelf.remove(saved);
                                                                 screen().rebuild();
                                                             }}});
    });
    remove->setAccessibleName(tr("Delete “%1”?").arg(saved.name));
    QHBoxLayout *row = kit.row();
    row->addWidget(card, 1);
    row->addWidget(remove);
    return row;
}

QLayout *PositionsTab::pageRow()
{
    const QString comment = m_pages.empty() ? QString() : remarkOf(m_pages[m_page]);
    if (comment.isEmpty() && m_pages.size() < 2)
        return nullptr;
    QVBoxLayout *content = screen().kit().column(4);
    if (!comment.isEmpty()) {
        QLabel *label = Kit::paragraph(comment.left(kLongestCommentShown), "caption");
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        content->addWidget(label);
    }
    if (const std::size_t count = m_pages.size(); count > 1) {
        QPushButton *previous = m_tools.tool(
            "‹", "previousPage", [this, count] { showPage((m_page + count - 1) % count); });
        QPushButton *next =
            m_tools.tool("›", "nextPage", [this, count] { showPage((m_page + 1) % count); });
        previous->setAccessibleName(tr("Previous"));
        next->setAccessibleName(tr("Next", "go on to the next one"));
        content->addLayout(screen().kit().row(
            {previous, Kit::centred(QString("%1 / %2").arg(m_page + 1).arg(count)), next}));
    }
    return content;
}

void PositionsTab::copyPosition() const
{
    copy({pageOf(m_history)}, tr("The position is on the clipboard."));
}

void PositionsTab::copyLine() const
{
    const std::vector<FumenPage> pages = lineOf(m_history);
    copy(pages, tr("The moves are on the clipboard, as a fumen. Pages: %1")
                    .arg(formatNumber(pages.size())));
}

void PositionsTab::copy(const std::vector<FumenPage> &pages, const QString &notice) const
{
    const auto fumen = encodeFumen(pages);
    if (fumen)
        QGuiApplication::clipboard()->setText(*fumen);
    screen().navigator().notify(fumen ? notice : fumen.error);
}

void PositionsTab::paste()
{
    open(QGuiApplication::clipboard()->text());
}

bool PositionsTab::reopen()
{
    if (m_pages.empty() || (!m_changedSinceOpened && m_history.game().tally().keys == 0)) {
        m_pages.clear();
        return false;
    }
    showPage(m_page);
    return true;
}

void PositionsTab::open(const QString &fumen, const QString &pattern)
{
    const auto pages = decodeFumen(fumen);
    if (!pages) {
        screen().navigator().notify(pages.error);
        return;
    }
    m_pages = *pages;
    m_pattern = pattern.toStdString();
    m_tools.live.board().setFocus();
    Q_EMIT opened();
    showPage(0);
}

void PositionsTab::showPage(std::size_t index)
{
    m_page = index;
    m_history.open(stepAt(m_pages, index, m_history.game().position().queue, m_pattern));
    m_changedSinceOpened = false;
    screen().rebuild();

    const std::string pattern = m_pattern.empty() ? findCommentPattern(m_pages[index]) : m_pattern;
    const auto parsed = Pattern::parse(pattern);
    if (const auto *error = std::get_if<PatternError>(&parsed); error && !pattern.empty()) {
        screen().navigator().notify(
            tr("The pattern “%1” was not used. %2")
                .arg(QString::fromStdString(pattern).left(kLongestCommentShown),
                     SolverWords::patternError(*error, pattern)));
    }
}

void PositionsTab::askToSave()
{
    int number = 1;
    const auto nameFor = [](int each) { return withoutMarks(tr("Position %1").arg(each)); };
    while (m_shelf.find(nameFor(number)))
        ++number;
    const QString suggestion = nameFor(number);
    askForText(&screen(), tr("Name this position"), suggestion, tr("Save"),
               [this, suggestion](const QString &typed) {
                   const QString name = typed.trimmed().isEmpty() ? suggestion : typed.trimmed();
                   if (m_shelf.find(name))
                       ask(&screen(), tr("You have a position called “%1”.").arg(name),
                           {{tr("Replace"), [this, name] { save(name); }}});
                   else
                       save(name);
               });
}

void PositionsTab::save(const QString &name)
{
    if (const QString error = m_shelf.save(name, m_history); !error.isEmpty())
        screen().navigator().notify(error);
    screen().rebuild();
}

} // namespace quadwell
