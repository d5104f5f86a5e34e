#include "tests/support/fixtures.h"

#include "tests/support/play.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDirIterator>
#include <QtEndian>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace quadwell::test {

QByteArray readAll(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeAll(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(path));
}

QString samplePath(const QString &name)
{
    return QUADWELL_SOURCE_DIR "/tests/storage/data/" + name;
}

ScoreRow rowOf(std::int64_t score, const QString &name)
{
    return {.id = QUuid::createUuid(),
            .name = name,
            .table = marathon(),
            .score = score,
            .lines = 12,
            .level = 2,
            .time = 61'500,
            .pieces = 40,
            .quads = 2,
            .tSpins = 1,
            .date = QDateTime::fromString("2026-03-04T05:06:07Z", Qt::ISODate),
            .player = kFirstPlayer};
}

GameLog playAtHumanPace(const Setup &setup, Millis until)
{
    GameLog log{.setup = setup};
    Match match(setup);
    Random random{setup.seed};
    Events events;
    match.advanceTo(0, events);
    while (!match.over() && match.time() < until) {
        if (!match.game().piece()) {
            match.advanceTo(match.nextDeadline(), events);
            continue;
        }
        std::vector<Button> keys = tidyKeys(match.game());
        keys.push_back(Button::HardDrop);
        for (std::size_t i = 0; i < 2 * keys.size() && !match.over(); ++i) {
            const Input input{match.time() + 40 + random.below(101), 0,
                              KeyChange{keys[i / 2], i % 2 == 0}};
            match.apply(input, events);
            if (match.time() == input.time)
                log.inputs.push_back(input);
        }
        events.clear();
    }
    log.endTime = match.time();
    return log;
}

QByteArray sealReplay(const QByteArray &body, char version)
{
    const char rulesVersion = version == 1 ? 1 : kRulesVersion;
    QByteArray bytes = QByteArray("QWREPLAY").append(version).append(rulesVersion).append("size");
    qToLittleEndian(static_cast<quint32>(body.size()), bytes.data() + 10);
    bytes += body;
    return bytes + QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(8);
}

Home::Home()
{
    QDir().mkpath(folders.config);
    QDir().mkpath(folders.data);
}

QStringList Home::list(const QString &folder, const QString &pattern)
{
    return QDir(folder).entryList({pattern}, QDir::Files);
}

Copy::Copy(const Home &home)
    : storage(home.folders)
{
    QObject::connect(&storage, &Storage::notice, [this](const QString &text) { notices << text; });
    QObject::connect(&session, &GameSession::finished,
                     [this] { finished << session.result()->replay; });
    QCoreApplication::processEvents();
    keeper.flush();
}

bool Copy::continueLatest()
{
    const QList<SuspendedGame> games = keeper.suspendedGames();
    return !games.isEmpty() && continueGame(games.front().id);
}

bool Copy::continueGame(const QUuid &id)
{
    bool loaded = false;
    keeper.takeSuspended(id, [&](const PlayedGame &game) {
        loaded = true;
        session.continueSuspended(game);
    });
    keeper.flush();
    return loaded;
}

void Copy::flush()
{
    session.saveNow();
    keeper.flush();
}

void Copy::dropPieces(int count)
{
    for (int i = 0; i < count; ++i) {
        now += 250;
        for (const Button button : tidyKeys(model.match().game())) {
            model.setButton(0, button, true);
            model.setButton(0, button, false);
        }
        model.setButton(0, Button::HardDrop, true);
        model.setButton(0, Button::HardDrop, false);
    }
}

Replay Copy::playAGame()
{
    start(setupOf("marathon"));
    dropPieces(3);
    model.resign(0);
    return finished.value(finished.size() - 1);
}

WriteFault::WriteFault([[maybe_unused]] Kind kind, const Home &home)
    : m_home(home)
{
#ifdef Q_OS_UNIX
    if (kind == ReadOnlyFolders) {
        constexpr uid_t nobody = 65534;
        setFolderPermissions(QFile::Permissions(0x5555));
        const uid_t user = geteuid();
        m_works = user != 0 || seteuid(nobody) == 0; // permissions do not bind root
        m_undo = [=] { return seteuid(user) == 0; };
        return;
    }
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    // A lock file fits on a nearly full disk, and the files that it guards do not.
    const rlimit limit{kind == FullDisk ? 0U : 110U, before.rlim_max};
    m_works = std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &limit) == 0;
    m_undo = [=] { return setrlimit(RLIMIT_FSIZE, &before) == 0; };
#endif
}

WriteFault::~WriteFault()
{
    if (m_undo && !m_undo())
        qFatal("cannot end the write fault");
    setFolderPermissions(QFile::Permissions(0x7755));
}

void WriteFault::setFolderPermissions(QFile::Permissions permissions) const
{
    QDirIterator folders(m_home.root.path(), QDir::Dirs | QDir::NoDotDot,
                         QDirIterator::Subdirectories);
    while (folders.hasNext())
        QFile::setPermissions(folders.next(), permissions);
}

} // namespace quadwell::test
