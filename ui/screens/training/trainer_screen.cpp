#include "ui/screens/training/trainer_screen.h"

#include "engine/rules/names.h"
#include "engine/training/opener_book.h"
#include "engine/training/own_openers.h"
#include "ui/text/direction.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/block_art.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/mirroring.h"

#include <QKeyEvent>

namespace quadwell {

namespace {

using State = Trainer::State;

constexpr int kWideCard = 510;
constexpr std::size_t kMostSteps = 3;

QLabel *pictureLabel(const QPixmap &picture)
{
    QLabel *label = Kit::label({});
    label->setPixmap(picture);
    label->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
    return label;
}

/// The first drawing, and the first that follows each.
std::vector<Board> mainLineOf(const Opener &opener)
{
    std::vector<Board> line{opener.drawings.front()};
    for (const Board &drawing : opener.drawings) {
        if (line.size() < kMostSteps && greyOf(drawing).height() > 0
            && greyOf(drawing) == remainderOf(line.back()))
            line.push_back(drawing);
    }
    return line;
}

} // namespace

TrainerScreen::TrainerScreen(Services &services, Navigator &navigator, const Drill &drill,
                             std::uint64_t seed)
    : Screen(services, navigator)
    , m_live(*this,
             std::make_shared<GameSession>(services.storage, services.keeper, services.clock))
    , m_trainer(services.preferences(), drill, seed)
    , m_introducing(drill.kind == Drill::Kind::Opener
                    && DrillProgress(services.preferences()).skill(drill) == 0)
{
    connect(&m_live.model(), &GameModel::happened, this,
            [this](const Event &event) { m_trainer.follow(event, m_live.game().position()); });
    // Queued, because the trainer also sets the board while it changes its own state.
    connect(&m_live.model(), &GameModel::boardChanged, this, &TrainerScreen::updateHintText,
            Qt::QueuedConnection);
    connect(&m_live.controls(), &GameControls::hintRequested, &m_trainer, &Trainer::hint);
    connect(&m_trainer, &Trainer::positionSet, this, &TrainerScreen::setPosition);
    connect(&m_trainer, &Trainer::changed, this, &TrainerScreen::showChange);
    m_live.session().start(
        {.given = practiceSetup(Position::fresh(Randomizer::Bag, seed)), .kept = false});
    m_trainer.deal();
}

void TrainerScreen::build()
{
    const State state = m_trainer.state();
    const bool playing = state == State::Playing && !introducing();
    m_live.controls().setPlaying(playing);
    m_live.board().setPiecesShown(playing || state == State::Asking ? kEveryPiece : 0);
    m_live.board().setOutlines(playing ? m_notes.outlines() : std::vector<Outline>());
    m_live.board().setMarks(m_notes.marks());
    if (introducing())
        m_live.build(nullptr, introduction(), kWideCard);
    else if (state == State::Asking)
        m_live.build(nullptr, question(), kWideCard);
    else
        m_live.build(panel());
    if (introducing() || state == State::Asking)
        m_live.pane().card()->installEventFilter(this);
    if (auto *choice = findChild<QPushButton *>("choice0")) {
        m_live.board().setFocusProxy(choice);
        focusFirst(choice);
    }
}

void TrainerScreen::keyPressEvent(QKeyEvent *event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && m_trainer.state() == State::Done)
        next();
    else
        Screen::keyPressEvent(event);
}

/// Escape leaves from a card, where it would otherwise pause a game that has not begun.
bool TrainerScreen::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::KeyPress
        || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Escape)
        return false;
    navigator().back();
    return true;
}

