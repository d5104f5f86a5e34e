#include "engine/training/trainer.h"

#include "engine/training/opener_book.h"
#include "engine/training/own_openers.h"

namespace quadwell {

namespace {

/// The questions are about the openers that the player has built, and always about the first few.
constexpr std::size_t kAlwaysAsked = 3;
constexpr int kWeightOfMiss = 2;

std::shared_ptr<const Opener> shared(const Opener *inBook)
{
    return {std::shared_ptr<const Opener>(), inBook};
}

/// With nothing to look at, the player knows only the opener's own picture.
Fit fitFor(Trainer::Help help)
{
    if (help == Trainer::Help::NextMove)
        return Fit::AsDrawn;
    return help == Trainer::Help::None ? Fit::AsDrawnOrMirrored : Fit::Any;
}

} // namespace

Trainer::Trainer(Preferences &preferences, Drill drill, std::uint64_t seed)
    : m_preferences(preferences)
    , m_drill(std::move(drill))
    , m_random{seed}
{
}

void Trainer::deal()
{
    m_moves.clear();
    if (m_missed && std::exchange(m_missedIsDue, true)) {
        begin(*std::exchange(m_missed, std::nullopt));
        return;
    }
    m_state = State::Dealing;
    m_job.start([deal = nextDeal()](const Job::Control &control) { return deal(control.stop); },
                [this](const Result<Round> &round) {
                    if (round) {
                        begin(*round);
                        return;
                    }
                    m_error = round.error.isEmpty()
                                  ? tr("No bags were found that build this setup, even with hold.")
                                  : round.error;
                    m_state = State::Failed;
                    Q_EMIT changed();
                });
    Q_EMIT changed();
}

void Trainer::again()
{
    if (m_state == State::Done) {
        begin({m_round.opener, m_round.start});
    } else if (m_state == State::Playing) {
        m_job.cancel();
        m_moves.clear();
        m_attempt = m_round.start;
        m_slip.reset();
        m_hinted = false;
        Q_EMIT positionSet();
        Q_EMIT changed();
    }
}

void Trainer::switchTo(const Drill &drill)
{
    m_drill = drill;
    m_round = {};
    m_missed.reset();
    deal();
}

void Trainer::answer(int choice)
{
    if (m_state != State::Asking)
        return;
    m_answered = choice;
    m_slips = int(choices()[choice].opener != opener());
    m_progress.record(m_drill, m_slips, false);
    m_state = State::Playing;
    Q_EMIT changed();
}

void Trainer::follow(const Event &event, const Position &after)
{
    if (m_state != State::Playing || !event.is<Event::Locked, Event::Held>())
        return;
    const auto *lock = event.as<Event::Locked>();
    m_moves.push_back({lock != nullptr ? std::optional(*lock) : std::nullopt, after});
    if (m_moves.size() == 1)
        judgeNext();
}

void Trainer::hint()
{
    if (m_state != State::Playing)
        return;
    m_tookHint |= help() != Help::NextMove;
    m_hinted = true;
    m_slip.reset();
    Q_EMIT changed();
}

Drill Trainer::practised() const
{
    return opener() != nullptr ? Drill::ofOpener(QString::fromStdString(opener()->id)) : m_drill;
}

Trainer::Help Trainer::help() const
{
    if (m_hinted)
        return Help::NextMove;
    // A perfect clear has no shape to remember, so anything more than its gap is the answer.
    const auto help = static_cast<Help>(m_skill);
    return opener() == nullptr || (m_attempt.clearing() && help > Help::Colours) ? Help::None
                                                                                 : help;
}

Trainer::Deal Trainer::nextDeal()
{
    const std::uint64_t seed = m_random.next();
    if (m_drill.kind == Drill::Kind::Opener)
        return openerDeal(seed);
    if (m_drill.kind == Drill::Kind::WhichOpener)
        return questionDeal(seed);
    return [pieces = m_drill.pieces, seed](const std::stop_token &stop) {
        const std::optional<DrillAttempt> attempt = dealClear(pieces, seed, stop);
        return attempt ? Result<Round>{Round{nullptr, *attempt}} : Result<Round>{};
    };
}

Trainer::Deal Trainer::openerDeal(std::uint64_t seed) const
{
    return [known = m_round.opener, id = m_drill.opener,
            own = OwnOpeners(m_preferences).find(m_drill.opener),
            fit = fitFor(Help(m_progress.skill(m_drill))),
            seed](const std::stop_token &stop) -> Result<Round> {
        std::shared_ptr<const Opener> opener = known ? known : shared(bookOpener(id));
        if (!opener) {
            const Result<Opener> read = own.value_or(OwnOpeners::Entry{}).opener();
            if (!read)
                return {.error = read.error};
            opener = std::make_shared<const Opener>(*read);
        }
        const std::optional<DrillAttempt> attempt = dealOpener(*opener, seed, fit, stop);
        return attempt ? Result<Round>{Round{opener, *attempt}} : Result<Round>{};
    };
}

Trainer::Deal Trainer::questionDeal(std::uint64_t seed)
{
    std::vector<const Opener *> known; // each as often as its weight
    for (const Opener &opener : openerBook()) {
        const Drill drill = Drill::ofOpener(QString::fromStdString(opener.id));
        if (&opener < &openerBook()[kAlwaysAsked] || m_progress.skill(drill) > 0)
            known.insert(known.end(), 1 + kWeightOfMiss * m_progress.misses(drill), &opener);
    }
    const Opener *answer = known[m_random.below(int(known.size()))];
    return [answer, known, seed](const std::stop_token &stop) {
        const std::optional<Quiz> question = dealQuiz(*answer, known, seed, stop);
        return question ? Result<Round>{Round{shared(answer), question->attempt, question->choices}}
                        : Result<Round>{};
    };
}

void Trainer::begin(Round round)
{
    m_job.cancel();
    m_round = std::move(round);
    m_attempt = m_round.start;
    m_state = choices().empty() ? State::Playing : State::Asking;
    m_skill = m_progress.skill(practised());
    m_slips = 0;
    m_slip.reset();
    m_answered.reset();
    m_hinted = m_tookHint = m_justLearnt = false;
    Q_EMIT positionSet();
    Q_EMIT changed();
}

void Trainer::judgeNext()
{
    m_job.start(
        [before = m_attempt, move = m_moves.front()](const Job::Control &) {
            DrillAttempt attempt = before;
            const std::optional<Slip> slip =
                move.lock ? attempt.lock(*move.lock, move.after) : attempt.hold(move.after);
            return std::pair(attempt, slip);
        },
        [this](const auto &judged) { accept(judged.first, judged.second); });
}

void Trainer::accept(const DrillAttempt &attempt, const std::optional<Slip> &slip)
{
    const PlayerMove move = m_moves.front();
    m_moves.pop_front();
    m_attempt = attempt;
    m_slip = slip;
    m_slips += int(slip.has_value());
    m_answered.reset();
    m_hinted = m_hinted && (slip || !move.lock);
    if (attempt.done()) {
        finish();
    } else if (slip || attempt.position() != move.after) {
        m_moves.clear();
        Q_EMIT positionSet();
    } else if (!m_moves.empty()) {
        judgeNext();
    }
    Q_EMIT changed();
}

void Trainer::finish()
{
    m_moves.clear();
    m_state = State::Done;
    m_progress.record(practised(), m_slips, m_tookHint);
    m_justLearnt = m_skill < DrillProgress::kLearnt && m_progress.learnt(practised());
    if (m_slips > 0 && !m_missed) {
        m_missed = m_round;
        m_missedIsDue = false;
    }
}

} // namespace quadwell
