#include "engine/training/clear_finder.h"

namespace quadwell {

ClearFinder::ClearFinder(PracticeHistory &history, GameModel &model)
    : m_history(history)
{
    connect(&history, &PracticeHistory::historyChanged, this, &ClearFinder::refresh);
    connect(&model, &GameModel::happened, this, [this](const Event &event) {
        if (event.is<Event::Held>())
            refresh();
    });
}

void ClearFinder::proceed()
{
    if (const std::optional<Move> move = nextMove()) {
        m_history.play(*move);
    } else if (solvable() && !cleared()) {
        follow(0);
    } else {
        if (!busy()) {
            m_before.reset();
            search();
        }
        m_leads = true;
    }
}

void ClearFinder::setAlwaysOn(bool on)
{
    m_alwaysOn = on;
    m_before.reset();
    if (!on)
        reset(State::Idle);
    else if (m_state == State::Idle)
        search();
    Q_EMIT changed();
}

void ClearFinder::cancel()
{
    m_job.cancel();
    m_state = State::Cancelled;
    Q_EMIT changed();
}

void ClearFinder::follow(std::size_t way)
{
    if (way >= m_ways.size())
        return;
    m_steering = true;
    if (m_history.cursor() != m_askedAt || m_moved)
        m_history.goTo(m_askedAt);
    if (m_history.game().board().fullRows() != 0) {
        Position position = m_history.game().position().beforeSpawn();
        position.board.clearFullRows();
        m_history.edit(position);
    }
    if (const Queue &queue = m_ways[way].queue; !queue.empty()) {
        Position position = m_history.game().position();
        const Deal deal = m_history.current().deal.with(queue, position.queue.random);
        m_history.deal(deal, position);
    }
    m_steering = m_moved = m_spent = false;
    m_editsSeen = m_history.edits();
    m_routeStart = m_history.cursor();
    m_followed = way;
    Q_EMIT changed();
}

double ClearFinder::chance() const
{
    double best = solvable() && !question().ofPattern() ? 1 : 0;
    for (const Chance &each : m_chances)
        best = std::max(best, double(each.odds.solved) / double(each.odds.total));
    return best;
}

std::optional<Move> ClearFinder::nextMove() const
{
    if (!m_followed || placed() >= m_ways[*m_followed].moves.size())
        return std::nullopt;
    Move move = m_ways[*m_followed].moves[placed()];
    const std::optional<Piece> &piece = m_history.game().piece();
    move.hold = piece && piece->type != move.piece.type;
    return move;
}

void ClearFinder::refresh()
{
    if (m_steering)
        return;
    const bool edited = std::exchange(m_editsSeen, m_history.edits()) != m_history.edits();
    if (!edited && onRoute()) {
        m_moved = true;
        m_spent = cleared();
        Q_EMIT changed();
        return;
    }
    const bool answered = m_state == State::Answered;
    m_before.reset();
    if (answered && !edited && !m_spent)
        m_before = m_followed && m_moved ? 1 : chance();
    const bool hopeful = busy() || (answered && chance() > 0);
    const bool emptied = m_history.current().played && m_history.game().board().height() == 0;
    if (m_alwaysOn || (hopeful && !edited && !m_spent && !emptied)) {
        search();
    } else if (m_state != State::Idle) {
        reset(State::Idle);
        Q_EMIT changed();
    }
}

bool ClearFinder::onRoute() const
{
    if (!m_followed || m_history.cursor() < m_routeStart)
        return false;
    const std::vector<Move> &moves = m_ways[*m_followed].moves;
    if (placed() > moves.size())
        return false;
    for (std::size_t i = 0; i < placed(); ++i) {
        const std::optional<Piece> &played = m_history.steps()[m_routeStart + i + 1].played;
        if (!played || !played->sameCells(moves[i].piece))
            return false;
    }
    const std::optional<Move> move = nextMove();
    return !move || !move->hold || View::of(m_history.game()).heldAlternative() == move->piece.type;
}

void ClearFinder::reset(State state)
{
    m_job.cancel();
    m_state = state;
    m_ways.clear();
    m_chances.clear();
    m_followed.reset();
    m_leads = m_moved = m_spent = false;
}

void ClearFinder::search()
{
    reset(State::Searching);
    m_askedAt = m_history.cursor();
    m_editsSeen = m_history.edits();
    m_question.emplace(m_history.game(), m_history.current().deal);
    m_job.start(
        [asked = question()](const Job::Control &control) { return asked.findWays(control.stop); },
        [this](const std::vector<Way> &ways) {
            m_ways = ways;
            count();
            if (m_leads && solvable())
                follow(0);
            else
                Q_EMIT changed();
        });
    Q_EMIT changed();
}

void ClearFinder::count()
{
    const bool certain = solvable() && !question().ofPattern();
    m_state = certain ? State::Answered : State::Counting;
    if (certain)
        return;
    m_job.start(
        [asked = question()](const Job::Control &control) {
            return asked.countChances({.stop = control.stop, .progress = control.report});
        },
        [this](const std::vector<Chance> &chances) {
            m_chances = chances;
            m_state = State::Answered;
            Q_EMIT changed();
        },
        [this](int percent) { Q_EMIT progressed(percent); });
}

} // namespace quadwell