QLayout *TrainerScreen::panel()
{
    const bool wide = m_live.pane().wide();
    const Drill drill = m_trainer.practised();
    QLabel *progress = Kit::label(m_cards.progress(drill), "good");
    progress->setAccessibleName(m_cards.spokenProgress(drill));
    QHBoxLayout *heading = kit().row();
    heading->addWidget(Kit::paragraph(m_cards.title(drill), "heading"), 1);
    heading->addWidget(progress);

    // Each part keeps its height whatever it says, so that nothing moves during play.
    QLabel *brief = Kit::paragraph(m_notes.brief(), "muted");
    brief->setMinimumHeight(kit().px(wide ? 40 : 20));
    brief->setAlignment(Qt::AlignTop);
    const Task::Note note = m_notes.feedback(m_live.game());
    QLabel *feedback = Kit::paragraph(note.text, std::array{"", "good", "bad"}[indexOf(note.tone)]);
    feedback->setMinimumHeight(kit().px(wide ? 84 : 60));
    feedback->setAlignment(Qt::AlignTop);
    m_feedbackLabel = named(feedback, "feedback");

    QVBoxLayout *content = kit().column(7);
    content->addLayout(heading);
    if (m_trainer.opener() != nullptr) {
        const Board picture = m_trainer.attempt().picture();
        const bool shown =
            m_trainer.state() == State::Done
            || (m_trainer.state() == State::Playing && m_trainer.help() != Trainer::Help::None);
        const int rows =
            std::ranges::max(m_trainer.opener()->drawings, {}, &Board::height).height();
        if (DrillProgress(preferences()).skill(drill) < DrillProgress::kLearnt
            || m_trainer.justLearnt()) {
            const int cell = std::min(wide ? 18 : 9, (wide ? 112 : 56) / rows);
            content->addWidget(pictureLabel(m_cards.picture(
                shown ? picture : m_trainer.opener()->drawings.front(), cell, rows)));
        }
    }
    content->addWidget(brief);
    content->addWidget(feedback);
    content->addLayout(buttons());
    return content;
}

QLayout *TrainerScreen::buttons()
{
    QList<QWidget *> buttons;
    if (m_trainer.state() == State::Done) {
        buttons << m_tools.button(nextLevel() ? m_cards.title(*nextLevel())
                                              : tr("Next", "go on to the next one"),
                                  [this] { next(); });
        buttons.last()->setProperty("role", "primary");
    } else if (m_trainer.state() != State::Failed) {
        buttons << m_tools.hintButton([this] { m_trainer.hint(); })
                << m_tools.button(tr("Skip"), [this] { m_trainer.deal(); });
    }
    if (m_trainer.drill().kind == Drill::Kind::Opener && m_trainer.opener() != nullptr) {
        buttons << m_tools.button(tr("Overview"), [this] {
            m_introducing = true;
            rebuild();
        });
    } else if (m_trainer.state() == State::Failed
               && OwnOpeners(preferences()).find(m_trainer.drill().opener)) {
        buttons << m_tools.button(tr("Remove"), [this] { remove(); });
    }
    return kit().flow(buttons << backButton(), true);
}

QLayout *TrainerScreen::introduction()
{
    const Opener &opener = *m_trainer.opener();
    QVBoxLayout *content = kit().column(9);
    content->addWidget(Kit::centred(nameOf(opener), "title"));
    if (const QString payOffs = DrillCards::payOffs(opener); !payOffs.isEmpty())
        content->addWidget(Kit::centred(payOffs, "good"));
    content->addLayout(steps(opener));
    if (!opener.text.empty())
        content->addWidget(Kit::paragraph(textOf(opener)));
    const auto percent = [](const std::optional<Odds> &odds) {
        return odds ? DrillCards::percent(*odds) : "…";
    };
    QStringList chances{tr("%1 of first bags build it, counting the mirror and every fill.")
                            .arg(percent(m_firstBags))};
    if (opener.clearLines > 0)
        chances << tr("%1 of second bags then clear it.").arg(percent(m_secondBags));
    content->addWidget(Kit::paragraph(chances.join('\n'), "muted"));

    QList<QWidget *> buttons{named(Kit::button(
                                       tr("Start"),
                                       [this] {
                                           m_introducing = false;
                                           session()->resume();
                                           showChange();
                                       },
                                       "primary"),
                                   "start")};
    if (OwnOpeners(preferences()).find(m_trainer.drill().opener))
        buttons << named(Kit::button(tr("Remove"), [this] { remove(); }), "remove");
    content->addLayout(kit().row(buttons << backButton()));
    return content;
}

