#include "app/cli/commands.h"
#include "engine/model/wall_clock.h"
#include "engine/storage/daily_record.h"

namespace quadwell::cli {

int dailyCommand(Arguments &arguments)
{
    const QDate today = systemWallClock()().date();
    const QString date = arguments.parse(0, 1).value(0, today.toString(Qt::ISODate)).trimmed();
    const std::optional<Daily> daily = dailyOn(date);
    if (!daily)
        failUsage(QString("the date must be a real day written YYYY-MM-DD, not \"%1\"").arg(date));
    printJson({{"date", date},
               {"kind", QString::fromUtf8(nameOf(daily->kind))},
               {"seed", static_cast<qint64>(daily->seed)},
               {"target", daily->target},
               {"level", daily->level}});
    return kDone;
}

} // namespace quadwell::cli
