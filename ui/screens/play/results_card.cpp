#include "ui/screens/play/results_card.h"

#include "engine/coach/review.h"
#include "engine/network/room.h"
#include "engine/storage/daily_record.h"
#include "engine/storage/player_settings.h"
#include "engine/storage/season.h"
#include "ui/board/seat_layout.h"
#include "ui/screens/play/match_chart.h"
#include "ui/text/badge_words.h"
#include "ui/text/daily_words.h"
#include "ui/text/direction.h"
#include "ui/text/rival_words.h"
#include "ui/text/words.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/badge_art.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/name_entry.h"
#include "ui/widgets/rival_art.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputMethodEvent>
#include <QLineEdit>
#include <QPainter>

namespace quadwell {
namespace {

constexpr std::size_t kPaceWindow = 8; ///< Pieces.
constexpr int kMostBadges = 4;

QString folding(const QString &title, bool open)
{
    return title + (open ? " ▴" : " ▾");
}

} // namespace

ResultsCard::ResultsCard(Screen &screen, GameSession &session)
    : m_screen(screen)
    , m_kit(screen.kit())
    , m_session(session)
    , m_result(session.result().value())
    , m_story(m_result.match.seats() > 1 ? MatchStory::of(m_result.replay.log) : MatchStory())
{
    const ResultWords words(services(), session);
    m_asksName = words.personalBest() && m_result.replay.player().isEmpty();
    connect(&services().achievements, &Achievements::changed, this, &ResultsCard::showBadges);
    announce(&screen, words.spoken());
    if (canReview(m_result.replay.log.setup.rules) && !m_result.locks.empty())
        m_coach.emplace(screen, m_result.replay.log);
}

QLayout *ResultsCard::build()
{
    const ResultWords words(services(), m_session);
    QVBoxLayout *heading = m_kit.column(0);
    heading->addWidget(Kit::centred(words.gameTitle(), "caption"));
    heading->addWidget(Kit::centred(words.headline(), "title"));
    if (const QString figure = words.mainFigure(); !figure.isEmpty()) {
        QLabel *hero = Kit::centred(figure, "hero");
        hero->setStyleSheet(QString("font-size: %1px; color: %2")
                                .arg(m_kit.px(56))
                                .arg(services().look.theme().accent.name()));
        heading->addWidget(hero);
    }

    QVBoxLayout *content = m_kit.column(12);
    content->addLayout(heading);
    if (m_session.rank() > 0)
        content->addLayout(standing(words));
    if (m_showsPlayers)
        content->addLayout(players());
    if (m_asksName)
        content->addWidget(nameEntry());
    if (m_result.match.seats() > 1)
        content->addLayout(bothSeats(words));
    else if (const ResultWords::Figures figures = words.mainFigures(); !figures.isEmpty())
        content->addLayout(m_kit.figures(figures, int(figures.size())));
    if (QLayout *day = daily())
        content->addLayout(day);
    m_badges = new QWidget;
    content->addWidget(m_badges);
    m_badges->hide();
    // Once it has a parent, or showing it would open a window.
    QMetaObject::invokeMethod(this, &ResultsCard::showBadges, Qt::QueuedConnection);
    if (m_coach)
        content->addWidget(m_coach->build());
    content->addLayout(buttons());
    if (m_showsDetails)
        addDetails(*content, words);
    return content;
}

QWidget *ResultsCard::nameField() const
{
    return m_asksName && m_entry != nullptr ? &m_entry->field() : nullptr;
}

bool ResultsCard::putsOffBuild()
{
    m_buildPutOff = m_composing && nameField() != nullptr && nameField()->hasFocus();
    return m_buildPutOff;
}

bool ResultsCard::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::InputMethod)
        m_composing = !static_cast<QInputMethodEvent *>(event)->preeditString().isEmpty();
    else if (event->type() == QEvent::FocusOut)
        m_composing = false;
    if (!m_composing && std::exchange(m_buildPutOff, false))
        m_screen.rebuildSoon();
    return false;
}

