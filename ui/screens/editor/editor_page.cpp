#include "ui/screens/editor/editor_page.h"

#include "engine/formats/fumen.h"
#include "engine/formats/game_file.h"
#include "engine/formats/valid_values.h"
#include "engine/rules/names.h"
#include "ui/screens/editor/board_canvas.h"
#include "ui/screens/editor/game_fields.h"
#include "ui/shell/miniature.h"
#include "ui/shell/settings.h"
#include "ui/text/own_words.h"
#include "ui/widgets/announce.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

namespace quadwell {

namespace {

constexpr int kCell = 22;

} // namespace

EditorPage::EditorPage(Services &services, Navigator &navigator)
    : Screen(services, navigator)
    , m_game(GameFile::decodeDraft(preferences().get(settings::kDraftGame))
                 .value.value_or(OwnGame{.id = GameShelf::freshId()}))
{
    // A game that was handed over and is never changed is not worth a question later.
    const auto isCopyOf = [this](OwnGame other) {
        if (std::exchange(other.id, m_game.id) != m_game.id)
            other.name = m_game.name;
        return other == m_game;
    };
    if (m_game == OwnGame{.id = m_game.id} || std::ranges::any_of(services.shelf.games(), isCopyOf))
        preferences().remove(settings::kDraftGame.key);
}

void EditorPage::build()
{
    m_sheet.build(tr("Game Editor"), [this](QVBoxLayout &content) { fill(content); });
    showGame();
}

void EditorPage::fill(QVBoxLayout &content)
{
    QVBoxLayout *settings = kit().column(8);
    settings->addLayout(nameRow());
    settings->addLayout(tabs());
    QVBoxLayout *rows = kit().column(8);
    rows->addLayout(fields());
    if (m_tab == Tab::Well)
        rows->addLayout(brushes());
    rows->addStretch();
    settings->addWidget(kit().panel(rows), 1);

    auto *columns =
        new QBoxLayout(m_sheet.roomy() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    columns->setSpacing(kit().px(12));
    columns->addLayout(settings, 1);
    QFrame *side = kit().panel(preview());
    if (m_sheet.roomy())
        side->setFixedWidth(kit().px(kColumns * kCell + 42));
    columns->addWidget(side);
    content.addLayout(columns, 1);
    content.addLayout(buttons());
}

QLayout *EditorPage::nameRow()
{
    auto *name = named(new QLineEdit(QString::fromStdString(m_game.name)), "gameName");
    name->setMaxLength(kLongestName);
    name->setPlaceholderText(OwnWords::title({}));
    name->setAccessibleName(tr("Name"));
    connect(name, &QLineEdit::textEdited, this, [this](const QString &text) {
        m_game.name = cleanName(text).toStdString();
        keepDraft();
    });
    focusFirst(name);
    return kit().row({Kit::label(tr("Name")), name});
}

QLayout *EditorPage::tabs()
{
    const QStringList titles{tr("Goal"), tr("Rules"), tr("Gravity"), tr("Well"), tr("Garbage")};
    QList<QWidget *> chips;
    for (int index = 0; index < titles.size(); ++index) {
        chips << named(Kit::chip(titles[index], Tab(index) == m_tab,
                                 [this, index] {
                                     m_tab = Tab(index);
                                     rebuild();
                                 }),
                       QString("tab%1").arg(index));
    }
    return kit().flow(chips, true);
}

QLayout *EditorPage::fields()
{
    const GameFields rows(kit(), m_game, [this](bool reshaped) { noteChange(reshaped); });
    constexpr std::array pages{&GameFields::goal, &GameFields::rules, &GameFields::gravity,
                               &GameFields::well, &GameFields::garbage};
    return (rows.*pages[indexOf(m_tab)])();
}

QLayout *EditorPage::brushes()
{
    const int side = kit().px(20);
    const Tiles tiles(services().look.theme(), services().look.patterns(),
                      qRound(side * devicePixelRatioF()));
    QList<QWidget *> chips;
    for (const Tile tile :
         {Tile::Garbage, Tile::I, Tile::O, Tile::T, Tile::J, Tile::L, Tile::S, Tile::Z}) {
        QPushButton *chip = Kit::chip({}, tile == m_brush, [this, tile] {
            m_brush = tile;
            rebuild();
        });
        chip->setIcon(tiles.pixmap(tile));
        chip->setIconSize({side, side});
        chip->setProperty("compact", true);
        chip->setMinimumWidth(2 * side);
        chip->setAccessibleName(tile == Tile::Garbage ? tr("Garbage") : QString(letterOf(tile)));
        chips << named(chip, QString("brush") + letterOf(tile));
    }
    QVBoxLayout *column = kit().column(8);
    column->addWidget(
        Kit::paragraph(tr("Paint the starting board. Paint a cell again to empty it."), "caption"));
    column->addLayout(kit().flow(chips, true));
    column->addLayout(
        kit().flow({named(Kit::button(tr("Paste Fumen"), [this] { paste(); }), "paste"),
                    named(Kit::button(tr("Empty the Board"),
                                      [this] {
                                          m_game.board = Board();
                                          noteChange(false);
                                      }),
                          "empty")},
                   true));
    return column;
}

QLayout *EditorPage::preview()
{
    m_miniature = nullptr;
    m_canvas = nullptr;
    m_stage = kit().row();
    if (m_tab == Tab::Well) {
        m_canvas =
            named(new BoardCanvas(services().look, OwnGame::kMostRows, kit().px(kCell)), "canvas");
        m_canvas->setBrush(m_brush);
        connect(m_canvas, &BoardCanvas::edited, this, [this](const Board &board) {
            m_game.board = board;
            noteChange(false);
        });
        m_stage->addWidget(m_canvas);
    }
    m_goal = Kit::paragraph({});
    m_goal->setStyleSheet("font-weight: bold");
    m_traits = Kit::paragraph({}, "caption");
    QVBoxLayout *words = kit().column(4);
    words->addWidget(m_goal);
    words->addWidget(m_traits);
    words->addStretch();
    auto *layout =
        new QBoxLayout(m_sheet.roomy() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    layout->setSpacing(kit().px(10));
    layout->addLayout(m_stage);
    layout->addLayout(words, 1);
    return layout;
}

QLayout *EditorPage::buttons()
{
    m_status = Kit::paragraph({}, "caption");
    m_flaw = Kit::paragraph({}, "bad");
    m_needSoundGame = {named(Kit::button("▶ " + tr("Try It"),
                                         [this] { navigator().tryOut(GameFile::setupOf(m_game)); }),
                             "try"),
                       named(Kit::button(tr("Save"), [this] { save(); }, "primary"), "save")};
    m_needSoundGame.first()->setAccessibleName(tr("Try It"));
    QHBoxLayout *row = kit().row();
    row->addWidget(m_status, 1);
    row->addWidget(m_flaw, 1);
    for (QPushButton *button : std::as_const(m_needSoundGame)) {
        button->setProperty("large", true);
        row->addWidget(button);
    }
    return row;
}

void EditorPage::noteChange(bool reshaped)
{
    keepDraft();
    if (reshaped)
        rebuild();
    else
        showGame();
}

void EditorPage::keepDraft()
{
    if (m_game == services().shelf.find(m_game.id))
        preferences().remove(settings::kDraftGame.key);
    else
        preferences().set(settings::kDraftGame, GameFile::encode(m_game));
}

void EditorPage::showGame()
{
    const std::optional<OwnGame::Flaw> flaw = m_game.flaw();
    m_goal->setText(OwnWords::goal(m_game));
    const QStringList traits = OwnWords::traits(m_game);
    m_traits->setText(traits.join(traits.size() <= 5 ? "\n" : " · "));
    const QString trouble = flaw ? GameFile::describe(*flaw) : QString();
    if (flaw && trouble != m_flaw->text())
        announce(this, trouble);
    m_flaw->setText(trouble);
    m_flaw->setVisible(flaw.has_value());
    m_status->setText(status());
    m_status->setVisible(!flaw);
    for (QPushButton *button : std::as_const(m_needSoundGame))
        button->setEnabled(!flaw);
    if (m_canvas != nullptr) {
        m_canvas->display(m_game.board, m_game.rules.shaft);
        return;
    }
    discard(m_miniature);
    m_miniature = new Miniature(services().look, GameFile::setupOf(m_game),
                                kit().px(m_sheet.roomy() ? kCell : 11), true);
    m_stage->addWidget(m_miniature);
}

QString EditorPage::status() const
{
    const std::optional<OwnGame> saved = services().shelf.find(m_game.id);
    if (!saved)
        return tr("A try counts for no table.");
    const TableId table = TableId::of(GameFile::setupOf(*saved));
    if (table != TableId::of(GameFile::setupOf(m_game)) && services().scores().best(table))
        return tr("The changed game gets a new table. The old one stays under High Scores.");
    return {};
}

void EditorPage::paste()
{
    const auto pages = decodeFumen(QGuiApplication::clipboard()->text());
    if (!pages) {
        navigator().notify(pages.error);
    } else if (pages->front().board.height() > OwnGame::kMostRows) {
        navigator().notify(GameFile::describe(OwnGame::Flaw::BoardTooHigh));
    } else {
        m_game.board = pages->front().board;
        noteChange(false);
    }
}

/// The router leaves the editor once the shelf has the game.
void EditorPage::save()
{
    m_game.name = OwnWords::title(m_game).toStdString();
    keepDraft();
    services().shelf.save(m_game);
}

} // namespace quadwell
