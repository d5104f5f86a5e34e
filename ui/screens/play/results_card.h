#pragma once

#include "ui/screens/play/coach_line.h"
#include "ui/screens/play/result_words.h"
#include "ui/shell/screen.h"

namespace quadwell {

class NameEntry;

/// The card that follows one game. It keeps what the player has typed or unfolded, and its screen
/// builds its widgets from that as often as it likes.
class ResultsCard : public QObject {
    Q_OBJECT

public:
    static constexpr int kWidth = 520; ///< In the kit's units.

    /// The session must have a result for as long as this lives.
    ResultsCard(Screen &screen, GameSession &session);

    QLayout *build();
    /// The name field, while a name is asked for; otherwise null.
    QWidget *nameField() const;
    /// An input method is in the middle of a word, which a build would lose. When that is over the
    /// card asks for the build that it has put off.
    bool putsOffBuild();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QLayout *standing(const ResultWords &words);
    QLayout *players();
    QWidget *nameEntry();
    QLayout *bothSeats(const ResultWords &words) const;
    QWidget *matchChart() const;
    QPushButton *nextRival() const;
    QLayout *daily() const;
    void showBadges();
    void addDetails(QVBoxLayout &content, const ResultWords &words) const;
    QWidget *chart() const;
    QLayout *buttons();
    QLayout *rematch(QList<QWidget *> others);
    QIcon disc(const Player &player) const;
    Services &services() const { return m_screen.services(); }

    Screen &m_screen;
    const Kit &m_kit;
    GameSession &m_session;
    const PlayedGame &m_result;
    std::optional<CoachLine> m_coach; ///< If the game can be reviewed.
    MatchStory m_story;               ///< Empty unless there were two seats.
    QPointer<NameEntry> m_entry;
    QPointer<QWidget> m_badges;
    QString m_roomNews; ///< As last spoken.
    bool m_asksName = false;
    bool m_composing = false;
    bool m_buildPutOff = false;
    bool m_badgesSpoken = false;
    bool m_showsPlayers = false;
    bool m_showsDetails = false;
};

} // namespace quadwell
