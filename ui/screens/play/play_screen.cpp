#include "ui/screens/play/play_screen.h"

#include "engine/network/room.h"
#include "engine/storage/daily_record.h"
#include "ui/text/daily_words.h"
#include "ui/text/direction.h"
#include "ui/text/words.h"

namespace quadwell {

PlayScreen::PlayScreen(Services &services, Navigator &navigator,
                       std::shared_ptr<GameSession> session)
    : Screen(services, navigator)
    , m_live(*this, std::move(session))
    , m_records(services, m_live.session(), m_live.board())
    , m_coach(services, m_live.session(), m_live.board())
    , m_guard(m_live.controls(), services.clock, this)
{
    m_live.board().setUnseenOpacity(0);
    connect(&m_guard, &KeyGuard::cardDue, this, &PlayScreen::showResults);
    connect(&m_live.session(), &GameSession::finished, this, &PlayScreen::celebrate);
    connect(&m_live.session(), &GameSession::started, &m_guard, &KeyGuard::cancel);
    if (const network::Room *room = m_live.session().room()) {
        m_pause.emplace(*this, m_live.session());
        connect(room, &network::Room::changed, this, [this] {
            if (m_results)
                rebuildSoon();
        });
    }
}

void PlayScreen::left()
{
    m_coach.save();
    if (network::Room *room = session()->room()) // a rematch is offered only from here
        room->setReady(false, {});
}

void PlayScreen::build()
{
    if (!session()->result())
        m_results.reset();
    if (m_results && m_results->putsOffBuild())
        return;
    nameSeats();
    m_records.show();
    if (!m_results) {
        m_coach.show();
        m_live.build(nullptr, m_pause ? m_pause->build() : nullptr);
        return;
    }
    m_live.board().setKeyHints({});
    m_live.build(nullptr, m_results->build(), ResultsCard::kWidth);
    m_guard.watch(*m_live.pane().card());
    if (QWidget *field = m_results->nameField()) {
        m_live.board().setFocusProxy(field);
        focusFirst(field);
    }
}

void PlayScreen::nameSeats()
{
    const Setup &setup = session()->setup();
    const SeatNames names{services(), *session()};
    const auto keysOf = [this](Profile profile) {
        const Bindings bindings(preferences(), profile);
        const auto key = [&](Action action) { return bindings.keyLabels(action).value(0); };
        return tr("Move %1 %2 · Turn %3 · Drop %4 · Hold %5")
            .arg(key(Action::Left), key(Action::Right), key(Action::Clockwise),
                 key(Action::HardDrop), key(Action::Hold));
    };
    for (int seat = 0; seat < std::ssize(setup.seats); ++seat) {
        const Seat &taken = setup.seats[seat];
        QStringList parts;
        // Two seats have name plates.
        if (setup.seats.size() == 1 && (taken.occupant.isComputer() || !taken.name.empty()))
            parts << names.title(seat);
        if (setup.opponent() == Occupant::person())
            parts << keysOf(seat == 0 ? Profile::LeftPlayer : Profile::RightPlayer);
        else if (const std::optional<Daily> daily = dailyOf(TableId::of(setup)))
            parts << DailyWords::description(*daily);
        else if (setup.seats.size() == 1 && taken.occupant.isPerson())
            parts << Words::gameTitle(setup);
        m_live.board().setCaption(seat, dotted(parts));
        m_live.board().setSeatColour(seat, names.colour(seat));
    }
}

void PlayScreen::celebrate()
{
    if (ResultWords(services(), *session()).record()) {
        m_live.board().celebrate();
        services().sound.playRecord();
    }
    if (session()->setup().rules.sight > 0 && current())
        m_guard.waitForCard(kUncoveredDelay);
    else
        m_guard.waitForCard(services().look.reducedMotion() || !current() ? 0 : kResultsDelay);
}

void PlayScreen::showResults()
{
    m_results = std::make_unique<ResultsCard>(*this, *session());
    rebuild();
}

} // namespace quadwell
