#include "ui/board/scenery.h"

#include "ui/board/easing.h"

#include <QPainter>

#include <utility>

namespace quadwell {
namespace {

/// It waits for the clear that brought it on.
constexpr Millis kWait = 200;
constexpr Millis kSweep = 1100;

} // namespace

int Scenery::sceneOf(const Match &match)
{
    constexpr std::uint64_t arenas = 20;
    if (match.seats() > 1)
        return int(match.setup().seed % arenas);
    return match.game().level() - match.game().rules().lowestStartLevel();
}

Theme Scenery::themeOf(const Match &match, const Theme &chosen)
{
    const bool console = match.setup().rules.timing.control == Timing::Control::Frames;
    return console ? Scene::numbered(sceneOf(match)).onConsole(chosen) : chosen;
}

void Scenery::reset(const Theme &theme, const Match &match, QSize size)
{
    m_theme = theme;
    Scene scene = Scene::numbered(sceneOf(match));
    scene.duel = match.seats() > 1;
    m_shown.emplace(theme, scene, size);
    m_leaving.reset();
    m_next.reset();
}

QRect Scenery::update(int scene, bool sweep, Millis now)
{
    const QRect all({}, size());
    if (m_shown && scene != m_shown->scene()) {
        const bool interrupted = moving();
        if (!m_next || m_next->scene() != scene)
            m_next.emplace(m_theme, Scene::numbered(scene), size());
        m_leaving = std::exchange(m_shown, std::exchange(m_next, std::nullopt));
        m_sweepStart = now + kWait;
        m_edge = all.height();
        if (!sweep || m_theme.scenery == 0)
            m_leaving.reset();
        return moving() && !interrupted ? QRect() : all;
    }
    if (!moving())
        return {};
    const double progress = progressOf(now, m_sweepStart, kSweep);
    const int before =
        std::exchange(m_edge, all.height() - int((all.height() + glowHeight()) * progress));
    if (progress >= 1)
        m_leaving.reset();
    return before == m_edge ? QRect()
                            : QRect(0, m_edge, all.width(), before - m_edge + glowHeight()) & all;
}

void Scenery::prepareNext()
{
    if (!m_shown || moving())
        return;
    if (!m_next)
        m_next.emplace(m_theme, Scene::numbered(m_shown->scene() + 1), size());
    // A level lasts 25 pieces or so.
    for (int strips = 1 + size().height() / 600; strips > 0; --strips)
        m_next->prepareMore();
}

void Scenery::paint(QPainter &painter, const QRect &part) const
{
    if (!moving()) {
        m_shown->paint(painter, part);
        return;
    }
    m_leaving->paint(painter, part & QRect(part.x(), 0, part.width(), std::max(0, m_edge)));
    m_shown->paint(painter,
                   part & QRect(part.x(), m_edge, part.width(), size().height() + 2 - m_edge));
    const QColor glow = Scene::numbered(m_shown->scene()).glow;
    QLinearGradient light(0, m_edge, 0, m_edge + glowHeight());
    light.setStops(
        {{0, mixed(glow, Qt::white, 0.7)}, {0.14, withAlpha(glow, 0.55)}, {1, withAlpha(glow, 0)}});
    painter.fillRect(part & QRect(part.x(), m_edge, part.width(), glowHeight()), light);
}

} // namespace quadwell
