#include "engine/storage/player_settings.h"

#include "engine/modes/ladder.h"
#include "engine/rules/names.h"

#include <QCryptographicHash>
#include <QUuid>

namespace quadwell {
namespace {

constexpr QLatin1String kLevelsGroup{"difficulties"};
constexpr QLatin1String kCustomPrefix{"custom-"};
constexpr int kTagLength = 8;

Setting<QString> nameSetting()
{
    return {"player/name"};
}

Setting<QString> choiceSetting()
{
    return {"player/difficulty"};
}

constexpr int kNoBotChosen = -1;

/// 0 stands for the outside program.
Setting<int> opponentSetting()
{
    return {"game/bot-level", kNoBotChosen, inRange(0, kBotLevels)};
}

Setting<int> botSpeedSetting()
{
    return {"game/bot-speed", 0, inRange(kSlowestBot, kFastestBot)};
}

/// Goes before the bot level, unless it is empty.
Setting<QString> rivalSetting()
{
    return {"game/rival"};
}

/// Each `eachField` names a struct's settings once, for reading and for writing.
template <class Visit>
void eachField(Handling &handling, const Visit &visit)
{
    visit("das", handling.das, inRange(0, Handling::kMaxDas));
    visit("arr", handling.arr, inRange(0, Handling::kMaxArr));
    visit("softDropFactor", handling.softDropFactor, inRange(0, Handling::kMaxSoftDropFactor));
    visit("dasCut", handling.dasCut, inRange(0, Handling::kMaxDasCut));
    visit("dropGuard", handling.dropGuard, nullptr);
    visit("initialActions", handling.initialActions, nullptr);
    visit("cancelDas", handling.cancelDas, nullptr);
}

/// The values and their order make a custom level's key, so they must stay as they are.
template <class Visit>
void eachField(Difficulty &level, const Visit &visit)
{
    visit("startLevel", level.startLevel, inRange(1, Rules().highestStartLevel()));
    visit("speedCap", level.speedCap, inRange(1, kTopSpeedLevel));
    visit("lockDelay", level.lockDelay, inRange(kMinLockDelay, kMaxLockDelay));
    visit("previews", level.previews, inRange(0, kMaxPreviews));
    visit("hold", level.hold, nullptr);
    visit("ghost", level.ghost, nullptr);
    visit("kicks", level.kicks, nullptr);
    QString randomizer = QString::fromUtf8(nameOf(level.randomizer));
    visit("randomizer", randomizer, nullptr);
    level.randomizer = parseRandomizer(randomizer.toStdString()).value_or(level.randomizer);
    visit("slowdown", level.slowdown, inRange(1, kMaxSlowdown));
}

/// `values` holds the fallbacks.
template <class Values>
Values readFields(const Preferences &preferences, const QString &group, Values values)
{
    eachField(values, [&]<class T>(const char *name, T &value, const auto &valid) {
        value = preferences.get(Setting<T>{group + '/' + name, value, valid});
    });
    return values;
}

template <class Values>
void writeFields(Preferences &preferences, const QString &group, Values values)
{
    eachField(values, [&]<class T>(const char *name, T &value, const auto &) {
        preferences.set(Setting<T>{group + '/' + name}, value);
    });
}

QString handlingGroup(int seat)
{
    return "handling" + QString::number(seat + 1);
}

/// A level is stored in a slot that outlives edits. Custom keys are "custom-SLOT-VALUES".
QString slotOf(const Difficulty &level)
{
    const QString key = QString::fromStdString(level.key);
    return level.custom() ? key.section('-', 1, -2) : key;
}

QString groupOf(const QString &slot)
{
    return kLevelsGroup + '/' + slot;
}

std::string customKey(const QString &slot, Difficulty level)
{
    QStringList values;
    eachField(level, [&](const char *, const auto &value, const auto &) {
        values.append(QVariant(value).toString());
    });
    if (level.slowdown == 1)
        values.removeLast(); // the first release's keys have no slowdown
    const QByteArray hash =
        QCryptographicHash::hash(values.join(' ').toUtf8(), QCryptographicHash::Sha1);
    return (kCustomPrefix + slot + '-' + hash.toHex().left(kTagLength)).toStdString();
}

const Difficulty *builtInAt(const QString &slot)
{
    const auto &levels = builtInDifficulties();
    const auto found = std::ranges::find(levels, slot.toStdString(), &Difficulty::key);
    return found == levels.end() ? nullptr : &*found;
}

Difficulty readSlot(const Preferences &preferences, const QString &slot)
{
    const Difficulty *builtIn = builtInAt(slot);
    Difficulty level = readFields(preferences, groupOf(slot), builtIn ? *builtIn : Difficulty());
    if (builtIn && level == *builtIn)
        return level;
    const QString name = cleanName(preferences.get(Setting<QString>{groupOf(slot) + "/name"}));
    level.name = (name.isEmpty() ? slot : name).toStdString();
    level.key = customKey(slot, level);
    return level;
}

/// A slot ends up in a key, even one that was typed by hand.
bool plain(const QString &slot)
{
    return slot.size() <= kLongestName && isPlainKey(slot);
}

} // namespace

QString playerName(const Preferences &preferences)
{
    return cleanName(preferences.get(nameSetting()));
}

void setPlayerName(Preferences &preferences, const QString &name)
{
    preferences.set(nameSetting(), cleanName(name));
}

Handling seatHandling(const Preferences &preferences, int seat)
{
    return readFields(preferences, handlingGroup(seat), Handling());
}

Handling handlingOf(const Preferences &preferences, const QString &player)
{
    return readFields(preferences, Preferences::keyOf(player, handlingGroup(0)), Handling());
}

void setSeatHandling(Preferences &preferences, int seat, const Handling &handling)
{
    writeFields(preferences, handlingGroup(seat), handling);
}

Occupant chosenOpponent(const Preferences &preferences)
{
    const int rung = rungOf(preferences.get(rivalSetting()).toLower().toStdString());
    const int level = preferences.get(opponentSetting());
    if (rung > 0 || level == kNoBotChosen)
        return occupantOf(std::max(1, rung));
    return level > 0 ? chosenBot(preferences) : Occupant::program();
}

Occupant chosenBot(const Preferences &preferences)
{
    return Occupant::bot(std::max(1, preferences.get(opponentSetting())),
                         preferences.get(botSpeedSetting()));
}

void chooseOpponent(Preferences &preferences, const Occupant &opponent)
{
    if (opponent.rung > 0) {
        preferences.set(rivalSetting(), QString::fromUtf8(rivalOn(opponent.rung).id));
        return;
    }
    preferences.set(rivalSetting(), QString());
    preferences.set(opponentSetting(), opponent.botLevel.value_or(0));
    if (opponent.botLevel)
        preferences.set(botSpeedSetting(), opponent.botSpeed);
}

std::vector<Difficulty> difficulties(const Preferences &preferences)
{
    QStringList customSlots;
    for (const QString &key : preferences.keys(kLevelsGroup)) {
        const QString slot = key.section('/', 0, 0).toLower();
        if (key.contains('/') && plain(slot) && !builtInAt(slot) && !customSlots.contains(slot))
            customSlots.append(slot);
    }
    std::vector<Difficulty> levels;
    for (const Difficulty &builtIn : builtInDifficulties())
        levels.push_back(readSlot(preferences, slotOf(builtIn)));
    for (const QString &slot : customSlots)
        levels.push_back(readSlot(preferences, slot));
    std::ranges::sort(
        levels.end() - customSlots.size(), levels.end(), {}, [](const Difficulty &level) {
            return std::pair(QString::fromStdString(level.name).toCaseFolded(), level.key);
        });
    return levels;
}

std::optional<Difficulty> findDifficulty(const Preferences &preferences, const QString &keyOrName)
{
    for (const Difficulty &level : difficulties(preferences)) {
        for (const std::string &text : {level.key, level.name}) {
            if (!text.empty()
                && keyOrName.compare(QString::fromStdString(text), Qt::CaseInsensitive) == 0)
                return level;
        }
    }
    return std::nullopt;
}

Difficulty chosenDifficulty(const Preferences &preferences)
{
    const QString slot = preferences.get(choiceSetting()).toLower();
    const bool exists =
        builtInAt(slot) || (plain(slot) && !preferences.keys(groupOf(slot)).isEmpty());
    return readSlot(preferences, exists ? slot : slotOf(Difficulty()));
}

void chooseDifficulty(Preferences &preferences, const Difficulty &difficulty)
{
    preferences.set(choiceSetting(), slotOf(difficulty));
}

Difficulty saveDifficulty(Preferences &preferences, const Difficulty &difficulty)
{
    QString slot = difficulty.custom() ? slotOf(difficulty) : QString();
    if (slot.isEmpty())
        slot = QUuid::createUuid().toString(QUuid::Id128).left(kTagLength);
    writeFields(preferences, groupOf(slot), difficulty);
    preferences.set(Setting<QString>{groupOf(slot) + "/name"},
                    cleanName(QString::fromStdString(difficulty.name)));
    return readSlot(preferences, slot);
}

void deleteDifficulty(Preferences &preferences, const Difficulty &difficulty)
{
    if (difficulty.custom())
        preferences.remove(groupOf(slotOf(difficulty)));
}

bool matchesItsKey(const Difficulty &difficulty)
{
    return difficulty.custom() && customKey(slotOf(difficulty), difficulty) == difficulty.key;
}

void storeBuiltInDifficulties(Preferences &preferences)
{
    for (const Difficulty &level : builtInDifficulties()) {
        if (const QString group = groupOf(slotOf(level)); preferences.keys(group).isEmpty())
            writeFields(preferences, group, level);
    }
}

} // namespace quadwell
