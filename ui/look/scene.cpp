#include "ui/look/scene.h"

#include "engine/rules/random.h"

#include <cmath>

namespace quadwell {
namespace {

using Land = Scene::Land;
using Sky = Scene::Sky;

struct Row {
    Land land;
    Sky sky;
    QRgb zenith;
    QRgb glow;
    QRgb partner;
};

constexpr std::array<Row, 10> kScenes{{
    {Land::Forest, Sky::Moon, 0x2438a8, 0x3fb4dc, 0xf0a03c},
    {Land::Peaks, Sky::Sun, 0x4630b0, 0xf0689c, 0x5a6cf0},
    {Land::Sea, Sky::Moon, 0x0c4488, 0x20c8b0, 0xe8507c},
    {Land::Dunes, Sky::Sun, 0x70207c, 0xff8c38, 0xa04cd8},
    {Land::City, Sky::Moon, 0x2c1498, 0xd048e8, 0x30c8c0},
    {Land::Forest, Sky::Aurora, 0x043c58, 0x30d080, 0x7860f0},
    {Land::Mesas, Sky::Sun, 0xb01440, 0xffa448, 0xd8402c},
    {Land::Peaks, Sky::Aurora, 0x1444b0, 0x80c4ff, 0xd050b0},
    {Land::Sea, Sky::Sun, 0x54148c, 0xff5868, 0x38b060},
    {Land::City, Sky::Planet, 0x5c0424, 0xff4820, 0x3c8ce8},
}};

constexpr int kLayers = 4;
constexpr double kHorizon = 66;

/// Lays out a scene in a space that is 100 high, with x = 0 in the middle. The land rises towards
/// the sides, and the sun stands clear of the board, so that the picture frames the well.
class Composer {
public:
    Composer(const Scene &scene, const Theme &theme, QSize size)
        : m_scene(scene)
        , m_theme(theme)
        , m_edge(50.0 * size.width() / size.height() + 1)
        , m_toPixels(size.height() / 100.0, 0, 0, size.height() / 100.0, size.width() / 2.0, 0)
    {
        const bool dark = theme.isDark();
        const QColor &top = theme.backgroundTop;
        const QColor &bottom = theme.backgroundBottom;
        const double strength = theme.scenery;
        // A weaker landscape also keeps closer to the theme's own colours.
        const QColor zenith = mixed(theme.border, scene.zenith, strength);
        const QColor glow = mixed(theme.accent, scene.glow, strength);
        m_zenith = mixed(dark ? bottom : top, zenith, strength * (dark ? 0.24 : 0.16));
        m_haze = mixed(top, glow, strength * (dark ? 0.5 : 0.3));
        m_middle = dark ? mixed(mixed(top, zenith, strength * 0.5), m_haze, 0.22)
                        : mixed(top, m_haze, 0.35);
        m_ground = mixed(bottom, zenith, strength * (dark ? 0.07 : 0.2));
        m_light = mixed(m_haze, dark ? mixed(glow, QColor(255, 248, 230), 0.55) : QColor(Qt::white),
                        strength * (dark ? 0.72 : 0.9));
        m_orb = {std::max(52.0, (47 + m_edge) / 2) * (scene.number % 2 == 0 ? 1 : -1),
                 scene.sky == Sky::Sun ? 46.0 : 24.0};
        if (scene.duel)
            m_orb = {0, scene.sky == Sky::Moon ? 55.0 : 59.0};
    }

    std::vector<Scene::Shape> compose()
    {
        add(box(-m_edge, 0, 2 * m_edge, 35), fade(0, m_zenith, 34, m_middle));
        add(box(-m_edge, 34, 2 * m_edge, 67), fade(34, m_middle, kHorizon, m_haze));
        addStars();
        if (m_scene.sky == Sky::Aurora)
            addAurora();
        else
            addOrb();
        if (m_scene.sky == Sky::Sun || m_scene.sky == Sky::Moon)
            addClouds();
        if (m_scene.land == Land::Sea)
            addSea();
        for (int layer = 0; layer < kLayers; ++layer)
            addLand(layer);
        return std::move(m_shapes);
    }

private:
    static QPainterPath box(double x, double y, double width, double height, double radius = 0)
    {
        QPainterPath path;
        path.addRoundedRect(x, y, width, height, radius, radius);
        return path;
    }

