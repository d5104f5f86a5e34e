#include "ui/screens/play/result_words.h"

#include "engine/network/remote_player.h"
#include "engine/storage/daily_record.h"
#include "engine/storage/season.h"
#include "ui/board/console_card.h"
#include "ui/text/daily_words.h"
#include "ui/text/formats.h"
#include "ui/text/words.h"

namespace quadwell {

ResultWords::ResultWords(Services &services, const GameSession &session)
    : m_session(session)
    , m_match(session.result()->match)
    , m_names{services, session}
    , m_rank(session.rank())
{
    const Replay &replay = session.result()->replay;
    const QList<ScoreRow> rows = services.scores().table(TableId::of(m_match.setup()));
    m_hasOtherScores = rows.size() > 1;
    for (const ScoreRow &row : rows) {
        ++m_otherRank;
        if (row.player == replay.owner && row.id != replay.id) {
            m_otherBest = row;
            break;
        }
    }
}

QString ResultWords::headline() const
{
    const bool won = m_match.status() == Status::Finished;
    if (m_match.seats() == 1)
        return won || m_match.game().rules().neverLost ? tr("Finished!") : tr("Game Over");
    const Setup &setup = m_match.setup();
    const network::RemotePlayer *remote = m_session.remote();
    if (remote != nullptr && !m_match.over())
        return tr("Disconnected");
    if (remote != nullptr && won && remote->ending() == network::RemotePlayer::Ending::Resigned)
        return tr("%1 has resigned").arg(m_names.title(1));
    if (!won && setup.opponent()->isComputer())
        return setup.opponent()->rung > 0 ? tr("%1 wins").arg(m_names.title(1))
                                          : tr("The bot wins");
    if (won && setup.opponent() != Occupant::person() && setup.seats.front().name.empty())
        return tr("You win!");
    return tr("%1 wins!").arg(m_names.title(won ? 0 : 1));
}

QString ResultWords::gameTitle() const
{
    const std::optional<Daily> daily = dailyOf(TableId::of(m_match.setup()));
    const QString title = Words::gameTitle(m_match.setup());
    return daily ? title + " · " + DailyWords::title(*daily) : title;
}

QString ResultWords::mainFigure() const
{
    const Setup &setup = m_match.setup();
    const Game &game = m_match.game();
    if (m_match.seats() > 1) {
        return setup.roundsToWin == 1
                   ? QString()
                   : formatNumber(m_match.wins(0)) + " – " + formatNumber(m_match.wins(1));
    }
    if (setup.ranking == Ranking::Time && game.status() != Status::Finished) {
        const Goal &goal = game.rules().goal;
        const auto [needed, left] = goal.digRows > 0 ? std::pair(goal.digRows, Figure::DigRowsLeft)
                                    : goal.quads > 0 ? std::pair(goal.quads, Figure::QuadsLeft)
                                                     : std::pair(goal.lines, Figure::LinesLeft);
        return formatNumber(needed - figureOf(left, game)) + '/' + formatNumber(needed);
    }
    if (setup.rules.topGrade > 0 && setup.ranking == Ranking::Score)
        return tr("Grade %1").arg(formatFigure(Figure::Grade, figureOf(Figure::Grade, game), 0));
    return formatResult(setup.ranking, game.tally().score, game.time());
}

bool ResultWords::personalBest() const
{
    return m_rank > 0 && (!m_otherBest || m_rank < m_otherRank);
}

bool ResultWords::record() const
{
    return (m_rank == 1 && m_hasOtherScores) || (personalBest() && m_otherBest);
}

QString ResultWords::standing() const
{
    if (m_rank == 0)
        return {};
    const Ranking ranking = m_match.setup().ranking;
    const QString rank = tr("Rank %1").arg(formatNumber(m_rank));
    if (!m_hasOtherScores)
        return tr("Your first result");
    if (!m_otherBest)
        return m_rank == 1 ? tr("New record!") : tr("Your first result") + " · " + rank;
    if (!personalBest()) {
        return rank + " · "
               + tr("Your best is %1")
                     .arg(formatResult(ranking, m_otherBest->score, m_otherBest->time));
    }
    const Game &game = m_match.game();
    const Millis sooner = std::abs(m_otherBest->time - game.time());
    const QString best =
        ranking != Ranking::Score
            ? tr("Your best, by %1 s")
                  .arg(formatDecimal(double(sooner) / 1000, sooner < 10 ? 3 : 2))
            : tr("Your best, by %1").arg(formatNumber(game.tally().score - m_otherBest->score));
    return m_rank == 1 ? best : best + " · " + rank;
}

QString ResultWords::tally() const
{
    const auto [first, second] = m_session.tally();
    const bool people =
        m_match.setup().opponent() == Occupant::person() || m_session.remote() != nullptr;
    if (!people || first + second == 0)
        return {};
    return tr("Matches won: %1 %2, %3 %4")
        .arg(m_names.title(0), formatNumber(first), m_names.title(1), formatNumber(second));
}

ResultWords::Figures ResultWords::allFigures() const
{
    const Setup &setup = m_match.setup();
    const Game &game = m_match.game();
    const Tally &tally = game.tally();
    Figures list;
    const auto add = [&list](const QString &title, std::int64_t count) {
        if (count > 0)
            list.append({title, formatNumber(count)});
    };
    const auto addFigure = [&](Figure figure, bool matters) {
        if (const std::int64_t value = figureOf(figure, game); matters && value > 0)
            list.append({Words::figureTitle(figure), formatFigure(figure, value, 0)});
    };
    const bool timeIsMain =
        setup.ranking == Ranking::Lasting
        || (setup.ranking == Ranking::Time && game.status() == Status::Finished);
    addFigure(Figure::Score, setup.shows(Figure::Grade));
    addFigure(Figure::Lines, true);
    addFigure(Figure::Level, setup.shows(Figure::Level));
    addFigure(Figure::Time, !timeIsMain && game.time() >= 1000);
    addFigure(Figure::Pace, true);
    addFigure(Figure::Pieces, true);
    if (tally.pieces > 0 && tally.keys > 0)
        list.append({tr("Keys/piece"), formatDecimal(double(tally.keys) / tally.pieces, 2)});
    for (int lines = 1; lines <= 4; ++lines)
        add(Words::clearTitle(lines), tally.clears[lines - 1]);
    if (ConsoleCard::suits(setup)) {
        if (const std::optional<int> rate = ConsoleFigures::of(game).quadRate)
            list.append({ConsoleCard::quadRateTitle(), ConsoleCard::formatRate(*rate)});
        add(tr("Longest drought"), tally.longestDrought);
        add(tr("Lines burnt"), tally.lines - 4 * tally.clears.back());
    }
    if (game.rules().scoring.bonuses) {
        add(tr("T-spin"), tally.tSpins);
        add(tr("Perfect clear"), tally.perfectClears);
        addFigure(Figure::LongestCombo, true);
        add(tr("Finesse faults"), tally.faults);
    }
    return list;
}

QStringList ResultWords::mainTitles() const
{
    const Setup &setup = m_match.setup();
    const auto title = &Words::figureTitle;
    if (setup.rules.goal.digRows > 0)
        return {title(Figure::Time), title(Figure::Pieces), title(Figure::Pace)};
    if (setup.ranking == Ranking::Time)
        return {title(Figure::Lines), title(Figure::Time), title(Figure::Pace),
                tr("Finesse faults")};
    if (setup.shows(Figure::Grade))
        return {title(Figure::Score), title(Figure::Lines), title(Figure::Level),
                title(Figure::Time)};
    if (setup.shows(Figure::Combo))
        return {title(Figure::Lines), title(Figure::Pace), title(Figure::LongestCombo)};
    if (setup.ranking == Ranking::Lasting)
        return {title(Figure::Lines), title(Figure::Pace), title(Figure::Pieces)};
    if (ConsoleCard::suits(setup))
        return {title(Figure::Lines), title(Figure::Level), ConsoleCard::quadRateTitle(),
                tr("Longest drought")};
    return {title(Figure::Lines), title(Figure::Level),
            title(setup.rules.goal.timeLimit > 0 ? Figure::Pace : Figure::Time),
            Words::clearTitle(4)};
}

ResultWords::Figures ResultWords::mainFigures() const
{
    Figures list = m_match.seats() == 1 ? allFigures() : Figures();
    list.removeIf(
        [main = mainTitles()](const auto &figure) { return !main.contains(figure.first); });
    return list;
}

ResultWords::Figures ResultWords::otherFigures() const
{
    Figures list = m_match.seats() == 1 ? allFigures() : Figures();
    list.removeIf(
        [main = mainTitles()](const auto &figure) { return main.contains(figure.first); });
    return list;
}

QList<ResultWords::Comparison> ResultWords::comparisons(const MatchStory &story, bool all)
{

    QList<Comparison> list;
    const auto add = [&list](const QString &title, int decimals, double first, double second) {
        if (first > 0 || second > 0)
            list.append({title, {formatDecimal(first, decimals), formatDecimal(second, decimals)}});
    };
    const auto count = [&](const QString &title, int MatchStory::Totals::*field) {
        add(title, 0, story.totals[0].*field, story.totals[1].*field);
    };
    add(Words::figureTitle(Figure::AttackRate), 1, story.attackPerMinute(0),
        story.attackPerMinute(1));
    add(Words::figureTitle(Figure::Pace), 2, story.piecesPerSecond(0), story.piecesPerSecond(1));
    count(Words::figureTitle(Figure::GarbageCleared), &MatchStory::Totals::garbageCleared);
    if (all) {
        count(Words::figureTitle(Figure::Attack), &MatchStory::Totals::attack);
        count(Words::figureTitle(Figure::Lines), &MatchStory::Totals::lines);
        count(Words::clearTitle(4), &MatchStory::Totals::quads);
        count(tr("T-spin"), &MatchStory::Totals::tSpins);
        count(tr("Perfect clear"), &MatchStory::Totals::perfectClears);
        count(tr("Longest combo"), &MatchStory::Totals::longestCombo);
    }
    return list;
}

QString ResultWords::rating() const
{
    const auto step = m_match.setup().seats.back().occupant.rung > 0
                          ? m_session.season().stepOf(m_session.result()->replay.id)
                          : std::nullopt;
    if (!step)
        return {};
    QString rating = tr("Your rating: %1").arg(formatNumber(step->rating));
    if (step->change == 0)
        return rating;
    return rating + " (" + (step->change > 0 ? QChar('+') : QChar(0x2212))
           + formatNumber(std::abs(step->change)) + ')';
}

QString ResultWords::spoken() const
{
    QStringList parts{headline(), gameTitle(), mainFigure(), standing(), tally(), rating()};
    parts.removeAll(QString());
    return parts.join(". ");
}

} // namespace quadwell