QLayout *TrainerScreen::steps(const Opener &opener) const
{
    const std::vector<Board> line = mainLineOf(opener);
    const int rows = std::ranges::max(line, {}, &Board::height).height();
    const int cell = std::min({22, 38 / int(line.size()), 130 / rows});
    QHBoxLayout *row = kit().row();
    row->addStretch();
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (i > 0)
            row->addWidget(Kit::label(onwardArrow(), "muted"));
        row->addWidget(pictureLabel(m_cards.picture(line[i], cell, rows)));
    }
    row->addStretch();
    return row;
}

QLayout *TrainerScreen::question()
{
    QHBoxLayout *bag = kit().row();
    keepFromLeft(*bag); // like its letters
    bag->setSpacing(kit().px(4));
    bag->addStretch();
    QStringList letters;
    for (const PieceType type :
         std::span(m_trainer.attempt().position().queue.upcoming).first(kPieceTypes.size())) {
        letters << QChar(letterOf(type));
        bag->addWidget(
            pictureLabel(pieceIcon(services().look, int(type), kit().px(44), devicePixelRatioF())));
    }
    bag->addStretch();

    QVBoxLayout *content = kit().column(7);
    content->addWidget(Kit::centred(m_cards.title(m_trainer.drill()), "title"));
    content->addWidget(
        Kit::centred(tr("The bag comes in this order: %1").arg(letters.join(' ')), "muted"));
    content->addLayout(bag);
    for (int i = 0; i < std::ssize(m_trainer.choices()); ++i) {
        const Opener &opener = *m_trainer.choices()[i].opener;
        QPushButton *choice = kit().card(nameOf(opener), DrillCards::payOffs(opener), {},
                                         m_cards.picture(opener.drawings.front(), 14), [this, i] {
                                             session()->resume();
                                             m_trainer.answer(i);
                                         });
        content->addWidget(named(choice, QString("choice%1").arg(i)));
    }
    content->addWidget(backButton());
    return content;
}

void TrainerScreen::setPosition()
{
    Setup setup = practiceSetup(m_trainer.attempt().position());
    setup.rules.previews = DrillAttempt::kPreviews;
    m_live.session().start({.given = setup, .kept = false});
    if (!current())
        session()->pause();
}

void TrainerScreen::showChange()
{
    if (m_trainer.justLearnt() && m_trainer.state() == State::Done)
        m_live.board().celebrate();
    if (m_trainer.drill().kind == Drill::Kind::Opener && m_trainer.opener() != nullptr
        && !m_firstBags && !m_counter.running())
        countOdds();
    rebuild();
    const QString said = introducing() ? QString() : m_notes.feedback(m_live.game()).text;
    if (std::exchange(m_announced, said) != said && !said.isEmpty())
        announce(this, said);
}

void TrainerScreen::updateHintText()
{
    if (m_feedbackLabel != nullptr && !m_trainer.judging())
        m_feedbackLabel->setText(m_notes.feedback(m_live.game()).text);
}

void TrainerScreen::countOdds()
{
    m_counter.start(
        [opener = *m_trainer.opener()](const Job::Control &control) {
            const Effort effort{.threads = 1, .stop = control.stop};
            return std::pair(firstBagOdds(opener, effort),
                             opener.clearLines > 0 ? secondBagOdds(opener, effort) : std::nullopt);
        },
        [this](const auto &odds) {
            std::tie(m_firstBags, m_secondBags) = odds;
            if (introducing())
                rebuild();
        });
}

void TrainerScreen::next()
{
    if (const std::optional<Drill> level = nextLevel())
        m_trainer.switchTo(*level);
    else
        m_trainer.deal();
}

void TrainerScreen::remove()
{
    ask(this, tr("Remove this opener and your progress in it?"),
        {{tr("Remove"), [this] {
              OwnOpeners(preferences()).remove(m_trainer.drill().opener);
              navigator().back();
          }}});
}

std::optional<Drill> TrainerScreen::nextLevel() const
{
    const Drill &drill = m_trainer.drill();
    if (drill.kind != Drill::Kind::PerfectClear || !m_trainer.justLearnt()
        || drill.pieces >= Drill::kMostPieces)
        return std::nullopt;
    return Drill::perfectClear(drill.pieces + 1);
}

} // namespace quadwell
