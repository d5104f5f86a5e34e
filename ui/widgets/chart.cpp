#include "ui/widgets/chart.h"

#include "ui/look/fitted_text.h"

#include <QPainter>

#include <cmath>
#include <span>

namespace quadwell {
namespace {

// More than this could not be told apart, and would only be slow to draw.
constexpr qsizetype kMostPoints = 1500;
constexpr qsizetype kMostLargeDots = 150;
constexpr int kMostSteps = 8;

constexpr std::array kRoundSeconds{1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600};
constexpr std::array kRoundDays{1, 2, 7, 14, 28};

/// 1, 2 or 5 times a power of ten.
double roundNumber(double least)
{
    const double power = std::pow(10, std::floor(std::log10(std::max(1.0, least))));
    for (const int factor : {1, 2, 5}) {
        if (factor * power >= least)
            return factor * power;
    }
    return 10 * power;
}

double roundAmong(std::span<const int> steps, double least)
{
    const auto step = std::ranges::find_if(steps, [least](int one) { return one >= least; });
    return step != steps.end() ? *step : steps.back() * roundNumber(least / steps.back());
}

} // namespace

Chart::Chart(const Look &look, QList<Series> series, int minimumHeight)
    : m_look(look)
    , m_series(std::move(series))
    , m_range(sharedRange())
{
    setMinimumHeight(minimumHeight);
    QStringList names;
    for (const Series &one : m_series)
        names << one.name;
    setAccessibleName(names.join(", "));
}

void Chart::setValueLabels(Labeller labeller, Unit unit)
{
    m_values = {std::move(labeller), unit};
}

void Chart::setXLabels(Labeller labeller, Unit unit)
{
    m_xs = {std::move(labeller), unit};
}

double Chart::roundStep(double span, int steps, Unit unit)
{
    const double least = span / std::max(1, steps);
    if (unit == Unit::Milliseconds)
        return 1000 * roundAmong(kRoundSeconds, least / 1000);
    return unit == Unit::Days ? roundAmong(kRoundDays, least) : roundNumber(least);
}

QPointF Chart::Frame::at(QPointF point) const
{
    const double share = std::clamp((point.y() - range.top()) / range.height(), 0.0, 1.0);
    return {plot.x() + (point.x() - range.x()) / range.width() * plot.width(),
            plot.bottom() - share * plot.height()};
}

Chart::Frame Chart::frame() const
{
    const int line = QFontMetrics(labelFont()).height();
    Frame frame{.plot = rect().adjusted(line / 3, line * 2, -line / 3,
                                        m_xs.label ? -line * 3 / 2 : -line / 2),
                .range = m_range};
    if (m_values.label)
        addValueTicks(frame);
    if (m_xs.label)
        addXTicks(frame);
    return frame;
}

QFont Chart::labelFont() const
{
    QFont small = font();
    small.setPixelSize(std::max(10, fontInfo().pixelSize() * 13 / 15));
    return small;
}

QRectF Chart::sharedRange() const
{
    QPolygonF all;
    bool bars = false;
    for (const Series &series : m_series) {
        all += series.points;
        bars = bars || series.style == Series::Style::Bars;
    }
    QRectF range = all.boundingRect();
    if (bars)
        return {range.x() - 0.5, 0, range.width() + 1, std::max(1.0, range.bottom())};
    if (range.width() <= 0)
        range.adjust(-1, 0, 1, 0);
    const double room = std::max({1.0, range.height() / 24, range.bottom() / 50});
    range.setTop(std::max(0.0, range.top() - room));
    range.setBottom(range.bottom() + room);
    return range;
}

/// Widens the range to round values at both ends, and makes room for their labels.
void Chart::addValueTicks(Frame &frame) const
{
    const QFontMetrics metrics(labelFont());
    const int line = metrics.height();
    const int steps = std::clamp(frame.plot.height() * 2 / (3 * line) - 1, 1, kMostSteps - 2);
    const double step = roundStep(frame.range.height(), steps, m_values.unit);
    const auto first = qint64(std::floor(frame.range.top() / step));
    const auto last = qint64(std::ceil(frame.range.bottom() / step));
    frame.range.setTop(double(first) * step);
    frame.range.setBottom(double(last) * step);
    int gutter = 0;
    for (qint64 i = first; i <= last; ++i) {
        const double value = double(i) * step;
        frame.values.append({value, m_values.label(value), {}});
        gutter = std::max(gutter, metrics.horizontalAdvance(frame.values.back().text));
    }
    frame.plot.setLeft(gutter + line / 2);
    for (Frame::Tick &tick : frame.values)
        tick.box = {0, qRound(frame.at({0, tick.value}).y()) - line / 2, gutter, line};
}

void Chart::addXTicks(Frame &frame) const
{
    const QFontMetrics metrics(labelFont());
    const int line = metrics.height();
    const int widest = std::max(metrics.horizontalAdvance(m_xs.label(frame.range.left())),
                                metrics.horizontalAdvance(m_xs.label(frame.range.right())));
    const int steps = std::min(kMostSteps, frame.plot.width() / (widest * 3 / 2 + line));
    double step = roundStep(frame.range.width(), steps, m_xs.unit);
    // With room for very few labels, a step can pass over the whole range.
    if (std::ceil(frame.range.left() / step) * step > frame.range.right())
        step = roundStep(frame.range.width(), 3, m_xs.unit);
    for (auto i = qint64(std::ceil(frame.range.left() / step));
         double(i) * step <= frame.range.right(); ++i) {
        const double value = double(i) * step;
        const QString text = m_xs.label(value);
        const int needed = metrics.horizontalAdvance(text);
        const int left = qRound(frame.at({value, 0}).x()) - needed / 2;
        frame.xs.append(
            {value,
             text,
             {std::max(0, std::min(left, width() - needed)), height() - line, needed, line}});
    }
}

void Chart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Frame where = frame();
    paintLegend(painter);
    paintAxes(painter, where);
    if (m_cursor) {
        painter.fillRect(
            QRectF(where.at({*m_cursor, 0}).x() - 1, where.plot.y(), 2, where.plot.height()),
            m_look.theme().text);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Series &series : m_series)
        paintSeries(painter, series, where);
}

