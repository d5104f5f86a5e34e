#pragma once

#include "engine/io/result.h"
#include "engine/solver/book.h"
#include "engine/storage/preferences.h"

#include <QCoreApplication>

namespace quadwell {

/// The openers that the current player has pasted, kept in the settings as fumens.
class OwnOpeners {
public:
    static constexpr int kMost = 50;
    static constexpr int kLongestName = 40;

    struct Entry {
        QString id;
        QString name;
        QString fumen;

        /// The first page. Empty if the fumen cannot be read.
        Board picture() const;
        /// Searches, so it belongs in a Job.
        Result<Opener> opener() const;
    };

    explicit OwnOpeners(Preferences &preferences)
        : m_preferences(preferences)
    {
    }

    /// An entry with no id, named after the first comment, if real bags can build what the text
    /// shows. Its pages may go piece by piece or bag by bag, in colours or as one grey outline.
    /// Searches, so it belongs in a Job.
    static Result<Entry> read(const QString &pasted, const std::stop_token &stop = {});

    std::vector<Entry> entries() const;
    std::optional<Entry> find(const QString &id) const;
    /// Returns its id. The same fumen again only takes the new name.
    QString add(const Entry &entry) const;
    void remove(const QString &id) const;

private:
    static QString messageOf(DrawingError error, const std::vector<Board> &drawings);

    Preferences &m_preferences;

    Q_DECLARE_TR_FUNCTIONS(OwnOpeners)
};

} // namespace quadwell
