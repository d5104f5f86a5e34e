#include "engine/bot/ponderer.h"

#include "engine/movegen/key_path.h"

namespace quadwell {
namespace {

constexpr int kFirstWidth = 10;
/// Each search starts afresh, so widths grow quickly to waste little on the earlier ones.
constexpr std::array kWidths{50, 200, 500, 1500, 5000, kMaxWidth};

} // namespace

void Ponderer::start(const View &view)
{
    stop();
    const Weights &weights = weightsFor(Aim::Versus);
    const std::vector<Move> moves = reachableMoves(view, {});
    m_best = search(view, moves, weights, {.width = kFirstWidth});
    m_thread = std::jthread([this, view, moves, &weights](const std::stop_token &stop) {
        for (const int width : kWidths) {
            std::optional<Choice> choice =
                search(view, moves, weights, {.width = width, .stopWhenAgreed = true}, stop);
            if (!choice)
                return;
            const std::scoped_lock lock(m_mutex);
            choice->nodes += m_best->nodes;
            m_best = choice;
        }
    });
}

void Ponderer::stop()
{
    m_thread = {};
    m_best.reset();
}

std::optional<Choice> Ponderer::best() const
{
    const std::scoped_lock lock(m_mutex);
    return m_best;
}

} // namespace quadwell
