#include "engine/bot/search.h"

#include "engine/bot/plan.h"
#include "engine/movegen/placements.h"

namespace quadwell {
namespace {

/// Of two lost plans, the one that lasts longer is better.
constexpr int kValueOfLasting = 10'000;

/// Keeps the best plans offered to it, and of those that lead to the same state only the best.
class Beam {
public:
    explicit Beam(int width)
        : m_width(width)
        , m_seen(std::bit_ceil(16 * m_width))
    {
    }

    bool wants(int value) const { return value > m_cutoff; }

    void offer(const Plan &plan)
    {
        const std::uint64_t hash = hashOf(plan);
        Seen &seen = seenFor(hash);
        if (seen.check == checkOf(hash) && seen.value >= plan.value)
            return;
        seen = {checkOf(hash), plan.value};
        m_ranks.push_back({hash, plan.value, static_cast<int>(m_plans.size())});
        m_plans.push_back(plan);
        if (m_ranks.size() >= 2 * m_width)
            trim();
    }

    /// The best first. Leaves the beam empty.
    void takeInto(std::vector<Plan> &plans)
    {
        trim();
        std::ranges::sort(m_ranks, better);
        plans.clear();
        for (const Rank &rank : m_ranks)
            plans.push_back(m_plans[rank.index]);
        m_ranks.clear();
        m_plans.clear();
        m_cutoff = std::numeric_limits<int>::min();
        ++m_generation;
    }

private:
    struct Rank {
        std::uint64_t hash;
        int value;
        int index;
    };
    struct Seen {
        std::uint32_t check = 0;
        int value = 0;
    };

    /// A total order, so that no standard library sorts differently.
    static constexpr auto better = [](const Rank &a, const Rank &b) {
        return a.value != b.value ? a.value > b.value : a.index < b.index;
    };
    static std::uint32_t checkOf(std::uint64_t hash) { return hash >> 32 | 1; }
    Seen &seenFor(std::uint64_t hash) { return m_seen[hash & (m_seen.size() - 1)]; }

    std::uint64_t hashOf(const Plan &plan) const
    {
        std::uint64_t hash = m_generation;
        for (const int part : {int(plan.spare), int(plan.chain.backToBack) + plan.chain.length,
                               plan.chain.clearsInARow, int(plan.waitingGarbage), int(plan.risen),
                               int(plan.rowsToGoal)})
            hash = hash << 8 ^ std::uint64_t(part);
        const auto &columns = plan.board.columns;
        for (int x = 0; x < kColumns; x += 2) {
            hash = (hash ^ hash >> 29) * 0x9E3779B97F4A7C15U;
            hash ^= (std::uint64_t{columns[x]} << 32 | columns[x + 1]) >> 8;
        }
        return Random{hash}.next();
    }

    void trim()
    {
        std::erase_if(m_ranks, [this](const Rank &rank) {
            const Seen &seen = seenFor(rank.hash);
            return seen.check == checkOf(rank.hash) && seen.value > rank.value;
        });
        if (m_ranks.size() <= m_width)
            return;
        std::ranges::nth_element(m_ranks, m_ranks.begin() + m_width - 1, better);
        m_ranks.resize(m_width);
        m_cutoff = m_ranks.back().value;
    }

    std::size_t m_width;
    std::vector<Seen> m_seen;
    std::vector<Rank> m_ranks;
    std::vector<Plan> m_plans;
    int m_cutoff = std::numeric_limits<int>::min();
    std::uint64_t m_generation = 0;
};

class Search {
public:
    Search(const View &view, const Weights &weights, Budget budget, std::stop_token stop)
        : m_planner(view, weights, std::clamp(budget.depth, 1, kMaxDepth))
        , m_weights(weights)
        , m_turning(view.turning)
        , m_stopWhenAgreed(budget.stopWhenAgreed)
        , m_stop(std::move(stop))
        , m_beam(std::clamp(budget.width, 1, kMaxWidth))
    {
    }

