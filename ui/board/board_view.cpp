#include "ui/board/board_view.h"

#include "ui/board/narrator.h"
#include "ui/text/formats.h"
#include "ui/text/words.h"

#include <QMouseEvent>
#include <QPainter>

namespace quadwell {
namespace {

using State = GameModel::State;

constexpr Millis kFrame = 16;

/// Long enough after a lock for its frame to have gone out.
constexpr int kLull = 8;

} // namespace

BoardView::BoardView(GameModel &model, const Look &look, QWidget *parent)
    : QWidget(parent)
    , m_model(model)
    , m_look(look)
{
    new Narrator(model, this);
    // WA_InputMethodEnabled stays off, or an input method would swallow letters.
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_frameTimer.setSingleShot(true);
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_frameTimer, &QTimer::timeout, this, &BoardView::nextFrame);
    connect(&model, &GameModel::matchReplaced, this, &BoardView::reset);
    connect(&model, &GameModel::happened, this, &BoardView::noteEvent);
    connect(&model, &GameModel::boardChanged, this, &BoardView::updateChanges);
    connect(&model, &GameModel::stateChanged, this, [this](State state) {
        if (state == State::Paused) {
            for (SeatView &seat : m_seats)
                seat.stopMoving();
            m_versus.clear();
        }
        describe();
        update();
        updateChanges();
    });
    connect(&look, &Look::changed, this, &BoardView::reset);
    reset();
}

void BoardView::setCaption(int seat, const QString &caption)
{
    m_seats[seat].notes.caption = caption;
    update();
}

void BoardView::setSideNotes(std::vector<SideNote> notes)
{
    m_seats[0].notes.side = std::move(notes);
    update();
}

void BoardView::setSeatColour(int seat, const QColor &colour)
{
    m_seats[seat].notes.colour = colour;
    update();
}

void BoardView::setSplits(std::vector<Split> splits)
{
    m_seats[0].notes.splits = std::move(splits);
    update();
}

void BoardView::setKeyHints(std::vector<KeyHint> hints)
{
    m_keyHints.set(std::move(hints), m_model.clock()(), !m_look.reducedMotion());
    m_hintsFading = m_keyHints.fading(m_model.clock()());
    if (!m_hintsFading && m_seatsArranged > 0)
        updatePixels(m_seats[0].layout().keyHints());
    updateChanges();
}

void BoardView::setHoldWarning(bool shown, int seat)
{
    if (std::exchange(m_seats[seat].notes.holdWarning, shown) != shown)
        update();
}

void BoardView::showCount(int count)
{
    if (std::exchange(m_count, count) == count)
        return;
    update();
    updateChanges();
}

void BoardView::passedBest()
{
    m_seats[0].passBest(m_model.clock()());
    updateChanges();
}

void BoardView::setMarks(std::vector<Mark> marks)
{
    m_seats[0].notes.marks = std::move(marks);
    update();
}

void BoardView::setUnseenOpacity(double opacity)
{
    for (SeatView &seat : m_seats)
        seat.notes.unseenOpacity = opacity;
    update();
}

void BoardView::setOutlines(std::vector<Outline> outlines)
{
    m_seats[0].notes.outlines = std::move(outlines);
    update();
}

void BoardView::setColumnNumbers(bool shown)
{
    m_seats[0].notes.columnNumbers = shown;
    update();
}

void BoardView::setPiecesShown(int count)
{
    if (std::exchange(m_seats[0].notes.piecesShown, count) != count)
        update();
}

void BoardView::celebrate()
{
    m_seats[0].celebrate(m_model.clock()());
    updateChanges();
}

void BoardView::paintHost(const QRegion &dirty)
{
    prepare();
    QPainter painter(m_host);
    useDevicePixels(painter);
    paintScenery(painter, *m_host, scaledOutward(dirty, devicePixelRatioF()));
}

QRect BoardView::cellRect(Point cell)
{
    prepare();
    const QRectF pixels = m_seats[0].layout().cellRect(cell);
    return QRectF(pixels.topLeft() / devicePixelRatioF(), pixels.size() / devicePixelRatioF())
        .toRect();
}

void BoardView::nextFrame()
{
    m_model.catchUp();
    // Only here, so that a key's own frame does not wait for the hints.
    if (m_seatsArranged > 0 && std::exchange(m_hintsFading, m_keyHints.fading(m_model.clock()())))
        updatePixels(m_seats[0].layout().keyHints());
    updateChanges();
}

