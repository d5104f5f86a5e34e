#include "ui/board/seat_view.h"

#include "ui/board/easing.h"
#include "ui/board/scenery.h"
#include "ui/board/versus_stage.h"
#include "ui/text/formats.h"

#include <QPainter>

#include <bit>
#include <utility>

namespace quadwell {
namespace {

constexpr Millis kEntrance = 260;
/// Over a stack that is no higher, words have room in the well.
constexpr int kLowStack = 11;

} // namespace

void SeatView::reset(const Match &match, const Look &look)
{
    m_still = look.reducedMotion();
    m_twoSeats = match.seats() > 1;
    m_callouts.setStill(m_still);
    m_motion.setWaitsAfterClear(match.setup().rules.timing.control == Timing::Control::Frames);
    m_counters.reset(match.setup());
    m_portrait.forget();
    m_theme = Scenery::themeOf(match, look.theme());
    m_veil.reset(match.setup().rules.sight);
    m_grade = int(figureOf(Figure::Grade, match.game()));
    m_shown = {};
    m_passedBest = false;
    stopMoving();
}

void SeatView::arrange(const Match &match, const Look &look, const SeatLayout &layout)
{
    m_layout = layout;
    m_theme = Scenery::themeOf(match, look.theme());
    m_well.emplace(m_theme, look.patterns(), layout);
    m_panels.emplace(m_theme, look.patterns(), layout);
    m_console.reset();
    if (ConsoleCard::suits(match.setup()))
        m_console.emplace(m_theme, look.patterns(), layout);
    m_counters.reset(match.setup());
    m_portrait.forget();
}

void SeatView::hear(const Event &event, const Match &match, Millis now)
{
    const Game &game = match.game(m_seat);
    const Setup &setup = match.setup();
    if (const auto *lock = event.as<Event::Locked>()) {
        const std::int64_t points =
            game.rules().scoring.pointsFor(lock->clear, m_shown.level, game.level());
        m_callouts.sayClear(*lock, setup.shows(Figure::Score) ? points : 0, m_theme, now);
        if (lock->rows != 0) {
            m_rollNext = !m_still;
            m_lastClearedRow = std::countr_zero(lock->rows);
        }
    } else if (const auto *attack = event.as<Event::Attacked>(); attack && m_twoSeats) {
        m_callouts.sayAttack(attack->rows, m_theme, now);
    } else if (const auto *rise = event.as<Event::LevelUp>(); rise && setup.shows(Figure::Level)) {
        const QColor glow = Scene::numbered(Scenery::sceneOf(match)).glow;
        m_callouts.sayLevel(
            rise->level,
            game.board().height() <= kLowStack ? Callouts::Place::InWell : Callouts::Place::Beside,
            mixed(m_theme.text, glow, (m_theme.isDark() ? 0.8 : 0.5) * m_theme.scenery), now);
        m_rollNext = !m_still;
    } else if (event.is<Event::Started>() && m_shown.count > 0) {
        m_callouts.sayGo(m_theme, now);
    } else if (event.is<Event::Lost>()) {
        m_callouts.clear();
    }
    if (const int grade = int(figureOf(Figure::Grade, game)); grade > std::exchange(m_grade, grade))
        m_callouts.sayGrade(formatFigure(Figure::Grade, grade, 0), m_theme, now);
    m_veil.hear(event, now);
    if (m_still)
        return;
    m_effects.add(event, now);
    m_motion.add(event, m_shown.board, now);
    if (event.is<Event::Lost>() && m_twoSeats)
        m_motion.shake(now);
}

void SeatView::passBest(Millis now)
{
    m_passedBest = true;
    m_moving += m_layout.leftColumn;
    m_callouts.sayBest(m_theme, now);
    if (!m_still)
        m_effects.launchRockets(3, true, now);
}

void SeatView::celebrate(Millis now)
{
    if (!m_still)
        m_effects.launchRockets(6, false, now);
}

void SeatView::stopMoving()
{
    m_effects.clear();
    m_callouts.clear();
    m_motion.clear();
}

QRegion SeatView::update(const Match &match, const Moment &moment)
{
    const Game &game = match.game(m_seat);
    const Millis now = moment.now;
    const bool fading = m_veil.nextChange(std::min(m_moment.now, now)) <= now;
    m_moment = moment;
    QRegion changes = updateCards(game);

    const bool counting = game.status() == Status::Waiting && game.time() < 0 && !match.over();
    const Shown shown{.board = game.board(),
                      .waiting = game.position().garbage.waitingRows(),
                      .flying = moment.flying,
                      .combo = game.position().chain.clearsInARow,
                      .count = counting && moment.count == 0 ? int((999 - game.time()) / 1000)
                                                             : moment.count,
                      .level = game.level(),
                      .winner = match.winner(),
                      .lost = game.status() == Status::Lost,
                      .danger = inDanger(game, m_shown.danger)};
    if (!m_still && (shown.count != m_shown.count || shown.winner != m_shown.winner))
        m_announced = now;
    if (shown.count != m_shown.count)
        changes += m_layout.callouts();
    if (std::exchange(m_shown, shown) != shown)
        changes += m_layout.playArea();

    changes += m_portrait.update(match, m_seat, m_shown.danger, m_layout, m_theme);
    m_effects.expire(now);
    m_callouts.expire(now);
    changes += m_callouts.takeChanges(m_layout, now);
    QRegion moving = m_effects.area(m_layout, now);
    if (m_motion.moving(now) || entered() < 1 || fading)
        moving += m_layout.playArea();
    if (entered() < 1 && !countFitsWell())
        moving += m_layout.callouts();
    if (const auto &piece = game.piece()) {
        moving += m_layout.pieceRect(*piece);
        moving += m_layout.pieceRect(game.board().dropped(*piece));
    }
    const StackPose pose = m_motion.pose(now, false);
    m_shift = {m_layout.units(pose.sway), m_layout.units(pose.dip)};
    return changes + moving + std::exchange(m_moving, moving);
}

Millis SeatView::nextChange() const
{
    const Millis now = m_moment.now;
    const bool moving =
        m_effects.moving() || m_motion.moving(now) || m_counters.rolling() || entered() < 1;
    return moving ? now : std::min(m_callouts.nextChange(now), m_veil.nextChange(now));
}

void SeatView::paint(QPainter &painter, const QRegion &dirty, const Match &match) const
{
    m_effects.paint(painter, Effects::Layer::Sky, m_layout, m_theme, m_moment.now);
    m_panels->paintPreviews(painter, dirty, match.game(m_seat), notes, m_moment.hidden);
    m_panels->paintCounters(painter, dirty, m_counters, m_passedBest);
    if (m_console)
        m_console->paint(painter, dirty);
    m_panels->paintNotes(painter, dirty, notes);
    m_portrait.paint(painter, dirty, m_layout, m_theme);
    m_panels->paintCaption(painter, dirty, notes,
                           m_twoSeats ? VersusStage::nameOf(match.setup(), m_seat) : QString(),
                           colour());
    if (m_shown.count > 0 && !m_moment.hidden && !countFitsWell())
        m_well->paintCount(painter, m_layout.callouts(), m_shown.count, entered());
    if (!dirty.intersects(m_layout.playArea()))
        return;
    painter.translate(m_shift);
    paintWell(painter, dirty.translated(-m_shift), match);
    painter.translate(-m_shift);
}

void SeatView::paintOver(QPainter &painter, const QRegion &dirty) const
{
    m_effects.paint(painter, Effects::Layer::Around, m_layout, m_theme, m_moment.now);
    m_callouts.paint(painter, dirty, Callouts::Place::Beside, m_layout, m_theme, m_moment.now);
}

QColor SeatView::colour() const
{
    if (notes.colour.isValid())
        return notes.colour;
    return m_theme.colourOf(m_seat == 0 ? Tile::I : Tile::L);
}

QRegion SeatView::updateCards(const Game &game)
{
    QRegion changes;
    const Position &position = game.position();
    if (!std::ranges::equal(game.previews(), m_dealt.previews))
        changes += m_layout.nextCard(game.rules().previews)
                       .adjusted(m_layout.units(0.2), m_layout.cell, -m_layout.units(0.2),
                                 -m_layout.units(0.3));
    if (position.hold != m_dealt.hold || position.holdUsed != m_dealt.holdUsed)
        changes += m_layout.holdCard();
    if (!changes.isEmpty())
        m_dealt = {
            {game.previews().begin(), game.previews().end()}, position.hold, position.holdUsed};

    if (m_console)
        changes += m_console->update(game);
    m_counters.update(game, m_moment.now, std::exchange(m_rollNext, false));
    int fromBottom = int(m_counters.all().size());
    for (const Counters::Counter &counter : m_counters.all()) {
        const QRect rect = m_layout.figure(m_layout.leftColumn, --fromBottom);
        if (counter.changed)
            changes += rect.adjusted(0, m_layout.units(0.7), 0, 0);
    }
    return changes;
}

void SeatView::paintWell(QPainter &painter, const QRegion &dirty, const Match &match) const
{
    const Game &game = match.game(m_seat);
    const Millis now = m_moment.now;
    QColor walls = Scene::numbered(Scenery::sceneOf(match)).accent(m_theme);
    if (m_twoSeats || notes.colour.isValid())
        walls = colour();
    m_well->paintWalls(painter, dirty, walls, m_shown.danger && !m_moment.hidden);
    const StackPose pose = m_motion.pose(now, m_shown.lost);
    if (m_moment.hidden || veiled(game))
        m_well->paintFloor(painter, dirty, {}, {});
    else
        m_well->paintFloor(painter, dirty, game.board(), pose);
    if (game.rules().shaft.narrow())
        m_well->paintShaft(painter, game.rules().shaft, walls);
    if (m_moment.hidden)
        return;
    m_effects.paint(painter, Effects::Layer::BehindStack, m_layout, m_theme, now);
    m_callouts.paint(painter, dirty, Callouts::Place::InWell, m_layout, m_theme, now);
    if (m_shown.count > 0 && countFitsWell())
        m_well->paintCount(
            painter, m_layout.well.adjusted(0, m_layout.units(3), 0, -m_layout.units(kLowStack)),
            m_shown.count, entered());
    paintStack(painter, dirty, game, pose);
    m_effects.paint(painter, Effects::Layer::InWell, m_layout, m_theme, now);
    m_well->paintMeters(painter, game, m_shown.flying);
    for (const Outline &outline : notes.outlines)
        m_well->paintOutline(painter, outline);
    if (notes.piecesShown > 0)
        m_well->paintPiece(painter, game, pose);
    for (const Mark &mark : notes.marks)
        m_well->paintMark(painter, mark);
    m_well->paintVerdict(painter, match, m_seat, colour(), entered());
}

void SeatView::paintStack(QPainter &painter, const QRegion &dirty, const Game &game,
                          StackPose pose) const
{
    std::function<double(Point)> opacityOf;
    if (veiled(game)) {
        pose.greyRows = 0; // at last it can be seen, so it keeps its colours
        opacityOf = [&](Point cell) {
            return std::max(notes.unseenOpacity, m_veil.opacity(cell, m_moment.now, game.over()));
        };
    }
    const Shaft &shaft = game.rules().shaft;
    if (!shaft.narrow()) {
        m_well->paintStack(painter, dirty, game.board(), pose, opacityOf);
        return;
    }
    painter.save();
    painter.setClipRect(m_layout.cellRect({shaft.left(), 0})
                            | m_layout.cellRect({shaft.left() + shaft.width - 1, kDrawnRows}),
                        Qt::IntersectClip);
    m_well->paintStack(painter, dirty, shaft.withoutWalls(game.board()), pose, opacityOf);
    painter.restore();
}

/// The starting board can be studied during the countdown.
bool SeatView::veiled(const Game &game) const
{
    return game.rules().sight > 0 && game.status() != Status::Waiting && notes.unseenOpacity < 1;
}

bool SeatView::countFitsWell() const
{
    return m_shown.board.height() <= kLowStack;
}

double SeatView::entered() const
{
    return progressOf(m_moment.now, m_announced, kEntrance);
}

} // namespace quadwell
