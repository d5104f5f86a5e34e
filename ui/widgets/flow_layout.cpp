#include "ui/widgets/flow_layout.h"

#include <QGuiApplication>
#include <QStyle>

namespace quadwell {

FlowLayout::FlowLayout(int spacing, bool stretch)
    : m_stretch(stretch)
{
    setSpacing(spacing);
    setContentsMargins({});
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

QLayoutItem *FlowLayout::takeAt(int index)
{
    return index >= 0 && index < m_items.size() ? m_items.takeAt(index) : nullptr;
}

QSize FlowLayout::minimumSize() const
{
    QSize size(0, 0);
    for (const QLayoutItem *item : m_items)
        size = size.expandedTo(item->minimumSize());
    return size;
}

void FlowLayout::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect);
    arrange(rect, true);
}

int FlowLayout::arrange(const QRect &rect, bool move) const
{
    QList<QLayoutItem *> waiting = m_items;
    waiting.removeIf([](const QLayoutItem *item) { return item->isEmpty(); });
    int y = rect.y();
    while (!waiting.isEmpty()) {
        QList<QLayoutItem *> row;
        QSize used(-spacing(), 0);
        while (!waiting.isEmpty()) {
            const QSize hint = waiting.first()->sizeHint();
            if (!row.isEmpty() && used.width() + spacing() + hint.width() > rect.width())
                break;
            used = {used.width() + spacing() + hint.width(),
                    std::max(used.height(), hint.height())};
            row << waiting.takeFirst();
        }
        int spare =
            m_stretch ? rect.width() - used.width() : std::min(0, rect.width() - used.width());
        int x = rect.x();
        for (qsizetype i = 0; move && i < row.size(); ++i) {
            const int extra = spare / int(row.size() - i);
            const int width = row[i]->sizeHint().width() + extra;
            row[i]->setGeometry(QStyle::visualRect(QGuiApplication::layoutDirection(), rect,
                                                   {x, y, width, used.height()}));
            x += width + spacing();
            spare -= extra;
        }
        y += used.height() + spacing();
    }
    return std::max(0, y - rect.y() - spacing());
}

} // namespace quadwell
