#pragma once

#include "engine/coach/review.h"
#include "ui/look/look.h"

#include <QSlider>

#include <memory>

namespace quadwell {

/// The whole game, as a slider over its moves: each one's grade, the findings and the highlights,
/// over the state of the board or, against the clock, the time that each piece took.
class MoveChart : public QSlider {
    Q_OBJECT

public:
    /// The review has at least one placement.
    MoveChart(const Look &look, std::shared_ptr<const Review> review);

    /// The middle of a move's column.
    double xOf(int index) const;
    static QColor colourOf(const Theme &theme, Grade grade);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Pin {
        int index = 0;
        QString text;
        QColor colour;
        QRectF disc;
    };

    bool showsTime() const { return m_review->aim == Aim::Sprint || m_review->aim == Aim::Dig; }
    double unit() const { return QFontInfo(font()).pixelSize(); }
    QRectF plot() const;
    double columnWidth() const { return plot().width() / double(m_review->placements.size()); }
    int indexAt(double x) const;
    std::vector<Pin> pins() const;
    void paintValues(QPainter &painter) const;
    void paintTimes(QPainter &painter) const;
    void paintGrades(QPainter &painter) const;

    const Look &m_look;
    std::shared_ptr<const Review> m_review;
};

} // namespace quadwell
