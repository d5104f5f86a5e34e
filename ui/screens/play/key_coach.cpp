#include "ui/screens/play/key_coach.h"

namespace quadwell {

KeyCoach::KeyCoach(Services &services, GameSession &session, BoardView &board)
    : m_services(services)
    , m_model(session.model())
    , m_board(board)
    , m_caps(services, board)
{
    connect(&m_caps, &KeyCaps::changed, this, &KeyCoach::show);
    connect(&m_model, &GameModel::happened, this, &KeyCoach::note);
    connect(&session, &GameSession::started, this, &KeyCoach::start);
    connect(&session, &GameSession::finished, this, &KeyCoach::save);
    start();
}

Setting<int> KeyCoach::settingOf(int skill)
{
    constexpr std::array names{"move", "turn", "soft-drop", "hard-drop", "hold"};
    return {QString("progress/used-") + names[skill], 0, inRange(0, kUsesToLearn)};
}

void KeyCoach::start()
{
    save();
    const Setup &setup = m_model.match().setup();
    const QString player = m_services.household().current().id;
    const bool newcomer = setup.seats.size() == 1 && setup.seats.front().occupant.isPerson()
                          && m_services.household().rowsOf(player).size() < kGamesToKnowTheKeys;
    m_pupil = newcomer ? player : QString();
    for (int skill = 0; skill < kSkills; ++skill)
        m_uses[skill] = m_services.preferences().get(settingOf(skill));
    m_usedOnThisPiece.reset();
    show();
}

void KeyCoach::save()
{
    if (m_pupil != m_services.household().current().id)
        return;
    for (int skill = 0; skill < kSkills; ++skill)
        m_services.preferences().set(settingOf(skill), m_uses[skill]);
}

void KeyCoach::show()
{
    m_keys = {};
    if (!m_pupil.isEmpty()) {
        const Rules &rules = m_model.match().setup().rules;
        const Bindings bindings = m_caps.bindings();
        const auto capOf = [&](Action action) { return m_caps.of(action, bindings); };
        m_keys[Move] << capOf(Action::Left) << capOf(Action::Right);
        m_keys[Turn] << capOf(Action::Clockwise);
        m_keys[SoftDrop] << capOf(Action::SoftDrop);
        if (rules.timing.control == Timing::Control::Continuous)
            m_keys[HardDrop] << capOf(Action::HardDrop);
        if (rules.hold)
            m_keys[Hold] << capOf(Action::Hold);
        for (QStringList &keys : m_keys)
            keys.removeAll(QString());
    }
    showProgress();
}

void KeyCoach::showProgress()
{
    const std::array titles{tr("Move"), tr("Turn"), Bindings::title(Action::SoftDrop),
                            Bindings::title(Action::HardDrop), Bindings::title(Action::Hold)};
    std::vector<KeyHint> hints;
    for (int skill = 0; skill < kSkills; ++skill) {
        // Readable until it goes: a hint too faint to read is only a smudge.
        const double opacity =
            m_uses[skill] < kUsesToLearn ? 1 - 0.5 * m_uses[skill] / kUsesToLearn : 0;
        if (!m_keys[skill].isEmpty())
            hints.push_back({m_keys[skill], titles[skill], opacity});
    }
    m_board.setKeyHints(std::move(hints));
}

void KeyCoach::note(const Event &event)
{
    if (m_pupil.isEmpty())
        return;
    std::optional<Skill> skill;
    if (event.is<Event::Locked>())
        m_usedOnThisPiece.reset();
    else if (event.is<Event::Shifted>())
        skill = Move;
    else if (event.is<Event::Turned>())
        skill = Turn;
    else if (event.is<Event::Fell>() && m_model.match().game().held().has(Button::SoftDrop))
        skill = SoftDrop;
    else if (event.is<Event::HardDropped>())
        skill = HardDrop;
    else if (event.is<Event::Held>())
        skill = Hold;
    if (!skill || m_usedOnThisPiece[*skill] || m_uses[*skill] == kUsesToLearn)
        return;
    m_usedOnThisPiece[*skill] = true;
    ++m_uses[*skill];
    showProgress();
}

} // namespace quadwell
