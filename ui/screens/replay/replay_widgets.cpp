#include "ui/screens/replay/replay_widgets.h"

#include "ui/look/fitted_text.h"
#include "ui/widgets/mirroring.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace quadwell {

SeekBar::SeekBar(ReplayPlayer &player, const Look &look)
    : QSlider(Qt::Horizontal)
    , m_player(player)
    , m_look(look)
{
    setAccessibleName(tr("Position"));
    keepFromLeft(*this);
    setRange(int(player.startTime()), int(player.endTime()));
    setSingleStep(1000);
    setPageStep(10'000);
    setValue(int(player.time()));
    connect(this, &QSlider::valueChanged, this, [this](int time) {
        if (time != m_player.time())
            m_player.seek(time);
    });
    connect(&player, &ReplayPlayer::moved, this, [this] {
        if (!isSliderDown())
            setValue(int(m_player.time()));
    });
}

void SeekBar::paintEvent(QPaintEvent *event)
{
    QSlider::paintEvent(event);
    QPainter painter(this);
    const int inset = height() / 3; // half the handle
    for (const Timeline::Lock &lock : m_player.timeline().locks()) {
        if (!lock.clear.difficult() && !lock.clear.perfect)
            continue;
        const int x = QStyle::sliderPositionFromValue(minimum(), maximum(), int(lock.time),
                                                      width() - 2 * inset);
        painter.fillRect(inset + x - 1, 0, 2, height() / 5, m_look.theme().good);
    }
}

/// A click goes straight there, where a plain slider would only take a step.
void SeekBar::mousePressEvent(QMouseEvent *event)
{
    const int inset = height() / 3;
    setValue(QStyle::sliderValueFromPosition(
        minimum(), maximum(), int(event->position().x()) - inset, width() - 2 * inset));
    QSlider::mousePressEvent(event);
}

KeyLights::KeyLights(const ReplayPlayer &player, const Look &look, int height)
    : m_look(look)
    , m_lit(player.keysShown())
{
    setFixedHeight(height);
    connect(&player, &ReplayPlayer::moved, this, [this, &player] {
        if (std::exchange(m_lit, player.keysShown()) != player.keysShown())
            update();
    });
}

void KeyLights::paintEvent(QPaintEvent * /*event*/)
{
    const QStringList signs{"←", "→", "↓", "⇓", "↻", "↺", "180", "⇄"};
    const Theme &theme = m_look.theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int pitch = width() / int(kKeyButtons.size());
    const double radius = height() * theme.roundness() / 5;
    for (int i = 0; i < std::ssize(kKeyButtons); ++i) {
        const bool lit = m_lit.has(kKeyButtons[i]);
        const QRect key = QRect(i * pitch, 0, pitch, height()).adjusted(2, 1, -2, -1);
        painter.setPen(Qt::NoPen); // with an outline they pass for buttons
        painter.setBrush(lit ? theme.accent : theme.panel);
        painter.drawRoundedRect(key, radius, radius);
        drawFitted(painter, key.adjusted(2, 0, -2, 0), signs[i],
                   {height() / 2, lit ? theme.onAccent : theme.muted, false});
    }
}

} // namespace quadwell
