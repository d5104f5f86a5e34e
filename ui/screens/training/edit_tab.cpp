#include "ui/screens/training/edit_tab.h"

#include "engine/storage/game_settings.h"
#include "engine/training/board_edits.h"
#include "ui/look/tiles.h"
#include "ui/text/words.h"
#include "ui/widgets/announce.h"

#include <QPainter>
#include <QRandomGenerator>

namespace quadwell {

namespace {

constexpr int kBrushes = int(Tile::Empty) + 1;
constexpr int kSwatch = 18;

} // namespace

EditTab::EditTab(const StudyTools &tools, PracticeHistory &history)
    : m_tools(tools)
    , m_history(history)
    , m_cursor(new WellCursor(tools.live.board(), tools.live.model(), tools.screen.services().look))
{
    connect(&tools.live.board(), &BoardView::cellTouched, this, &EditTab::paint);
    connect(m_cursor, &WellCursor::touched, this, [this](Point cell) { paint(cell, true); });
    connect(m_cursor, &WellCursor::tileChosen, this, &EditTab::setBrush);
    connect(m_cursor, &WellCursor::brushTurned, this,
            [this](int by) { setBrush(Tile((int(m_brush) + by + kBrushes) % kBrushes)); });
    connect(m_cursor, &WellCursor::rowAdded, this, &EditTab::addRow);
    connect(m_cursor, &WellCursor::rowRemoved, this, &EditTab::removeRow);
    connect(m_cursor, &WellCursor::closed, this, [this] {
        auto *opener = m_tools.screen.findChild<QWidget *>("paint");
        (opener != nullptr ? opener : &m_tools.live.board())->setFocus();
    });
}

TabHalves EditTab::build()
{
    const Kit &kit = m_tools.screen.kit();
    QVBoxLayout *painting = kit.column(7);
    painting->addLayout(palette());
    painting->addWidget(
        m_tools.tool(WellCursor::tr("Paint with Keys"), "paint", [this] { m_cursor->begin(); }));
    painting->addWidget(Kit::paragraph(
        tr("Draw in the well with the mouse. With keys, the arrows move, Enter paints, Tab changes "
           "the colour and Esc ends."),
        "caption"));

    QVBoxLayout *rest = kit.column(7);
    rest->addLayout(
        kit.flow({m_tools.tool(tr("Add Row"), "addRow", [this] { addRow(0); }),
                  m_tools.tool(tr("Remove Row"), "removeRow", [this] { removeRow(0); })},
                 true));
    rest->addLayout(
        kit.flow({m_tools.tool(tr("Mirror"), "mirror", [this] { mirror(); }),
                  m_tools.tool(tr("Reset"), "reset", [this] { m_tools.screen.restart(); })},
                 true));
    rest->addSpacing(kit.px(6));
    rest->addWidget(Kit::label(tr("Rules"), "caption"));
    rest->addLayout(ruleChoices());
    return {painting, rest};
}

QLayout *EditTab::palette()
{
    const Screen &screen = m_tools.screen;
    const Look &look = screen.services().look;
    const double ratio = screen.devicePixelRatioF();
    const Tiles tiles(look.theme(), look.patterns(), int(screen.kit().px(kSwatch) * ratio));
    QList<QWidget *> swatches;
    for (int i = 0; i < kBrushes; ++i) {
        const Tile tile = Tile(i);
        QPixmap swatch = tiles.pixmap(tile, Tiles::Form::InWell);
        if (tile == Tile::Empty) {
            QPainter painter(&swatch);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(look.theme().muted, tiles.size() / 9.0));
            painter.drawRect(swatch.rect());
            painter.drawLine(0, tiles.size(), tiles.size(), 0);
        }
        swatch.setDevicePixelRatio(ratio);
        swatches << m_tools.picture(swatch, WellCursor::titleOf(tile), QString("brush%1").arg(i),
                                    tile == m_brush, [this, tile] { setBrush(tile); });
    }
    QLayout *row = screen.kit().flow(swatches);
    row->setSpacing(0);
    return row;
}

QLayout *EditTab::ruleChoices()
{
    Screen &screen = m_tools.screen;
    QList<QWidget *> chips;
    for (const RuleSet &set : allRuleSets()) {
        chips << m_tools.choice(Words::ruleSetTitle(set.id), "rules-" + QString::fromUtf8(set.id),
                                m_tools.live.session().setup().ruleSetId == set.id,
                                [this, &screen, &set] {
                                    chooseRuleSet(screen.preferences(), *findMode("practice"), set);
                                    m_history.setRules(set);
                                    screen.rebuild();
                                });
        chips.last()->setToolTip(Words::ruleSetDescription(set));
    }
    const bool gravity = m_history.game().rules().gravity;
    QVBoxLayout *rows = screen.kit().column(7);
    rows->addLayout(screen.kit().flow(chips, true));
    rows->addLayout(m_tools.toggle(tr("Gravity"), "gravity", gravity, [this, &screen](bool on) {
        screen.preferences().set(settings::kPracticeGravity, on);
        m_history.setGravity(on);
    }));
    return rows;
}

void EditTab::setBrush(Tile tile)
{
    m_brush = tile;
    for (int i = 0; i < kBrushes; ++i) {
        if (auto *swatch = m_tools.screen.findChild<QPushButton *>(QString("brush%1").arg(i)))
            swatch->setChecked(Tile(i) == tile);
    }
    announce(&m_tools.screen, WellCursor::titleOf(tile));
}

/// A stroke that begins on the brush's own colour erases.
void EditTab::paint(Point cell, bool firstOfStroke)
{
    if (firstOfStroke) {
        m_stroke = board().at(cell) == m_brush ? Tile::Empty : m_brush;
        m_strokeBegun = false;
    }
    if (board().at(cell) == m_stroke || m_tools.live.model().state() != GameModel::State::Running)
        return;
    Board painted = board();
    painted.set(cell, m_stroke);
    setBoard(painted, std::exchange(m_strokeBegun, true));
}

void EditTab::setBoard(const Board &board, bool amend)
{
    Position position = m_history.game().position().beforeSpawn();
    position.board = board;
    m_history.edit(position, amend);
}

void EditTab::addRow(int y)
{
    if (const auto raised = withRowAdded(board(), y, QRandomGenerator::global()->bounded(kColumns)))
        setBoard(*raised);
    else
        m_tools.screen.navigator().notify(tr("There is no room for another row."));
}

void EditTab::removeRow(int y)
{
    if (y < board().height())
        setBoard(withRowRemoved(board(), y));
}

void EditTab::mirror()
{
    const PracticeStep &now = m_history.current();
    m_history.open({mirrorOf(m_history.game().position()), now.deal.mirrored(), now.comment});
}

} // namespace quadwell
