#include "app/window/options.h"

#include "app/system/console.h"
#include "engine/formats/game_file.h"
#include "engine/import/import.h"
#include "engine/storage/storage.h"
#include "ui/text/languages.h"

#include <QCommandLineParser>
#include <QFile>

#include <cstdlib>

namespace quadwell {
namespace {

enum ExitStatus : std::uint8_t { Done, BadData, BadUsage };

[[noreturn]] void exitWith(ExitStatus status, const QString &text)
{
    tellUser(status == Done ? text : "quadwell: " + text + '\n', status == Done ? stdout : stderr);
    std::exit(status);
}

QString modeIds()
{
    QStringList ids;
    for (const Mode &mode : allModes())
        ids << QString::fromUtf8(mode.id);
    return ids.join(", ");
}

QString languageCodes()
{
    QStringList codes;
    for (const Language &language : languages())
        codes << language.code;
    return codes.join(", ");
}

Difficulty readDifficulty(const QString &name)
{
    const auto found = findDifficulty(Preferences(Folders::standard().settingsFile()), name);
    if (!found) {
        exitWith(BadUsage,
                 QString("unknown difficulty \"%1\"; choose gentle, easy, normal, hard, expert or "
                         "the name of one of your own")
                     .arg(name));
    }
    return *found;
}

int readLevel(const QString &text, const Rules &rules)
{
    bool isNumber = false;
    const int level = text.toInt(&isNumber);
    if (!isNumber || level < rules.lowestStartLevel() || level > rules.highestStartLevel()) {
        exitWith(BadUsage, QString("the level must be a whole number from %1 to %2, not \"%3\"")
                               .arg(rules.lowestStartLevel())
                               .arg(rules.highestStartLevel())
                               .arg(text));
    }
    return level;
}

std::uint64_t readSeed(const QString &text)
{
    bool isNumber = false;
    const std::uint64_t seed = text.toULongLong(&isNumber);
    if (!isNumber) {
        exitWith(BadUsage, QString("the seed must be a whole number from 0 to %1, not \"%2\"")
                               .arg(std::numeric_limits<std::uint64_t>::max())
                               .arg(text));
    }
    return seed;
}

/// Any option that describes a game starts one, Marathon unless a mode is named.
std::optional<GameRequest> readGame(const QCommandLineParser &parser)
{
    if (!parser.isSet("mode") && !parser.isSet("difficulty") && !parser.isSet("level")
        && !parser.isSet("seed") && !parser.isSet("rules"))
        return std::nullopt;
    const Mode *mode = findMode(parser.value("mode").toStdString());
    if (mode == nullptr)
        exitWith(
            BadUsage,
            QString("unknown mode \"%1\"; choose one of %2").arg(parser.value("mode"), modeIds()));
    GameRequest game{.modeId = std::string(mode->id)};
    if (parser.isSet("difficulty"))
        game.difficulty = readDifficulty(parser.value("difficulty"));
    if (parser.isSet("rules")) {
        game.ruleSet = findRuleSet(parser.value("rules").toStdString());
        if (game.ruleSet == nullptr || (game.ruleSet->parts && !mode->offersRuleSets))
            exitWith(BadUsage,
                     "--rules is standard, or league with sprint, versus, two-player or practice");
    }
    if (parser.isSet("level"))
        game.level = readLevel(parser.value("level"), mode->rules);
    if (parser.isSet("seed"))
        game.seed = readSeed(parser.value("seed"));
    return game;
}

Replay readReplayOrExit(const QString &path)
{
    const Result<VerifiedReplay> file = readVerifiedReplay(path);
    if (!file)
        exitWith(BadData, path + ": " + file.error);
    return file->replay;
}

/// Any number of games and matches can be added, but only one replay watched.
void readFiles(const QCommandLineParser &parser, Options &options)
{
    QStringList paths = parser.positionalArguments();
    paths.removeAll(QString());
    for (const QString &path : std::as_const(paths)) {
        const bool added = isImportable(path) || GameFile::hasSuffix(path);
        if (options.game || (!added && paths.size() > 1)) {
            exitWith(BadUsage, QString("unexpected \"%1\": give one replay, any number of .qwgame, "
                                       ".ttrm and .ttr files, or the options of a game")
                                   .arg(path));
        }
        if (parser.isSet("open") || GameFile::hasSuffix(path) || (added && QFile::exists(path)))
            options.filesToOpen << path;
        else
            options.replay = readReplayOrExit(path);
    }
}

} // namespace

Options Options::parse(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription("A falling-block puzzle game.");
    parser.addOptions({
        {{"h", "help"}, "Shows this help."},
        {{"v", "version"}, "Shows the version."},
        {"mode", "Starts playing at once: " + modeIds() + '.', "M", "marathon"},
        {"difficulty", "gentle, easy, normal, hard, expert or one of your own.", "D"},
        {"rules", "standard, or league in sprint, versus, two-player and practice.", "R"},
        {"level", "The start level, 1 to 20 (classic: 0 to 29).", "N"},
        {"seed", "A number from 0; the same seed deals the same pieces.", "N"},
        {"no-countdown", "Skips the countdown."},
        {"open", "Opens the window even if FILE cannot be read, and says why there."},
        {"language", "For this run: " + languageCodes() + '.', "L"},
    });
    parser.addPositionalArgument("FILE",
                                 "One .qwreplay file to watch, or any number of .qwgame files to "
                                 "add and .ttrm or .ttr files to import.",
                                 "[FILE...]");
    QStringList ours = arguments;
    const QtOptions qt = QtOptions::takeFrom(ours);
    if (!qt.error().isEmpty())
        exitWith(BadUsage, qt.error());
    if (!parser.parse(ours))
        exitWith(BadUsage, parser.errorText());
    if (parser.isSet("help"))
        exitWith(Done, parser.helpText());
    if (parser.isSet("version"))
        exitWith(Done, "quadwell " QUADWELL_VERSION "\n");

    Options options{.game = readGame(parser), .countdown = !parser.isSet("no-countdown")};
    if (parser.isSet("language")) {
        options.language = nearestLanguage(parser.value("language"));
        if (options.language->isEmpty())
            exitWith(BadUsage, QString("unknown language \"%1\"; choose one of %2")
                                   .arg(parser.value("language"), languageCodes()));
    }
    readFiles(parser, options);
    options.qt = qt;
    // Qt would abort, and advise reinstalling.
    if (qt.value("platform").isEmpty() && qt.value("display").isEmpty() && lacksDisplay())
        exitWith(BadData, "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set");
    return options;
}

} // namespace quadwell
