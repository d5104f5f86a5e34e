#include "engine/training/tutorial.h"

#include "engine/training/exercise.h"

namespace quadwell {
namespace {

using Step = Tutorial::Step;

/// What is asked for with one piece.
struct Scene {
    std::optional<Piece> target;
    Step first;
    Step then; ///< Once the piece has the target's shape or, if it cannot turn, its columns.
};

constexpr std::array kScenes{
    Scene{Piece{PieceType::O, Orientation::North, 1, 3}, Step::Move, Step::Drop},
    Scene{Piece{PieceType::T, Orientation::South, 6, 4}, Step::Turn, Step::Clear},
    Scene{std::nullopt, Step::Hold, Step::Hold},
    Scene{Piece{PieceType::I, Orientation::East, 9, 2}, Step::Quad, Step::Quad},
};

bool sameShape(const Piece &piece, const Piece &target)
{
    const Point apart = target.bottomLeft() - piece.bottomLeft();
    return piece.moved(apart.x, apart.y).sameCells(target);
}

} // namespace

Tutorial::Tutorial()
    : m_setup(
          Exercise{.board = {"J..ZZ...LL", "J..SZZ.LL.", "JJSSTTTOO.", "LLSJJTZOO.", "LIIIIJZZS."},
                   .queue = "OTSI"}
              .setup())
{
    m_setup.rules.hold = true;
    m_setup.rules.previews = 1;
    m_setup.figures.clear();
    m_setup.seats.front().handling.dropGuard = false;
}

bool Tutorial::follow(const Event &event, const Game &game)
{
    if (m_scene == kScenes.size())
        return false;
    const std::optional<Piece> wanted = target();
    const auto misses = [&wanted](const Piece &piece) {
        return !wanted || !piece.sameCells(*wanted);
    };
    // With no gravity, a piece lowered into the wrong gap would stay there for ever.
    if (const auto *fall = event.as<Event::Fell>())
        return game.board().grounded(fall->piece) && misses(fall->piece);
    const auto *lock = event.as<Event::Locked>();
    if (lock == nullptr && !event.is<Event::Held>())
        return false;
    if (lock != nullptr ? misses(lock->piece) : wanted.has_value())
        return true;
    ++m_scene;
    m_setup.start = game.position().beforeSpawn();
    return false;
}

Step Tutorial::step(const Game &game) const
{
    if (m_scene == kScenes.size())
        return Step::Done;
    const Scene &scene = kScenes[m_scene];
    const std::optional<Button> next = nextButton(game);
    const bool ready =
        scene.first == Step::Move ? next == Button::HardDrop : next != Button::Clockwise;
    return ready ? scene.then : scene.first;
}

std::optional<Piece> Tutorial::target() const
{
    return m_scene < kScenes.size() ? kScenes[m_scene].target : std::nullopt;
}

std::optional<Button> Tutorial::nextButton(const Game &game) const
{
    const std::optional<Piece> &piece = game.piece();
    if (m_scene == kScenes.size() || !piece)
        return std::nullopt;
    const std::optional<Piece> wanted = target();
    if (!wanted)
        return Button::Hold;
    if (!sameShape(*piece, *wanted))
        return Button::Clockwise;
    const int across = wanted->bottomLeft().x - piece->bottomLeft().x;
    if (across == 0)
        return Button::HardDrop;
    return across < 0 ? Button::Left : Button::Right;
}

} // namespace quadwell
