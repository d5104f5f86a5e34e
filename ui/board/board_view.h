#pragma once

#include "engine/model/game_model.h"
#include "ui/board/key_hints.h"
#include "ui/board/scenery.h"
#include "ui/board/seat_view.h"
#include "ui/board/versus_stage.h"

#include <QPointer>
#include <QWidget>

namespace quadwell {

/// Paints a GameModel. It repaints only what changed, and its timer runs only while the picture
/// changes by itself.
class BoardView : public QWidget {
    Q_OBJECT

public:
    BoardView(GameModel &model, const Look &look, QWidget *parent = nullptr);

    void setCaption(int seat, const QString &caption);
    void setSideNotes(std::vector<SideNote> notes);
    const std::vector<SideNote> &sideNotes() const { return m_seats[0].notes.side; }
    void setSeatColour(int seat, const QColor &colour);
    /// Oldest first. Where they do not all fit, the latest are shown.
    void setSplits(std::vector<Split> splits);
    const std::vector<Split> &splits() const { return m_seats[0].notes.splits; }
    /// A hint whose title was there before fades to its new opacity.
    void setKeyHints(std::vector<KeyHint> hints);
    const std::vector<KeyHint> &keyHints() const { return m_keyHints.hints(); }
    /// Marks the hold card, for when holding would end the game.
    void setHoldWarning(bool shown, int seat = 0);
    bool holdWarning() const { return m_seats[0].notes.holdWarning; }
    /// Uncovers a paused board and shows this number, as in 3, 2, 1. Zero ends it.
    void showCount(int count);
    int count() const { return m_count; }
    /// The game in progress has just beaten the player's best.
    void passedBest();
    void setMarks(std::vector<Mark> marks);
    const std::vector<Mark> &marks() const { return m_seats[0].notes.marks; }
    void setUnseenOpacity(double opacity);
    void setOutlines(std::vector<Outline> outlines);
    const std::vector<Outline> &outlines() const { return m_seats[0].notes.outlines; }
    void setColumnNumbers(bool shown);
    void setPiecesShown(int count);
    /// Before the first paint: leaves out the panels, for a small well inside a page.
    void setWellOnly() { m_wellOnly = true; }
    /// Spreads the landscape over a parent that also holds a panel. Its paint event must call
    /// paintHost().
    void setHost(QWidget *host) { m_host = host; }
    void paintHost(const QRegion &dirty);
    void celebrate();
    /// The call-outs that a seat is showing.
    QStringList callouts(int seat = 0) const { return m_seats[seat].callouts().texts(); }
    /// Where a cell of the first seat is, in the widget's coordinates.
    QRect cellRect(Point cell);
    /// Moves animations and clocks on. The timer calls this.
    void nextFrame();
    const QTimer &frameTimer() const { return m_frameTimer; }

Q_SIGNALS:
    /// The mouse went down on a cell of the first seat, or was dragged onto it.
    void cellTouched(quadwell::Point cell, bool firstOfStroke);

protected:
    void paintEvent(QPaintEvent *event) override;
    void moveEvent(QMoveEvent *event) override;
    void changeEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    void reset();
    void invalidate();
    void prepare();
    void noteEvent(const Event &event);
    void updateChanges();
    void updateScenery();
    void updateSeats();
    void updatePixels(const QRegion &region);
    void scheduleFrame();
    void describe();
    void paintScenery(QPainter &painter, QWidget &widget, const QRegion &dirty);
    QPoint originOnHost() const;
    VersusStage::Sides sides() const;
    bool hintsGiveWay() const;
    void touch(const QMouseEvent &event, bool first);

    GameModel &m_model;
    const Look &m_look;
    std::array<SeatView, 2> m_seats{SeatView(0), SeatView(1)};
    int m_seatsArranged = 0;
    Scenery m_scenery;
    int m_scene = 0;
    QPointer<QWidget> m_host;
    VersusStage m_versus;
    QRegion m_attacksArea;
    std::array<int, 2> m_wins{};
    Millis m_now = 0; ///< Of the last update, and so of all that is painted until the next.
    KeyHints m_keyHints;
    bool m_hintsFading = false;
    bool m_hintsGaveWay = false;
    int m_count = 0;
    QSize m_preparedSize;
    QTimer m_frameTimer;
    bool m_wellOnly = false;
};

} // namespace quadwell
