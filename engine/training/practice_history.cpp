#include "engine/training/practice_history.h"

namespace quadwell {

PracticeHistory::PracticeHistory(GameModel &model, QObject *parent)
    : QObject(parent)
    , m_model(model)
{
    connect(&model, &GameModel::happened, this, [this](const Event &event) {
        const auto *lock = event.as<Event::Locked>();
        if (lock == nullptr || m_history.empty())
            return;
        record({game().position().beforeSpawn(), current().deal, {}, lock->piece});
        Q_EMIT historyChanged();
    });
}

void PracticeHistory::adopt()
{
    m_setup = m_model.match().setup();
    m_history = {{.position = game().position()}};
    m_cursor = 0;
    Q_EMIT historyChanged();
}

void PracticeHistory::undo()
{
    if (!m_history.empty())
        goTo(m_cursor - (canUndo() ? 1 : 0));
}

void PracticeHistory::redo()
{
    if (canRedo())
        goTo(m_cursor + 1);
}

void PracticeHistory::goTo(std::size_t index)
{
    m_cursor = index;
    load(current().position);
}

void PracticeHistory::edit(const Position &position, bool amend)
{
    PracticeStep step{position, current().deal, current().comment};
    step.deal.carryOver(game().position(), position);
    if (amend && canUndo() && !current().played)
        --m_cursor;
    open(step);
}

void PracticeHistory::deal(Deal deal, const Position &position)
{
    const Position dealt = deal.dealInto(position);
    open({dealt, deal, current().comment});
}

void PracticeHistory::open(const PracticeStep &step)
{
    ++m_edits;
    record(step);
    load(step.position);
}

void PracticeHistory::play(const Move &move)
{
    Game trial = game();
    Events ignored;
    if (trial.piece() && trial.piece()->type != move.piece.type)
        trial.tap(Button::Hold, ignored);
    Position position = trial.position();
    if (!position.piece || position.piece->type != move.piece.type)
        return;
    position.piece = move.piece;
    position.spin = move.spin;
    start(position);
    for (const bool down : {true, false})
        m_model.setButton(0, Button::HardDrop, down);
}

void PracticeHistory::setGravity(bool on)
{
    m_setup.rules.gravity = on;
    load(game().position());
}

void PracticeHistory::setRules(const RuleSet &ruleSet)
{
    Rules rules = Setup::of(*findMode("practice"), {}, 0, ruleSet).rules;
    rules.gravity = m_setup.rules.gravity;
    rules.randomizer = m_setup.rules.randomizer;
    m_setup.rules = rules;
    m_setup.ruleSetId = ruleSet.id;
    ++m_edits;
    load(game().position().beforeSpawn());
}

void PracticeHistory::record(const PracticeStep &step)
{
    m_history.resize(std::min(m_history.size(), m_cursor + 1));
    m_history.push_back(step);
    m_cursor = m_history.size() - 1;
}

void PracticeHistory::start(const Position &position)
{
    m_setup.start = position;
    m_setup.startTime = 0;
    m_model.start(m_setup);
}

void PracticeHistory::load(const Position &position)
{
    start(position);
    Q_EMIT historyChanged();
}

} // namespace quadwell