void BoardView::paintEvent(QPaintEvent *event)
{
    prepare();
    QPainter painter(this);
    useDevicePixels(painter);
    const double ratio = devicePixelRatioF();
    const QRegion dirty = scaledOutward(event->region(), ratio);
    const Match &match = m_model.match();
    const auto seats = std::span(m_seats).first(m_seatsArranged);

    QRegion open(dirty);
    for (const SeatView &seat : seats)
        open -= seat.opaqueArea();
    painter.translate(-originOnHost());
    paintScenery(painter, *this, open.translated(originOnHost()));
    painter.translate(originOnHost());

    const Theme &theme = m_seats[0].theme();
    // The hints need fonts of their own, which the first frame does not wait for either.
    if (dirty.intersects(m_seats[0].layout().keyHints()) && !hintsGiveWay()
        && !m_look.putsOffExtras(*this))
        m_keyHints.paint(painter, m_seats[0].layout(), theme, m_now);
    for (const SeatView &seat : seats)
        seat.paint(painter, dirty, match);
    if (seats.size() > 1 && dirty.intersects(VersusStage::scoreArea(sides())))
        VersusStage::paintScore(painter, sides(), match, theme);
    for (const SeatView &seat : seats)
        seat.paintOver(painter, dirty);
    if (m_versus.moving())
        m_versus.paintAttacks(painter, sides(), theme, m_now);
    if (m_wellOnly) {
        painter.setPen(QPen(hasFocus() ? m_look.theme().accent : m_look.theme().border, 4 * ratio));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRect({}, m_preparedSize));
    }
}

void BoardView::moveEvent(QMoveEvent * /*event*/)
{
    update(); // the landscape stays with the host
}

void BoardView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        invalidate();
    QWidget::changeEvent(event);
}

void BoardView::mousePressEvent(QMouseEvent *event)
{
    touch(*event, true);
}

void BoardView::mouseMoveEvent(QMouseEvent *event)
{
    touch(*event, false);
}

void BoardView::reset()
{
    for (SeatView &seat : m_seats)
        seat.reset(m_model.match(), m_look);
    m_versus.clear();
    m_scenery = {};
    if (m_host)
        m_host->update();
    invalidate();
}

void BoardView::invalidate()
{
    m_seatsArranged = 0;
    setAccessibleName(tr("Playfield"));
    describe();
    update();
}

void BoardView::prepare()
{
    const Match &match = m_model.match();
    const QSize whole = (m_host ? m_host->size() : size()) * devicePixelRatioF();
    if (whole != m_scenery.size()) {
        Theme theme = Scenery::themeOf(match, m_look.theme());
        if (m_wellOnly)
            theme.scenery = 0;
        m_scenery.reset(theme, match, whole);
    }
    const QSize pixels = size() * devicePixelRatioF();
    if (pixels == m_preparedSize && m_seatsArranged == match.seats())
        return;
    m_preparedSize = pixels;
    m_scene = Scenery::sceneOf(match);
    m_seatsArranged = 0;
    for (const SeatLayout &layout : m_wellOnly ? std::vector{SeatLayout::wellOnly(pixels)}
                                               : SeatLayout::arrange(pixels, match.seats()))
        m_seats[m_seatsArranged++].arrange(match, m_look, layout);
    updateChanges();
}

void BoardView::noteEvent(const Event &event)
{
    if (event.is<Event::Shifted, Event::Turned, Event::Fell>())
        return;
    const Match &match = m_model.match();
    const Millis now = m_model.clock()();
    m_seats[event.seat].hear(event, match, now);
    if (const auto *lock = event.as<Event::Locked>(); lock && lock->clear.lines > 0)
        describe();
    if (event.is<Event::Locked>() && match.seats() == 1)
        QTimer::singleShot(kLull, this, [this] { m_scenery.prepareNext(); });
    if (const auto *attack = event.as<Event::Attacked>();
        attack && match.seats() > 1 && !m_look.reducedMotion()) {
        m_versus.launch(event.seat, attack->rows, m_seats[event.seat].lastClearedRow(),
                        match.game(1 - event.seat).position().garbage.waitingRows() - 1, now);
    }
}

void BoardView::updateChanges()
{
    m_now = m_model.clock()();
    if (m_seatsArranged == m_model.match().seats()) {
        updateScenery();
        updateSeats();
        const bool gaveWay = std::exchange(m_hintsGaveWay, hintsGiveWay());
        if (gaveWay != m_hintsGaveWay)
            updatePixels(m_seats[0].layout().keyHints());
    }
    scheduleFrame();
}

