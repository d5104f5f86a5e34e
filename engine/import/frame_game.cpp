#include "engine/import/frame_game.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <deque>
#include <utility>

namespace quadwell {

namespace {

constexpr double kInstantSoftDrop = 41;
constexpr int kFreeTurns = 30;
constexpr int kUnconfirmed = std::numeric_limits<int>::max();
/// Enough to take a game over at its end and still get its own pieces.
constexpr std::size_t kSparePieces = 70;
constexpr std::size_t kMostPieces = kLongestQueue - 2 * kSparePieces;

/// The Park-Miller generator.
class Lehmer {
public:
    explicit Lehmer(std::int64_t seed)
        : m_state(seed % kModulus)
    {
        if (m_state <= 0)
            m_state += kModulus - 1;
    }

    int below(int bound)
    {
        m_state = m_state * 16807 % kModulus;
        return static_cast<int>(double(m_state - 1) / double(kModulus - 1) * bound);
    }

private:
    static constexpr std::int64_t kModulus = 2'147'483'647;
    std::int64_t m_state;
};

/// Garbage to and from one player, as the network delivered it. It logs each arrival, and fills in
/// its wait and its hole once those are known.
class Mailbox {
public:
    Mailbox(const Recording &recording, std::vector<Input> &log)
        : m_recording(recording)
        , m_log(log)
        , m_holes(recording.seed)
    {
    }

    void receive(Recording::Attack attack, Millis time)
    {
        while (!m_sent.empty() && m_sent.front().id <= attack.answers)
            m_sent.pop_front();
        // The rest crossed this attack on its way.
        for (; attack.rows > 0 && !m_sent.empty(); --attack.rows) {
            if (--m_sent.front().rows == 0)
                m_sent.pop_front();
        }
        if (attack.rows == 0 || m_waiting.size() == kMostWaiting)
            return;
        m_waiting.push_back({attack.rows, attack.id, kUnconfirmed, m_log.size()});
        m_waitingRows += attack.rows;
        // Rows that never enter are never given a hole, so any will do.
        const int hole = Random{m_log.size()}.below(kColumns);
        m_log.push_back({time, 0, Garbage::Attack{attack.rows, hole, Exchange::kMaxDelay}});
    }

    void confirm(int id, int frame)
    {
        const auto packet = std::ranges::find(m_waiting, id, &Packet::id);
        if (packet == m_waiting.end())
            return;
        packet->readyFrom = frame + m_recording.physics.garbageTravel;
        const Millis wait = millisOfFrame(packet->readyFrom) - m_log[packet->input].time;
        logged(*packet).wait = int(std::clamp<Millis>(wait, 0, Exchange::kMaxDelay));
    }

    /// Cancels first. `totals` already counts the piece.
    void send(int rows, Recording::Totals &totals)
    {
        const bool doubled =
            totals.pieces <= m_recording.rules.exchange.opener && m_waitingRows >= totals.sent;
        int power = doubled ? 2 * rows : rows;
        for (; power > 0 && !m_waiting.empty(); --power, --rows)
            takeRow(m_recording.physics.cancelingMovesHole);
        if (rows <= 0)
            return;
        m_sent.push_back({rows, ++m_lastId});
        totals.sent += rows;
    }

    /// False if the stack is pushed out of the matrix.
    bool letIn(Board &board, int frame)
    {
        bool hadRoom = true;
        for (int rows = 0; rows < m_recording.rules.exchange.cap && !m_waiting.empty()
                           && m_waiting.front().readyFrom <= frame;
             ++rows) {
            const int drawn = m_holes.below(kColumns); // spent even if the hole stays
            m_hole = m_hole < 0 ? drawn : m_hole;
            logged(m_waiting.front()).hole = m_hole;
            hadRoom &= board.pushGarbage(m_hole);
            takeRow(true);
        }
        return hadRoom;
    }

private:
    static constexpr std::size_t kMostWaiting = 500;

    struct Packet {
        int rows = 0;
        int id = 0;
        int readyFrom = 0;
        std::size_t input = 0; ///< Its place in the log.
    };

    Garbage::Attack &logged(const Packet &packet)
    {
        return std::get<Garbage::Attack>(m_log[packet.input].what);
    }

    /// With `movesHole`, the last row of a packet draws a new hole column.
    void takeRow(bool movesHole)
    {
        --m_waitingRows;
        if (--m_waiting.front().rows > 0)
            return;
        m_waiting.pop_front();
        if (!movesHole)
            return;
        m_holes.below(1); // spent on whether the hole moves, which it always does
        m_hole = m_holes.below(kColumns);
    }

