#pragma once

#include <QLayout>

namespace quadwell {

/// Rows that wrap, so that long translations fit a narrow window. Qt ships no such layout.
class FlowLayout : public QLayout {
public:
    /// With `stretch`, the items of each row share its spare width.
    FlowLayout(int spacing, bool stretch);
    ~FlowLayout() override;

    void addItem(QLayoutItem *item) override { m_items.append(item); }
    int count() const override { return int(m_items.size()); }
    QLayoutItem *itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem *takeAt(int index) override;
    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    QSize sizeHint() const override { return minimumSize(); }
    QSize minimumSize() const override;
    void setGeometry(const QRect &rect) override;

private:
    int arrange(const QRect &rect, bool move) const;

    QList<QLayoutItem *> m_items;
    bool m_stretch;
};

} // namespace quadwell