    std::optional<Choice> run(std::span<const Move> firstMoves)
    {
        Plan start = m_planner.start();
        for (const Move &move : firstMoves) {
            extend(start, move.piece, move.spin);
            ++start.firstMove;
        }
        for (finishPly(); m_ply < m_planner.depth() && !settled(); finishPly()) {
            for (const PieceType type : kPieceTypes)
                extendAllWith(type);
        }
        if (m_stop.stop_requested())
            return std::nullopt;
        // A plan that has ended competes with those that went on to the last ply.
        std::optional<Plan> best = m_bestEnded;
        if (!m_plans.empty() && (!best || m_plans.front().value > best->value))
            best = m_plans.front();
        if (!best) // no plan found room for its next piece
            return Choice{firstMoves.front(), kLostValue, m_nodes};
        return Choice{firstMoves[best->firstMove], best->value, m_nodes};
    }

private:
    bool settled() const
    {
        const auto agrees = [this](const Plan &plan) {
            return plan.firstMove == m_plans.front().firstMove;
        };
        return m_plans.empty()
               || (m_stopWhenAgreed && !m_bestEnded && std::ranges::all_of(m_plans, agrees));
    }

    void finishPly()
    {
        evaluateChildren();
        m_beam.takeInto(m_plans);
        ++m_ply;
    }

    void extendAllWith(PieceType type)
    {
        const bool comesNext = type == m_planner.pieceAt(m_ply);
        for (const Plan &plan : m_plans) {
            if (!comesNext && !(m_planner.hasSpare() && plan.spare == type))
                continue;
            m_parents[m_parentBoards.size] = &plan;
            m_parentBoards.add(plan.board);
            if (m_parentBoards.full())
                extendParents(type);
        }
        extendParents(type);
    }

    void extendParents(PieceType type)
    {
        if (m_parentBoards.size > 0 && !m_stop.stop_requested()) {
            m_placements.find(m_parentBoards, type, m_turning);
            for (int lane = 0; lane < m_parentBoards.size; ++lane) {
                m_placements.forEach(lane, [&](const Piece &piece, Spin spin) {
                    extend(*m_parents[lane], piece, spin);
                });
            }
        }
        m_parentBoards.size = 0;
    }

    void extend(const Plan &parent, const Piece &piece, Spin spin)
    {
        const int lane = m_evaluation.boards.size;
        Plan &plan = m_children[lane] = parent;
        m_planner.play(plan, m_ply, piece, spin,
                       [&](Term term, int amount) { plan.reward += m_weights[term] * amount; });
        ++m_nodes;
        if (plan.lost || plan.finished) {
            plan.value = plan.reward + (plan.lost ? kLostValue + kValueOfLasting * m_ply : 0);
            if (!m_bestEnded || plan.value > m_bestEnded->value)
                m_bestEnded = plan;
            return;
        }
        m_evaluation.risen[lane] = plan.risen;
        m_evaluation.waitForT[lane] = m_planner.waitForT(plan, m_ply);
        m_evaluation.boards.add(plan.board);
        if (m_evaluation.boards.full())
            evaluateChildren();
    }

    void evaluateChildren()
    {
        m_evaluation.run(m_weights);
        for (int lane = 0; lane < m_evaluation.boards.size; ++lane) {
            Plan &plan = m_children[lane];
            plan.reward += m_weights[Term::Exposure] * m_evaluation.term(Term::Danger, lane) / 8;
            plan.value = plan.reward + m_evaluation.value[lane];
            m_planner.countHand(
                plan, [&](Term term, int amount) { plan.value += m_weights[term] * amount; });
            if (m_beam.wants(plan.value))
                m_beam.offer(plan);
        }
        m_evaluation.boards.size = 0;
    }

    Planner m_planner;
    const Weights &m_weights;
    Turning m_turning;
    bool m_stopWhenAgreed;
    std::stop_token m_stop;

    int m_ply = 0;
    std::vector<Plan> m_plans; ///< Those of the last ply, the best first.
    Beam m_beam;               ///< Gathers those of this ply.
    std::optional<Plan> m_bestEnded;
    std::int64_t m_nodes = 0;

    BoardBatch m_parentBoards;
    BoardBatch::Lanes<const Plan *> m_parents{};
    Placements m_placements;
    Evaluation m_evaluation;
    BoardBatch::Lanes<Plan> m_children;
};

} // namespace

std::optional<Choice> search(const View &view, std::span<const Move> firstMoves,
                             const Weights &weights, Budget budget, const std::stop_token &stop)
{
    if (firstMoves.empty() || view.queue.empty())
        return std::nullopt;
    return Search(view, weights, budget, stop).run(firstMoves);
}

} // namespace quadwell
