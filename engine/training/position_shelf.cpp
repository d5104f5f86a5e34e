#include "engine/training/position_shelf.h"

#include "engine/training/practice_pages.h"

#include <QCollator>
#include <QUuid>

namespace quadwell {

namespace {

constexpr QLatin1String kPositionsGroup{"positions"};

Setting<QString> makePositionSetting(const QString &id, const char *field)
{
    return {kPositionsGroup + '/' + id + '/' + field};
}

} // namespace

QList<SavedPosition> PositionShelf::positions() const
{
    QList<SavedPosition> found;
    for (const QString &key : m_preferences.keys(kPositionsGroup)) {
        if (!key.endsWith("/fumen", Qt::CaseInsensitive))
            continue;
        const QString id = key.section('/', 0, -2);
        const QString name = m_preferences.get(makePositionSetting(id, "name"));
        found.append({id, name.isEmpty() ? id : name,
                      m_preferences.get(makePositionSetting(id, "fumen")),
                      m_preferences.get(makePositionSetting(id, "queue"))});
    }
    QCollator alphabet;
    alphabet.setNumericMode(true);
    std::ranges::sort(found, alphabet, &SavedPosition::name);
    return found;
}

std::optional<SavedPosition> PositionShelf::find(const QString &name) const
{
    for (const SavedPosition &position : positions()) {
        if (position.name.compare(name, Qt::CaseInsensitive) == 0)
            return position;
    }
    return std::nullopt;
}

QString PositionShelf::save(const QString &name, const PracticeHistory &history) const
{
    const std::optional<SavedPosition> old = find(name);
    if (!old && positions().size() >= kMostPositions)
        return tr("There is room for %1 positions. Delete one first.").arg(kMostPositions);
    const Result<QString> fumen = encodeFumen({pageOf(history)});
    if (!fumen)
        return fumen.error;
    const QString id = old ? old->id : QUuid::createUuid().toString(QUuid::Id128).left(8);
    const Deal &deal = history.current().deal;
    m_preferences.set(makePositionSetting(id, "name"), name);
    m_preferences.set(makePositionSetting(id, "fumen"), *fumen);
    m_preferences.set(makePositionSetting(id, "queue"), deal.open(history.game().position())
                                                            ? QString::fromStdString(deal.text())
                                                            : QString());
    return {};
}

void PositionShelf::remove(const SavedPosition &position) const
{
    m_preferences.remove(kPositionsGroup + '/' + position.id);
}

} // namespace quadwell
