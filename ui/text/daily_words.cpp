#include "ui/text/daily_words.h"

#include "ui/text/direction.h"
#include "ui/text/formats.h"

namespace quadwell {

QString DailyWords::title(const Daily &daily)
{
    switch (daily.kind) {
    case Daily::Kind::Dig:
        return tr("Dig, %n row(s)", nullptr, daily.target);
    case Daily::Kind::NoHold:
        return tr("No hold, %n line(s)", nullptr, daily.target);
    case Daily::Kind::Blitz:
        return tr("One minute");
    case Daily::Kind::Picture:
        return tr("Clear the picture");
    case Daily::Kind::Speed:
        return tr("High speed, %n line(s)", nullptr, daily.target);
    case Daily::Kind::Fog:
        return tr("Fog, %n line(s)", nullptr, daily.target);
    case Daily::Kind::Quads:
        return tr("%n quad(s)", nullptr, daily.target);
    }
    return {};
}

QString DailyWords::description(const Daily &daily)
{
    switch (daily.kind) {
    case Daily::Kind::Dig:
        return tr("Dig through %n row(s) of garbage as fast as you can.", nullptr, daily.target);
    case Daily::Kind::NoHold:
        return tr("Clear %n line(s), playing every piece as it comes.", nullptr, daily.target);
    case Daily::Kind::Blitz:
        return tr("Score all you can in one minute, and last to the end.");
    case Daily::Kind::Picture:
        return tr("Fill in around the picture until all its rows are gone.");
    case Daily::Kind::Speed:
        return tr("Last %n line(s) at the speed of level %1. The best score wins.", nullptr,
                  daily.target)
            .arg(daily.level);
    case Daily::Kind::Fog:
        return tr("Clear %n line(s) with one preview and no ghost piece.", nullptr, daily.target);
    case Daily::Kind::Quads:
        return tr("Clear four lines at once, %n time(s), as fast as you can.", nullptr,
                  daily.target);
    }
    return {};
}

QString DailyWords::runOfDays(int days)
{
    return tr("%n day(s) in a row", nullptr, days);
}

QString DailyWords::shareText(const Daily &daily, std::int64_t score, Millis time, int run)
{
    QStringList parts{tr("Quadwell daily %1").arg(QString::fromStdString(daily.key())),
                      title(daily),
                      daily.ranking() == Ranking::Time ? formatTime(time, 2)
                                                       : tr("Score %1").arg(formatNumber(score))};
    if (run > 1)
        parts << runOfDays(run);
    return dotted(parts);
}

} // namespace quadwell
