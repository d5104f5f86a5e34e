#include "ui/screens/training/move_chart.h"

#include "ui/look/fitted_text.h"
#include "ui/text/formats.h"
#include "ui/widgets/mirroring.h"

#include <QKeyEvent>
#include <QPainter>

namespace quadwell {

MoveChart::MoveChart(const Look &look, std::shared_ptr<const Review> review)
    : QSlider(Qt::Horizontal)
    , m_look(look)
    , m_review(std::move(review))
{
    keepFromLeft(*this);
    setRange(0, int(m_review->placements.size()) - 1);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(showsTime() ? tr("Time for each move")
                                  : tr("Health of the stack, move by move"));
}

double MoveChart::xOf(int index) const
{
    return plot().left() + (index + 0.5) * columnWidth();
}

QColor MoveChart::colourOf(const Theme &theme, Grade grade)
{
    switch (grade) {
    case Grade::Best:
    case Grade::Good:
        return theme.good;
    case Grade::Planned:
        return theme.accent;
    case Grade::Slip:
    case Grade::Mistake:
        return theme.danger;
    case Grade::Doubtful:
    case Grade::Scramble:
        break;
    }
    return theme.muted;
}

void MoveChart::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = m_look.theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double radius = unit() * 0.6 * theme.roundness();
    painter.setPen(QPen(hasFocus() ? theme.accent : theme.border, hasFocus() ? 2 : 1));
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), radius, radius);

    if (showsTime())
        paintTimes(painter);
    else
        paintValues(painter);
    if (m_review->complete)
        paintGrades(painter);
    painter.setPen(QPen(theme.text, unit() / 7));
    painter.drawLine(QLineF(xOf(value()), plot().top(), xOf(value()), height() - unit() * 0.3));
    for (const Pin &pin : pins()) {
        painter.setPen(QPen(pin.colour, 1));
        painter.drawLine(
            QLineF(pin.disc.center(), QPointF(xOf(pin.index), plot().top() + unit() / 2)));
        painter.setPen(pin.index == value() ? QPen(theme.text, unit() / 7) : QPen(Qt::NoPen));
        painter.setBrush(pin.colour);
        painter.drawEllipse(pin.disc);
        drawFitted(painter, pin.disc.toRect(), pin.text, {qRound(unit() * 0.8), theme.panel});
    }
}

void MoveChart::mousePressEvent(QMouseEvent *event)
{
    for (const Pin &pin : pins()) {
        if (pin.disc.contains(event->position())) {
            setValue(pin.index);
            return;
        }
    }
    setSliderDown(true);
    mouseMoveEvent(event);
}

void MoveChart::mouseMoveEvent(QMouseEvent *event)
{
    if (isSliderDown())
        setValue(indexAt(event->position().x()));
}

void MoveChart::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    setSliderDown(false);
}

/// The screen jumps between findings with these.
void MoveChart::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown)
        event->ignore();
    else
        QSlider::keyPressEvent(event);
}

QRectF MoveChart::plot() const
{
    return QRectF(rect()).adjusted(unit(), unit() * 1.6, -unit(), -unit() * 1.15);
}

int MoveChart::indexAt(double x) const
{
    return std::clamp(int((x - plot().left()) / columnWidth()), 0, maximum());
}

/// Those that would overlap are moved apart.
std::vector<MoveChart::Pin> MoveChart::pins() const
{
    const Theme &theme = m_look.theme();
    std::vector<Pin> all;
    for (const Review::Moment &moment : m_review->moments)
        all.push_back({moment.index, formatNumber(std::ssize(all) + 1), theme.danger});
    for (const Review::Highlight &highlight : m_review->highlights)
        all.push_back({highlight.index, "★", theme.good});
    std::ranges::sort(all, {}, &Pin::index);
    const double size = unit() * 1.25;
    double least = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const double most = width() - size * double(all.size() - i) - unit() / 4;
        all[i].disc = {std::min(most, std::max(least, xOf(all[i].index) - size / 2)), unit() * 0.3,
                       size, size};
        least = all[i].disc.right();
    }
    return all;
}

void MoveChart::paintValues(QPainter &painter) const
{
    const QRectF area = plot();
    QPolygonF line;
    for (const Review::Placement &move : m_review->placements)
        line << QPointF(xOf(int(line.size())), area.bottom() - area.height() * move.value / 100);
    QPolygonF fill = line;
    fill << QPointF(line.last().x(), area.bottom()) << QPointF(line.first().x(), area.bottom());
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(m_look.theme().accent, 0.22));
    painter.drawPolygon(fill);
    painter.setPen(QPen(m_look.theme().accent, unit() / 9));
    painter.drawPolyline(line);
}

void MoveChart::paintTimes(QPainter &painter) const
{
    const QRectF area = plot();
    const auto &moves = m_review->placements;
    Millis longest = 1;
    for (const Review::Placement &move : moves)
        longest = std::max(longest, move.time - move.spawnTime);
    const double bar = std::max(1.0, columnWidth() * 0.75);
    for (int i = 0; i < std::ssize(moves); ++i) {
        const double tall =
            area.height() * double(moves[i].time - moves[i].spawnTime) / double(longest);
        painter.fillRect(QRectF(xOf(i) - bar / 2, area.bottom() - tall, bar, tall),
                         m_look.theme().accent);
    }
}

/// A fault is taller as well, so that it does not show by colour alone.
void MoveChart::paintGrades(QPainter &painter) const
{
    const double middle = plot().bottom() + unit() * 0.5;
    for (const bool faults : {false, true}) {
        const double bar = std::max(faults ? 2.0 : 1.0, columnWidth() * 0.75);
        const double tall = unit() * (faults ? 0.7 : 0.25);
        for (int i = 0; i <= maximum(); ++i) {
            const Grade grade = m_review->placements[i].grade;
            if (faults == (grade == Grade::Slip || grade == Grade::Mistake))
                painter.fillRect(QRectF(xOf(i) - bar / 2, middle - tall / 2, bar, tall),
                                 colourOf(m_look.theme(), grade));
        }
    }
}

} // namespace quadwell
