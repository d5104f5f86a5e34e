#pragma once

#include "engine/io/job.h"
#include "ui/shell/screen.h"

#include <QSet>

namespace quadwell {

/// The part of a page that deals with ended games' replays, always in the background.
class ReplayDesk : public QObject {
    Q_OBJECT

public:
    explicit ReplayDesk(Screen &screen);

    /// Lists the library's folder; surveyed() follows.
    void survey();
    /// False until the first survey is done.
    bool gone(const QUuid &game) const
    {
        return m_present && !m_present->contains(game) && imports().find(game) == nullptr;
    }
    static QString goneNotice();

    void watch(const QUuid &game);
    void review(const QUuid &game);
    /// Asks where to.
    void exportCopy(const ScoreRow &game);

Q_SIGNALS:
    void surveyed();

private:
    const ReplayLibrary &library() const { return m_screen.services().storage.replays(); }
    const ImportLibrary &imports() const { return m_screen.services().storage.imports(); }
    QString pathOf(const QUuid &game) const;
    /// Says why if it cannot be read. Does nothing once the page has been left.
    void read(const QUuid &game, const std::function<void(const Replay &)> &then);

    Screen &m_screen;
    std::optional<QSet<QUuid>> m_present;
    Job m_survey;
    Job m_reading;
    Job m_export;
};

} // namespace quadwell
