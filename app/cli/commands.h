#pragma once

#include "app/cli/command.h"

/// Each returns the exit status, and has a row in main.cpp.
namespace quadwell::cli {

int placeCommand(Arguments &arguments);
int runCommand(Arguments &arguments);
int verifyCommand(Arguments &arguments);
int scoresCommand(Arguments &arguments);
int dailyCommand(Arguments &arguments);
int gameCommand(Arguments &arguments);
int fumenCommand(Arguments &arguments);
int perftCommand(Arguments &arguments);
int coverCommand(Arguments &arguments);
int botCommand(Arguments &arguments);
int duelCommand(Arguments &arguments);
int importCommand(Arguments &arguments);
int solveCommand(Arguments &arguments);
int reviewCommand(Arguments &arguments);
int hostCommand(Arguments &arguments);
int joinCommand(Arguments &arguments);

} // namespace quadwell::cli
