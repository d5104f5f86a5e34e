#include "engine/movegen/key_path.h"

#include "engine/rules/entry.h"
#include "engine/rules/rotation.h"

#include <bitset>
#include <queue>

namespace quadwell {
namespace {

/// The game locks a piece at its 15th move on the ground; a few are kept for corrections.
constexpr int kMovesOnGround = 12;
/// A player who lets the piece fall further than this has lost too many choices.
constexpr int kRowsToThink = 3;
constexpr std::size_t kStates = std::size_t{3} * 4 * kColumns * kRows;

std::size_t stateOf(const Piece &piece, Spin spin)
{
    return ((indexOf(spin) * 4 + indexOf(piece.orientation)) * kColumns + piece.x) * kRows
           + piece.y;
}

/// Dijkstra's search over key taps under the real rules, with gravity acting between them.
class Explorer {
public:
    struct Node {
        Piece piece;
        Spin spin = Spin::None;
        std::int64_t progress = 0; ///< Microseconds toward the next row.
        int lowest = kRows;
        int movesOnGround = -1; ///< Negative until the piece touches down.
        int parent = -1;
        Button button = Button::HardDrop; ///< That led here.
    };

    Explorer(const View &view, const Reach &reach, bool hold)
        : m_board(view.board)
        , m_turning(view.turning)
        , m_reach(reach)
        , m_hold(hold)
    {
        const std::optional<PieceType> type = hold ? view.heldAlternative() : view.queue.front();
        const bool underWay = view.falling && !hold;
        std::optional<Piece> entry = type ? view.entryOf(*type) : std::nullopt;
        if (entry && reach.microsecondsPerRow == 0)
            entry = weightlessEntry(m_board, *entry);
        if (const std::optional<Piece> piece = underWay ? view.falling : entry) {
            add({.piece = *piece, .spin = underWay ? view.spin : Spin::None}, 0,
                hold ? reach.pace.keyInterval : reach.pace.reaction);
        }
    }

    /// Moves on to the next cheapest state. Returns what a hard drop does there.
    std::optional<Move> next()
    {
        while (!m_open.empty()) {
            const auto [cost, index] = m_open.top();
            m_open.pop();
            const Node node = m_nodes[index];
            if (cost > m_costs[stateOf(node.piece, node.spin)])
                continue;
            m_current = index;
            tryKeys(node, cost);
            if (node.button == Button::SoftDrop && !m_board.grounded(node.piece))
                continue; // it would land where it would have before the tap
            const Piece landed = m_board.dropped(node.piece);
            return Move{landed, landed == node.piece ? node.spin : Spin::None, m_hold};
        }
        return std::nullopt;
    }

    /// The keys to the state that next() last returned.
    KeyPath path() const
    {
        KeyPath steps{{Button::HardDrop, m_nodes[m_current].piece}};
        for (int i = m_current; m_nodes[i].parent >= 0; i = m_nodes[i].parent)
            steps.push_back({m_nodes[i].button, m_nodes[m_nodes[i].parent].piece});
        std::ranges::reverse(steps);
        return steps;
    }

private:
    void tryKeys(const Node &from, int cost)
    {
        const auto press = [&](Button button, const Piece &piece, Spin spin) {
            const bool drop = button == Button::SoftDrop;
            Node node = from;
            node.piece = piece;
            node.spin = spin;
            node.parent = m_current;
            node.button = button;
            node.progress = drop ? 0 : node.progress;
            node.movesOnGround += int(!drop && node.movesOnGround >= 0);
            // Among equal paths, steer first and drop afterwards, as people do.
            add(node, cost + (drop ? 50 : 200 - piece.y), m_reach.delayAfter(button));
        };
        const auto move = [&](Button button, int dx, int dy) {
            if (m_board.fits(from.piece.moved(dx, dy)))
                press(button, from.piece.moved(dx, dy), Spin::None);
        };
        const auto turn = [&](Button button, Turn way) {
            if (const auto turned = tryTurn(m_board, from.piece, way, m_turning))
                press(button, turned->piece, turned->spin);
        };
        if (from.piece.type != PieceType::O) {
            turn(Button::Clockwise, Turn::Clockwise);
            turn(Button::Anticlockwise, Turn::Anticlockwise);
            if (m_reach.halfTurns || plansHalfTurns(m_turning.rotation))
                turn(Button::HalfTurn, Turn::Half);
        }
        move(Button::Left, -1, 0);
        move(Button::Right, 1, 0);
        move(Button::SoftDrop, 0, -1);
    }

