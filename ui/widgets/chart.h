#pragma once

#include "ui/look/look.h"

#include <QWidget>

#include <functional>

namespace quadwell {

/// A small chart in the game's theme, with a legend above it. Its text follows the widget's font.
class Chart : public QWidget {
    Q_OBJECT

public:
    struct Series {
        enum class Style : std::uint8_t { Line, Area, Dots, Bars };
        enum class Ink : std::uint8_t { Accent, Good, Muted, Danger };

        QString name;
        QList<QPointF> points; ///< Bars are one unit apart.
        Style style = Style::Line;
        Ink ink = Ink::Accent;
        double top = 0; ///< If positive, the series has its own scale, from 0 to this.
    };

    /// What an axis counts, which decides the steps that are round.
    enum class Unit : std::uint8_t { Whole, Milliseconds, Days };
    using Labeller = std::function<QString(double)>;

    Chart(const Look &look, QList<Series> series, int minimumHeight);

    /// Shows the shared scale at the left.
    void setValueLabels(Labeller labeller, Unit unit = Unit::Whole);
    /// Shows a scale along the bottom, with as many labels as there is room for.
    void setXLabels(Labeller labeller, Unit unit = Unit::Whole);
    void setCursorAt(double x) { m_cursor = x; }

    /// The least round step that covers `span` in no more than `steps`.
    static double roundStep(double span, int steps, Unit unit);

    /// Where everything goes at the present size and font.
    struct Frame {
        struct Tick {
            double value = 0;
            QString text;
            QRect box;
        };

        QRect plot;
        QRectF range;
        QList<Tick> values;
        QList<Tick> xs;

        QPointF at(QPointF point) const;
    };
    Frame frame() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Axis {
        Labeller label;
        Unit unit = Unit::Whole;
    };

    QFont labelFont() const;
    QRectF sharedRange() const;
    void addValueTicks(Frame &frame) const;
    void addXTicks(Frame &frame) const;
    QColor colourOf(const Series &series) const;
    void paintLegend(QPainter &painter) const;
    void paintAxes(QPainter &painter, const Frame &frame) const;
    void paintSeries(QPainter &painter, const Series &series, Frame frame) const;

    const Look &m_look;
    QList<Series> m_series;
    QRectF m_range;
    Axis m_values;
    Axis m_xs;
    std::optional<double> m_cursor;
};

} // namespace quadwell
