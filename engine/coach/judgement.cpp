#include "engine/coach/judgement.h"

#include "engine/bot/plan.h"
#include "engine/bot/search.h"
#include "engine/coach/fault.h"
#include "engine/coach/stack.h"
#include "engine/movegen/key_path.h"

#include <cmath>

namespace quadwell {
namespace {

constexpr Budget kFindBudget{.width = 150, .stopWhenAgreed = true};
constexpr Budget kValueBudget{.width = 100};
constexpr Budget kGlance{.depth = 1};
constexpr int kPerfectClearLoss = 1000;
constexpr std::size_t kLongestLine = 5;

int chartValue(int points)
{
    constexpr double middle = -1200;
    constexpr double scale = 900;
    return static_cast<int>(std::lround(50 + 50 * std::tanh((points - middle) / (2 * scale))));
}

Weights weightsOf(const Decision &decision)
{
    return weightsFor(decision.aim, decision.view.attack, decision.skills);
}

/// Each move gets a search of its own, so that none is judged on a narrower beam.
int valueOf(const Decision &decision, const Move &move, Budget budget)
{
    return search(decision.view, std::span(&move, 1), weightsOf(decision), budget)->value;
}

bool isNearMiss(const Move &played, const Move &better)
{
    const int apart = std::abs(played.piece.bottomLeft().x - better.piece.bottomLeft().x);
    const Point shift = played.piece.bottomLeft() - better.piece.bottomLeft();
    if (played.piece.type != better.piece.type || apart > 1)
        return false;
    if (played.piece.sameCells(better.piece.moved(shift.x, shift.y)))
        return apart == 1;
    return played.piece.x == better.piece.x && indexOf(played.piece.orientation) % 2 == 1
           && turned(played.piece.orientation, Turn::Half) == better.piece.orientation;
}

Remedy remedyOf(const Decision &decision, const Fault &fault, const Move &better)
{
    const Piece &played = decision.played.piece;
    const Bitboard board = Bitboard::of(decision.view.board);
    if (const int lines = Landing(board, better.piece).lines();
        lines > 0 && Landing(board, played).lines() == 0)
        return better.spin == Spin::None ? Remedy::Clear : Remedy::Spin;
    if (better.piece.type != played.type) {
        const bool fitted = std::ranges::any_of(
            fault.cures, [&](const Move &cure) { return cure.piece.type == played.type; });
        return fitted || decision.played.hold ? Remedy::Swap : Remedy::Hold;
    }
    const Point shift = played.bottomLeft() - better.piece.bottomLeft();
    const bool turned = !played.sameCells(better.piece.moved(shift.x, shift.y));
    const auto rightOf = [](const Piece &piece) { return std::ranges::max(piece.cells()).x; };
    const bool sameSpot =
        shift.x * (rightOf(played) - rightOf(better.piece)) <= 0; // one spans the other
    return turned && sameSpot ? Remedy::Turn : Remedy::Elsewhere;
}

} // namespace

Weights weightsFor(Aim aim, const AttackTable &attack, const Skills &skills)
{
    using enum Term;
    Weights weights = weightsFor(aim, attack);
    const Weights &clean = weightsFor(Aim::Sprint);
    const auto take = [&](const Weights &from, std::initializer_list<Term> terms) {
        for (const Term term : terms)
            weights.points[indexOf(term)] = from[term];
    };
    if (!skills.spins && (aim == Aim::Versus || aim == Aim::Score)) {
        weights = clean;
        if (skills.quads)
            take(weightsFor(Aim::Score),
                 {WellDepth, WellSurplus, HeldI, Single, Double, Triple, Quad});
    } else if (aim == Aim::Score) {
        take(clean, {HoleRows, Roofs}); // the bot makes light of holes that cost a person dearly
    }
    weights.points[indexOf(PerfectClear)] = 0; // the solver judges those
    if (!skills.tucks)
        weights.points[indexOf(Tuck)] = -kMistakeLoss;
    return weights;
}

int valueAtAGlance(const Decision &decision)
{
    return chartValue(valueOf(decision, decision.played, kGlance));
}

Judgement judge(const Decision &decision, const Fault &fault)
{
    const Move &played = decision.played;
    const int playedValue = valueOf(decision, played, kValueBudget);
    Judgement judgement{.played = played, .better = played, .value = chartValue(playedValue)};
    if (fault.reason.kind == Reason::Kind::MissedPerfectClear) {
        judgement.better = fault.cures.front();
        judgement.loss = kPerfectClearLoss;
        judgement.reason = fault.reason;
        return judgement;
    }
    if (!decision.clear.empty() && fault.reason.kind != Reason::Kind::EndsGame)
        return judgement; // it keeps a perfect clear, whatever it looks like
    std::optional<Choice> best =
        search(decision.view, fault.cures.empty() ? decision.moves : fault.cures,
               weightsOf(decision), kFindBudget);
    if (!best || best->move.sameAs(played))
        return judgement;
    const int bestValue = valueOf(decision, best->move, kValueBudget);
    if (bestValue <= playedValue || bestValue < kLostValue / 2)
        return judgement;
    // If the move next door is as good, that is the one that the player meant.
    const auto meant = std::ranges::find_if(fault.cures, [&](const Move &cure) {
        return isNearMiss(played, cure)
               && valueOf(decision, cure, kValueBudget) >= bestValue - kGoodLoss;
    });
    if (meant != fault.cures.end() && bestValue - playedValue > kGoodLoss)
        best->move = *meant;
    judgement.better = best->move;
    // The search repairs harm better than a person does, so most of it counts even if it passes.
    const int harm =
        std::max(0, valueOf(decision, best->move, kGlance) - valueOf(decision, played, kGlance));
    judgement.loss = std::min(bestValue - playedValue + 2 * harm / 3, kMaxLoss);
    if (!judgement.good()) {
        judgement.reason = fault.reason;
        if (fault.reason.kind == Reason::Kind::CoversGap)
            judgement.remedy = remedyOf(decision, fault, best->move);
        judgement.nearMiss = isNearMiss(played, best->move)
                             && !isTucked(Bitboard::of(decision.view.board), best->move.piece);
    }
    return judgement;
}

std::vector<Move> lineFrom(const Decision &decision, const Move &first)
{
    if (!decision.clear.empty() && decision.clear.front().sameAs(first))
        return decision.clear;
    std::vector<Move> line{first};
    View view = decision.view;
    while (view.play(line.back()) && line.size() < kLongestLine && !view.queue.empty()) {
        std::vector<Move> moves = reachableMoves(view, {});
        std::erase_if(moves,
                      [&](const Move &move) { return !suits(decision.skills, view.board, move); });
        const std::optional<Choice> choice = search(view, moves, weightsOf(decision), kValueBudget);
        // A line that ends on a hole, for want of previews, would teach the wrong thing.
        if (!choice || Landing(Bitboard::of(view.board), choice->move.piece).makesHole())
            break;
        line.push_back(choice->move);
    }
    return line;
}

Judgement judgePlacement(const Rules &rules, Aim aim, const Position &position, const Piece &piece,
                         Spin spin, const Skills &skills)
{
    const Decision decision(Game(rules, {}, position), aim, skills, {piece, spin});
    return judge(decision, faultOf(decision));
}

std::vector<Move> lineFrom(const Rules &rules, Aim aim, const Position &position, const Move &first,
                           const Skills &skills)
{
    return lineFrom(Decision(Game(rules, {}, position), aim, skills, first), first);
}

} // namespace quadwell
