#pragma once

#include "engine/storage/household.h"
#include "ui/shell/screen.h"

/// What the four pages of the Scores area have in common.
namespace quadwell {

/// The row of chips that leads from each page to the others.
QLayout *areaChips(Screen &screen, PageId current);
/// The object name of the chip that leads to a page.
QString chipName(PageId page);

/// A drop-down list that keeps the focus through a rebuild, by its name.
QComboBox *picker(const QString &name, const QString &accessibleName, const QStringList &items,
                  int current, const std::function<void(int)> &onChoice);

/// What a page shows while it has nothing: a picture, what will appear, and a way to play.
QWidget *invitation(Screen &screen, std::string_view badge, const QString &heading,
                    const QString &text);

/// The current player's tile and name, and a note at the right.
QLayout *playerLine(const Screen &screen, const QString &note);

/// Each player's tile; a game whose player has gone is grey.
class PlayerTiles {
public:
    explicit PlayerTiles(const QList<Player> &players);
    Tile of(const ScoreRow &row) const { return m_tiles.value(row.player, Tile::Garbage); }

private:
    QHash<QString, Tile> m_tiles;
};

QPixmap tileIcon(const Look &look, Tile tile, int size, double pixelRatio);

} // namespace quadwell
