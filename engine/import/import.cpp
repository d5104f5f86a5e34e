#include "engine/import/import.h"

#include "engine/import/frame_game.h"
#include "engine/import/ttr_reader.h"
#include "engine/io/files.h"

#include <QCoreApplication>

#include <algorithm>

namespace quadwell {

namespace {

struct ImportText {
    Q_DECLARE_TR_FUNCTIONS(ImportText)
};

constexpr QUuid kIdSpace{0x6f0c51d2, 0x8e47, 0x4b1a, 0x9d, 0x35, 0x52,
                         0xe1,       0x7a,   0xc4,   0x08, 0xb9};
constexpr QLatin1String kRoundKey{"round-"};
/// The years from 1970 to 9998, so that a round's date is one that a replay can hold.
constexpr qint64 kLatestDate = 253'370'764'800;

struct Played {
    const Recording *recording;
    Performance performance;
};

/// The first way in which the game differs from what the file says of it; empty if there is none.
QString differenceIn(const Played &game, bool solo)
{
    using Totals = Recording::Totals;
    const Recording &file = *game.recording;
    const Performance::Standing &end = game.performance.end;
    constexpr std::array<std::pair<const char *, std::int64_t Totals::*>, 5> totals{
        {{"pieces", &Totals::pieces},
         {"lines", &Totals::lines},
         {"score", &Totals::score},
         {"attack", &Totals::attack},
         {"sent", &Totals::sent}}};
    const auto describeDifference = [&](const char *name, std::int64_t actual,
                                        std::int64_t expected) {
        return ImportText::tr(
                   "The game of %1 does not match the file's totals (%2: %3 instead of %4).")
            .arg(file.name, name, QString::number(actual), QString::number(expected));
    };
    // A solo game counts no attack.
    for (const auto &[name, total] : std::span(totals).first(solo ? 3 : 5)) {
        if (end.totals.*total != file.totals.*total) {
            return describeDifference(name, end.totals.*total, file.totals.*total);
        }
    }
    // The simulated end is within two frames of the recorded one: see applyFinalTime().
    if (const Millis endTime = game.performance.endTime;
        file.finalTime && std::abs(*file.finalTime - endTime) > millisOfFrame(2))
        return describeDifference("time", endTime, *file.finalTime);
    if (file.board && *file.board != end.board)
        return ImportText::tr("The game of %1 does not match the file's final board.")
            .arg(file.name);
    return {};
}

Setup setupOf(const std::vector<Played> &seats, int round)
{
    const Recording &first = *seats.front().recording;
    const bool solo = seats.size() == 1;
    Setup setup = Setup::of(*findMode(solo ? "sprint" : "two-player"), {},
                            std::uint64_t(first.seed), *findRuleSet("league"));
    setup.modeId = kImportedModeId;
    setup.rules = first.rules;
    setup.rules.scoring.dropPoints = false; // the log holds them, as DropPoints
    setup.roundsToWin = 1;
    setup.tradesGarbage = false;
    if (!solo)
        setup.difficultyKey = (kRoundKey + QString::number(round + 1)).toStdString();
    else if (setup.rules.goal.lines == 0)
        setup.figures = {Figure::Time, Figure::Lines, Figure::Pace};
    setup.start = Position::fresh(Randomizer::Bag, setup.seed);
    setup.start->queue.upcoming.clear();
    setup.seats.clear();
    for (const Played &seat : seats) {
        setup.seats.push_back({.occupant = {Occupant::Kind::Remote},
                               .name = seat.recording->name.toStdString(),
                               .handling = {.guided = true}});
        if (seat.performance.pieces.size() > setup.start->queue.upcoming.size())
            setup.start->queue.upcoming = seat.performance.pieces;
    }
    return setup;
}

/// Moves the input that ended the game to `until`, and delays garbage that was not ready for it.
void delayLastInput(std::vector<Input> &inputs, Millis until)
{
    const Millis fatal = std::exchange(inputs.back().time, until);
    for (Input &input : inputs) {
        if (auto *attack = std::get_if<Garbage::Attack>(&input.what);
            attack && input.time + attack->wait > fatal)
            attack->wait = int(std::min<Millis>(attack->wait + until - fatal, Exchange::kMaxDelay));
    }
}

/// Removes the inputs after `endTime`. Drop points move to `endTime`, so the score stays whole.
void truncateInputs(std::vector<Input> &inputs, Millis endTime)
{
    for (Input &input : inputs) {
        if (std::holds_alternative<DropPoints>(input.what))
            input.time = std::min(input.time, endTime);
    }
    std::erase_if(inputs, [endTime](const Input &input) { return input.time > endTime; });
}

/// The recorded time of a solo game includes the whole frame in which it ended.
void applyFinalTime(Performance &performance, Millis finalTime)
{
    performance.endTime = finalTime;
    if (performance.reachedGoal || performance.beforeLosing)
        delayLastInput(performance.inputs, finalTime);
    truncateInputs(performance.inputs, finalTime);
}

/// Each player had a clock of their own, and the winner played on until the news came. A match
/// stops at the first loss, so that has to be the last thing to happen.
void endTogether(Played &loser, Played &winner)
{
    Performance &won = winner.performance;
    if (won.beforeLosing) {
        won.inputs.pop_back();
        won.end = *won.beforeLosing;
    }
    Performance &lost = loser.performance;
    for (const Input &input : won.inputs) {
        if (std::holds_alternative<Placement>(input.what))
            lost.endTime = std::max(lost.endTime, input.time);
    }
    truncateInputs(won.inputs, lost.endTime);
    if (lost.beforeLosing)
        delayLastInput(lost.inputs, lost.endTime);
}

GameLog logOf(std::vector<Played> &seats, int round)
{
    const auto endsFirst = [](const Played &seat) {
        return std::pair(seat.recording->won, seat.performance.endTime);
    };
    const auto loser = std::size_t(std::ranges::min_element(seats, {}, endsFirst) - seats.begin());
    if (seats.size() > 1)
        endTogether(seats[loser], seats[1 - loser]);
    else if (const std::optional<Millis> finalTime = seats.front().recording->finalTime)
        applyFinalTime(seats.front().performance, *finalTime);
    GameLog log{.setup = setupOf(seats, round), .endTime = seats[loser].performance.endTime};
    // For one who left; after any other end it does nothing.
    std::vector<Input> &last = seats[loser].performance.inputs;
    last.push_back({log.endTime, 0, KeyChange{Button::Resign, true}});
    for (Input &input : seats.back().performance.inputs)
        input.seat = static_cast<std::uint8_t>(seats.size() - 1);
    const std::vector<Input> first =
        seats.size() > 1 ? seats[1 - loser].performance.inputs : std::vector<Input>();
    std::ranges::merge(first, last, std::back_inserter(log.inputs), {}, &Input::time, &Input::time);
    return log;
}

bool endsAlike(const Game &game, const Performance::Standing &end)
{
    const Tally &tally = game.tally();
    return game.board() == end.board && tally.pieces == end.totals.pieces
           && tally.lines == end.totals.lines && tally.attack == end.totals.attack
           && tally.score == end.totals.score;
}

QUuid idOf(const std::vector<Played> &seats)
{
    QStringList parts;
    for (const Played &seat : seats) {
        const Recording &game = *seat.recording;
        parts << QString("%1 %2 %3 ").arg(game.seed).arg(game.frames).arg(game.totals.score)
                     + game.playerId;
    }
    parts.sort();
    return QUuid::createUuidV5(kIdSpace, parts.join('\n'));
}

/// `firstPlayer` has the first seat, if they are in this round.
ImportedRound importRound(const RecordedRound &recorded, int round, const QString &firstPlayer)
{
    ImportedRound imported{std::vector<ImportedRound::Player>(recorded.players)};
    const auto refused = [&](const QString &reason) {
        imported.replay.error = reason;
        return imported;
    };
    const std::vector<Recording> &games = recorded.games;
    if (games.empty())
        return refused(recorded.error);
    if (games.front().seed != games.back().seed || games.front().rules != games.back().rules)
        return refused(ImportText::tr("Its players have different seeds or options."));

    const bool swapped =
        games.front().playerId != firstPlayer && games.back().playerId == firstPlayer;
    std::vector<Played> seats;
    for (int place = 0; place < recorded.players; ++place) {
        const Played &game = seats.emplace_back(Played{&games[place], perform(games[place])});
        if (const QString difference = differenceIn(game, games.size() == 1); !difference.isEmpty())
            return refused(difference);
        const auto &[board, totals] = game.performance.end;
        imported.players[place] = {swapped ? 1 - place : place, int(totals.pieces),
                                   int(totals.lines), int(totals.attack), board};
    }
    if (swapped)
        std::ranges::reverse(seats);

    GameLog log = logOf(seats, round);
    log.setup.ruleSetId = recorded.ruleSetId;
    const Match match = log.play();
    for (int seat = 0; seat < match.seats(); ++seat) {
        if (!endsAlike(match.game(seat), seats[seat].performance.end)
            || match.time() != log.endTime)
            return refused(ImportText::tr("It plays differently under Quadwell's rules."));
    }
    imported.replay.value = Replay::of(std::move(log), match);
    imported.replay.value->id = idOf(seats);
    return imported;
}

} // namespace

bool isImportable(const QString &path)
{
    return path.endsWith(".ttrm", Qt::CaseInsensitive)
           || path.endsWith(".ttr", Qt::CaseInsensitive);
}

Result<ImportedMatch> importMatch(const QByteArray &bytes, const Job::Control &control)
{
    const Result<RecordedMatch> recorded = readTtr(bytes);
    if (!recorded)
        return {.error = recorded.error};
    const qint64 date = std::clamp<qint64>(
        (recorded->date.isValid() ? recorded->date : QDateTime::currentDateTime())
            .toSecsSinceEpoch(),
        0, kLatestDate);
    ImportedMatch match;
    std::optional<QString> firstPlayer;
    for (const RecordedRound &round : recorded->rounds) {
        if (control.stop.stop_requested())
            break;
        if (!firstPlayer && !round.games.empty())
            firstPlayer = round.games.front().playerId;
        const auto index = static_cast<int>(match.size());
        match.push_back(importRound(round, index, firstPlayer.value_or(QString())));
        // A second apart, which keeps the rounds in order.
        if (std::optional<Replay> &replay = match.back().replay.value)
            replay->date = QDateTime::fromSecsSinceEpoch(date + index).toUTC();
        if (control.report)
            control.report(100 * (index + 1) / int(recorded->rounds.size()));
    }
    return {std::move(match)};
}

Result<ImportedMatch> importFile(const QString &path, const Job::Control &control)
{
    const Result<QByteArray> bytes = Files::read(path, kLargestImport);
    return bytes ? importMatch(*bytes, control) : Result<ImportedMatch>{.error = bytes.error};
}

int importedRoundOf(const Setup &setup)
{
    const QString key = QString::fromStdString(setup.difficultyKey);
    return setup.modeId == kImportedModeId && key.startsWith(kRoundKey)
               ? key.mid(kRoundKey.size()).toInt()
               : 0;
}

Replay seenFrom(Replay replay, int seat)
{
    GameLog &log = replay.log;
    if (seat == 0 || log.setup.seats.size() < 2 || log.setup.tradesGarbage)
        return replay;
    log.swapSeats();
    replay.outcome = Outcome::of(log.play());
    return replay;
}

} // namespace quadwell