QColor Chart::colourOf(const Series &series) const
{
    const Theme &theme = m_look.theme();
    return std::array{theme.accent, theme.good, theme.muted, theme.danger}[indexOf(series.ink)];
}

void Chart::paintLegend(QPainter &painter) const
{
    const QFontMetrics metrics(labelFont());
    const int line = metrics.height();
    const int around = line * 2; // the swatch and the gaps
    int wanted = 0;
    for (const Series &series : m_series)
        wanted += metrics.horizontalAdvance(series.name);
    const double squeeze =
        std::min(1.0, double(width() - around * m_series.size()) / std::max(1, wanted));
    int x = 0;
    for (const Series &series : m_series) {
        const int thickness =
            series.style == Series::Style::Line ? std::max(2, line / 6) : line / 2;
        painter.fillRect(x + line / 3, (line - thickness) / 2, line / 2, thickness,
                         colourOf(series));
        const int room = int(metrics.horizontalAdvance(series.name) * squeeze);
        drawFitted(painter, {x + line * 6 / 5, 0, room + line / 2, line}, series.name,
                   {labelFont().pixelSize(), m_look.theme().muted, false,
                    Qt::AlignLeft | Qt::AlignVCenter});
        x += room + around;
    }
}

void Chart::paintAxes(QPainter &painter, const Frame &frame) const
{
    const Theme &theme = m_look.theme();
    const QRect &plot = frame.plot;
    const QColor faint = withAlpha(theme.border, 0.45);
    painter.setFont(labelFont());
    painter.setPen(theme.muted);
    if (frame.values.isEmpty())
        painter.fillRect(plot.x(), plot.y(), plot.width(), 1, faint);
    for (const Frame::Tick &tick : frame.values) {
        painter.fillRect(plot.x(), qRound(frame.at({0, tick.value}).y()), plot.width(), 1, faint);
        drawAligned(painter, tick.box, Qt::AlignRight, tick.text);
    }
    for (const Frame::Tick &tick : frame.xs) {
        painter.fillRect(qRound(frame.at({tick.value, 0}).x()), plot.bottom(), 1,
                         tick.box.height() / 3, theme.border);
        drawAligned(painter, tick.box, Qt::AlignHCenter, tick.text);
    }
    painter.fillRect(plot.x(), plot.bottom(), plot.width(), 1, theme.border);
}

void Chart::paintSeries(QPainter &painter, const Series &series, Frame frame) const
{
    if (series.top > 0)
        frame.range = {frame.range.x(), 0, frame.range.width(), series.top};
    QPolygonF points;
    const qsizetype stride = series.points.size() / kMostPoints + 1;
    for (qsizetype i = (series.points.size() - 1) % stride; i >= 0 && i < series.points.size();
         i += stride)
        points << frame.at(series.points[i]);
    if (points.isEmpty())
        return;
    const QColor colour = colourOf(series);
    const double unit = fontMetrics().height() / 10.0;
    const double floor = frame.plot.bottom();
    painter.setPen(Qt::NoPen);
    if (series.style == Series::Style::Dots) {
        const double radius = unit * (points.size() > kMostLargeDots ? 1.1 : 1.7);
        painter.setBrush(series.ink == Series::Ink::Muted ? withAlpha(colour, 0.6) : colour);
        for (const QPointF &point : points)
            painter.drawEllipse(point, radius, radius);
        return;
    }
    if (series.style == Series::Style::Bars) {
        const double half = 0.36 * frame.plot.width() / frame.range.width();
        const double corner = unit * m_look.theme().roundness();
        painter.setBrush(colour);
        for (const QPointF &point : points)
            painter.drawRoundedRect(
                QRectF(point.x() - half, point.y(), 2 * half, floor - point.y()), corner, corner);
        return;
    }
    if (series.style == Series::Style::Area) {
        painter.setBrush(withAlpha(colour, 0.22));
        painter.drawPolygon(QPolygonF(points) << QPointF(points.last().x(), floor)
                                              << QPointF(points.first().x(), floor));
    }
    // Segment by segment: stroking one long jagged path takes Qt many times longer.
    painter.setPen(QPen(colour, unit, Qt::SolidLine, Qt::RoundCap));
    for (qsizetype i = 1; i < points.size(); ++i)
        painter.drawLine(points[i - 1], points[i]);
}

} // namespace quadwell
