#pragma once

#include "engine/modes/own_game.h"
#include "ui/shell/sheet.h"

#include <QPointer>

namespace quadwell {

class BoardCanvas;

/// Designs a game of one's own. The draft lives in the settings, so no way of leaving loses it.
class EditorPage : public Screen {
    Q_OBJECT

public:
    EditorPage(Services &services, Navigator &navigator);

    const OwnGame &game() const { return m_game; }

protected:
    void build() override;

private:
    enum class Tab : std::uint8_t { Goal, Rules, Gravity, Well, Garbage };

    void fill(QVBoxLayout &content);
    QLayout *nameRow();
    QLayout *tabs();
    QLayout *fields();
    QLayout *brushes();
    QLayout *preview();
    QLayout *buttons();
    void noteChange(bool reshaped);
    void keepDraft();
    void showGame();

    QString status() const;
    void paste();
    void save();

    OwnGame m_game;

    Tab m_tab = Tab::Goal;
    Tile m_brush = Tile::Garbage;
    QPointer<QHBoxLayout> m_stage;
    QPointer<QWidget> m_miniature;
    QPointer<BoardCanvas> m_canvas;
    QPointer<QLabel> m_goal;
    QPointer<QLabel> m_traits;
    QPointer<QLabel> m_status;
    QPointer<QLabel> m_flaw;
    QList<QPointer<QPushButton>> m_needSoundGame;
    Sheet m_sheet{*this};
};

} // namespace quadwell
