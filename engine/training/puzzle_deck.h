#pragma once

#include "engine/coach/judgement.h"
#include "engine/io/ini_writer.h"
#include "engine/model/wall_clock.h"
#include "engine/storage/storage.h"

namespace quadwell {

struct Review;

/// A moment from one of the player's games, to be played better.
struct Puzzle {
    Setup setup; ///< The game's own, starting at the moment. The first seat has the player's
                 ///< handicap.
    int lossInGame = kMaxLoss;
    Skills skills;              ///< What an answer is measured against.
    std::optional<Move> answer; ///< The review's better move.
    int solves = 0;             ///< In a row, each when it was due.
    QDate due;                  ///< Null for at once.

    /// Of that seat's placement.
    static Puzzle of(Setup setup, int seat, const Review &review, int index);
    /// Takes a search. The move is `good` if it is as good as the best, or as the answer.
    Judgement judge(const Piece &piece, Spin spin) const;
    bool operator==(const Puzzle &) const = default;
};

/// The moments that the current player has chosen to keep, in puzzles.ini. Each returns at growing
/// intervals, until the player deletes it.
class PuzzleDeck : public QObject {
    Q_OBJECT

public:
    /// The days until a puzzle returns, after each solve in a row. The last one repeats.
    static constexpr std::array kIntervals{1, 3, 7, 21, 60};

    /// Reads nothing until load(), unless the settings still hold puzzles of their version 1.
    explicit PuzzleDeck(Storage &storage, WallClock wallClock = systemWallClock());
    ~PuzzleDeck() override;

    /// In the background; changed() follows.
    void load();
    std::vector<Puzzle> puzzles() const;
    /// Of any player.
    int countPuzzles(const QString &playerId) const;
    /// Those for today, the longest waiting first.
    std::vector<Puzzle> due() const;
    /// The earliest day on which one is due. Null if the deck is empty.
    QDate nextDue() const;
    bool contains(const Puzzle &puzzle) const { return !keyOf(puzzle).isEmpty(); }
    /// Does nothing if the deck has this moment.
    void add(const Puzzle &puzzle);
    void remove(const Puzzle &puzzle);
    /// A miss brings the puzzle back tomorrow. Returns the days until it returns, or
    /// std::nullopt unless it is in the deck and due.
    std::optional<int> record(const Puzzle &puzzle, bool solved);
    /// Waits for the disk.
    void flush() { m_writer.flush(); }

Q_SIGNALS:
    void changed();

private:
    void adopt(QMap<QString, Puzzle> stored);
    void moveOutOfSettings();

    /// Empty if the current player has no puzzle of that moment.
    QString keyOf(const Puzzle &puzzle) const;
    QString group() const;
    QStringList keysIn(const QString &group) const;
    void removeAll(const QStringList &keys);

    Preferences &m_preferences;
    Household &m_household;
    QMap<QString, Puzzle> m_puzzles;  ///< By their keys in the file.
    std::vector<Puzzle> m_addedEarly; ///< Before the file was read.
    QStringList m_removedGroups;
    WallClock m_wallClock;
    bool m_loaded = false;
    IniWriter m_writer;
};

} // namespace quadwell