QLayout *ResultsCard::standing(const ResultWords &words)
{
    QHBoxLayout *row = m_kit.row();
    row->addStretch();
    row->addWidget(words.record() ? Kit::label("★ " + words.standing(), "good")
                                  : Kit::label(words.standing()));
    const std::optional<Player> owner = services().household().find(m_result.replay.owner);
    if (owner && services().household().players().size() > 1) {
        const QString name = Words::playerTitle(owner->name);
        QPushButton *chooser = Kit::button(folding(name, m_showsPlayers), [this] {
            m_showsPlayers = !m_showsPlayers;
            m_screen.rebuild();
        });
        chooser->setIcon(disc(*owner));
        chooser->setIconSize({m_kit.px(16), m_kit.px(16)});
        chooser->setAccessibleName(tr("Played by %1").arg(name));
        row->addWidget(Screen::named(chooser, "player"));
    } else if (owner && !m_asksName && !owner->name.isEmpty()) {
        row->addWidget(Kit::label(dotted({QString(), owner->name}).trimmed()));
    }
    row->addStretch();
    return row;
}

QLayout *ResultsCard::players()
{
    QList<QWidget *> chips;
    for (const Player &player : services().household().players()) {
        QPushButton *chip =
            Kit::chip(Words::playerTitle(player.name), player.id == m_result.replay.owner,
                      [this, id = player.id] {
                          m_session.commitName();
                          m_session.giveResultTo(id);
                          m_showsPlayers = m_asksName = false;
                          m_screen.rebuild();
                          announce(&m_screen, ResultWords(services(), m_session).standing());
                      });
        chip->setIcon(disc(player));
        chip->setIconSize({m_kit.px(16), m_kit.px(16)});
        chips << chip;
    }
    return m_kit.flow(chips, true);
}

QWidget *ResultsCard::nameEntry()
{
    const QLineEdit *before = m_entry != nullptr ? &m_entry->field() : nullptr;
    auto *entry = new NameEntry(m_kit, before != nullptr ? before->text() : QString());
    QLineEdit &field = entry->field();
    field.setObjectName("name");
    field.setMaxLength(kLongestName);
    field.setPlaceholderText(tr("Type your name"));
    field.setAccessibleName(tr("Your name"));
    if (before != nullptr)
        field.setCursorPosition(before->cursorPosition());
    field.installEventFilter(this);
    // With every letter, so that no way of leaving can lose it.
    connect(entry, &NameEntry::edited, &m_session, &GameSession::rename);
    connect(entry, &NameEntry::accepted, this, [this](const QString &name) {
        m_session.rename(name);
        m_session.commitName();
        m_asksName = false;
        m_screen.rebuild();
    });
    m_entry = entry;
    return entry;
}

