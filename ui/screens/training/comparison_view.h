#pragma once

#include "ui/look/look.h"
#include "ui/screens/training/diagram.h"

#include <QWidget>

namespace quadwell {

/// Two wells side by side, and the pieces that were in view.
class ComparisonView : public QWidget {
    Q_OBJECT

public:
    explicit ComparisonView(const Look &look);

    void setComparison(Comparison comparison);
    const Comparison &comparison() const { return m_comparison; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintQueue(QPainter &painter, const QRect &area, int text) const;
    void paintLabels(QPainter &painter, const Diagram &diagram, const QRect &well, int text) const;

    const Look &m_look;
    Comparison m_comparison;
};

/// The rows around the diagram's move, small and without words. `cell` is in logical pixels.
QPixmap thumbnailOf(const Look &look, const Diagram &diagram, int cell, double pixelRatio);

} // namespace quadwell
