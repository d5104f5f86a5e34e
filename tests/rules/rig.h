#pragma once

#include "engine/rules/game.h"

#include <QString>
#include <QStringList>

namespace quadwell::test {

/// A game that tests play by script, and the events that it has given so far.
struct Rig {
    /// `board` is rows from top to bottom, parted by spaces.
    explicit Rig(const QString &queue, const QString &board = {}, const Rules &rules = {},
                 const Handling &handling = {});
    Rig(const Position &position, const Rules &rules, const Handling &handling = {},
        Millis startTime = 0);

    /// Words parted by spaces: "cw" taps, "+left" presses, "-left" releases, "cw*3" repeats,
    /// "@250" goes to that millisecond and "#16" to just before classic frame 16 reads the pad.
    Rig &play(const QString &script);

    Piece piece() const { return game.piece().value(); }
    template <class Kind>
    std::vector<Kind> all() const
    {
        std::vector<Kind> found;
        for (const Event &event : events) {
            if (event.is<Kind>())
                found.push_back(*event.as<Kind>());
        }
        return found;
    }

    /// When each event of the kind happened, parted by spaces.
    template <class Kind>
    QString times(double unitsPerMillisecond = 1) const
    {
        QStringList words;
        for (const Event &event : events) {
            if (event.is<Kind>())
                words << QString::number(
                    static_cast<Millis>(double(event.time) * unitsPerMillisecond));
        }
        return words.join(' ');
    }

    /// The same in classic frames.
    template <class Kind>
    QString frames() const
    {
        return times<Kind>(0.0600988);
    }

    QString board() const;

    Game game;
    Events events;
};

Position positionFrom(const QString &queue, const QString &board);
/// Such as "T east 4,19".
QString describe(const Piece &piece);
Piece pieceFrom(const QString &description);
/// `row` so many times, each followed by a space.
QString rows(int count, const QString &row);

} // namespace quadwell::test