    const Recording &m_recording;
    std::vector<Input> &m_log;
    Lehmer m_holes;
    int m_hole = -1;
    std::deque<Packet> m_waiting;
    int m_waitingRows = 0;
    std::deque<Packet> m_sent; ///< Those that the opponent is not known to have seen.
    int m_lastId = 0;
};

/// The piece in play. Its anchor is the point that a turn without a kick leaves where it is.
struct Falling {
    PieceType type = PieceType::I;
    Orientation orientation = Orientation::North;
    int x = 4;
    double y = 21.04;
    Spin spin = Spin::None;
    double timer = 0;
    int moves = 0; ///< Since the lowest row, as are the turns.
    int turns = 0;
    int allTurns = 0;
    int lowest = 21;

    static Point centreFromAnchor(PieceType type, Orientation orientation)
    {
        constexpr std::array<Point, 4> forI{{{0, 0}, {1, 0}, {1, -1}, {0, -1}}};
        constexpr std::array<Point, 4> forO{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
        if (type == PieceType::I)
            return forI[indexOf(orientation)];
        return type == PieceType::O ? forO[indexOf(orientation)] : Point{};
    }

    int row() const { return static_cast<int>(std::floor(y)); }
    Piece at(double height) const
    {
        const Point offset = centreFromAnchor(type, orientation);
        return {type, orientation, x + offset.x, static_cast<int>(std::floor(height)) + offset.y};
    }
    Piece piece() const { return at(y); }
};

class FrameGame {
public:
    explicit FrameGame(const Recording &recording)
        : m_recording(recording)
        , m_rules(recording.rules)
        , m_physics(recording.physics)
        , m_handling(recording.handling)
        , m_bags(recording.seed)
        , m_mailbox(recording, m_out.inputs)
        , m_gravity(m_physics.gravity)
    {
    }

    Performance play()
    {
        spawn(deal(), false);
        auto entry = m_recording.entries.begin();
        // The fatal lock often comes after the entry that says the game has ended.
        for (; !m_over && m_frame <= m_recording.frames; ++m_frame) {
            m_subframe = 0;
            m_time = millisOfFrame(m_frame);
            for (; !m_over && entry != m_recording.entries.end() && entry->frame <= m_frame;
                 ++entry)
                std::visit([this](const auto &what) { take(what); }, entry->what);
            advanceTo(1);
            if (m_frame + 1 > m_physics.gravityFrom)
                m_gravity += m_physics.gravityGain / 60;
        }
        while (m_out.pieces.size() < m_dealt + kSparePieces)
            addBag();
        m_out.end = {m_board, m_totals};
        m_out.endTime = m_time;
        return std::move(m_out);
    }

private:
    struct Charge {
        double das = 0;
        double arr = 0;
    };

    void take(const Recording::Attack &attack) { m_mailbox.receive(attack, m_time); }
    void take(const Recording::Confirmation &word) { m_mailbox.confirm(word.id, m_frame); }
    void take(const Recording::End & /*end*/) { m_over = m_recording.won; }

    void take(const Recording::Key &key)
    {
        if (key.subframe > m_subframe)
            advanceTo(key.subframe);
        if (m_over)
            return;
        m_held.set(key.button, key.down);
        if (key.button != Button::Hold || !key.down) // a press of Hold is logged if it acts
            log(KeyChange{key.button, key.down});
        if (key.button == Button::Left || key.button == Button::Right)
            steer(key);
        else if (key.down)
            press(key.button);
        logGlide();
    }

    void log(const decltype(Input::what) &what) { m_out.inputs.push_back({m_time, 0, what}); }

    void logDropPoints()
    {
        if (m_unloggedDropPoints > 0)
            log(DropPoints{std::exchange(m_unloggedDropPoints, 0)});
    }

    void logGlide()
    {
        logDropPoints();
        if (const Glide now{m_piece.piece(), m_piece.spin}; !m_over && now != m_logged)
            log(m_logged = now);
    }

    Charge &chargeOf(Button direction) { return m_charges[direction == Button::Left ? 0 : 1]; }

    void steer(const Recording::Key &key)
    {
        const Button other = key.button == Button::Left ? Button::Right : Button::Left;
        if (key.down) {
            chargeOf(key.button) = {key.heldBeforeStart ? m_handling.das - m_handling.dasCut : 0,
                                    m_handling.arr};
            m_direction = key.button;
            shift();
            return;
        }
        chargeOf(key.button).das = 0;
        if (m_held.has(other))
            m_direction = other;
        if (m_handling.cancelDas)
            chargeOf(other) = {0, m_handling.arr};
    }

    void press(Button button)
    {
        if (button == Button::Clockwise) {
            turn(Turn::Clockwise);
        } else if (button == Button::Anticlockwise) {
            turn(Turn::Anticlockwise);
        } else if (button == Button::HalfTurn && m_physics.halfTurns) {
            turn(Turn::Half);
        } else if (button == Button::Hold) {
            hold();
        } else if (button == Button::HardDrop && m_guard <= 0) {
            while (step(1, 2)) {
            }
            lock();
        }
    }