QLayout *ResultsCard::bothSeats(const ResultWords &words) const
{
    const SeatNames names{services(), m_session};
    QGridLayout *grid = m_kit.grid({}, 3);
    grid->setVerticalSpacing(m_kit.px(3));
    // Each player's figures stay on the side of their well.
    const auto columnOf = [](int seat) { return 2 * (mirrored() ? 1 - seat : seat); };
    for (const int seat : {0, 1}) {
        auto *bar = new QFrame;
        bar->setFixedHeight(m_kit.px(4));
        bar->setStyleSheet("background: " + names.colour(seat).name());
        QVBoxLayout *name = m_kit.column(3);
        name->addStretch();
        if (const int rung = m_result.match.setup().seats[seat].occupant.rung; rung > 0) {
            QLabel *face = Kit::label({});
            face->setPixmap(rivalFace(services().look.theme(), rung,
                                      m_result.match.winner() == seat ? Mood::Glad : Mood::Beaten,
                                      m_kit.px(35), m_screen.devicePixelRatioF()));
            QHBoxLayout *pair = m_kit.row({face, Kit::label(names.title(seat), "heading")});
            pair->insertStretch(0);
            pair->addStretch();
            name->addLayout(pair);
        } else {
            name->addWidget(Kit::centred(names.title(seat), "heading"));
        }
        name->addWidget(bar);
        grid->addLayout(name, 0, columnOf(seat));
    }
    int row = 1;
    for (const ResultWords::Comparison &comparison :
         ResultWords::comparisons(m_story, m_showsDetails)) {
        grid->addWidget(Kit::centred(comparison.title, "caption"), row, 1);
        for (const int seat : {0, 1}) {
            QLabel *value = Kit::centred(comparison.values[seat], "heading");
            value->setAccessibleName(names.title(seat) + ", " + comparison.title + ": "
                                     + value->text());
            grid->addWidget(value, row, columnOf(seat));
        }
        ++row;
    }
    if (m_story.totals[0].pieces + m_story.totals[1].pieces > 1) {
        grid->setRowMinimumHeight(row, m_kit.px(2));
        grid->addWidget(matchChart(), row + 1, 0, 1, 3);
        row += 2;
    }
    if (const QString standing = words.tally() + words.rating(); !standing.isEmpty()) {
        const bool lostRating = words.tally().isEmpty() && m_result.match.winner() != 0;
        grid->setRowMinimumHeight(row, m_kit.px(2));
        grid->addWidget(Kit::centred(standing, lostRating ? "" : "good"), row + 1, 0, 1, 3);
    }
    return grid;
}

QWidget *ResultsCard::matchChart() const
{
    const SeatNames names{services(), m_session};
    return new MatchChart(services().look, m_story,
                          {{{names.title(0), names.colour(0)}, {names.title(1), names.colour(1)}}},
                          m_kit.px(120));
}

/// Null unless the rating suggests another rung than the one just played. A higher one is primary.
QPushButton *ResultsCard::nextRival() const
{
    const Setup &setup = m_result.match.setup();
    const int played = setup.seats.back().occupant.rung;
    const int next = played > 0 ? m_session.season().suggested() : 0;
    if (next == played)
        return nullptr;
    const bool climbs = next > played && m_result.match.winner() == 0;
    const GameRequest request{.modeId = setup.modeId, .ruleSet = findRuleSet(setup.ruleSetId)};
    QPushButton *button = Kit::button(
        ' ' + tr("Next: %1").arg(RivalWords::name(next)),
        [this, next, request] {
            chooseOpponent(m_screen.preferences(), occupantOf(next));
            m_screen.navigator().play(request);
        },
        climbs ? "primary" : "");
    const int size = m_kit.px(climbs ? 28 : 21);
    button->setIcon(
        rivalFace(services().look.theme(), next, Mood::Calm, size, m_screen.devicePixelRatioF()));
    button->setIconSize({size, size});
    button->setAccessibleName(button->text().trimmed());
    button->setAccessibleDescription(RivalWords::manner(next));
    return Screen::named(button, "next");
}

/// Null unless the game completed a day's challenge, or played an expired one.
QLayout *ResultsCard::daily() const
{
    const std::optional<Daily> day = dailyOf(TableId::of(m_result.match.setup()));
    if (m_result.replay.expired) {
        return m_kit.row({Screen::named(
            Kit::centred(tr("This challenge has expired, so it doesn't count toward your streak or "
                            "the leaderboard. Play Again starts today's."),
                         "caption"),
            "expired")});
    }
    if (!day || m_result.match.status() != Status::Finished)
        return nullptr;
    const int run = DailyRecord::of(services().household().rowsOf(m_result.replay.owner))
                        .currentRun(services().today());
    const Game &game = m_result.match.game();
    const QString line = DailyWords::shareText(*day, game.tally().score, game.time(), run);
    QHBoxLayout *row = m_kit.row();
    row->addStretch();
    if (run > 0)
        row->addWidget(Kit::label(DailyWords::runOfDays(run), "good"));
    row->addWidget(Screen::named(Kit::button(tr("Copy to Share"),
                                             [this, line] {
                                                 QGuiApplication::clipboard()->setText(line);
                                                 m_screen.navigator().notify(
                                                     tr("Copied: %1").arg(line));
                                             }),
                                 "share"));
    row->addStretch();
    return row;
}

