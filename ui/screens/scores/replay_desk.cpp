#include "ui/screens/scores/replay_desk.h"

#include "engine/coach/review.h"
#include "engine/io/files.h"
#include "ui/text/words.h"
#include "ui/widgets/dialogs.h"

#include <QDir>

namespace quadwell {

ReplayDesk::ReplayDesk(Screen &screen)
    : m_screen(screen)
{
}

void ReplayDesk::survey()
{
    m_survey.start(
        [folder = library().folder()](const Job::Control &) {
            QSet<QUuid> games;
            for (const QString &name :
                 QDir(folder).entryList({QString('*') + kReplaySuffix}, QDir::Files, QDir::NoSort))
                games.insert(QUuid::fromString(name));
            return games;
        },
        [this](const QSet<QUuid> &games) {
            m_present = games;
            Q_EMIT surveyed();
        });
}

QString ReplayDesk::goneNotice()
{
    return tr("The replay file of this game is missing.");
}

void ReplayDesk::watch(const QUuid &game)
{
    read(game, [this](const Replay &replay) { m_screen.navigator().watch(replay); });
}

void ReplayDesk::review(const QUuid &game)
{
    read(game, [this](const Replay &replay) {
        if (canReview(replay.log.setup.rules))
            m_screen.navigator().review(replay.log);
        else
            m_screen.navigator().notify(tr("The coach does not review games with these rules."));
    });
}

void ReplayDesk::exportCopy(const ScoreRow &game)
{
    const auto copyTo = [this, id = game.id](const QString &target) {
        m_export.start(
            [path = pathOf(id), target](const Job::Control &) {
                if (!QFile::exists(path))
                    return goneNotice();
                const Result<QByteArray> bytes = Files::read(path, kLargestReplay);
                return bytes ? Files::write(target, *bytes) : bytes.error;
            },
            [this, target](const QString &error) {
                m_screen.navigator().notify(error.isEmpty() ? tr("Saved to %1").arg(target)
                                                            : error);
            });
    };
    const QString name =
        game.table.mode + game.date.toLocalTime().toString("-yyyy-MM-dd-HHmm") + kReplaySuffix;
    askForFileToSave(&m_screen, name, Words::replayFilter(), copyTo);
}

QString ReplayDesk::pathOf(const QUuid &game) const
{
    const ImportedGame *imported = imports().find(game);
    return imported != nullptr ? imported->path : library().pathOf(game);
}

void ReplayDesk::read(const QUuid &game, const std::function<void(const Replay &)> &then)
{
    const ImportedGame *imported = imports().find(game);
    const int seat = imported != nullptr ? imports().seatIn(*imported).value_or(0) : 0;
    m_reading.start(
        [path = pathOf(game), seat](const Job::Control &) -> Result<Replay> {
            if (!QFile::exists(path))
                return {.error = goneNotice()};
            const Result<VerifiedReplay> file = readVerifiedReplay(path);
            if (!file)
                return {.error = QFileInfo(path).fileName() + ": " + file.error};
            return {seenFrom(file->replay, seat)};
        },
        [this, then](const Result<Replay> &replay) {
            if (!m_screen.current())
                return;
            if (replay)
                then(*replay);
            else
                m_screen.navigator().notify(replay.error);
        });
}

} // namespace quadwell
