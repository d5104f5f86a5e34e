#pragma once

#include "engine/training/exercise.h"
#include "ui/board/notes.h"
#include "ui/input/bindings.h"

namespace quadwell {

/// Something to achieve on a practice board: a lesson, a puzzle or a drill.
class Task : public QObject {
    Q_OBJECT

public:
    struct Note {
        QString text;
        SideNote::Tone tone = SideNote::Tone::Plain;
    };

    explicit Task(Preferences &preferences)
        : m_preferences(preferences)
    {
    }

    virtual QString title() const = 0;
    /// Where this one stands among its kind, such as "Position 2 of 3".
    virtual QString place() const { return {}; }
    virtual QString brief() const = 0;
    virtual Setup setup() const = 0;
    /// An attempt begins, or begins again.
    virtual void begin() { }
    /// The player has asked for a hint.
    virtual void takeHint() { }
    /// `game` is as the lock left it. judged() follows, at once or later.
    virtual void judge(const Event::Locked &lock, const Game &game) = 0;
    /// What to say about the attempt so far.
    virtual Note feedback(Verdict verdict, const Game &game, bool hinted) const = 0;
    virtual std::vector<Mark> marks(const Game &game, bool hinted) const = 0;
    /// How many pieces belong to the task, the falling one first; the rest are not shown.
    virtual int piecesShown(const Game & /*game*/) const { return kEveryPiece; }
    /// Keys that solve it from the start, for a task that can be shown being played.
    virtual std::vector<FinesseKey> demonstration() const { return {}; }
    /// Moves on to the next one of its kind; false if there is none.
    virtual bool advance() = 0;
    /// Whether the current one is a saved puzzle, which deleteCurrent() deletes.
    virtual bool isDeletable() const { return false; }
    virtual void deleteCurrent() { }
    /// A drill goes on, or gives the piece back, without waiting to be told.
    virtual bool isDrill() const { return false; }

    /// The keys as the player has bound them.
    static QString keysText(Preferences &preferences, const std::vector<FinesseKey> &keys);

Q_SIGNALS:
    void judged(quadwell::Verdict verdict);
    /// The feedback or the marks have changed by themselves.
    void changed();

protected:
    /// For a hint whose placement is unreachable from the current position.
    static QString getUndoFirstText();

    Preferences &preferences() const { return m_preferences; }
    QString keysText(const std::vector<FinesseKey> &keys) const
    {
        return keysText(m_preferences, keys);
    }

private:
    Preferences &m_preferences;
};

} // namespace quadwell