    static QPainterPath disc(QPointF centre, double radius)
    {
        QPainterPath path;
        path.addEllipse(centre, radius, radius);
        return path;
    }

    static QPainterPath polygon(const QPolygonF &points)
    {
        QPainterPath path;
        path.addPolygon(points);
        return path;
    }

    /// Each part has a stream of its own, so a wider window only adds to the picture.
    Random stream(int part) const { return {std::uint64_t(m_scene.number) * 1000 + part}; }

    /// Calls `place` with x = 0 and then ever further out, on each side.
    template <class Place>
    void spread(int part, double least, double most, Place place)
    {
        for (const int side : {-1, 1}) {
            Random random = stream(2 * part + (side > 0 ? 1 : 0));
            for (double x = between(random, 0, least); x < m_edge + most;) {
                const double step = between(random, least, most);
                place(random, side * (x + step / 2), step);
                x += step;
            }
        }
    }

    static double between(Random &random, double low, double high)
    {
        return low + (high - low) * random.below(1000) / 1000.0;
    }

    /// 0 behind the well, and 1 well outside the board.
    static double outward(double x)
    {
        const double t = std::clamp((std::abs(x) - 14) / 70, 0.0, 1.0);
        return t * t * (3 - 2 * t);
    }

    void add(const QPainterPath &outline, const QBrush &brush)
    {
        m_shapes.push_back({m_toPixels.map(outline), brush});
    }

    QBrush fade(double top, const QColor &from, double bottom, const QColor &to) const
    {
        QLinearGradient gradient(0, top * m_toPixels.m22(), 0, bottom * m_toPixels.m22());
        gradient.setStops({{0, from}, {1, to}});
        constexpr int bands = 6;
        for (int i = 0; m_theme.isPixelArt() && i < bands; ++i) {
            const double share = i / (bands - 1.0);
            const QColor colour =
                withAlpha(mixed(from, to, share), std::lerp(from.alphaF(), to.alphaF(), share));
            gradient.setColorAt(double(i) / bands, colour);
            gradient.setColorAt((i + 0.99) / bands, colour);
        }
        return gradient;
    }

    QColor tone(double layer) const
    {
        return mixed(mixed(m_haze, m_middle, 0.55), m_ground,
                     std::min(1.0, 0.2 + 0.8 * layer / (kLayers - 1)));
    }

    /// Mist gathers at the foot of each layer.
    QBrush misty(int layer, double top, double bottom) const
    {
        return fade(top, tone(layer), bottom,
                    mixed(tone(layer), m_haze, layer == kLayers - 1 ? 0 : 0.5 - 0.16 * layer));
    }

    void addStars()
    {
        const double deepest = m_scene.sky == Sky::Sun ? 26 : 52;
        spread(0, 0.6, 2.2, [&](Random &random, double x, double) {
            const double y = between(random, 0, deepest);
            const double size = random.below(9) == 0 ? 0.36 : 0.2;
            const double shine = between(random, 0.3, 1) * (1 - y / deepest) * m_theme.scenery;
            add(box(x, y, size, size), withAlpha(Qt::white, shine * (0.3 + 0.7 * outward(x))));
        });
    }

