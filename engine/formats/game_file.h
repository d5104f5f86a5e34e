#pragma once

#include "engine/io/result.h"
#include "engine/modes/own_game.h"

#include <QCoreApplication>

namespace quadwell {

/// The .qwgame format; docs/files.md gives it.
class GameFile {
    Q_DECLARE_TR_FUNCTIONS(GameFile)

public:
    static constexpr int kVersion = 1;
    static constexpr qint64 kLargest = qint64{1} << 20; ///< Bytes.
    static constexpr qsizetype kLongestId = 32;
    static constexpr QLatin1String kSuffix{".qwgame"};

    static bool hasSuffix(const QString &path)
    {
        return path.endsWith(kSuffix, Qt::CaseInsensitive);
    }
    static QByteArray encode(const OwnGame &game);
    /// Only a game that has a name and can be played. The error names the field, its value and its
    /// range.
    static Result<OwnGame> decode(const QByteArray &bytes);
    /// Also one that is nameless or has a flaw.
    static Result<OwnGame> decodeDraft(const QByteArray &bytes);
    static QString describe(OwnGame::Flaw flaw);

    /// With the key of the game's table, default handling and no countdown.
    static Setup setupOf(const OwnGame &game);
    /// The same text always gives the same id.
    static std::string idFrom(const QByteArray &text);
};

} // namespace quadwell
