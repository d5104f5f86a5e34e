#include "ui/screens/training/demonstration.h"

namespace quadwell {

namespace {

/// In ms.
constexpr int kBeat = 600;
constexpr int kRepeat = 40;
constexpr int kLastLook = 1500;

} // namespace

Demonstration::Demonstration(GameModel &model, QObject *parent)
    : QObject(parent)
    , m_model(model)
{
    connect(&m_timer, &QTimer::timeout, this, &Demonstration::step);
}

void Demonstration::start(const Setup &setup, std::vector<FinesseKey> keys)
{
    m_keys = std::move(keys);
    m_next = 0;
    m_timer.start(kBeat);
    m_model.start(setup);
}

void Demonstration::step()
{
    if (m_model.state() != GameModel::State::Running)
        return;
    if (!keysLeft()) {
        stop();
        Q_EMIT finished();
        return;
    }
    const FinesseKey key = m_keys[m_next];
    const std::optional<Piece> before = m_model.match().game().piece();
    for (const bool down : {true, false})
        m_model.setButton(0, key.button, down);
    const bool repeats = key.toWall && m_model.match().game().piece() != before;
    m_next += repeats ? 0 : 1;
    m_timer.start(repeats ? kRepeat : (keysLeft() ? kBeat : kLastLook));
    Q_EMIT pressed(key.button);
}

} // namespace quadwell
