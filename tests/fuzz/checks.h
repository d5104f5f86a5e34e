#pragma once

#include <QByteArray>

/// What must hold for any bytes at all. Each aborts if it does not, and returns whether the reader
/// accepted them.
namespace quadwell::test {

inline void require(bool holds, const char *what)
{
    if (!holds)
        qFatal("%s", what);
}

/// The checksum is put right first, as a hostile file's would be.
bool checkReplay(const QByteArray &bytes);
bool checkGame(const QByteArray &bytes);
bool checkFumen(const QByteArray &bytes);
bool checkOpener(const QByteArray &bytes);
bool checkPattern(const QByteArray &bytes);
bool checkTheme(const QByteArray &bytes);
bool checkBotMessage(const QByteArray &bytes);
// These start the game's storage on the file. Accepted means that it was not set aside.
bool checkSettings(const QByteArray &bytes);
bool checkScores(const QByteArray &bytes);
bool checkPuzzles(const QByteArray &bytes);
/// Accepted means that every round came in.
bool checkImport(const QByteArray &bytes);
/// The bytes come from a stranger, and then from a guest who has the code. Accepted means that
/// every line was a message.
bool checkNetwork(const QByteArray &bytes);

} // namespace quadwell::test
