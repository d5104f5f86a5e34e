#pragma once

#include "engine/session/game_session.h"

#include <QTemporaryDir>

namespace quadwell::test {

QByteArray readAll(const QString &path);
void writeAll(const QString &path, const QByteArray &bytes);
/// A file in tests/storage/data.
QString samplePath(const QString &name);

/// A Marathon game with this score and an id of its own.
ScoreRow rowOf(std::int64_t score, const QString &name = "Ada");
inline TableId marathon()
{
    return {"marathon", "normal"};
}
/// Tidy modern play with 40 to 140 ms between one press or release and the next.
GameLog playAtHumanPace(const Setup &setup, Millis until);
/// A replay file around any body, framed as docs/files.md says.
QByteArray sealReplay(const QByteArray &body, char version);

/// Throwaway folders, which exist.
struct Home {
    Home();
    /// The names of the files in a folder that match a wildcard.
    static QStringList list(const QString &folder, const QString &pattern = "*");

    QTemporaryDir root;
    Folders folders{root.filePath("config"), root.filePath("data")};
};

/// One running copy of the game, loaded, on a clock that the test moves.
struct Copy {
    explicit Copy(const Home &home);

    const ScoreBook &book() { return storage.leaderboard().book(); }
    void start(const Setup &setup) { session.start({.given = setup}); }
    /// Continues the first of the keeper's suspended games. False if none could be loaded.
    bool continueLatest();
    bool continueGame(const QUuid &id);
    /// Saves all, and waits for the disk.
    void flush();
    /// Lets time pass, and then moves and drops a piece; this many times.
    void dropPieces(int count);
    /// Plays a short Marathon game and gives it up.
    Replay playAGame();

    Millis now = 0;
    QDateTime dateTime = systemWallClock()();
    QStringList notices;
    QList<Replay> finished;
    Storage storage;
    GameKeeper keeper{storage};
    GameSession session{storage, keeper, [this] { return now; }, [this] { return dateTime; }};
    GameModel &model = session.model();
};

/// While it lives, this process really cannot write below a home.
class WriteFault {
public:
    enum Kind : std::uint8_t { FullDisk, NearlyFullDisk, ReadOnlyFolders };

    WriteFault(Kind kind, const Home &home);
    ~WriteFault();
    Q_DISABLE_COPY_MOVE(WriteFault)

    /// False where the system does not let it.
    bool works() const { return m_works; }

private:
    void setFolderPermissions(QFile::Permissions permissions) const;

    const Home &m_home;
    std::function<bool()> m_undo;
    bool m_works = false;
};

} // namespace quadwell::test
