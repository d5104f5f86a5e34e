#include "ui/screens/home/own_options.h"

#include "engine/formats/game_file.h"
#include "engine/formats/valid_values.h"
#include "ui/shell/settings.h"
#include "ui/text/own_words.h"
#include "ui/widgets/dialogs.h"

#include <QRegularExpression>

namespace quadwell {

namespace {

std::optional<OwnGame> draftIn(const Preferences &preferences)
{
    return GameFile::decodeDraft(preferences.get(settings::kDraftGame)).value;
}

QPushButton *button(const char *name, const QString &text, const Kit::Handler &act)
{
    return Screen::named(Kit::button(text, act), name);
}

} // namespace

QLayout *OwnOptions::forGame(const OwnGame &game) const
{
    QStringList traits = OwnWords::traits(game);
    QVBoxLayout *column = screen.kit().column(6);
    if (OwnWords::description(game) != OwnWords::goal(game))
        column->addWidget(Kit::paragraph(OwnWords::goal(game)));
    if (!traits.isEmpty())
        column->addWidget(Kit::paragraph(traits.join(" · "), "caption"));

    OwnGame copy = game;
    copy.id = GameShelf::freshId();
    copy.name = unusedNameLike(OwnWords::title(game), {OwnWords::title(game)}).toStdString();
    const OwnOptions self = *this;
    const bool shipped = GameShelf::isShipped(game.id);
    QList<QWidget *> buttons;
    if (!shipped)
        buttons << button("edit", tr("Edit"), [self, game] { self.edit(game); });
    buttons << button("copy", tr("Edit a Copy"), [self, copy] { self.edit(copy); })
            << button("share", tr("Share…"), [self, game] { self.share(game); });
    if (!shipped) {
        buttons << button("delete", tr("Delete"), [&owner = screen, game] {
            ask(&owner,
                tr("Delete %1?\nIts scores and replays are kept.").arg(OwnWords::title(game)),
                {{tr("Delete"), [&owner, id = game.id] { owner.services().shelf.remove(id); }}});
        });
    }
    column->addLayout(screen.kit().flow(buttons, true));
    return column;
}

QLayout *OwnOptions::forNew() const
{
    QVBoxLayout *column = screen.kit().column(6);
    QList<QWidget *> buttons{button("open", tr("Open a Shared Game…"), [&owner = screen] {
        askForFileToOpen(
            &owner, OwnWords::fileFilter(),
            [&shelf = owner.services().shelf](const QString &path) { shelf.import(path); });
    })};
    if (const std::optional<OwnGame> draft = draftIn(screen.preferences())) {
        column->addWidget(Kit::paragraph(
            tr("%1 waits in the editor, not yet saved.").arg(OwnWords::title(*draft)), "good"));
        buttons << button("afresh", tr("Start Afresh"),
                          [self = *this] { self.edit({.id = GameShelf::freshId()}); });
    }
    column->addLayout(screen.kit().flow(buttons, true));
    return column;
}

void OwnOptions::openEditor() const
{
    screen.navigator().open(PageId::Editor);
}

void OwnOptions::edit(const OwnGame &game) const
{
    const auto replace = [self = *this, game] {
        self.screen.preferences().set(settings::kDraftGame, GameFile::encode(game));
        self.openEditor();
    };
    const std::optional<OwnGame> draft = draftIn(screen.preferences());
    if (!draft)
        replace();
    else if (draft->id == game.id)
        openEditor();
    else
        ask(&screen, tr("Discard the unsaved changes to %1?").arg(OwnWords::title(*draft)),
            {{tr("Discard"), replace}});
}

void OwnOptions::share(const OwnGame &game) const
{
    static const QRegularExpression unfit(R"([/\\:*?"<>|.])");
    askForFileToSave(&screen, OwnWords::title(game).replace(unfit, "_") + GameFile::kSuffix,
                     OwnWords::fileFilter(),
                     [&shelf = screen.services().shelf, game](const QString &path) {
                         shelf.exportTo(game, path);
                     });
}

} // namespace quadwell
