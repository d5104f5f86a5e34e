#include "ui/shell/miniature.h"

#include "engine/bot/search.h"
#include "engine/movegen/placements.h"

#include <QPainter>

namespace quadwell {

namespace {

constexpr int kFirstHeight = 6;
constexpr int kMostPiecesBefore = 30;
/// The game time that a piece stands for, where garbage comes by the clock.
constexpr Millis kTimeOfPiece = 1500;

/// Races are brisk, and games without an end take their time.
int millisecondsPerRow(const Setup &setup)
{
    if (setup.modeId == kOwnModeId && setup.rules.gravity && !setup.rules.fallsAtOnce())
        return int(std::clamp<std::int64_t>(
            setup.rules.microsecondsPerRow(setup.rules.startLevel) / 20'000, 12, 50));
    if (setup.ranking == Ranking::Time || setup.rules.goal.timeLimit > 0)
        return 22;
    return setup.rules.neverLost || !setup.rules.hold ? 85 : 42;
}

/// The same board, pieces and goal, under rules that the bot knows and without a clock.
Setup withoutTime(Setup setup)
{
    const Rules rules = setup.rules;
    setup.rules = {
        .randomizer = rules.randomizer, .hold = false, .gravity = false, .goal = rules.goal};
    setup.rules.ghost = rules.ghost;
    setup.rules.flood = rules.flood;
    setup.rules.shaft = rules.shaft;
    setup.rules.sight = rules.sight;
    setup.startTime = 0;
    return setup;
}

} // namespace

Miniature::Miniature(const Look &look, const Setup &setup, int cell, bool moving)
    : m_look(look)
    , m_setup(withoutTime(setup))
    , m_moving(moving && !look.reducedMotion())
    , m_instant(setup.rules.fallsAtOnce())
{
    const int seats = int(setup.seats.size());
    setFixedSize((seats * (kColumns + 1) - 1) * cell + 4, kRowsShown * cell + 2);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_timer.setInterval(millisecondsPerRow(setup));
    connect(&m_timer, &QTimer::timeout, this, &Miniature::step);
    startOver();
}

void Miniature::step()
{
    for (int seat = 0; seat < m_match.seats(); ++seat) {
        if (m_drops[seat] && --m_drops[seat]->rowsAbove < 0)
            land(seat);
    }
    for (int seat = 0; seat < m_match.seats(); ++seat) {
        if (!m_drops[seat] || m_match.game(seat).stackHeight() >= kRowsShown) {
            ++m_setup.seed;
            startOver();
        }
    }
    update();
}

void Miniature::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    useDevicePixels(painter);
    const QSize area = size() * devicePixelRatioF();
    const int cell = (area.height() - 2) / kRowsShown;
    if (m_tiles.size() != cell)
        m_tiles = Tiles(m_look.theme(), false, cell);
    const int spare = area.width() - (m_match.seats() * (kColumns + 1) - 1) * cell;
    for (int seat = 0; seat < m_match.seats(); ++seat)
        paintWell(painter, m_tiles, seat, {spare / 2 + seat * (kColumns + 1) * cell, 0});
}

void Miniature::showEvent(QShowEvent * /*event*/)
{
    if (m_moving)
        m_timer.start();
}

void Miniature::hideEvent(QHideEvent * /*event*/)
{
    m_timer.stop();
}

void Miniature::startOver()
{
    m_match = Match(m_setup);
    m_lastPiece.reset();
    Events events;
    m_match.advanceTo(0, events);
    for (int seat = 0; seat < m_match.seats(); ++seat) {
        aim(seat);
        // A board that comes filled is shown as it comes; two wells should not look alike.
        const int height = m_match.game(seat).board().height() > 0 ? 0 : kFirstHeight + 2 * seat;
        for (int i = 0;
             i < kMostPiecesBefore && m_drops[seat] && m_match.game(seat).board().height() < height;
             ++i)
            land(seat);
        if (m_drops[seat])
            m_drops[seat]->rowsAbove /= 2;
    }
}

void Miniature::aim(int seat)
{
    m_drops[seat].reset();
    const Game &game = m_match.game(seat);
    if (!game.piece() || m_match.over() || m_match.betweenRounds())
        return;
    View view = View::of(game);
    // The bot would take a narrow well's walls for a stack that is about to top out.
    for (int y = game.stackHeight() + kFirstHeight; y < kRows && game.rules().shaft.narrow(); ++y) {
        for (int x = 0; x < kColumns; ++x)
            view.board.set({x, y}, Tile::Empty);
    }
    std::vector<Move> moves = Placements::movesOn(Bitboard::of(view.board), game.piece()->type,
                                                  {.spins = SpinTest::None});
    // It is drawn falling straight down.
    std::erase_if(moves, [&](const Move &move) {
        return !game.board().fits(move.piece)
               || view.board.dropped(move.piece.moved(0, kVisibleRows - move.piece.y))
                      != move.piece;
    });
    // A bot that clears at once would leave little to see, so it first builds a stack.
    const auto clears = [&](const Move &move) {
        Board board = view.board;
        board.place(move.piece);
        return board.fullRows() != 0;
    };
    if (view.digRows == 0 && view.board.height() < kFirstHeight
        && !std::ranges::all_of(moves, clears))
        std::erase_if(moves, clears);
    if (const auto choice =
            search(view, moves, weightsFor(view.digRows > 0 ? Aim::Dig : Aim::Score),
                   {.width = 3, .depth = 3}))
        m_drops[seat] = Drop{choice->move, std::max(0, kRowsShown - choice->move.piece.y)};
}

void Miniature::land(int seat)
{
    Events events;
    const Millis time = m_setup.rules.flood.every > 0 ? m_match.time() + kTimeOfPiece : 0;
    m_match.apply({time, std::uint8_t(seat), Placement{m_drops[seat]->target.piece}}, events);
    const auto *lock = firstOf<Event::Locked>(events);
    m_lastPiece =
        lock != nullptr && lock->rows == 0 && firstOf<Event::GarbageRose>(events) == nullptr
            ? std::optional(lock->piece)
            : std::nullopt;
    for (int other = 0; other < m_match.seats(); ++other) {
        if (other == seat || m_match.betweenRounds())
            aim(other);
    }
}

void Miniature::paintWell(QPainter &painter, const Tiles &tiles, int seat, QPoint origin) const
{
    const int cell = tiles.size();
    painter.fillRect(QRect(origin, QSize(kColumns, kRowsShown) * cell).adjusted(-2, 0, 2, 2),
                     m_look.theme().border);
    const auto draw = [&](Point at, Tile tile, Tiles::Form form) {
        if (at.y < kRowsShown)
            painter.drawPixmap(origin + QPoint(at.x, kRowsShown - 1 - at.y) * cell,
                               tiles.pixmap(tile, form));
    };
    const Board &board = m_match.game(seat).board();
    for (int y = 0; y < kRowsShown; ++y) {
        for (int x = 0; x < kColumns; ++x) {
            if (!m_setup.rules.shaft.open(x))
                continue;
            const bool unseen = m_setup.rules.sight > 0 && m_lastPiece
                                && std::ranges::count(m_lastPiece->cells(), Point{x, y}) == 0;
            if (unseen) {
                draw({x, y}, Tile::Empty, Tiles::Form::InWell);
                painter.setOpacity(0.14);
            }
            draw({x, y}, board.at({x, y}), Tiles::Form::InWell);
            painter.setOpacity(1);
        }
    }
    if (const std::optional<Drop> &drop = m_drops[seat]) {
        const Piece &piece = drop->target.piece;
        if (m_match.setup().rules.ghost) {
            for (const Point at : piece.cells())
                draw(at, tileOf(piece.type), Tiles::Form::Ghost);
        }
        for (const Point at : piece.moved(0, m_instant ? 0 : drop->rowsAbove).cells())
            draw(at, tileOf(piece.type), Tiles::Form::Solid);
    }
}

} // namespace quadwell
