#include "app/cli/commands.h"
#include "engine/formats/game_file.h"
#include "engine/io/files.h"

namespace quadwell::cli {

int gameCommand(Arguments &arguments)
{
    const QString path = arguments.parse(1, 1).first();
    const Result<QByteArray> bytes = Files::read(path, GameFile::kLargest);
    const Result<OwnGame> game =
        bytes ? GameFile::decode(*bytes) : Result<OwnGame>{.error = bytes.error};
    if (!game)
        failData(path + ": " + game.error);
    const Setup setup = GameFile::setupOf(*game);
    printJson({{"name", QString::fromStdString(game->name)},
               {"mode", QString::fromStdString(setup.modeId)},
               {"difficulty", QString::fromStdString(setup.difficultyKey)}});
    return kDone;
}

} // namespace quadwell::cli
