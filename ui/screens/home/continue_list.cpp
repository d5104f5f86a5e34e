#include "ui/screens/home/continue_list.h"

#include "engine/session/daily_expiry.h"
#include "ui/board/versus_stage.h"
#include "ui/screens/home/triangle_icon.h"
#include "ui/text/direction.h"
#include "ui/text/formats.h"
#include "ui/text/words.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/block_art.h"
#include "ui/widgets/dialogs.h"

namespace quadwell {
namespace {

int countPages(int gameCount)
{
    return (gameCount + ContinueList::kPageSize - 1) / ContinueList::kPageSize;
}

} // namespace

ContinueList::ContinueList(Screen &screen)
    : m_screen(screen)
{
    connect(&screen.services().keeper, &GameKeeper::suspendedChanged, &screen, &Screen::rebuild);
}

QLayout *ContinueList::build()
{
    const QList<SuspendedGame> games = m_screen.services().keeper.suspendedGames();
    const int gameCount = int(games.size());
    if (gameCount <= 1)
        collapse();
    if (gameCount == 0)
        return nullptr;
    m_pageIndex = std::min(m_pageIndex, countPages(gameCount) - 1);

    QVBoxLayout *column = m_screen.kit().column(6);
    if (gameCount > 1)
        column->addLayout(createHeader(gameCount));
    const int firstIndex = m_pageIndex * kPageSize;
    const int rowCount = m_expanded ? std::min(kPageSize, gameCount) : 1;
    for (int index = firstIndex; index < firstIndex + rowCount; ++index) {
        // Hidden rows pad the last page, so that the page buttons stay under the pointer.
        QWidget *row = createRow(games[std::min(index, gameCount - 1)], index);
        QSizePolicy policy = row->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        row->setSizePolicy(policy);
        if (index >= gameCount)
            row->hide();
        column->addWidget(row);
    }
    return column;
}

void ContinueList::collapse()
{
    m_expanded = false;
    m_pageIndex = 0;
}

QLayout *ContinueList::createHeader(int gameCount)
{
    const Kit &kit = m_screen.kit();
    const QString title = tr("Unfinished Games (%L1)").arg(gameCount);
    QPushButton *toggle = Kit::button(' ' + title, [this] {
        m_expanded = !m_expanded;
        m_pageIndex = 0;
        m_screen.rebuild();
    });
    toggle->setAccessibleName(title);
    toggle->setAccessibleDescription(m_expanded ? tr("Show only the latest") : tr("Show all"));
    toggle->setIcon(drawTriangleIcon(m_expanded ? Qt::UpArrow : Qt::DownArrow,
                                     m_screen.services().look.theme().text, kit.px(9),
                                     m_screen.devicePixelRatioF()));
    toggle->setIconSize({kit.px(9), kit.px(9)});
    QHBoxLayout *header = kit.row({Screen::named(toggle, "unfinished-games")});
    header->addStretch();
    if (const int pageCount = countPages(gameCount); m_expanded && pageCount > 1) {
        header->addWidget(createPageButton(-1, pageCount));
        header->addWidget(Screen::named(Kit::label(formatPageNumber(pageCount)), "page-number"));
        header->addWidget(createPageButton(1, pageCount));
    }
    return header;
}

/// The pages wrap around, so the oldest game is one press away.
QPushButton *ContinueList::createPageButton(int pageStep, int pageCount)
{
    QPushButton *button = Kit::button(pageStep < 0 ? "‹" : "›", [this, pageStep, pageCount] {
        m_pageIndex = (m_pageIndex + pageStep + pageCount) % pageCount;
        m_screen.rebuild();
        announce(&m_screen, formatPageNumber(pageCount));
    });
    button->setAccessibleName(pageStep < 0 ? tr("Previous page") : tr("Next page"));
    return Screen::named(button, pageStep < 0 ? "previous-page" : "next-page");
}

QWidget *ContinueList::createRow(const SuspendedGame &game, int index)
{
    const Kit &kit = m_screen.kit();
    const QString title = Words::gameTitle(game.setup);
    const QString progress = describeProgress(game);
    QPushButton *resume = kit.card(
        m_expanded ? title : tr("Continue"),
        m_expanded ? dotted({progress, formatDateTime(game.date)}) : dotted({title, progress}),
        formatTime(game.time),
        pieceIcon(m_screen.services().look, 5, kit.px(34), m_screen.devicePixelRatioF()),
        [this, id = game.id] { m_screen.navigator().continueGame(id); });
    if (index == m_pageIndex * kPageSize)
        m_screen.focusFirst(resume);

    QPushButton *remove = Kit::button("×", [this, game] { confirmDelete(game); });
    remove->setProperty("large", true);
    remove->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    remove->setAccessibleName(tr("Delete Game"));
    remove->setAccessibleDescription(dotted({title, progress}));
    remove->setToolTip(remove->accessibleName());

    QHBoxLayout *layout = kit.row({Screen::named(resume, QString("continue-%1").arg(index)),
                                   Screen::named(remove, QString("delete-%1").arg(index))});
    layout->setStretch(0, 1);
    auto *row = new QWidget;
    row->setLayout(layout);
    return row;
}

QString ContinueList::formatPageNumber(int pageCount) const
{
    return tr("Page %L1 of %L2").arg(m_pageIndex + 1).arg(pageCount);
}

QString ContinueList::describeProgress(const SuspendedGame &game) const
{
    if (game.setup.opponent())
        return tr("vs. %1").arg(VersusStage::nameOf(game.setup, 1));
    const QString lines = tr("%n line(s)", nullptr, game.lineCount);
    return isPastDaily(game.setup, m_screen.services().today())
               ? dotted({lines, tr("Expired, so it won't count")})
               : lines;
}

void ContinueList::confirmDelete(const SuspendedGame &game)
{
    ask(&m_screen,
        tr("Delete this unfinished game?") + '\n'
            + dotted(
                {Words::gameTitle(game.setup), describeProgress(game), formatDateTime(game.date)}),
        {{tr("Delete Game"),
          [this, id = game.id] { m_screen.services().keeper.discardSuspended(id); }}});
}

} // namespace quadwell
