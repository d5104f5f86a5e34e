#include "ui/board/narrator.h"

#include "ui/text/words.h"
#include "ui/widgets/announce.h"

#include <QWidget>

namespace quadwell {

Narrator::Narrator(GameModel &model, QWidget *well)
    : QObject(well)
    , m_model(model)
{
    setAccessibleRole(well, QAccessible::Canvas);
    connect(&model, &GameModel::happened, this, [this, well](const Event &event) {
        if (QAccessible::isActive())
            announce(well, wordsFor(event));
    });
    // Queued, so that the well has described the final figures.
    connect(
        &model, &GameModel::stateChanged, this,
        [well](GameModel::State state) {
            if (state == GameModel::State::Over)
                announce(well, well->accessibleDescription());
        },
        Qt::QueuedConnection);
}

QString Narrator::wordsFor(const Event &event) const
{
    const Setup &setup = m_model.match().setup();
    if (m_model.state() == GameModel::State::Watching
        || setup.seats[event.seat].occupant != Occupant::person())
        return {};
    if (event.is<Event::Started>() && event.seat == 0 && setup.startTime < 0)
        return tr("Go!", "the countdown is over");
    if (const auto *lock = event.as<Event::Locked>())
        return wordsFor(lock->piece.type, lock->clear);
    if (const auto *up = event.as<Event::LevelUp>(); up && setup.shows(Figure::Level))
        return tr("Level %1").arg(up->level);
    return {};
}

QString Narrator::wordsFor(PieceType type, const Clear &clear)
{
    QStringList words;
    if (clear.backToBack)
        words << tr("Back-to-back");
    if (clear.spin != Spin::None)
        words << Words::spinTitle(type, clear.spin);
    if (clear.surge > 0)
        words << tr("Surge");
    if (clear.lines > 0)
        words << Words::clearTitle(clear.lines);
    if (clear.combo > 0)
        words << tr("Combo ×%1").arg(clear.combo);
    if (clear.perfect)
        words << tr("Perfect clear");
    return words.join(", ");
}

} // namespace quadwell
