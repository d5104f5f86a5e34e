#pragma once

#include "ui/window/router.h"

namespace quadwell {

/// Applies the exit policy when the program quits. Keeps the window open while closing it would
/// resign a match or lose a game, and asks what to do. A signal or a logout asks nothing.
class QuitGuard : public QObject {
    Q_OBJECT

public:
    QuitGuard(QWidget &window, Stage &stage, Services &services, Router &router);

    /// Saves all that it can, waiting for the disk. If that is not all, it asks and returns false.
    bool mayQuit();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// Waits for the disk. Games stay open, because the quit may still be canceled.
    void saveGames();
    void terminate();
    QString describe(const GameKeeper::Unsaved &unsaved) const;
    void saveElsewhere(const QList<Replay> &games, const QString &folder);
    void quitAnyway();

    QWidget &m_window;
    Stage &m_stage;
    Services &m_services;
    Router &m_router;
    bool m_waived = false;
};

} // namespace quadwell
