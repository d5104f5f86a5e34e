#include "ui/screens/training/trainer_notes.h"

#include "engine/rules/names.h"
#include "engine/training/hint_progress.h"
#include "engine/training/opener_book.h"
#include "engine/training/plain_keys.h"
#include "ui/text/formats.h"

namespace quadwell {

namespace {

using Help = Trainer::Help;
using Tone = SideNote::Tone;

QString letterAt(const Queue &types, std::size_t index)
{
    return index < types.size() ? QString(letterOf(types[index])) : QString();
}

} // namespace

QString TrainerNotes::brief() const
{
    if (m_trainer.state() != Trainer::State::Playing)
        return {};
    if (const DrillAttempt &attempt = m_trainer.attempt(); attempt.clearing())
        return tr("Leave the well empty. Pieces to place: %1")
            .arg(formatNumber(attempt.piecesLeft()));
    switch (m_trainer.help()) {
    case Help::NextMove:
        return tr("Put each piece on its outline. The marked one is next.");
    case Help::Colours:
        return tr("Find the order yourself. Hold keeps one piece for later.");
    case Help::Silhouette:
        return tr("Fill the shape. Any way that works counts.");
    case Help::Picture:
        return tr("Build it from the picture, on either side.");
    case Help::None:
        break;
    }
    return tr("Build it from memory, on either side.");
}

Task::Note TrainerNotes::feedback(const Game &game) const
{
    if (m_trainer.state() == Trainer::State::Failed)
        return {m_trainer.error(), Tone::Bad};
    if (m_trainer.state() == Trainer::State::Done)
        return verdict();
    if (m_trainer.state() != Trainer::State::Playing)
        return {};
    if (m_trainer.slip())
        return {reason(*m_trainer.slip()), Tone::Bad};
    const QString move = m_trainer.help() == Help::NextMove ? nextMove(game) : QString();
    if (!m_trainer.answered())
        return {move};
    const Task::Note note = answer(m_trainer.choices()[*m_trainer.answered()]);
    return {(note.text + '\n' + move).trimmed(), note.tone};
}

std::vector<Outline> TrainerNotes::outlines() const
{
    std::vector<Outline> outlines;
    if (m_trainer.state() != Trainer::State::Playing)
        return outlines;
    const std::optional<Slip> &slip = m_trainer.slip();
    const bool pointing = slip && !slip->places.empty();
    const Help help = m_trainer.help();
    // The gap of a perfect clear gives nothing away, and a hint in its drill gives only one piece.
    const bool colours = help < Help::Silhouette && m_trainer.opener() != nullptr;
    const bool shape = !colours && (help == Help::Silhouette || m_trainer.attempt().clearing());
    if (shape)
        outlines.emplace_back();
    bool next = help == Help::NextMove && !pointing;
    for (const Part &part : m_trainer.attempt().outline()) {
        const std::vector<Point> cells(part.cells.begin(), part.cells.end());
        if (colours || next || (shape && part.spinLines > 0))
            outlines.push_back({cells, tileOf(part.type),
                                next ? Outline::Weight::Strong : Outline::Weight::Faint});
        else if (shape)
            outlines[0].cells.insert(outlines[0].cells.end(), cells.begin(), cells.end());
        next = false;
    }
    for (std::size_t i = 0; pointing && i < slip->places.size(); ++i) {
        outlines.push_back({slip->places[i],
                            i < slip->types.size() ? tileOf(slip->types[i]) : Tile::Garbage,
                            Outline::Weight::Strong});
    }
    return outlines;
}

std::vector<Mark> TrainerNotes::marks() const
{
    const std::optional<Slip> &slip = m_trainer.slip();
    if (m_trainer.state() != Trainer::State::Playing || !slip || !slip->played)
        return {};
    return {{*slip->played, Mark::Tone::Bad}};
}

Task::Note TrainerNotes::verdict() const
{
    const bool opener = m_trainer.opener() != nullptr;
    if (m_trainer.justLearnt())
        return {opener ? tr("Learnt! Now look for it in the first bag of a real game.")
                       : tr("Learnt!"),
                Tone::Good};
    if (!m_trainer.clean())
        return {tr("Done. A round with no slip and no hint earns a dot."), Tone::Plain};
    const bool fades = opener && !DrillProgress(m_preferences).learnt(m_trainer.practised());
    return {fades ? tr("Well done! Next time there is less help.") : tr("Well done!"), Tone::Good};
}

Task::Note TrainerNotes::answer(const Quiz::Choice &choice) const
{
    const QString right = nameOf(*m_trainer.opener());
    if (choice.opener == m_trainer.opener())
        return {tr("Yes, %1 fits. Now build it.").arg(right), Tone::Good};
    return {tr("For %1, the %2 and the %3 would both have to wait. Build %4.")
                .arg(nameOf(*choice.opener), letterAt(choice.stuck, 0), letterAt(choice.stuck, 1),
                     right),
            Tone::Bad};
}

QString TrainerNotes::nextMove(const Game &game) const
{
    const Move move = m_trainer.attempt().nextMove();

    const QChar letter = letterOf(move.piece.type);
    QString text = tr("Place the %1.").arg(letter);
    if (move.hold)
        return tr("Hold this piece: the %1 goes first.").arg(letter) + '\n'
               + Task::keysText(m_preferences, {{Button::Hold}});
    std::vector<FinesseKey> keys = keysOf(move);
    if (move.spin == Spin::Full)
        text = tr("Lower the T beside its slot, then turn it in.");
    else if (std::ranges::count(keys, Button::SoftDrop, &FinesseKey::button) > 0)
        text = tr("Lower the %1, then slide or turn it in.").arg(letter);
    if (keys.empty())
        return text;
    // While a lock or a hold is being judged, `game` is ahead of the attempt.
    if (!m_trainer.judging())
        keys = findRemainingKeys(game, move, keys);
    if (keys.empty())
        return tr("The %1 can no longer reach its outline. Drop it to try again.").arg(letter);
    return text + '\n' + Task::keysText(m_preferences, keys);
}

/// From where the piece appears.
std::vector<FinesseKey> TrainerNotes::keysOf(const Move &move) const
{
    const Position &position = m_trainer.attempt().position();
    return plainKeysTo(View::of(practiceSetup(position).rules, position), move);
}

QString TrainerNotes::reason(const Slip &slip)
{
    const QString first = letterAt(slip.types, 0);
    switch (slip.kind) {
    case Slip::Kind::WrongPlace:
        return tr("Not there. The %1 belongs on the marked outline.").arg(first);
    case Slip::Kind::WrongPiece:
        return tr("Not there. Hold this piece: the %1 goes first, on the marked outline.")
            .arg(first);
    case Slip::Kind::NoSpin:
        return tr("That is the place, but the T must turn into it as its last move.");
    case Slip::Kind::EarlySpin:
        return tr("Too soon. The rows beside the T must be full before it goes in.");
    case Slip::Kind::ShutsOut:
        return tr("Too soon. After that, the %1 could not reach its place.").arg(first);
    case Slip::Kind::Stuck:
        return tr("After that, the %1 and the %2 would both have to wait, and hold takes only one.")
            .arg(first, letterAt(slip.types, 1));
    case Slip::Kind::WrongHold:
        return tr("Do not hold yet: the %1 must be placed now.").arg(first);
    case Slip::Kind::TooHigh:
        return tr("That sticks out above the rows that must clear.");
    case Slip::Kind::WallsOff:
        return tr("That walls off the marked cells, and no pieces add up to their number.");
    case Slip::Kind::NoClear:
        break;
    }
    return tr("After that, the pieces to come could not fill what is left.");
}

} // namespace quadwell
