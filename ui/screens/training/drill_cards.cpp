#include "ui/screens/training/drill_cards.h"

#include "engine/training/opener_book.h"
#include "engine/training/own_openers.h"
#include "ui/text/direction.h"
#include "ui/text/formats.h"
#include "ui/text/solver_words.h"
#include "ui/widgets/block_art.h"
#include "ui/widgets/well_picture.h"

namespace quadwell {

namespace {

constexpr int kCardCell = 9;
constexpr int kMostCardRows = 8;

} // namespace

QPushButton *DrillCards::card(const Drill &drill, const QString &more) const
{
    QStringList lines;
    Board drawing;
    if (drill.kind == Drill::Kind::WhichOpener) {
        lines << tr("Read a bag, choose the opener that fits it, and build it.");
    } else if (const Opener *opener = bookOpener(drill.opener)) {
        lines << payOffs(*opener);
        drawing = opener->drawings.front();
    } else if (const auto own = OwnOpeners(m_screen.preferences()).find(drill.opener)) {
        drawing = own->picture();
    }
    if (!more.isEmpty())
        lines << more;
    // A tall drawing shrinks, so that its card stays like the others.
    const int cell = std::min(kCardCell, kCardCell * kMostCardRows / std::max(1, drawing.height()));
    const int piece = drill.kind == Drill::Kind::PerfectClear ? drill.pieces : int(PieceType::T);
    QPushButton *result = m_screen.kit().card(
        title(drill), lines.join('\n'), progress(drill),
        drawing.height() > 0 ? picture(drawing, cell)
                             : pieceIcon(m_screen.services().look, piece, m_screen.kit().px(40),
                                         m_screen.devicePixelRatioF()),
        [&navigator = m_screen.navigator(), drill] { navigator.drill(drill); });
    result->setAccessibleDescription((lines << spokenProgress(drill)).join('\n'));
    return Screen::named(result, drill.id());
}

QString DrillCards::title(const Drill &drill) const
{
    if (drill.kind == Drill::Kind::WhichOpener)
        return tr("Which Opener Fits?");
    if (drill.kind == Drill::Kind::PerfectClear)
        return tr("Perfect Clear in %1", "the number of pieces").arg(formatNumber(drill.pieces));
    if (const Opener *opener = bookOpener(drill.opener))
        return nameOf(*opener);
    return OwnOpeners(m_screen.preferences()).find(drill.opener).value_or(OwnOpeners::Entry{}).name;
}

QString DrillCards::progress(const Drill &drill) const
{
    const int skill = DrillProgress(m_screen.preferences()).skill(drill);
    return QString(skill, u'●') + QString(DrillProgress::kLearnt - skill, u'○');
}

QString DrillCards::spokenProgress(const Drill &drill) const
{
    return tr("Skill %1 of %2")
        .arg(formatNumber(DrillProgress(m_screen.preferences()).skill(drill)),
             formatNumber(DrillProgress::kLearnt));
}

QPixmap DrillCards::picture(const Board &drawing, int cell, int leastRows) const
{
    QString rows = pictureRows(drawing, std::max(leastRows, drawing.height()));
    if (drawing.fullRows() != 0 && rows.count('T') == 4 && remainderOf(drawing).height() > 0)
        rows.replace('T', 't');
    return wellPicture(m_screen.services().look, rows, m_screen.kit().px(cell),
                       m_screen.devicePixelRatioF(), 0);
}

QString DrillCards::payOffs(const Opener &opener)
{
    QStringList titles;
    for (const int lines : opener.spins())
        titles << spinTitle(lines);
    if (opener.clearLines > 0)
        titles << tr("Perfect clear");
    return titles.join(' ' + onwardArrow() + ' ');
}

QString DrillCards::spinTitle(int lines)
{
    return QStringList{tr("T-spin single"), tr("T-spin double"), tr("T-spin triple")}.value(lines
                                                                                            - 1);
}

QString DrillCards::percent(const Odds &odds)
{
    return SolverWords::percent(double(odds.solved) / double(odds.total));
}

} // namespace quadwell