void BoardView::updateScenery()
{
    const int scene = Scenery::sceneOf(m_model.match());
    const int before = std::exchange(m_scene, scene);
    if (scene != before && m_seats[0].theme().tileStyle == TileStyle::Console) {
        m_seats[0].arrange(m_model.match(), m_look, SeatLayout(m_seats[0].layout()));
        updatePixels(m_seats[0].layout().bounds);
        if (!m_keyHints.hints().empty() || !splits().empty())
            update();
    }
    const QRect changed =
        m_scenery.update(scene, scene == before + 1 && !m_look.reducedMotion(), m_now);
    if (changed.isEmpty())
        return;
    QWidget *whole = m_host ? m_host.data() : this;
    QRegion region(changed);
    if (changed.size() != m_scenery.size())
        region -= m_seats[0]
                      .layout()
                      .well.adjusted(0, m_seats[0].layout().cell, 0, 0)
                      .translated(originOnHost());
    whole->update(scaledOutward(region, 1 / devicePixelRatioF()));
    updatePixels(region.translated(-originOnHost()));
}

void BoardView::updateSeats()
{
    const Match &match = m_model.match();
    m_versus.expire(m_now);
    QRegion changes;
    for (int i = 0; i < m_seatsArranged; ++i) {
        changes +=
            m_seats[i].update(match, {.now = m_now,
                                      .hidden = m_model.state() == State::Paused && m_count == 0,
                                      .count = m_count,
                                      .flying = m_versus.rowsFlyingTo(i, m_now)});
    }
    if (m_seatsArranged > 1) {
        const QRegion attacks = m_versus.attacksArea(sides(), m_now);
        changes += attacks + std::exchange(m_attacksArea, attacks);
        const std::array wins{match.wins(0), match.wins(1)};
        if (std::exchange(m_wins, wins) != wins)
            changes += VersusStage::scoreArea(sides());
    }
    updatePixels(changes);
}

void BoardView::updatePixels(const QRegion &region)
{
    update(scaledOutward(region, 1 / devicePixelRatioF()));
}

void BoardView::scheduleFrame()
{
    const Millis now = m_model.clock()();
    const Match &match = m_model.match();
    const bool running = m_model.state() == State::Running;
    Millis next = m_hintsFading || m_scenery.moving() || m_versus.moving() ? now : kNever;
    for (int i = 0; i < std::min(m_seatsArranged, match.seats()); ++i) {
        next = std::min(next, m_seats[i].nextChange());
        if (running && !match.betweenRounds() && match.game(i).lockTime() != kNever)
            next = now;
    }
    if (m_seatsArranged == 0)
        next = kNever; // the first paint starts it
    const Setup &setup = match.setup();
    if (running && m_seatsArranged > 0 && match.game().time() >= 0
        && (setup.shows(Figure::Time) || setup.shows(Figure::TimeLeft)
            || setup.shows(Figure::NextWave))) {
        const Millis step = Counters::tickOf(setup);
        next = std::min(next, now + step - match.game().time() % step);
    }

    if (next == kNever) {
        m_frameTimer.stop();
        return;
    }
    const int delay = int(std::max(kFrame, next - now));
    // A stream of keys must not keep putting the next frame off.
    if (!m_frameTimer.isActive() || m_frameTimer.remainingTime() > delay)
        m_frameTimer.start(delay);
}

void BoardView::describe()
{
    const Game &game = m_model.match().game();
    QStringList parts;
    if (m_model.state() == State::Over)
        parts << tr("Game over");
    const Setup &setup = m_model.match().setup();
    for (const Figure figure : setup.opponent()
                                   ? setup.figures
                                   : std::vector{Figure::Score, Figure::Level, Figure::Lines})
        parts << Words::figureTitle(figure) + ' ' + formatFigure(figure, figureOf(figure, game), 0);
    setAccessibleDescription(parts.join(", "));
}

/// `dirty` is in the host's pixels.
void BoardView::paintScenery(QPainter &painter, QWidget &widget, const QRegion &dirty)
{
    const bool scenery = !m_look.putsOffExtras(widget);
    for (const QRect &part : dirty) {
        if (scenery)
            m_scenery.paint(painter, part);
        else
            m_seats[0].theme().paintBackground(painter, part, m_scenery.size().height());
    }
}

QPoint BoardView::originOnHost() const
{
    return m_host ? mapTo(m_host.data(), QPoint()) * devicePixelRatioF() : QPoint();
}

VersusStage::Sides BoardView::sides() const
{
    return {
        {{m_seats[0].layout(), m_seats[0].colour()}, {m_seats[1].layout(), m_seats[1].colour()}}};
}

/// In a narrow window the hints share their place with the call-outs.
bool BoardView::hintsGiveWay() const
{
    const SeatView &seat = m_seats[0];
    return !m_keyHints.hints().empty() && seat.layout().keyHints() == seat.layout().callouts()
           && (m_count > 0 || seat.callouts().any(Callouts::Place::Beside));
}

void BoardView::touch(const QMouseEvent &event, bool first)
{
    prepare();
    const QPoint pixel = (event.position() * devicePixelRatioF()).toPoint();
    if (const auto cell = m_seats[0].layout().cellAt(pixel))
        Q_EMIT cellTouched(*cell, first);
}

} // namespace quadwell
