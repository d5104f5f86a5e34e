#include "ui/look/theme_file.h"

#include "engine/io/files.h"
#include "engine/io/json_input.h"
#include "engine/rules/names.h"

#include <cmath>

namespace quadwell {
namespace {

constexpr qint64 kLargestFile = 1 << 20;
/// Below this, the menu that leads out of the theme could not be read.
constexpr double kLeastContrast = 2;

constexpr std::array<std::pair<const char *, QColor Theme::*>, 12> kColours{{
    {"backgroundTop", &Theme::backgroundTop},
    {"backgroundBottom", &Theme::backgroundBottom},
    {"panel", &Theme::panel},
    {"border", &Theme::border},
    {"well", &Theme::well},
    {"grid", &Theme::grid},
    {"text", &Theme::text},
    {"muted", &Theme::muted},
    {"accent", &Theme::accent},
    {"onAccent", &Theme::onAccent},
    {"good", &Theme::good},
    {"danger", &Theme::danger},
}};

// Each of these returns an error, or nothing.

QString describeUnknownKey(const QString &key, const QStringList &knownKeys)
{
    return ThemeFile::tr("The key “%1” is not known. The keys are: %2.")
        .arg(key, knownKeys.join(", "));
}

QString readColour(const QString &key, const QJsonValue &value, QColor &colour)
{
    colour = QColor(value.toString().trimmed());
    if (colour.isValid() && colour.alpha() == 255)
        return {};
    return JsonInput::describeMismatch(
        key, value, ThemeFile::tr("a solid color in quotes, such as \"#3fb4dc\""));
}

QString readTiles(const QJsonValue &value, Theme &theme)
{
    QStringList letters;
    for (std::size_t i = 0; i < theme.tiles.size(); ++i)
        letters << QChar::fromLatin1(letterOf(static_cast<Tile>(i)));
    if (!value.isObject())
        return JsonInput::describeMismatch("tiles", value, JsonInput::describeObject());
    const QJsonObject tiles = value.toObject();
    for (const QString &letter : tiles.keys()) {
        const qsizetype index = letters.indexOf(letter.toUpper());
        if (index < 0)
            return describeUnknownKey("tiles." + letter, letters);
        if (QString error = readColour("tiles." + letter, tiles[letter], theme.tiles[index]);
            !error.isEmpty())
            return error;
    }
    return {};
}

QString readKey(const QString &key, const QJsonValue &value, Theme &theme)
{
    QStringList knownKeys{"version", "base", "tiles", "tileStyle", "scenery", "consoleLook"};
    for (const auto &[name, member] : kColours) {
        knownKeys << name;
        if (key == name)
            return readColour(key, value, theme.*member);
    }
    if (key == "tiles")
        return readTiles(value, theme);
    if (key == "tileStyle") {
        const QStringList styles{"soft", "bevel", "flat"};
        const qsizetype index = styles.indexOf(value.toString().trimmed().toLower());
        if (index < 0)
            return JsonInput::describeMismatch(key, value, JsonInput::describeChoices(styles));
        theme.tileStyle = static_cast<TileStyle>(index);
    } else if (key == "scenery") {
        theme.scenery = value.toDouble(-1);
        if (theme.scenery < 0 || theme.scenery > 1)
            return JsonInput::describeMismatch(key, value, JsonInput::describeNumberRange(0, 1));
    } else if (key == "consoleLook") {
        if (!value.isBool())
            return JsonInput::describeMismatch(key, value, JsonInput::describeBoolean());
        theme.consoleLook = value.toBool();
    } else if (!knownKeys.contains(key)) {
        return describeUnknownKey(key, knownKeys);
    }
    return {};
}

QString checkLegible(const Theme &theme)
{
    for (const auto &[key, paper] :
         {std::pair{"panel", theme.panel}, {"backgroundTop", theme.backgroundTop}}) {
        if (const double ratio = contrast(theme.text, paper); ratio < kLeastContrast) {
            return ThemeFile::tr("“text” (%1) is too close to “%2” (%3) to be read. Their contrast "
                                 "ratio is %4, but must be at least %5.")
                .arg(theme.text.name(), key, paper.name(),
                     QString::number(std::floor(100 * ratio) / 100),
                     QString::number(kLeastContrast));
        }
    }
    return {};
}

} // namespace

Result<Theme> ThemeFile::parse(const QByteArray &bytes)
{
    const Result<QJsonObject> parsed = JsonInput::parse(bytes);
    if (!parsed)
        return {.error = parsed.error};
    const QJsonObject &json = *parsed;
    if (const QJsonValue version = json["version"]; version.toInteger() > kVersion)
        return {.error = tr("“version” is %1, which needs a newer version of Quadwell.")
                             .arg(version.toInteger())};
    if (json["version"] != kVersion)
        return {.error = JsonInput::describeMismatch("version", json["version"],
                                                     QString::number(kVersion))};

    // The dark theme is the one base that has none itself.
    const QString base = json["base"].toString().trimmed().toLower();
    if (json.contains("base") && !Theme::ids().contains(base))
        return {.error = JsonInput::describeMismatch("base", json["base"],
                                                     JsonInput::describeChoices(Theme::ids()))};
    const bool whole =
        std::ranges::all_of(kColours, [&](const auto &key) { return json.contains(key.first); })
        && json["tiles"].toObject().size() == std::ssize(Theme().tiles);
    Theme theme = base.isEmpty() && whole ? Theme() : Theme::load(base.isEmpty() ? "dark" : base);
    for (const QString &key : json.keys()) {
        if (const QString error = readKey(key, json[key], theme); !error.isEmpty())
            return {.error = error};
    }
    if (const QString error = checkLegible(theme); !error.isEmpty())
        return {.error = error};
    return {theme};
}

Result<Theme> ThemeFile::read(const QString &path)
{
    const Result<QByteArray> bytes = Files::read(path, kLargestFile);
    return bytes ? parse(*bytes) : Result<Theme>{.error = bytes.error};
}

} // namespace quadwell
