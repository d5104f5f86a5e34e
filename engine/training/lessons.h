#pragma once

#include "engine/storage/preferences.h"
#include "engine/training/exercise.h"

#include <QCoreApplication>

namespace quadwell {

/// A file in resources/lessons.
struct Lesson {
    struct Part {
        QByteArray sourceText;
        Exercise exercise;
    };

    QString id;
    QByteArray sourceTitle;
    std::vector<Part> positions; ///< At least one.

    /// Reads either version of the file.
    static std::optional<Lesson> parse(const QByteArray &bytes);

    QString title() const { return QCoreApplication::translate("Lesson", sourceTitle); }
    QString text(std::size_t position = 0) const
    {
        return QCoreApplication::translate("Lesson", positions[position].sourceText);
    }

    /// A lesson that is done stays so, whatever positions it gains.
    Setting<bool> done() const { return {"lessons/" + id, false}; }
    bool solved(const Preferences &preferences, std::size_t position) const;
    int solvedCount(const Preferences &preferences) const;
    void markSolved(Preferences &preferences, std::size_t position) const;
};

/// In the order of teaching, which is that of their files' names.
const std::vector<Lesson> &lessons();

} // namespace quadwell
