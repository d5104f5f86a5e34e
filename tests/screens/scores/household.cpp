#include "tests/screens/scores/household.h"

#include <QComboBox>
#include <QTableView>

namespace quadwell::test {

ScoreRow gameOf(const Player &player, std::int64_t score, int daysAgo)
{
    ScoreRow row;
    row.id = QUuid::createUuid();
    row.name = player.name;
    row.player = player.id;
    row.table = {"marathon", "normal"};
    row.score = score;
    row.lines = 12;
    row.level = 2;
    row.time = 95'000;
    row.pieces = 40;
    row.date =
        systemWallClock()().date().addDays(-daysAgo).startOfDay().addSecs(score % 3600).toUTC();
    return row;
}

void store(App &app, const QList<ScoreRow> &rows)
{
    App::settle();
    app.services().storage.leaderboard().put(rows);
    app.services().storage.flush();
}

void openPage(App &app, const QString &action)
{
    app.trigger(action);
    app.services().storage.flush();
    App::settle();
}

QStringList listed(const App &app, int column)
{
    App::settle();
    QStringList texts;
    if (const auto *list = app.find<QTableView>("rows")) {
        for (int row = 0; row < list->model()->rowCount(); ++row)
            texts << list->model()->index(row, column).data().toString();
    }
    return texts;
}

bool pick(const App &app, const QString &picker, const QString &item)
{
    auto *box = app.find<QComboBox>(picker);
    const int index = box->findText(item);
    if (index >= 0)
        Q_EMIT box->activated(index);
    App::settle();
    return index >= 0;
}

} // namespace quadwell::test
