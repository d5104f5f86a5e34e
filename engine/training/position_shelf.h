#pragma once

#include "engine/formats/fumen.h"
#include "engine/storage/preferences.h"
#include "engine/training/practice_history.h"

#include <QCoreApplication>

namespace quadwell {

struct SavedPosition {
    QString id;
    QString name;
    QString fumen;
    QString pattern; ///< Empty if the queue is the fumen's own.
};

/// The current player's named practice positions, in the settings.
class PositionShelf {
    Q_DECLARE_TR_FUNCTIONS(PositionShelf)

public:
    static constexpr int kMostPositions = 100;

    explicit PositionShelf(Preferences &preferences)
        : m_preferences(preferences)
    {
    }

    /// By name.
    QList<SavedPosition> positions() const;
    /// Ignores letter case.
    std::optional<SavedPosition> find(const QString &name) const;
    /// Replaces the one of that name. Returns why it could not, or nothing.
    [[nodiscard]] QString save(const QString &name, const PracticeHistory &history) const;
    void remove(const SavedPosition &position) const;

private:
    Preferences &m_preferences;
};

} // namespace quadwell