    void addOrb()
    {
        const double radius = m_scene.sky == Sky::Moon ? 5 : 9;
        for (const double halo : {3.6, 2.6, 1.9, 1.38})
            add(disc(m_orb, radius * halo), withAlpha(m_light, 0.055));
        add(disc(m_orb, radius),
            fade(m_orb.y() - radius, m_light, m_orb.y() + radius,
                 mixed(m_light, m_haze, m_scene.sky == Sky::Planet ? 1 : 0.4)));
        if (m_scene.sky == Sky::Moon) {
            for (const auto &[dx, dy, size] :
                 {std::array{-2.1, -1.7, 1.2}, {-3.1, 0.7, 0.55}, {0.4, -3.1, 0.5}})
                add(disc(m_orb + QPointF(dx, dy), size), withAlpha(m_haze, 0.3));
        } else if (m_scene.sky == Sky::Planet) {
            QPainterPath ring;
            ring.addEllipse({}, 17, 3.8);
            ring.addEllipse({0, -0.3}, 12.5, 2.3);
            ring -= disc({}, radius) & box(-20, -20, 40, 20);
            add(QTransform().translate(m_orb.x(), m_orb.y()).rotate(-18).map(ring),
                withAlpha(m_light, 0.7));
        }
    }

    void addAurora()
    {
        Random random = stream(2);
        for (int ribbon = 0; ribbon < 3; ++ribbon) {
            const double phase = between(random, 0, 6);
            const QColor &colour = ribbon == 0 ? m_scene.partner : m_scene.glow;
            for (const double depth : {16.0, 11.0, 7.0, 4.0, 1.8}) {
                QPolygonF edge;
                for (int x = -int(m_edge) - 2; x < m_edge + 2; x += 2) {
                    const double y = 22 + 9 * ribbon + 7 * std::sin(x / 21.0 + phase)
                                     + 2 * std::sin(x / 7.7 + 2 * phase);
                    edge.prepend(QPointF(x, y));
                    edge.append(QPointF(x, y - depth * (0.6 + 0.4 * std::sin(x / 13.0 - phase))));
                }
                add(polygon(edge), withAlpha(colour, 0.045 * m_theme.scenery));
            }
        }
    }

    void addClouds()
    {
        spread(2, 12, 26, [&](Random &random, double x, double) {
            const double y = between(random, 26, 52);
            const double length = between(random, 10, 22);
            QPainterPath cloud = box(x - length / 2, y, length, 1.7, 0.85);
            cloud.addPath(
                box(x - between(random, 0, length / 2), y - 1.3, length * 0.6, 1.7, 0.85));
            cloud.setFillRule(Qt::WindingFill);
            add(cloud, withAlpha(mixed(m_haze, m_light, 0.35), 0.14 + 0.16 * outward(x)));
        });
    }

    void addSea()
    {
        spread(3, 14, 30, [&](Random &random, double x, double step) {
            if (std::abs(x - m_orb.x()) > 14)
                addPeak(0, {x, kHorizon - between(random, 3, 11)}, kHorizon, step * 0.8, random);
        });
        add(box(-m_edge, kHorizon, 2 * m_edge, 35), fade(kHorizon, tone(0.7), 98, m_ground));
        Random random = stream(8);
        for (int row = 0; row < 15; ++row) {
            const double y = kHorizon + 0.5 + row * (0.9 + row * 0.07);
            const double thick = 0.25 + row * 0.03;
            const double length = between(random, 5, 12) + row * 0.6;
            add(box(m_orb.x() - length / 2 + between(random, -2, 2), y, length, thick, thick / 2),
                withAlpha(m_light, 0.6 - row * 0.037));
            spread(40 + row, 16, 44, [&](Random &ripple, double x, double) {
                add(box(x, y, between(ripple, 3, 9), thick * 0.7),
                    withAlpha(m_haze, 0.4 - row * 0.02));
            });
        }
    }

