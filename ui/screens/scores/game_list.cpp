#include "ui/screens/scores/game_list.h"

#include "ui/look/fitted_text.h"
#include "ui/text/direction.h"
#include "ui/widgets/mirroring.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>

namespace quadwell {
namespace {

constexpr int kPadding = 7;
constexpr int kLongestLead = 12; ///< Times the font's size; a name any longer may be cut short.

QFont bolded(QFont font, bool bold)
{
    font.setBold(bold);
    return font;
}

/// With every digit as wide as the widest.
int widthOf(QString text, const QFontMetrics &metrics)
{
    const QString digits = "0123456789";
    const QChar widest = *std::ranges::max_element(
        digits, {}, [&](QChar digit) { return metrics.horizontalAdvance(digit); });
    std::ranges::replace_if(text, [&](QChar letter) { return digits.contains(letter); }, widest);
    return metrics.horizontalAdvance(text);
}

class CellPainter : public QStyledItemDelegate {
public:
    CellPainter(const Look &look, const GameTable &table, Kit kit, QTableView *view)
        : QStyledItemDelegate(view)
        , m_look(look)
        , m_table(table)
        , m_kit(kit)
        , m_view(view)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Theme &theme = m_look.theme();
        const GameTable::Cell cell = m_table.cell(index);
        const GameTable::Column &column = m_table.columns()[index.column()];
        painter->save();
        paintGround(*painter, option, index.row());
        QRect area = option.rect.adjusted(m_kit.px(kPadding), 0, -m_kit.px(kPadding), 0);
        painter->setFont(bolded(m_view->font(), column.bold || cell.medal.isValid()));
        painter->setPen(std::array{theme.text, theme.muted, theme.good}[indexOf(cell.ink)]);
        if (cell.medal.isValid())
            paintMedal(*painter, area, cell);
        else if (column.lead)
            paintLead(*painter, area, cell);
        else
            drawAligned(*painter, area, sideFor(Qt::AlignRight | Qt::AlignVCenter), cell.text);
        painter->restore();
    }

private:
    void paintGround(QPainter &painter, const QStyleOptionViewItem &option, int row) const
    {
        const Theme &theme = m_look.theme();
        const QRect &rect = option.rect;
        if (!option.state.testFlag(QStyle::State_Selected)) {
            painter.fillRect(rect, mixed(theme.panel, theme.text, row % 2 * 0.035));
            return;
        }
        painter.fillRect(rect, mixed(theme.panel, theme.accent, 0.18));
        const int edge = m_kit.px(m_view->hasFocus() ? 2 : 1);
        painter.fillRect(rect.x(), rect.y(), rect.width(), edge, theme.accent);
        painter.fillRect(rect.x(), rect.bottom() + 1 - edge, rect.width(), edge, theme.accent);
    }

    static void paintMedal(QPainter &painter, const QRect &area, const GameTable::Cell &cell)
    {
        const int size = painter.fontMetrics().height() * 5 / 4;
        const double left = mirrored() ? area.x() - size * 0.2 : area.right() + 1 - size * 0.8;
        const QRectF disc(left, area.y() + (area.height() - size) / 2.0, size, size);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(cell.medal);
        painter.drawEllipse(disc);
        painter.setPen(cell.medal.darker(600));
        painter.drawText(disc, Qt::AlignCenter, cell.text);
    }

    void paintLead(QPainter &painter, QRect area, const GameTable::Cell &cell) const
    {
        const QSize icon = cell.icon.deviceIndependentSize().toSize();
        const Qt::LayoutDirection direction = m_view->layoutDirection();
        painter.drawPixmap(QStyle::alignedRect(direction, Qt::AlignVCenter, icon, area), cell.icon);
        area = QStyle::visualRect(direction, area,
                                  area.adjusted(icon.width() + m_kit.px(kPadding + 2), 0, 0, 0));
        const QFontMetrics metrics = painter.fontMetrics();
        const QString text =
            metrics.elidedText(cell.text, Qt::ElideRight,
                               area.width() - metrics.horizontalAdvance(cell.marks))
            + cell.marks;
        const Qt::Alignment side = sideFor(Qt::AlignLeft);
        if (cell.note.isEmpty()) {
            drawAligned(painter, area, side | Qt::AlignVCenter, text);
            return;
        }
        const int middle = area.y() + area.height() / 2 + m_kit.px(1);
        const QRect above(area.x(), middle - metrics.height(), area.width(), metrics.height());
        drawAligned(painter, above, side | Qt::AlignVCenter, text);
        QFont small = m_view->font();
        small.setPixelSize(m_view->fontInfo().pixelSize() * 13 / 14);
        painter.setFont(small);
        painter.setPen(m_look.theme().muted);
        const QRect below(area.x(), middle, area.width(), painter.fontMetrics().height());
        drawAligned(painter, below, side | Qt::AlignVCenter, cell.note);
    }

