#include "ui/screens/play/record_notes.h"

#include "ui/text/formats.h"

namespace quadwell {
namespace {

SideNote::Tone toneOf(Millis behind)
{
    return behind <= 0 ? SideNote::Tone::Good : SideNote::Tone::Bad;
}

} // namespace

RecordNotes::RecordNotes(Services &services, GameSession &session, BoardView &board)
    : m_services(services)
    , m_session(session)
    , m_board(board)
{
    connect(&services.storage.leaderboard(), &Leaderboard::changed, this, &RecordNotes::lookUpBest);
    connect(&session.model(), &GameModel::boardChanged, this, &RecordNotes::watchScore);
    connect(&session.model(), &GameModel::happened, this, [this](const Event &event) {
        if (const auto *lock = event.as<Event::Locked>(); lock && lock->clear.lines > 0 && isRace())
            show();
    });
    connect(&session, &GameSession::started, this, &RecordNotes::start);
    start();
}

void RecordNotes::start()
{
    m_passed = false;
    lookUpBest();
}

void RecordNotes::show()
{
    std::vector<SideNote> notes;
    if (m_best) {
        notes.push_back({tr("Best"),
                         formatResult(m_session.setup().ranking, m_best->score, m_best->time),
                         m_passed ? SideNote::Tone::Good : SideNote::Tone::Plain});
    }
    if (const std::optional<Millis> behind = behindBy())
        notes.push_back(
            {*behind <= 0 ? tr("Ahead") : tr("Behind"), formatLead(*behind), toneOf(*behind)});
    m_board.setSideNotes(std::move(notes));
    m_board.setSplits(splits());
}

void RecordNotes::lookUpBest()
{
    // The game that has just ended is not its own record to beat, and the bot has no records.
    const Setup &setup = m_session.setup();
    if (!m_session.model().inProgress() || !setup.seats.front().occupant.isPerson())
        return;
    const QUuid before = m_best ? m_best->id : QUuid();
    const QList<ScoreRow> table = m_services.scores().table(TableId::of(setup));
    const auto own =
        std::ranges::find(table, m_services.household().current().id, &ScoreRow::player);
    m_best = own != table.end() ? std::optional(*own) : std::nullopt;
    m_passed = aboveBest();
    const bool same = m_best && m_best->id == before;
    if (!same) {
        m_bestRun.reset();
        m_loader.cancel();
    }
    show();
    if (same || !m_best || !isRace())
        return;
    m_loader.start(
        [library = m_services.storage.replays(), id = m_best->id](const Job::Control &) {
            const QString path = library.find(id);
            const auto replay = path.isEmpty() ? Result<Replay>() : readReplay(path);
            return replay ? std::optional(Timeline(replay->log)) : std::nullopt;
        },
        [this](const std::optional<Timeline> &run) {
            m_bestRun = run;
            show();
        });
}

void RecordNotes::watchScore()
{
    if (m_passed || !m_session.model().inProgress() || !aboveBest())
        return;
    m_passed = true;
    m_board.passedBest();
    m_services.sound.playPassedBest();
    show();
}

bool RecordNotes::isRace() const
{
    const Setup &setup = m_session.setup();
    return setup.ranking == Ranking::Time && setup.rules.goal.lines + setup.rules.goal.digRows > 0;
}

bool RecordNotes::aboveBest() const
{
    const Game &game = m_session.model().match().game();
    const Ranking ranking = m_session.setup().ranking;
    return m_best
           && ((ranking == Ranking::Score && game.tally().score > m_best->score)
               || (ranking == Ranking::Lasting && game.time() > m_best->time));
}

std::optional<Millis> RecordNotes::behindBy() const
{
    const std::vector<Timeline::Lock> &locks = m_session.locks();
    if (!m_bestRun || locks.empty())
        return std::nullopt;
    const Goal &goal = m_session.setup().rules.goal;
    const auto count = goal.digRows > 0 ? &Timeline::Lock::digRows : &Timeline::Lock::lines;
    const int mark = std::min(locks.back().*count, goal.digRows > 0 ? goal.digRows : goal.lines);
    if (mark == 0)
        return std::nullopt;
    return behindAt(mark, std::ranges::lower_bound(locks, mark, {}, count)->time);
}

std::optional<Millis> RecordNotes::behindAt(int mark, Millis time) const
{
    if (!m_bestRun)
        return std::nullopt;
    const std::optional<Millis> then = m_session.setup().rules.goal.digRows > 0
                                           ? m_bestRun->timeOfDigRow(mark)
                                           : m_bestRun->timeOfLine(mark);
    return then ? std::optional(time - *then) : std::nullopt;
}

std::vector<Split> RecordNotes::splits() const
{
    std::vector<Split> rows;
    if (!isRace())
        return rows;
    for (const auto &[mark, time] :
         Timeline::splitsOf(m_session.locks(), m_session.setup().rules.goal)) {
        const std::optional<Millis> behind = behindAt(mark, time);
        rows.push_back({formatNumber(mark), formatTime(time, 2),
                        behind ? formatLead(*behind) : QString(), toneOf(behind.value_or(0))});
    }
    return rows;
}

} // namespace quadwell
