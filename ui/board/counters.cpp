#include "ui/board/counters.h"

#include "ui/board/easing.h"
#include "ui/text/formats.h"

#include <utility>

namespace quadwell {
namespace {

constexpr Millis kRoll = 420;

double towardNextGrade(const Game &game)
{
    const std::int64_t score = game.tally().score;
    const int grade = gradeOf(score, game.rules());
    const std::int64_t from = scoreForGrade(grade, game.rules());
    const std::int64_t to = scoreForGrade(grade + 1, game.rules());
    return grade == kTopGrade || to == from ? 1 : double(score - from) / double(to - from);
}

} // namespace

void Counters::reset(const Setup &setup)
{
    m_tick = tickOf(setup);
    m_counters.clear();
    for (const Figure figure : setup.figures)
        m_counters.push_back({.figure = figure});
}

void Counters::update(const Game &game, Millis now, bool roll)
{
    for (Counter &counter : m_counters) {
        const Figure figure = counter.figure;
        const std::int64_t exact = figureOf(figure, game);
        const bool clock =
            figure == Figure::Time || figure == Figure::TimeLeft || figure == Figure::NextWave;
        const std::int64_t value =
            clock ? (exact + (figure == Figure::TimeLeft ? m_tick - 1 : 0)) / m_tick : exact;
        counter.changed = std::exchange(counter.value, value) != value || counter.rolled < 1;
        if (figure == Figure::Grade) {
            const double share = towardNextGrade(game);
            counter.changed |= std::exchange(counter.towardNext, share) != share;
        }
        if (counter.changed) {
            QString text = formatFigure(figure, exact, m_tick < 1000 ? 1 : 0);
            if (figure == Figure::Lines && game.rules().goal.lines > 0)
                text += '/' + formatNumber(game.rules().goal.lines);
            const bool rate = figure == Figure::Pace || figure == Figure::AttackRate;
            if (roll && !clock && !rate && text != counter.text) {
                counter.rollsFrom = counter.text;
                counter.rollEnd = now + kRoll;
            }
            counter.text = text;
        }
        counter.rolled =
            now < counter.rollEnd ? progressOf(now, counter.rollEnd - kRoll, kRoll) : 1;
    }
}

bool Counters::rolling() const
{
    return std::ranges::any_of(m_counters,
                               [](const Counter &counter) { return counter.rolled < 1; });
}

} // namespace quadwell
