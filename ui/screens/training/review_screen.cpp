#include "ui/screens/training/review_screen.h"

#include "engine/coach/habits.h"
#include "engine/training/review_store.h"
#include "ui/board/versus_stage.h"
#include "ui/screens/training/comparison_view.h"
#include "ui/screens/training/move_chart.h"
#include "ui/screens/training/puzzle_task.h"
#include "ui/screens/training/remark_view.h"
#include "ui/text/formats.h"
#include "ui/text/words.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/mirroring.h"

#include <QKeyEvent>
#include <QProgressBar>

namespace quadwell {

namespace {

/// In the kit's units.
constexpr int kWideFrom = 880;
constexpr int kCardWidth = 370;
constexpr int kLowCardHeight = 250;
constexpr int kLongestSeatName = 110;

constexpr int kStepTime = 900; ///< ms for each piece of a line.

} // namespace

ReviewScreen::ReviewScreen(Services &services, Navigator &navigator, GameLog log, int seat,
                           std::optional<int> placement)
    : Screen(services, navigator)
    , m_log(std::move(log))
    , m_seat(seat)
    , m_index(placement)
    , m_frame(kit().column(0))
    , m_model(services.clock)
{
    m_frame->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(m_frame);
    m_stepper.setInterval(kStepTime);
    connect(&m_stepper, &QTimer::timeout, this, &ReviewScreen::stepLine);
    connect(&services.puzzles, &PuzzleDeck::changed, this, &ReviewScreen::showButtons);
    services.puzzles.load();
    start();
}

void ReviewScreen::start()
{
    m_review = nullptr;
    m_parts = {};
    m_finished = false;
    m_percent = 0;
    m_stop = -1;
    const auto first = std::make_shared<QPromise<Shared>>();
    first->start();
    m_firstFinding = std::make_unique<QFutureWatcher<Shared>>();
    connect(m_firstFinding.get(), &QFutureWatcherBase::resultReadyAt, this, [this] {
        if (!m_finished)
            adopt(m_firstFinding->resultAt(0));
    });
    m_firstFinding->setFuture(first->future());
    m_reviewer.start(
        [log = m_log, seat = m_seat, store = services().reviews,
         first](const Job::Control &control) {
            return store->review(
                log, {
                         .seat = seat,
                         .stop = control.stop,
                         .progress =
                             [&](int done, int total) {
                                 control.report(int(100LL * done / std::max(1, total)));
                             },
                         .firstFinding =
                             [&](const Review &review) {
                                 first->addResult(std::make_shared<const Review>(review));
                             },
                     });
        },
        [this](const Shared &review) {
            m_finished = true;
            adopt(review);
        },
        [this](int percent) { Q_EMIT progressed(m_percent = percent); });
}

void ReviewScreen::adopt(const Shared &review)
{
    const bool first = m_review == nullptr;
    m_parts = {};
    m_stop = -1;
    m_review = review != nullptr && !review->placements.empty() ? review : nullptr;
    if (m_review != nullptr) {
        const std::vector<int> all = stops();
        m_index = std::min(m_index.value_or(all.empty() ? 0 : all.front()),
                           int(m_review->placements.size()) - 1);
        if (const auto found = std::ranges::find(all, placement()); found != all.end())
            m_stop = int(found - all.begin());
    }
    rebuild();
    if (first && current() && m_parts.chart != nullptr) {
        m_parts.chart->setFocus();
        announce(this, m_parts.remark->spoken());
    }
}

bool ReviewScreen::wide() const
{
    return width() >= kit().px(kWideFrom);
}

std::vector<int> ReviewScreen::stops() const
{
    std::vector<int> all;
    for (const Review::Moment &moment : m_review->moments)
        all.push_back(moment.index);
    for (const Review::Highlight &highlight : m_review->highlights)
        all.push_back(highlight.index);
    return all;
}

void ReviewScreen::build()
{
    m_builtWide = wide();
    m_parts = {};
    discard(std::exchange(m_content, new QWidget));
    setAccessibleName(tr("Review"));
    QVBoxLayout *content = kit().column(wide() ? 9 : 6);
    content->setContentsMargins(kit().px(14), kit().px(8), kit().px(14), kit().px(10));
    content->addLayout(header());
    if (m_review == nullptr) {
        content->addLayout(waiting(), 1);
    } else {
        QBoxLayout *middle = kit().column(wide() ? 14 : 4);
        middle->setDirection(wide() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        m_parts.wells = new ComparisonView(services().look);
        middle->addWidget(m_parts.wells, 1);
        middle->addWidget(card());
        content->addLayout(middle, 1);
        content->addLayout(chart());
        content->addLayout(stopButtons());
    }
    m_content->setLayout(content);
    m_frame->addWidget(m_content);
    m_content->show();
    showMove();
}

QLayout *ReviewScreen::header()
{
    QHBoxLayout *row = kit().row();
    if (wide())
        row->addWidget(Kit::label(tr("Review"), "title"));
    row->addWidget(Kit::paragraph(Words::gameTitle(m_log.setup), "muted"), 1);
    const int seats = int(m_log.setup.seats.size());
    QHBoxLayout *sides = kit().row();
    keepFromLeft(*sides);
    row->addLayout(sides);
    for (int seat = 0; seats > 1 && seat < seats; ++seat) {
        const QString name = VersusStage::nameOf(m_log.setup, seat);
        const int room = kit().px(wide() ? 2 * kLongestSeatName : kLongestSeatName);
        QPushButton *chip = Kit::chip(fontMetrics().elidedText(name, Qt::ElideRight, room),
                                      seat == m_seat, [this, seat] {
                                          if (std::exchange(m_seat, seat) == seat)
                                              return;
                                          m_index.reset();
                                          m_line.clear();
                                          m_liner.cancel();
                                          start();
                                          rebuild();
                                      });
        chip->setAccessibleName(tr("Review %1").arg(name));
        sides->addWidget(named(chip, QString("seat%1").arg(seat)));
    }
    if (m_review != nullptr && m_finished) {
        QVBoxLayout *accuracy = kit().column(0);
        accuracy->addWidget(Kit::label(tr("%1%").arg(m_review->accuracy), "heading"), 0,
                            Qt::AlignCenter);
        accuracy->addWidget(Kit::label(tr("Accuracy"), "caption"), 0, Qt::AlignCenter);
        row->addSpacing(kit().px(6));
        row->addLayout(accuracy);
        row->addSpacing(kit().px(6));
    } else if (m_review != nullptr) {
        QWidget *bar = progressBar();
        bar->setFixedWidth(kit().px(80));
        row->addWidget(bar);
    }
    row->addStrut(kit().px(42));
    QPushButton *back = backButton();
    focusFirst(back);
    row->addWidget(back);
    return row;
}

QLayout *ReviewScreen::waiting()
{
    QVBoxLayout *words = kit().column();
    words->addWidget(Kit::centred(m_finished ? tr("This game has no move to review.")
                                             : tr("Reviewing your game…"),
                                  "heading"));
    if (!m_finished)
        words->addWidget(progressBar());
    QFrame *frame = kit().panel(words);
    frame->setFixedWidth(kit().px(kCardWidth));
    QVBoxLayout *layout = kit().column();
    layout->addStretch();
    layout->addWidget(frame, 0, Qt::AlignHCenter);
    layout->addStretch();
    return layout;
}

QWidget *ReviewScreen::progressBar()
{
    auto *bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setValue(m_percent);
    bar->setAccessibleName(tr("Reviewing your game…"));
    connect(this, &ReviewScreen::progressed, bar, &QProgressBar::setValue);
    return bar;
}

QWidget *ReviewScreen::card()
{
    const auto tryIt = [this] {
        navigator().train(std::make_shared<PuzzleTask>(preferences(), std::vector{puzzle()}));
    };
    const auto takeOver = [this] {
        navigator().practise(m_review->placements[placement()].position.beforeSpawn(), m_log.setup);
    };
    m_parts.remark = new RemarkView(kit(), services().look.theme(), wide());
    m_parts.tryIt = named(Kit::button(tr("Try It"), tryIt, "primary"), "try");
    m_parts.playOut = named(Kit::button({}, [this] { playOut(); }), "playOut");
    m_parts.keep = named(Kit::button({}, [this] { toggleKept(); }), "keep");
    QPushButton *fromHere = named(Kit::button(tr("Play From Here"), takeOver), "fromHere");

    QVBoxLayout *content = kit().column(6);
    content->addWidget(m_parts.remark, 1);
    content->addLayout(kit().flow({m_parts.tryIt, m_parts.playOut, m_parts.keep, fromHere}, true));
    QFrame *frame = kit().panel(content);
    if (wide()) {
        frame->setFixedWidth(kit().px(kCardWidth));
    } else {
        content->setContentsMargins(kit().px(10), kit().px(7), kit().px(10), kit().px(8));
        frame->setFixedHeight(kit().px(kLowCardHeight));
        frame->setStyleSheet(QString("QPushButton { font-size: %1px; padding: %2px }")
                                 .arg(kit().px(13))
                                 .arg(kit().px(5)));
    }
    return frame;
}

QLayout *ReviewScreen::chart()
{
    m_parts.chart = named(new MoveChart(services().look, m_review), "chart");
    m_parts.chart->setStyleSheet(QString("min-height: %1px").arg(kit().px(wide() ? 84 : 62)));
    m_parts.chart->setValue(placement());
    connect(m_parts.chart, &QSlider::valueChanged, this, &ReviewScreen::goTo);
    focusFirst(m_parts.chart);

    QVBoxLayout *layout = kit().column(2);
    if (wide()) {
        QHBoxLayout *captions = kit().row({Kit::label(m_parts.chart->accessibleName(), "caption")});
        captions->addStretch();
        captions->addWidget(Kit::label(tr("← → every move · Enter next finding"), "caption"));
        layout->addLayout(captions);
    }
    layout->addWidget(m_parts.chart);
    return layout;
}

QLayout *ReviewScreen::stopButtons()
{
    QList<QWidget *> chips;
    const auto add = [&](const QString &sign, const QString &title) {
        const int stop = int(m_parts.stops.size());
        QPushButton *chip =
            Kit::chip(wide() ? sign + "  " + title : sign, false, [this, stop] { goToStop(stop); });
        chip->setAccessibleName(title);
        chip->setStyleSheet(QString("font-size: %1px; padding: %2px %3px")
                                .arg(kit().px(13))
                                .arg(kit().px(5))
                                .arg(kit().px(wide() ? 9 : 18)));
        m_parts.stops << named(chip, QString("stop%1").arg(stop));
        chips << chip;
    };
    if (m_review->moments.empty())
        chips << Kit::label(Reasons::nothingToMend(), "good");
    for (const Review::Moment &moment : m_review->moments) {
        const Reasons::Remark words = Reasons::finding(*m_review, moment);
        add(formatNumber(m_parts.stops.size() + 1),
            moment.turningPoint ? words.label : words.title);
    }
    for (const Review::Highlight &highlight : m_review->highlights)
        add("★", Reasons::praise(*m_review, highlight).title);
    return kit().flow(chips);
}

void ReviewScreen::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool jumps = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_PageDown
                       || key == Qt::Key_PageUp;
    if (jumps && m_review != nullptr)
        stepStop(key == Qt::Key_PageUp ? -1 : 1);
    else
        Screen::keyPressEvent(event);
}

void ReviewScreen::resizeEvent(QResizeEvent * /*event*/)
{
    if (m_content != nullptr && wide() != m_builtWide)
        rebuild();
}

void ReviewScreen::goTo(int index)
{
    if (m_parts.wells == nullptr)
        return;
    m_index = index;
    const std::vector<int> all = stops();
    const auto found = std::ranges::find(all, index);
    if (found != all.end() && (m_stop < 0 || all[m_stop] != index))
        m_stop = int(found - all.begin());
    m_line.clear();
    m_liner.cancel();
    showMove();
    announce(this, m_parts.remark->spoken());
}

void ReviewScreen::goToStop(int stop)
{
    m_stop = stop;
    goTo(stops()[stop]);
}

void ReviewScreen::stepStop(int direction)
{
    if (const int count = int(stops().size()); count > 0)
        goToStop(m_stop < 0 ? 0 : (m_stop + count + direction) % count);
}

void ReviewScreen::showMove()
{
    if (m_parts.wells == nullptr)
        return;
    const int index = placement();
    m_model.watch(Match(practiceSetup(m_review->placements[index].position, m_log.setup)), {});
    m_parts.wells->setComparison(
        m_line.empty() ? Comparison::of(*m_review, rules(), index)
                       : Comparison::playedOut(*m_review, rules(), index, m_line, m_step));
    const auto [words, colour] = remark();
    m_parts.remark->setRemark(
        tr("Move %1 of %2")
            .arg(formatNumber(index + 1), formatNumber(std::ssize(m_review->placements))),
        words, colour);
    const QSignalBlocker quiet(m_parts.chart);
    m_parts.chart->setValue(index);
    const std::vector<int> all = stops();
    for (int stop = 0; stop < m_parts.stops.size(); ++stop)
        m_parts.stops[stop]->setChecked(stop == m_stop && all[stop] == index);
    showButtons();
}

void ReviewScreen::showButtons()
{
    if (m_parts.wells == nullptr)
        return;
    const bool better = Comparison::betterMove(*m_review, placement()).has_value();
    m_parts.playOut->setText(m_line.empty() ? "▶ " + tr("Play It Out") : "◀ " + tr("Rewind"));
    m_parts.keep->setText(better && services().puzzles.contains(puzzle())
                              ? "✓ " + tr("In Your Puzzles")
                              : tr("Add to Your Puzzles"));
    for (QPushButton *button : {m_parts.tryIt, m_parts.playOut, m_parts.keep}) {
        if (!better && button->hasFocus())
            m_parts.chart->setFocus();
        button->setVisible(better);
    }
}

std::pair<Reasons::Remark, QColor> ReviewScreen::remark() const
{
    const Theme &theme = services().look.theme();
    const int index = placement();
    const Review::Moment *moment = momentAt(*m_review, index);
    // One move may have several things said of it; the stop that was asked for goes first.
    const auto &highlights = m_review->highlights;
    const int findings = int(m_review->moments.size());
    const Review::Highlight *highlight = nullptr;
    if (m_stop >= 0 && stops()[m_stop] == index) {
        moment = m_stop < findings ? &m_review->moments[m_stop] : nullptr;
        highlight = m_stop < findings ? nullptr : &highlights[m_stop - findings];
    }
    if (highlight != nullptr)
        return {Reasons::praise(*m_review, *highlight), theme.good};
    if (moment == nullptr) {
        return {Reasons::grade(*m_review, index),
                m_review->complete ? MoveChart::colourOf(theme, m_review->placements[index].grade)
                                   : theme.muted};
    }
    Reasons::Remark words = Reasons::finding(*m_review, *moment);
    if (moment->judgement.reason.kind == Reason::Kind::ExtraKeys) {
        auto keys = shortestKeys(moment->judgement.played.piece, rules().turning.rotation);
        keys.push_back({Button::HardDrop});
        words.advice += '\n' + Task::keysText(preferences(), keys);
    }
    return {words, theme.danger};
}

void ReviewScreen::playOut()
{
    const auto begin = [this](const std::vector<Move> &line) {
        m_line = line;
        m_step = 0;
        m_stepper.start();
        stepLine();
    };
    const Review::Moment *moment = momentAt(*m_review, placement());
    if (!m_line.empty()) {
        goTo(placement());
    } else if (moment != nullptr && !moment->line.empty()) {
        begin(moment->line);
    } else if (const std::optional<Move> better = Comparison::betterMove(*m_review, placement())) {
        m_liner.start(
            [review = m_review, index = placement(), rules = rules(),
             first = *better](const Job::Control &) {
                return lineFrom(rules, review->aim, review->placements[index].position, first,
                                review->skills);
            },
            begin);
    }
}

void ReviewScreen::stepLine()
{
    if (m_step + 1 < std::ssize(m_line))
        ++m_step;
    if (m_step + 1 >= std::ssize(m_line))
        m_stepper.stop();
    showMove();
}

void ReviewScreen::toggleKept()
{
    PuzzleDeck &deck = services().puzzles;
    if (deck.contains(puzzle()))
        deck.remove(puzzle());
    else
        deck.add(puzzle());
}

} // namespace quadwell
