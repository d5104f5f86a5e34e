#include "ui/shell/settings.h"

#include "ui/audio/sound_player.h"
#include "ui/look/theme.h"

namespace quadwell::settings {

const Setting<QString> kTheme{"look/theme", {}, Theme::isIdLike};
const Setting<bool> kPatterns{"look/patterns", false};
const Setting<int> kDesktopScheme{"look/desktop-scheme", 0, inRange(0, 2)};
const Setting<bool> kReducedMotion{"look/reduced-motion", false};
const Setting<QString> kLanguage{"window/language"};
const Setting<QByteArray> kGeometry{"window/geometry"};
const Setting<int> kVolume{"sound/volume", SoundPlayer::kDefaultVolume, inRange(0, 100)};
const Setting<int> kMusicVolume{"sound/music-volume", SoundPlayer::kDefaultMusicVolume,
                                inRange(0, 100)};
const Setting<bool> kMusicOn{"sound/music", true};
const Setting<bool> kMuted{"sound/muted", false};

} // namespace quadwell::settings
