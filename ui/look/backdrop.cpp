#include "ui/look/backdrop.h"

#include <QPainter>

#include <algorithm>

namespace quadwell {
namespace {

constexpr int kStripRows = 24;
constexpr int kPixelArtRows = 180;

int dividedUp(int value, int by)
{
    return (value + by - 1) / by;
}

} // namespace

Backdrop::Backdrop(const Theme &theme, const Scene &scene, QSize size)
    : m_theme(theme)
    , m_scene(scene)
    , m_size(size)
    , m_dot(theme.isPixelArt() ? std::max(2, size.height() / kPixelArtRows) : 1)
    , m_strips(theme.scenery > 0 ? dividedUp(size.height(), m_dot * kStripRows) : 0)
{
}

void Backdrop::paint(QPainter &painter, const QRect &part) const
{
    const QRect area = part & QRect({}, m_size);
    // Rounding at 125% can ask for a pixel beyond the edge.
    for (const QRect &plain : m_strips.empty() ? QRegion(part) : QRegion(part) - area)
        m_theme.paintBackground(painter, plain, m_size.height());
    if (m_strips.empty() || area.isEmpty())
        return;

    // Few enough rows at a time to stay in the processor's cache, and for Qt not to wake threads.
    constexpr int pixelsAtOnce = 1 << 15;
    constexpr int rowsAtOnce = 32;
    // Runs are written in whole blocks, the next over the excess, which spares a branch for each.
    constexpr int block = 16;
    QImage rows(area.width() + block, std::clamp(pixelsAtOnce / area.width(), 1, rowsAtOnce),
                QImage::Format_RGB32);
    for (int top = area.top(); top <= area.bottom(); top += rows.height()) {
        const int count = std::min(rows.height(), area.bottom() + 1 - top);
        for (int i = 0; i < count; ++i) {
            const int y = (top + i) / m_dot;
            const Strip &kept = strip(y / kStripRows);
            const Run *run = kept.runs.data() + kept.rowStarts[y % kStripRows];
            const Run *last = kept.runs.data() + kept.rowStarts[y % kStripRows + 1];
            run = std::ranges::upper_bound(run, last, area.x(), {}, &Run::end);
            auto *line = reinterpret_cast<QRgb *>(rows.scanLine(i));
            for (int x = 0; x < area.width(); ++run) {
                const int end = std::min(run->end - area.x(), area.width());
                for (const QRgb colour = run->colour; x < end; x += block)
                    std::fill_n(line + x, block, colour);
                x = end;
            }
        }
        painter.drawImage(area.x(), top, rows, 0, 0, area.width(), count);
    }
}

bool Backdrop::prepareMore() const
{
    for (int i = int(m_strips.size()) - 1; i >= 0; --i) {
        if (m_strips[i].rowStarts.empty()) {
            strip(i);
            return true;
        }
    }
    return false;
}

std::size_t Backdrop::bytesKept() const
{
    std::size_t bytes = 0;
    for (const Strip &each : m_strips)
        bytes += each.runs.capacity() * sizeof(Run) + each.rowStarts.capacity() * sizeof(int);
    return bytes;
}

const Backdrop::Strip &Backdrop::strip(int index) const
{
    Strip &result = m_strips[index];
    if (!result.rowStarts.empty())
        return result;
    const QSize dots(dividedUp(m_size.width(), m_dot), dividedUp(m_size.height(), m_dot));
    if (m_shapes.empty())
        m_shapes = m_scene.shapes(m_theme, dots);

    QImage picture(dots.width(), kStripRows, QImage::Format_RGB32);
    picture.fill(m_theme.backgroundBottom);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing, m_dot == 1);
    painter.translate(0, -index * kStripRows);
    const QRectF area = picture.rect().translated(0, index * kStripRows);
    for (const Scene::Shape &shape : m_shapes) {
        if (shape.outline.controlPointRect().intersects(area))
            painter.fillPath(shape.outline, shape.brush);
    }
    painter.end();

    for (int y = 0; y < kStripRows; ++y) {
        result.rowStarts.push_back(int(result.runs.size()));
        const auto *line = reinterpret_cast<const QRgb *>(picture.constScanLine(y));
        for (int x = 0; x < dots.width();) {
            const QRgb colour = line[x];
            while (x < dots.width() && line[x] == colour)
                ++x;
            result.runs.push_back({x * m_dot, colour});
        }
    }
    result.rowStarts.push_back(int(result.runs.size()));
    result.runs.shrink_to_fit();
    if (std::ranges::none_of(m_strips, [](const Strip &each) { return each.rowStarts.empty(); }))
        m_shapes = std::vector<Scene::Shape>();
    return result;
}

} // namespace quadwell
