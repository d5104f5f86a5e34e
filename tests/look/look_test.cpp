#include "tests/support/suite.h"
#include "ui/look/tiles.h"

#include <QApplication>
#include <QPainter>

#include <cmath>

using namespace quadwell;

namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

Triple times(const Matrix &matrix, const Triple &v)
{
    Triple result{};
    for (int i = 0; i < 3; ++i)
        result[i] =
            std::clamp(matrix[i][0] * v[0] + matrix[i][1] * v[1] + matrix[i][2] * v[2], 0.0, 1.0);
    return result;
}

Triple linear(const QColor &colour)
{
    Triple rgb{colour.redF(), colour.greenF(), colour.blueF()};
    for (double &v : rgb)
        v = v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4);
    return rgb;
}

/// Relative to white.
Triple xyz(const Triple &rgb)
{
    return times({{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}},
                 rgb);
}

Triple lab(const Triple &rgb)
{
    Triple f = xyz(rgb);
    for (double &v : f)
        v = v > 0.008856 ? std::cbrt(v) : 7.787 * v + 16.0 / 116;
    return {116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])};
}

QImage blank(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

} // namespace

class LookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tilesDifferForEveryKindOfColourVision()
    {
        // Normal, protanopia, deuteranopia, tritanopia (Machado, Oliveira and Fernandes, 2009).
        const std::array<Matrix, 4> visions{{
            {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
            {{{0.1523, 1.0526, -0.2049}, {0.1145, 0.7863, 0.0992}, {-0.0039, -0.0481, 1.0520}}},
            {{{0.3673, 0.8606, -0.2280}, {0.2801, 0.6725, 0.0474}, {-0.0118, 0.0429, 0.9689}}},
            {{{1.2555, -0.0767, -0.1788}, {-0.0784, 0.9308, 0.1476}, {0.0047, 0.6914, 0.3039}}},
        }};
        for (const QString &id : Theme::ids()) {
            const Theme theme = Theme::load(id);
            for (const Matrix &vision : visions) {
                std::vector<Triple> seen{lab(times(vision, linear(theme.well)))};
                for (const QColor &tile : theme.tiles) {
                    const Triple a = lab(times(vision, linear(tile)));
                    for (const Triple &b : seen)
                        QVERIFY2(std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]) > 18,
                                 qPrintable(id + tile.name()));
                    seen.push_back(a);
                }
            }
        }
    }

    void textIsLegibleInEveryTheme()
    {
        for (const QString &id : Theme::ids()) {
            const Theme theme = Theme::load(id);
            QVERIFY2(contrast(theme.onAccent, theme.accent) >= 4.5, qPrintable(id));
            for (const QColor &ink :
                 {theme.text, theme.muted, theme.accent, theme.good, theme.danger}) {
                for (const QColor &paper :
                     {theme.panel, theme.backgroundTop, theme.backgroundBottom})
                    QVERIFY2(contrast(ink, paper) >= 4.5,
                             qPrintable(id + ink.name() + paper.name()));
            }
        }
    }

    void eachPieceHasItsOwnPattern()
    {
        Theme grey = Theme::load("dark");
        grey.tiles.fill(Qt::gray);
        const Tiles tiles(grey, true, 21);
        QList<QImage> seen;
        for (std::size_t i = 0; i < grey.tiles.size(); ++i) {
            const QImage image = tiles.pixmap(Tile(i)).toImage();
            QVERIFY(!seen.contains(image));
            seen << image;
        }
    }

    void tilesAreSharpAtEveryScale_data()
    {
        QTest::addColumn<double>("ratio");
        for (const double ratio : {1.0, 1.25, 1.5, 2.0})
            QTest::addRow("%g", ratio) << ratio;
    }

    void tilesAreSharpAtEveryScale()
    {
        QFETCH(double, ratio);
        const Tiles tiles(Theme::load("retro"), false, 37);
        QImage canvas = blank({80, 80});
        canvas.setDevicePixelRatio(ratio);
        QPainter painter(&canvas);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.translate(0, 5); // a menu bar puts the board between device pixels
        useDevicePixels(painter);
        painter.drawPixmap(3, 3, tiles.pixmap(Tile::T));
        painter.end();
        canvas.setDevicePixelRatio(1);
        QCOMPARE(canvas.copy(3, 3 + qRound(5 * ratio), 37, 37), tiles.pixmap(Tile::T).toImage());
    }
};

QUADWELL_SUITE_IN(LookTest, QApplication)
#include "look_test.moc"
