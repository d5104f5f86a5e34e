#include "ui/screens/scores/game_charts.h"

#include "ui/text/formats.h"

#include <QLocale>
#include <QRegularExpression>

namespace quadwell {
namespace {

using Series = Chart::Series;

constexpr int kAveragedGames = 10;
constexpr int kDaysShown = 28;

double valueOf(Figure figure, const ScoreRow &game)
{
    if (figure == Figure::Pace)
        return 100 * game.piecesPerSecond().value_or(0);
    return double(figure == Figure::Time ? game.time : game.score);
}

/// The locale's short date without its year, for which Qt has no format.
QString dayAndMonth(QDate day)
{
    static const QRegularExpression year("^y+[^dM]*|[^dM]*y+[^dM]*$");
    return QLocale().toString(day, dateLocale().dateFormat(QLocale::ShortFormat).remove(year));
}

} // namespace

Chart *GameCharts::progress(const Look &look, const QList<ScoreRow> &games, Figure figure,
                            int height)
{
    const bool timed = figure == Figure::Time;
    std::vector<std::pair<qint64, double>> values;
    values.reserve(games.size());
    for (const ScoreRow &game : games)
        values.emplace_back(game.date.toSecsSinceEpoch(), valueOf(figure, game));
    std::ranges::sort(values);

    Series every{tr("Every game"), {}, Series::Style::Dots, Series::Ink::Muted};
    Series best{tr("Best so far"), {}, Series::Style::Line, Series::Ink::Good};
    Series average{tr("Average of %1").arg(kAveragedGames)};
    double record = values.front().second;
    double sum = 0;
    for (int i = 0; i < std::ssize(values); ++i) {
        const double value = values[i].second;
        record = timed ? std::min(record, value) : std::max(record, value);
        sum += value - (i >= kAveragedGames ? values[i - kAveragedGames].second : 0);
        every.points << QPointF(i + 1, value);
        best.points << QPointF(i + 1, record);
        average.points << QPointF(i + 1, sum / std::min(i + 1, kAveragedGames));
    }
    auto *chart = new Chart(look, {every, best, average}, height);
    const auto format = [figure](double value) { return formatFigure(figure, qRound64(value), 0); };
    chart->setValueLabels(format, timed ? Chart::Unit::Milliseconds : Chart::Unit::Whole);
    chart->setXLabels([last = double(values.size())](double game) {
        return game < 1 || game > last ? QString()
                                       : tr("Game %1").arg(formatNumber(qRound64(game)));
    });
    chart->setAccessibleDescription(best.name + ' ' + format(record) + ", " + average.name + ' '
                                    + format(average.points.back().y()));
    return chart;
}

Chart *GameCharts::days(const Look &look, const QList<ScoreRow> &games, QDate today, int height)
{
    // Counted back from today, so that today is a round value and gets a label.
    Series bars{tr("Games each day"), {}, Series::Style::Bars};
    std::vector<qint64> starts;
    for (int day = 1 - kDaysShown; day <= 0; ++day) {
        bars.points << QPointF(day, 0);
        starts.push_back(today.addDays(day).startOfDay().toSecsSinceEpoch());
    }
    starts.push_back(today.addDays(1).startOfDay().toSecsSinceEpoch());
    bool any = false;
    for (const ScoreRow &game : games) {
        const auto next = std::ranges::upper_bound(starts, game.date.toSecsSinceEpoch());
        if (next != starts.begin() && next != starts.end()) {
            ++bars.points[next - starts.begin() - 1].ry();
            any = true;
        }
    }
    if (!any)
        return nullptr;
    auto *chart = new Chart(look, {bars}, height);
    chart->setValueLabels([](double count) { return formatNumber(qRound64(count)); });
    chart->setXLabels([today](double day) { return dayAndMonth(today.addDays(qRound64(day))); },
                      Chart::Unit::Days);
    return chart;
}

} // namespace quadwell
