#include "engine/storage/badges.h"

#include "engine/storage/daily_record.h"

namespace quadwell {
namespace {

/// What a player's rows add up to.
struct Career {
    std::int64_t games = 0;
    std::int64_t lines = 0;
    std::int64_t quads = 0;
    std::int64_t tSpins = 0;
    std::int64_t bestScore = 0;
    int linesInAGame = 0;
    int classicLines = 0; ///< In one game.
    int marathons = 0;
    int sprints = 0;
    int sprintsInTwoMinutes = 0;
    int sprintsInAMinute = 0;
    int digs = 0;
    int deepDigs = 0;
    int botLevelBeaten = 0;
    std::set<std::string_view> families;

    void add(const ScoreRow &row);
    void addWin(const ScoreRow &row, const Mode &mode);
};

void Career::add(const ScoreRow &row)
{
    ++games;
    lines += row.lines;
    quads += row.quads;
    tSpins += row.tSpins;
    bestScore = std::max(bestScore, row.score);
    linesInAGame = std::max(linesInAGame, row.lines);
    const Mode *mode = findMode(row.table.mode.toStdString());
    if (mode == nullptr)
        return;
    families.insert(mode->family());
    if (mode->id == "classic")
        classicLines = std::max(classicLines, row.lines);
    if (row.won)
        addWin(row, *mode);
}

void Career::addWin(const ScoreRow &row, const Mode &mode)
{
    marathons += int(mode.id == "marathon");
    sprints += int(mode.family() == "sprint");
    sprintsInTwoMinutes += int(mode.id == "sprint" && row.time < 120'000);
    sprintsInAMinute += int(mode.id == "sprint" && row.time < 60'000);
    digs += int(mode.family() == "dig");
    deepDigs += int(mode.id == "dig-100");
    // A level at a speed of the player's choosing may be no more than the first.
    if (const std::optional<Occupant> &bot = row.computer; bot && bot->botLevel)
        botLevelBeaten = std::max(botLevelBeaten, bot->botSpeed == 0 ? *bot->botLevel : 1);
}

BadgeProgress badge(std::string_view id, std::int64_t have, std::int64_t need)
{
    return {id, std::min(have, need), need};
}

} // namespace

std::vector<BadgeProgress> badgeProgress(const QList<ScoreRow> &rows, const Feats &feats)
{
    Career career;
    for (const ScoreRow &row : rows)
        career.add(row);
    const DailyRecord dailies = DailyRecord::of(rows);
    // A row tells of a quad even when its replay is gone.
    const int biggestClear = career.quads > 0 ? 4 : feats.biggestClear;
    return {
        badge("first-line", career.lines, 1),
        badge("double", biggestClear, 2),
        badge("ten-lines", career.linesInAGame, 10),
        badge("triple", biggestClear, 3),
        badge("first-quad", career.quads, 1),
        badge("first-daily", std::ssize(dailies.days), 1),
        badge("ten-games", career.games, 10),
        badge("combo", feats.clearsInARow, 3),
        badge("sprinter", career.sprints, 1),
        badge("digger", career.digs, 1),
        badge("beat-bot", career.botLevelBeaten, 1),
        badge("explorer", std::ssize(career.families), 5),
        badge("score", career.bestScore, 20'000),
        badge("three-days", dailies.longestRun(), 3),
        badge("back-to-back", feats.backToBacks, 1),
        badge("first-t-spin", career.tSpins, 1),
        badge("thousand-lines", career.lines, 1000),
        badge("marathon", career.marathons, 1),
        badge("finesse", feats.faultlessLines, 10),
        badge("week", dailies.longestRun(), 7),
        badge("t-spin-double", feats.biggestTSpin, 2),
        badge("hundred-quads", career.quads, 100),
        badge("quick-sprint", career.sprintsInTwoMinutes, 1),
        badge("beat-bot-3", career.botLevelBeaten, 3),
        badge("classic", career.classicLines, 100),
        badge("long-combo", feats.clearsInARow, 7),
        badge("deep-dig", career.deepDigs, 1),
        badge("thirty-dailies", std::ssize(dailies.days), 30),
        badge("t-spin-triple", feats.biggestTSpin, 3),
        badge("fast-sprint", career.sprintsInAMinute, 1),
        badge("beat-bot-5", career.botLevelBeaten, 5),
        badge("perfect-clear", feats.perfectClears, 1),
    };
}

std::vector<BadgeProgress> badgesEarnedBy(const ScoreRow &game, const Feats &gameFeats,
                                          QList<ScoreRow> rows, const Feats &featsBefore)
{
    rows.removeIf([&](const ScoreRow &row) { return row.id == game.id; });
    const std::vector<BadgeProgress> before = badgeProgress(rows, featsBefore);
    rows.append(game);
    const std::vector<BadgeProgress> after = badgeProgress(rows, featsBefore.bestWith(gameFeats));
    std::vector<BadgeProgress> earned;
    for (std::size_t i = 0; i < after.size(); ++i) {
        if (after[i].earned() && !before[i].earned())
            earned.push_back(after[i]);
    }
    return earned;
}

} // namespace quadwell