    void advanceTo(double subframe)
    {
        if (m_over)
            return;
        const double passed = subframe - m_subframe;
        m_subframe = subframe;
        m_time = std::clamp(static_cast<Millis>(std::ceil((m_frame + subframe) * 1000 / 60)),
                            m_time, millisOfFrame(m_frame + 1) - 1);
        repeat(passed);
        m_guard -= int(m_guard > 0);
        fall(passed);
        logGlide();
    }

    void repeat(double passed)
    {
        if (!m_held.has(m_direction))
            return;
        Charge &charge = chargeOf(m_direction);
        const double over = std::max(0.0, passed - std::max(0.0, m_handling.das - charge.das));
        charge.das = std::min(m_handling.das, charge.das + passed);
        if (charge.das < m_handling.das)
            return;
        charge.arr += over;
        if (charge.arr < m_handling.arr)
            return;
        const double shifts =
            m_handling.arr == 0 ? kColumns : std::floor(charge.arr / m_handling.arr);
        charge.arr -= shifts * m_handling.arr;
        for (int i = 0; i < shifts && i < kColumns; ++i)
            shift();
    }

    void fall(double passed)
    {
        const double factor = m_handling.softDropFactor;
        double rows = m_gravity * passed;
        if (m_held.has(Button::SoftDrop))
            rows =
                factor == kInstantSoftDrop ? 400 * passed : std::max(rows * factor, 0.05 * factor);
        if (outOfMoves() && m_board.grounded(m_piece.piece()))
            rows = 20;
        if (m_piece.turns > kFreeTurns)
            rows += 0.5 * passed * (m_piece.turns - kFreeTurns);
        while (rows > 0 && step(std::min(1.0, rows), softDropPoints()))
            rows -= std::min(1.0, rows);
        if (rows <= 0)
            return;
        m_piece.timer += passed;
        if (m_piece.timer > m_physics.lockTime || outOfMoves()) {
            m_guard = m_handling.dropGuard ? 7 : m_guard;
            logGlide();
            lock();
        }
    }

    bool outOfMoves() const { return m_piece.moves >= m_physics.lockResets; }
    int softDropPoints() const { return int(m_held.has(Button::SoftDrop)); }

    /// Falls at most a row, and only if a whole row is free.
    bool step(double rows, int pointsPerRow)
    {
        double to = std::round((m_piece.y - rows) * 1e6) / 1e6;
        if (to == std::floor(to))
            to -= 0.000001;
        double below = m_piece.y - 1;
        if (below == std::floor(below))
            below += 0.000002;
        if (!m_board.fits(m_piece.at(to)) || !m_board.fits(m_piece.at(below)))
            return false;
        const int from = m_piece.row();
        m_piece.y = to;
        m_piece.spin = Spin::None;
        if (from != m_piece.row()) {
            m_totals.score += pointsPerRow;
            m_unloggedDropPoints += pointsPerRow;
        }
        if (m_piece.row() < m_piece.lowest) {
            m_piece.lowest = m_piece.row();
            m_piece.moves = m_piece.turns = 0;
        }
        return true;
    }

    void slam()
    {
        const double factor = m_handling.softDropFactor;
        const bool byKey = m_held.has(Button::SoftDrop) && m_handling.slams
                           && (factor == kInstantSoftDrop || m_gravity * factor > 20);
        while ((m_gravity > 20 || byKey) && step(1, softDropPoints())) {
        }
    }

    void shift()
    {
        const int dx = m_direction == Button::Left ? -1 : 1;
        m_atWall = !m_board.fits(m_piece.piece().moved(dx, 0));
        if (m_atWall)
            return;
        m_piece.x += dx;
        m_piece.spin = Spin::None;
        ++m_piece.moves;
        slam();
        if (!outOfMoves())
            m_piece.timer = 0;
    }

    void turn(Turn way)
    {
        const auto turned = tryTurn(m_board, m_piece.piece(), way, m_rules.turning);
        if (!turned)
            return;
        const Piece &piece = turned->piece;
        const Point anchor =
            Point{piece.x, piece.y} - Falling::centreFromAnchor(piece.type, piece.orientation);
        if (const int rise = anchor.y - m_piece.row(); rise != 0 || anchor.x != m_piece.x)
            m_piece.y = (m_piece.allTurns > kFreeTurns ? m_piece.y : m_piece.row() + 0.9) + rise;
        m_piece.x = anchor.x;
        m_piece.orientation = piece.orientation;
        m_piece.spin = m_board.grounded(piece) ? turned->spin : Spin::None;
        ++m_piece.moves;
        m_piece.turns = std::min(m_piece.turns + 1, 63);
        ++m_piece.allTurns;
        cutDas();
        if (!outOfMoves())
            m_piece.timer = 0;
    }

