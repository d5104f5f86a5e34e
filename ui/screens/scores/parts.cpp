#include "ui/screens/scores/parts.h"

#include "ui/look/tiles.h"
#include "ui/text/words.h"
#include "ui/widgets/badge_art.h"

#include <QComboBox>
#include <QCoreApplication>

namespace quadwell {
namespace {

class ScoresArea {
    Q_DECLARE_TR_FUNCTIONS(ScoresArea)
};

/// The focus stays in the row, so that the next page is one step away.
void openByChip(const Screen &from, PageId page)
{
    const QWidget *window = from.window();
    from.navigator().open(page);
    for (QWidget *chip : window->findChildren<QWidget *>(chipName(page))) {
        if (chip->isVisible())
            chip->setFocus();
    }
}

} // namespace

QString chipName(PageId page)
{
    return QString("area-%1").arg(int(page));
}

QLayout *areaChips(Screen &screen, PageId current)
{
    const QList<std::pair<PageId, QString>> pages{
        {PageId::Scores, ScoresArea::tr("High Scores")},
        {PageId::Games, ScoresArea::tr("History")},
        {PageId::Statistics, ScoresArea::tr("Statistics")},
        {PageId::Badges, ScoresArea::tr("Badges")},
    };
    QList<QWidget *> chips;
    for (const auto &[id, title] : pages) {
        const auto open = [&screen, current, page = id] {
            if (page != current)
                openByChip(screen, page);
        };
        chips << Screen::named(Kit::chip(title, id == current, open), chipName(id));
        if (id == current)
            screen.focusFirst(chips.back());
    }
    return screen.kit().flow(chips, true);
}

QComboBox *picker(const QString &name, const QString &accessibleName, const QStringList &items,
                  int current, const std::function<void(int)> &onChoice)
{
    QComboBox *box = Screen::named(Kit::combo(accessibleName, items, current, onChoice), name);
    box->setMaxVisibleItems(14);
    return box;
}

QWidget *invitation(Screen &screen, std::string_view badge, const QString &heading,
                    const QString &text)
{
    const Kit &kit = screen.kit();
    QLabel *picture = Kit::label({});
    picture->setPixmap(
        badgeArt(screen.services().look, badge, true, kit.px(132), screen.devicePixelRatioF()));
    QPushButton *play = Kit::button(
        ScoresArea::tr("Choose a Mode"), [&screen] { screen.navigator().open(PageId::Modes); },
        "primary");
    screen.focusFirst(Screen::named(play, "play"));
    QVBoxLayout *column = kit.column(12);
    column->addStretch();
    column->addWidget(picture, 0, Qt::AlignCenter);
    column->addWidget(Kit::centred(heading, "heading"));
    column->addWidget(Kit::centred(text, "muted"));
    column->addWidget(play, 0, Qt::AlignCenter);
    column->addStretch();
    return kit.panel(column);
}

QLayout *playerLine(const Screen &screen, const QString &note)
{
    const Player player = screen.services().household().current();
    QLabel *tile = Kit::label({});
    tile->setPixmap(tileIcon(screen.services().look, Tile(player.colour), screen.kit().px(20),
                             screen.devicePixelRatioF()));
    QHBoxLayout *line = screen.kit().row({tile});
    line->addWidget(Kit::paragraph(Words::playerTitle(player.name), "heading"), 1);
    line->addWidget(Kit::label(note, "muted"));
    return line;
}

PlayerTiles::PlayerTiles(const QList<Player> &players)
{
    for (const Player &player : players)
        m_tiles.insert(player.id, Tile(player.colour));
}

QPixmap tileIcon(const Look &look, Tile tile, int size, double pixelRatio)
{
    QPixmap icon = Tiles(look.theme(), look.patterns(), qRound(size * pixelRatio)).pixmap(tile);
    icon.setDevicePixelRatio(pixelRatio);
    return icon;
}

} // namespace quadwell