    const Look &m_look;
    const GameTable &m_table;
    Kit m_kit;
    QTableView *m_view;
};

} // namespace

GameList::GameList(Screen &screen, GameTable *table, const Place &place, bool notes)
    : m_table(table)
    , m_kit(screen.kit())
    , m_notes(notes)
{
    table->setParent(this);
    setObjectName("rows");
    setModel(table);
    setItemDelegate(new CellPainter(screen.services().look, *table, m_kit, this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(m_kit.px(170));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    screen.installEventFilter(this);
    verticalHeader()->hide();
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setMinimumSectionSize(0);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);

    const Selection &games = table->games();
    int row = 0;
    while (row < games.size() && games[row].id != place.game)
        ++row;
    selectRow(row < games.size() ? row : std::min(place.row, games.size() - 1));
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &GameList::chosenChanged);
    const auto scroll = [this, scrolled = place.scrolled] {
        updateGeometries();
        verticalScrollBar()->setValue(scrolled);
        scrollTo(currentIndex());
    };
    QMetaObject::invokeMethod(this, scroll, Qt::QueuedConnection);
}

GameList::Place GameList::place() const
{
    return {chosen().id, std::max(0, currentIndex().row()), verticalScrollBar()->value()};
}

void GameList::setExits(QWidget *back, QWidget *onward)
{
    m_back = back;
    m_onward = onward;
}

/// Left and right pass the list by, and are caught on their way to the screen.
bool GameList::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (!hasFocus() || (key != Qt::Key_Left && key != Qt::Key_Right))
        return QTableView::eventFilter(watched, event);
    (key == onwardKey() && m_onward->isEnabled() ? m_onward : m_back)->setFocus(Qt::TabFocusReason);
    event->accept();
    return true;
}

void GameList::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const int row = currentIndex().row();
    const int last = m_table->games().size() - 1;
    if (key == Qt::Key_Home || key == Qt::Key_End) {
        selectRow(key == Qt::Key_Home ? 0 : last);
    } else if ((key == Qt::Key_Up && row == 0) || (key == Qt::Key_Down && row == last)) {
        // A held arrow stops at the end; pressed again, it is the screen's to move the focus.
        event->setAccepted(event->isAutoRepeat());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void GameList::resizeEvent(QResizeEvent *event)
{
    const int line = fontMetrics().height();
    verticalHeader()->setDefaultSectionSize(m_notes ? line * 2 + m_kit.px(13)
                                                    : line + m_kit.px(15));
    fitColumns();
    QTableView::resizeEvent(event);
}

int GameList::widthNeeded(int column) const
{
    const GameTable::Column &shape = m_table->columns()[column];
    const QFontMetrics metrics(bolded(font(), shape.bold));
    int width = metrics.height();
    for (const QString &text : shape.widest)
        width = std::max(width, widthOf(text, metrics));
    if (shape.lead) {
        const QPixmap icon = m_table->cell(m_table->index(0, column)).icon;
        width = std::min(width, (m_notes ? 2 : 1) * kLongestLead * fontInfo().pixelSize())
                + int(icon.deviceIndependentSize().width()) + m_kit.px(kPadding + 2);
    }
    return std::max(width + 2 * m_kit.px(kPadding) + 1,
                    horizontalHeader()->sectionSizeHint(column));
}

void GameList::fitColumns()
{
    const QList<GameTable::Column> &columns = m_table->columns();
    QList<int> widths;
    QList<int> lesser;
    for (int i = 0; i < columns.size(); ++i) {
        setColumnHidden(i, false);
        widths << widthNeeded(i);
        if (columns[i].dropped > 0)
            lesser << i;
    }
    std::ranges::sort(lesser, {}, [&](int i) { return columns[i].dropped; });
    const auto spare = [&] {
        return viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0);
    };
    while (spare() < 0 && !lesser.isEmpty())
        widths[lesser.takeLast()] = 0;

    // The figures get some air before the lead column takes the rest.
    const auto lead = std::ranges::find(columns, true, &GameTable::Column::lead) - columns.begin();
    const int air = std::clamp(spare() / int(columns.size()), 0, m_kit.px(22));
    for (qsizetype i = lead + 1; i < widths.size(); ++i)
        widths[i] += widths[i] > 0 ? air : 0;
    widths[lead] = std::max(1, widths[lead] + spare());
    for (int i = 0; i < columns.size(); ++i) {
        setColumnWidth(i, widths[i]);
        setColumnHidden(i, widths[i] == 0);
    }
}

} // namespace quadwell