    void addLand(int layer)
    {
        const bool nearest = layer == kLayers - 1;
        const double foot = kHorizon + 4 + layer * 9;
        if (m_scene.land == Land::Sea) {
            if (nearest)
                addHills(layer, 104, false);
        } else if (m_scene.land == Land::City) {
            addTowers(layer, foot);
        } else if (m_scene.land == Land::Mesas && !nearest) {
            addMesas(layer, foot);
        } else if (m_scene.land == Land::Peaks && !nearest) {
            spread(10 + layer, 11, 24, [&](Random &random, double x, double) {
                const double height =
                    between(random, 0.6, 1) * (14 + (22 - 4 * layer) * outward(x));
                addPeak(layer, {x, foot - height}, foot, height * 1.15, random);
            });
            add(box(-m_edge, foot - 0.2, 2 * m_edge, 14), misty(layer, foot - 20, foot - 1));
        } else {
            addHills(layer, foot,
                     m_scene.land == Land::Peaks || (m_scene.land == Land::Forest && layer > 0));
        }
    }

    void addPeak(int layer, QPointF top, double foot, double reach, Random &random)
    {
        const double height = foot - top.y();
        const auto at = [&](double across, double down) {
            return top + QPointF(across * reach, down * height);
        };
        const QPointF left = at(-between(random, 0.3, 0.5), between(random, 0.38, 0.5));
        const QPointF right = at(between(random, 0.3, 0.5), between(random, 0.38, 0.5));
        add(polygon({{at(-1, 1), left, top, right, at(1, 1)}}), misty(layer, foot - 20, foot - 1));
        const double lit = m_orb.x() > top.x() ? 1 : -1;
        add(polygon({{top, lit > 0 ? right : left, at(lit, 1), at(0.2 * lit, 1),
                      at(-0.04 * lit, 0.62), at(0.1 * lit, 0.34)}}),
            fade(top.y(), withAlpha(m_light, 0.3 - 0.09 * layer), foot - 2, withAlpha(m_light, 0)));
    }

    void addHills(int layer, double foot, bool wooded)
    {
        Random random = stream(30 + layer);
        const double phase = between(random, 0, 6);
        const bool dunes = m_scene.land == Land::Dunes;
        const auto heightAt = [&](double x) {
            const double wave = std::sin(x / (13 + 2 * layer) + phase);
            return foot - 7 - 9 * outward(x) * outward(x) + 1.3 * std::sin(x / 6.1 + 3 * phase)
                   + (dunes ? 7 * std::abs(wave) - 2 : 3.2 * wave);
        };
        QPolygonF ridge{{m_edge + 1, std::min(101.0, foot + 14)},
                        {-m_edge - 1, std::min(101.0, foot + 14)}};
        for (int x = -int(m_edge) - 1; x <= m_edge + 1; ++x)
            ridge << QPointF(x, heightAt(x));
        const QBrush brush = misty(layer, foot - 14, foot + 4);
        if (dunes)
            add(polygon(ridge.translated(0, -0.3)), mixed(tone(layer), m_light, 0.4 - 0.1 * layer));
        add(polygon(ridge), brush);
        if (!wooded)
            return;
        spread(20 + layer, 0.7 * layer, 2.2 * layer, [&](Random &tree, double x, double) {
            const double height = between(tree, 2.2, 4.4) * layer * (0.35 + outward(x));
            QPolygonF pine{{x, heightAt(x) + 1.2 - 0.85 * height}};
            const double top = pine.first().y();
            for (const auto &[across, down] : {std::pair{0.11, 0.32},
                                               {0.06, 0.31},
                                               {0.18, 0.6},
                                               {0.1, 0.58},
                                               {0.25, 0.9},
                                               {0.03, 0.88},
                                               {0.03, 1.1}}) {
                pine.prepend(QPointF(x - across * height, top + down * height));
                pine.append(QPointF(x + across * height, top + down * height));
            }
            add(polygon(pine), brush);
        });
    }