    void add(Node node, int cost, Millis wait)
    {
        if (m_reach.microsecondsPerRow > 0) {
            fall(node, wait);
            if (node.movesOnGround > kMovesOnGround)
                return;
        }
        int &cheapest = m_costs[stateOf(node.piece, node.spin)];
        if (cost >= cheapest)
            return;
        cheapest = cost;
        m_open.emplace(cost, static_cast<int>(m_nodes.size()));
        m_nodes.push_back(node);
    }

    void fall(Node &node, Millis wait) const
    {
        node.progress += 1000 * wait;
        for (; node.progress >= m_reach.microsecondsPerRow && !m_board.grounded(node.piece);
             node.progress -= m_reach.microsecondsPerRow) {
            --node.piece.y;
            node.spin = Spin::None;
        }
        if (const int bottom = node.piece.bottomLeft().y; bottom < node.lowest) {
            node.lowest = bottom;
            node.movesOnGround = -1;
        }
        if (m_board.grounded(node.piece)) {
            node.progress = 0;
            node.movesOnGround = std::max(0, node.movesOnGround);
        }
    }

    using Entry = std::pair<int, int>; ///< Cost and node.

    const Board &m_board;
    Turning m_turning;
    const Reach &m_reach;
    bool m_hold;
    std::vector<Node> m_nodes;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_open;
    std::vector<int> m_costs = std::vector<int>(kStates, std::numeric_limits<int>::max());
    int m_current = 0;
};

} // namespace

Reach Reach::of(const Game &game, Pace pace)
{
    const Rules &rules = game.rules();
    Reach reach{.pace = pace};
    if (!rules.gravity)
        return reach;
    reach.microsecondsPerRow = rules.microsecondsPerRow(game.level(), game.time());
    const std::optional<Piece> &piece = game.piece();
    const int rows = piece ? std::min(kRowsToThink, piece->y - game.board().dropped(*piece).y) : 0;
    const Millis grace = rules.lockDelayAt(game.level()) / 2;
    reach.pace = {std::min(pace.reaction, rows * reach.microsecondsPerRow / 1000 + grace),
                  std::min(pace.keyInterval, grace)};
    return reach;
}

Millis Reach::delayAfter(Button button) const
{
    return button == Button::SoftDrop ? pace.keyInterval / 4 : pace.keyInterval;
}

std::vector<Move> reachableMoves(const View &view, const Reach &reach)
{
    std::vector<Move> moves;
    if (view.queue.empty())
        return moves;
    for (const bool hold : {false, true}) {
        if (hold && view.heldAlternative() == view.queue.front())
            break;
        std::bitset<kStates> listed;
        Explorer explorer(view, reach, hold);
        while (const std::optional<Move> move = explorer.next()) {
            if (listed.test(stateOf(move->piece, move->spin)))
                continue;
            listed.set(stateOf(move->piece, move->spin));
            if (std::ranges::none_of(moves, [&](const Move &other) { return move->sameAs(other); }))
                moves.push_back(*move);
        }
    }
    return moves;
}

KeyPath findKeyPath(const View &view, const Move &move, const Reach &reach)
{
    if (view.queue.empty())
        return {};
    Explorer explorer(view, reach, move.hold);
    while (const std::optional<Move> reached = explorer.next()) {
        if (!reached->sameAs(move))
            continue;
        KeyPath path = explorer.path();
        if (move.hold)
            path.insert(path.begin(), {Button::Hold, view.falling.value_or(Piece{})});
        return path;
    }
    return {};
}

} // namespace quadwell