/// In place, since they may come while a name is being typed.
void ResultsCard::showBadges()
{
    std::vector<BadgeProgress> earned = services().achievements.earnedBy(m_result.replay.id);
    if (m_badges == nullptr || m_badges->layout() != nullptr || earned.empty())
        return;
    std::ranges::reverse(earned); // the hardest first
    const int shown = std::min(kMostBadges, int(earned.size()));
    const Theme &theme = services().look.theme();
    QList<QWidget *> plates;
    QStringList titles;
    for (int i = 0; i < shown; ++i) {
        titles << BadgeWords::title(earned[i].id);
        QLabel *icon = Kit::label({});
        icon->setPixmap(badgeArt(services().look, earned[i].id, true, m_kit.px(40),
                                 m_screen.devicePixelRatioF()));
        QLabel *title = Kit::paragraph(titles.last());
        title->setStyleSheet("font-weight: bold");
        QVBoxLayout *text = m_kit.column(0);
        text->addWidget(title);
        text->addWidget(Kit::paragraph(BadgeWords::description(earned[i].id), "caption"));
        QHBoxLayout *plate = m_kit.row({icon});
        plate->addLayout(text, 1);
        plate->setContentsMargins(m_kit.px(10), m_kit.px(6), m_kit.px(8), m_kit.px(6));
        plates << Screen::named(new QFrame, "badge");
        plates.last()->setLayout(plate);
    }
    const QString heading = shown == 1 ? tr("New badge") : tr("New badges: %1").arg(earned.size());
    QVBoxLayout *content = m_kit.column(4);
    content->addWidget(Kit::centred(heading, "caption"));
    content->addLayout(m_kit.grid(plates, std::min(shown, 2)));
    m_badges->setStyleSheet(QString("#badge { background: %1; border-radius: %2px }")
                                .arg(mixed(theme.panel, theme.accent, 0.14).name())
                                .arg(int(m_kit.px(9) * theme.roundness())));
    m_badges->setLayout(content);
    m_badges->show();
    if (!std::exchange(m_badgesSpoken, true))
        announce(&m_screen, heading + ": " + titles.join(", "));
}

void ResultsCard::addDetails(QVBoxLayout &content, const ResultWords &words) const
{
    if (const ResultWords::Figures figures = words.otherFigures(); !figures.isEmpty()) {
        const int rows = int(figures.size() + 4) / 5;
        content.addLayout(m_kit.figures(figures, int(figures.size() + rows - 1) / rows));
    }
    if (m_result.locks.size() > 1 && m_result.match.seats() == 1)
        content.addWidget(chart());
    Navigator *to = &m_screen.navigator();
    QList<QWidget *> ways{Screen::named(
        Kit::button(tr("Replay", "noun"), [this, to] { to->watch(m_result.replay); }), "replay")};
    if (m_session.rank() > 0) {
        ways << Screen::named(Kit::button(tr("High Scores"), [to] { to->open(PageId::Scores); }),
                              "scores");
    }
    if (m_result.match.setup().seats.back().occupant.rung > 0)
        ways << Screen::named(Kit::button(tr("Ladder"), [to] { to->open(PageId::Ladder); }),
                              "ladder");
    content.addLayout(m_kit.flow(ways, true));
}

QWidget *ResultsCard::chart() const
{
    using Series = Chart::Series;
    Series height{tr("Stack height"), {}, Series::Style::Area, Series::Ink::Accent, kDrawnRows};
    Series pace{Words::figureTitle(Figure::Pace), {}, Series::Style::Line, Series::Ink::Good};
    const auto &locks = m_result.locks;
    for (std::size_t i = 0; i < locks.size(); ++i) {
        const auto time = double(locks[i].time);
        height.points << QPointF(time, locks[i].height);
        const std::size_t pieces = std::min(i, kPaceWindow);
        if (pieces == 0)
            continue;
        const double speed =
            1000 * double(pieces) / std::max(1.0, time - double(locks[i - pieces].time));
        pace.points << QPointF(time, speed);
        pace.top = std::max(pace.top, speed * 1.1);
    }
    return new Chart(services().look, {height, pace}, m_kit.px(84));
}