    void cutDas()
    {
        if (!m_atWall || m_handling.dasCut <= 0)
            return;
        for (Charge &charge : m_charges)
            charge = {std::min(charge.das, m_handling.das - m_handling.dasCut), m_handling.arr};
    }

    void addBag()
    {
        using enum PieceType;
        std::array bag{Z, L, O, S, I, J, T};
        for (int i = 6; i > 0; --i)
            std::swap(bag[i], bag[m_bags.below(i + 1)]);
        while (m_physics.easyFirstPiece && m_out.pieces.empty()
               && (bag[0] == S || bag[0] == Z || bag[0] == O))
            std::ranges::rotate(bag, bag.begin() + 1);
        for (const PieceType type : bag)
            m_out.pieces.push_back(type);
    }

    PieceType deal()
    {
        if (m_dealt == m_out.pieces.size())
            addBag();
        return m_out.pieces[m_dealt++];
    }

    void hold()
    {
        if (std::exchange(m_holdUsed, true))
            return;
        m_beforeLast = {m_board, m_totals};
        log(KeyChange{Button::Hold, false});
        log(KeyChange{Button::Hold, true});
        const std::optional<PieceType> incoming = std::exchange(m_hold, m_piece.type);
        spawn(incoming ? *incoming : deal(), true);
    }

    void spawn(PieceType type, bool fromHold)
    {
        cutDas();
        m_atWall = false;
        m_piece = {.type = type};
        const auto entry = entryOn(m_board, type, m_rules.turning.rotation,
                                   m_physics.clutch && m_chain.clearsInARow > 0);
        if (!entry) {
            lose();
            return;
        }
        m_piece.y += entry->y - m_piece.lowest;
        m_piece.lowest = entry->y;
        m_logged = {*entry};
        if (m_handling.initialHold && m_held.has(Button::Hold) && !fromHold) {
            hold();
            return;
        }
        const int quarters = int(m_held.has(Button::Clockwise))
                             + 2 * int(m_held.has(Button::HalfTurn))
                             + 3 * int(m_held.has(Button::Anticlockwise));
        if (m_handling.initialTurn && quarters % 4 != 0)
            turn(static_cast<Turn>(quarters % 4));
        slam();
    }

    void lock()
    {
        const Piece piece = m_piece.piece();
        m_beforeLast = {m_board, m_totals};
        logDropPoints();
        log(Placement{piece, m_piece.spin});
        m_board.place(piece);
        const bool garbage = m_board.garbageIn(m_board.fullRows()) > 0;
        const int lines = std::popcount(m_board.clearFullRows());
        Clear clear =
            judgeLock(m_chain, lines, m_piece.spin, m_board.height() == 0, m_rules.attack);
        clear.garbage = garbage;
        ++m_totals.pieces;
        m_totals.lines += lines;
        m_totals.score += m_rules.scoring.pointsFor(clear, 1, 1);
        for (const int rows : m_rules.attack.packetsFor(clear, m_time)) {
            m_totals.attack += rows;
            m_mailbox.send(rows, m_totals);
        }
        m_holdUsed = false;
        const bool lockedOut = m_physics.lockOut && piece.bottomLeft().y >= kVisibleRows
                               && !(m_physics.clutch && lines > 0);
        m_out.reachedGoal =
            !lockedOut && m_rules.goal.lines > 0 && m_totals.lines >= m_rules.goal.lines;
        if (lockedOut || (lines == 0 && !m_mailbox.letIn(m_board, m_frame)))
            lose();
        else if (m_dealt >= kMostPieces || m_out.reachedGoal)
            m_over = true;
        else
            spawn(deal(), false);
    }

    void lose()
    {
        m_over = true;
        m_out.beforeLosing = m_beforeLast;
    }

    const Recording &m_recording;
    const Rules &m_rules;
    const Recording::Physics &m_physics;
    const Recording::Handling &m_handling;
    Performance m_out;
    Lehmer m_bags;
    Mailbox m_mailbox;

    int m_frame = 0;
    double m_subframe = 0;
    Millis m_time = 0; ///< Always within the frame, so that garbage is ready in the same one.
    double m_gravity;
    bool m_over = false;

    Board m_board;
    Chain m_chain;
    Recording::Totals m_totals;
    Performance::Standing m_beforeLast; ///< The latest lock or hold.
    Falling m_piece;
    Glide m_logged;
    int m_unloggedDropPoints = 0;
    std::size_t m_dealt = 0;
    std::optional<PieceType> m_hold;
    bool m_holdUsed = false;

    ButtonSet m_held;
    Button m_direction = Button::Left; ///< The later one, of two that are held.
    std::array<Charge, 2> m_charges{};
    bool m_atWall = false;
    int m_guard = 0;
};

} // namespace

Performance perform(const Recording &recording)
{
    return FrameGame(recording).play();
}

} // namespace quadwell
