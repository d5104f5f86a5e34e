#include "tests/fuzz/checks.h"

#include "engine/formats/fumen.h"
#include "engine/formats/game_file.h"
#include "engine/import/import.h"
#include "engine/modes/timeline.h"
#include "engine/storage/standard_game.h"
#include "tests/support/fixtures.h"
#include "tests/support/play.h"

namespace quadwell::test {

bool checkReplay(const QByteArray &bytes)
{
    constexpr qsizetype header = 14;
    constexpr qsizetype checksum = 8;
    constexpr Millis longestPlay = 30'000;
    const Result<Replay> asItIs = decodeReplay(bytes);
    require(asItIs || !asItIs.error.isEmpty(), "a file is refused without a cause");
    const Result<Replay> replay = decodeReplay(sealReplay(
        bytes.mid(header, bytes.size() - header - checksum), bytes.mid(8, 1) == "\1" ? 1 : 2));
    if (!replay)
        return false;
    // Version 1 took an id of all zeros, which the game never made.
    const Result<QByteArray> saved = encodeReplay(*replay);
    require(saved ? decodeReplay(*saved).value == *replay : replay->id.isNull(),
            "a replay changes when saved");

    GameLog log = replay->log;
    log.endTime = std::min(log.endTime, log.setup.startTime + longestPlay);
    const Match match = log.play();
    require(Outcome::of(Timeline(log).playbackAt(log.endTime).match()) == Outcome::of(match),
            "seeking and playing differ");
    const ScoreRow row = ScoreRow::of(*replay, match);
    require(ScoreRow::parse(row.key(), row.value()) == row, "a replay's row cannot be read back");
    return true;
}

bool checkGame(const QByteArray &bytes)
{
    const Result<OwnGame> game = GameFile::decode(bytes);
    require(game || !game.error.isEmpty(), "a game is refused without a cause");
    if (!game)
        return false;
    require(GameFile::decode(GameFile::encode(*game)).value == *game, "a game changes when saved");
    const GameLog log = mashKeys(GameFile::setupOf(*game), 1, 10'000);
    const Result<QByteArray> saved = encodeReplay(Replay::of(log, log.play()));
    require(saved && decodeReplay(*saved)->verify(), "a game's replay does not verify");
    require(isStandard(log), "a game is not what its table stands for");
    return true;
}

bool checkFumen(const QByteArray &bytes)
{
    const auto pages = decodeFumen(QString::fromUtf8(bytes));
    require(pages ? !pages->empty() : !pages.error.isEmpty(), "neither pages nor a cause");
    if (!pages)
        return false;
    // Escaping can take a comment past the limit.
    if (const Result<QString> text = encodeFumen(*pages))
        require(decodeFumen(*text).value == *pages, "pages change when copied and pasted");
    return true;
}

bool checkImport(const QByteArray &bytes)
{
    const Result<ImportedMatch> match = importMatch(bytes);
    require(match ? !match->empty() : !match.error.isEmpty(), "neither rounds nor a cause");
    bool whole = bool(match);
    for (const ImportedRound &round : match.value.value_or(ImportedMatch())) {
        whole &= bool(round.replay);
        if (!round.replay) {
            require(!round.replay.error.isEmpty(), "a round is refused without a cause");
            continue;
        }
        const Result<QByteArray> saved = encodeReplay(*round.replay);
        require(saved && decodeReplay(*saved).value == *round.replay, "a round cannot be saved");
        require(bool(round.replay->verify()), "a round does not play to its result");
    }
    return whole;
}

} // namespace quadwell::test
