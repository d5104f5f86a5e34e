#include "ui/shell/services.h"

#include "engine/formats/game_file.h"
#include "engine/training/opener_watch.h"
#include "engine/training/review_store.h"
#include "ui/input/pad_event.h"
#include "ui/shell/settings.h"

#include <QGuiApplication>

namespace quadwell {

Services::Services(const Folders &folders, Clock gameClock, WallClock localTime)
    : clock(std::move(gameClock))
    , wallClock(std::move(localTime))
    , dateWatcher(wallClock)
    , storage(folders)
    , keeper(storage)
    , puzzles(storage, wallClock)
    , reviews(std::make_shared<ReviewStore>())
    , shelf(folders.games())
    , achievements(storage, keeper)
    , look(lookOptions())
{
    connect(&dateWatcher, &DateWatcher::dateChanged, this, &Services::dateChanged);
    new OpenerWatch(preferences(), keeper, this);
    useLanguage(nearestLanguage(preferences().get(settings::kLanguage)));
    applySound();
    connect(&preferences(), &Preferences::changed, this, [this](const QString &key) {
        if (key.startsWith("look/"))
            look.setOptions(lookOptions());
        else if (key.startsWith("sound/"))
            applySound();
    });
    connect(&look, &Look::themeRefused, this, [this](const QString &message) {
        Q_EMIT storage.notice(message);
        if (lookOptions().themeId != look.themeId())
            preferences().set(settings::kTheme, look.themeId());
    });
    connect(&shelf, &GameShelf::saved, this, [this](const QString &id) {
        const Result<OwnGame> draft =
            GameFile::decodeDraft(preferences().get(settings::kDraftGame));
        if (draft && draft->id == id.toStdString())
            preferences().remove(settings::kDraftGame.key);
    });
    connect(&shelf, &GameShelf::notice, &storage, &Storage::notice);
    connect(&pads, &Gamepads::changed, this, deliverPadInput);

    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) {
                dateWatcher.pollDate();
                if (state == Qt::ApplicationActive)
                    keeper.scan();
                pads.setActive(state == Qt::ApplicationActive);
                sound.setWindowActive(state == Qt::ApplicationActive);
            });
}

void Services::useLanguage(const QString &code)
{
    m_language = code;
    m_translation.use(code);
}

void Services::startDevices()
{
    sound.setWindowActive(QGuiApplication::applicationState() == Qt::ApplicationActive);
    sound.enable();
    pads.setActive(QGuiApplication::applicationState() == Qt::ApplicationActive);
    pads.start();
}

Look::Options Services::lookOptions()
{
    return {preferences().get(settings::kTheme).toLower(), preferences().get(settings::kPatterns),
            preferences().get(settings::kReducedMotion), storage.folders().themes(),
            Look::Scheme(preferences().get(settings::kDesktopScheme))};
}

void Services::applySound()
{
    sound.setVolume(preferences().get(settings::kVolume));
    sound.setMuted(preferences().get(settings::kMuted));
    const bool musicOn = preferences().get(settings::kMusicOn);
    sound.setMusicVolume(musicOn ? preferences().get(settings::kMusicVolume) : 0);
}

} // namespace quadwell