    void addMesas(int layer, double foot)
    {
        const QBrush brush = misty(layer, foot - 22, foot);
        spread(10 + layer, 15, 34, [&](Random &random, double x, double step) {
            const double height = between(random, 0.5, 1) * (12 + 14 * outward(x));
            const double half = step * between(random, 0.08, 0.26);
            QPolygonF mesa;
            for (const auto &[across, up] : {std::pair{0.0, 1.0},
                                             {0.6, 0.95},
                                             {0.9, 0.72},
                                             {2.0, 0.69},
                                             {2.4, 0.45},
                                             {7.0, 0.22},
                                             {15.0, 0.0}}) {
                mesa.prepend(
                    QPointF(x - half - across * between(random, 0.7, 1.3), foot - up * height));
                mesa.append(
                    QPointF(x + half + across * between(random, 0.7, 1.3), foot - up * height));
            }
            add(polygon(mesa), brush);
            add(box(x - half, foot - height, 2 * half, 0.3),
                withAlpha(m_light, 0.35 - 0.1 * layer));
        });
        add(box(-m_edge, foot - 2, 2 * m_edge, 16), brush);
    }

    void addTowers(int layer, double foot)
    {
        const QBrush brush = misty(layer, foot - 26, foot);
        spread(10 + layer, 3 + layer, 6 + 2 * layer, [&](Random &random, double x, double width) {
            const double top =
                foot - between(random, 0.3, 1) * (14 + (22 - 3 * layer) * outward(x));
            const double left = x - width * 0.45;
            add(box(left, top, width * 0.9, foot - top), brush);
            add(box(left + width * 0.2, top - 1.2, width * between(random, 0.2, 0.5), 1.4), brush);
            if (random.below(4) == 0)
                add(box(x, top - 4.5, 0.25, 4.6), brush);
            const double pitch = 0.7 + 0.35 * layer;
            const int across = int(width * 0.9 / pitch) - 1;
            for (int i = 0; layer > 0 && outward(x) > 0.3 && i < across * 6; ++i) {
                if (random.below(4) == 0) {
                    add(box(left + pitch * (0.8 + i % across),
                            top + pitch * (1 + 1.3 * int(i / across)), pitch * 0.42, pitch * 0.6),
                        withAlpha(m_light, between(random, 0.2, 0.75) * outward(x)));
                }
            }
        });
        add(box(-m_edge, foot - 3, 2 * m_edge, 16), brush);
    }

    const Scene &m_scene;
    const Theme &m_theme;
    double m_edge;
    QTransform m_toPixels;
    QColor m_zenith;
    QColor m_middle;
    QColor m_haze;
    QColor m_ground;
    QColor m_light;
    QPointF m_orb;
    std::vector<Scene::Shape> m_shapes;
};

} // namespace

Scene Scene::numbered(int number)
{
    const std::size_t place = std::max(0, number);
    const Row &row = kScenes[place % kScenes.size()];
    const Row &other = kScenes[(place + place / kScenes.size() * 3) % kScenes.size()];
    return {int(place), other.land, other.sky, row.zenith, row.glow, row.partner};
}

std::vector<Scene::Shape> Scene::shapes(const Theme &theme, QSize size) const
{
    return Composer(*this, theme, size).compose();
}

QColor Scene::accent(const Theme &theme) const
{
    if (theme.tileStyle == TileStyle::Console)
        return theme.border;
    // Red walls mean danger.
    const QColor &hue = glow.hue() < 20 || glow.hue() > 325 ? partner : glow;
    return mixed(theme.border, theme.isDark() ? hue : mixed(hue, zenith, 0.4), 0.8 * theme.scenery);
}

Theme Scene::onConsole(const Theme &theme) const
{
    if (!theme.consoleLook)
        return theme;
    Theme console = theme.isDark() ? theme : Theme::load("dark");
    console.tileStyle = TileStyle::Console;
    console.backgroundTop = console.backgroundBottom = QColor(8, 8, 16);
    console.well = console.grid = console.panel = Qt::black;
    console.border = console.text = QColor(244, 240, 228);
    console.muted = console.accent = mixed(glow, Qt::white, 0.35);
    // Mirror twins never share a colour.
    const QColor pale = mixed(glow, Qt::white, 0.78);
    console.tiles = {pale, partner, pale, glow, partner, glow, partner, QColor(104, 104, 112)};
    return console;
}

} // namespace quadwell