QLayout *ResultsCard::buttons()
{
    Navigator *to = &m_screen.navigator();
    QList<QWidget *> others;
    if (m_coach) {
        others << Screen::named(
            Kit::button(tr("Review"), [this, to] { to->review(m_result.replay.log); }), "review");
    }
    QPushButton *details = Kit::button(folding(tr("Details"), m_showsDetails), [this] {
        m_showsDetails = !m_showsDetails;
        m_screen.rebuild();
    });
    details->setAccessibleName(m_showsDetails ? tr("Hide details") : tr("Details"));
    const bool tryingOut = !m_session.kept() && m_session.setup().modeId == kOwnModeId;
    others << Screen::named(details, "details");
    if (m_session.room() != nullptr)
        return rematch(others);
    others << Screen::named(
        Kit::button(tryingOut ? tr("Editor") : tr("Home"), [to] { to->back(); }), "home");

    QPushButton *next = nextRival();
    const bool climbs = next != nullptr && next->property("role") == "primary";
    QPushButton *again =
        Kit::button(tr("Play Again"), [to] { to->restart(); }, climbs ? "" : "primary");
    QPushButton *first = climbs ? next : again;
    first->setProperty("large", true);
    QHBoxLayout *top = m_kit.row();
    top->addWidget(first, 2);
    if (next != nullptr) {
        QPushButton *second = climbs ? again : next;
        second->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        top->addWidget(second, 1);
    }
    QVBoxLayout *layout = m_kit.column(8);
    layout->addLayout(top);
    layout->addLayout(m_kit.grid(others, int(others.size())));
    return layout;
}

/// The buttons after a match with another computer.
QLayout *ResultsCard::rematch(QList<QWidget *> others)
{
    network::Room &room = *m_session.room();
    const QString other = SeatNames{services(), m_session}.title(1);
    const auto back = [this] { m_screen.navigator().back(); };
    const auto toggle = [this, &room] {
        if (room.ready())
            room.setReady(false, {});
        else
            m_session.restart();
    };
    QVBoxLayout *layout = m_kit.column(8);
    QPushButton *first = nullptr;
    QString news;
    if (room.phase() == network::Room::Phase::Closed) {
        news = room.trouble().value_or(network::Trouble{}).explanation();
        first = Kit::button(tr("Back"), back, "primary");
    } else if (room.terms() != room.fixture().terms) {
        news = tr("%1 has changed the rules.").arg(other);
        first = Kit::button(tr("Lobby"), back, "primary");
    } else {
        if (room.interrupted())
            news = tr("Reconnecting…");
        else if (room.otherReady())
            news = tr("%1 is ready for a rematch.").arg(other);
        first = Kit::button(room.ready() ? tr("Waiting for %1…").arg(other) : tr("Rematch"), toggle,
                            "primary");
        others << Screen::named(Kit::button(tr("Lobby"), back), "home");
    }
    if (!news.isEmpty())
        layout->addWidget(Kit::centred(news, room.otherReady() ? "good" : ""));
    if (std::exchange(m_roomNews, news) != news)
        announce(&m_screen, news);
    first->setProperty("large", true);
    first->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout->addWidget(first);
    layout->addLayout(m_kit.grid(others, int(others.size())));
    return layout;
}

QIcon ResultsCard::disc(const Player &player) const
{
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(services().look.theme().tiles[player.colour]);
    painter.drawEllipse(picture.rect().adjusted(4, 4, -4, -4));
    painter.end();
    return picture;
}

} // namespace quadwell
