#include "engine/training/puzzle_deck.h"

#include "engine/coach/review.h"
#include "engine/formats/replay.h"
#include "engine/rules/names.h"

namespace quadwell {

namespace {

constexpr int kPuzzlesVersion = 2;
constexpr QLatin1String kPuzzlesGroup{"puzzles"};

QString groupOf(const QString &player)
{
    return Preferences::keyOf(player, kPuzzlesGroup).mid(1);
}

constexpr std::array<std::pair<const char *, bool Skills::*>, 4> kSkills{{
    {"hold", &Skills::hold},
    {"tucks", &Skills::tucks},
    {"quads", &Skills::quads},
    {"spins", &Skills::spins},
}};

QString wordsOf(const Skills &skills)
{
    QStringList words;
    for (const auto &[word, skill] : kSkills) {
        if (skills.*skill)
            words << word;
    }
    return words.isEmpty() ? "none" : words.join('+');
}

/// Such as "T:south:4:1:full".
QString wordsOf(const std::optional<Move> &move)
{
    if (!move)
        return "none";
    const Piece &piece = move->piece;
    const auto word = [](auto value) { return QString::fromStdString(std::string(nameOf(value))); };
    return QStringList{QChar::fromLatin1(letterOf(piece.type)), word(piece.orientation),
                       QString::number(piece.x), QString::number(piece.y), word(move->spin)}
        .join(':');
}

/// Nothing unless it can be played there.
std::optional<Move> moveOf(const QString &words, const Setup &setup)
{
    const QStringList parts = words.split(':');
    const auto types = parsePieces(parts.value(0).toStdString());
    const auto orientation = parseOrientation(parts.value(1).toStdString());
    const Point centre{parts.value(2).toInt(), parts.value(3).toInt()};
    const auto spin = parseSpin(parts.value(4).toStdString());
    if (!types || types->size() != 1 || !orientation || !spin || !Board::contains(centre))
        return std::nullopt;
    View view = View::of(setup.rulesFor(0), setup.start.value());
    const Move move{{types->front(), *orientation, centre.x, centre.y},
                    *spin,
                    view.queue.empty() || types->front() != view.queue.front()};
    return view.play(move) ? std::optional(move) : std::nullopt;
}

/// An entry is a loss, a replay without inputs in Base64, the skills, the answer, the solves and
/// the day due, parted by spaces. Version 1 has only the first two.
std::optional<Puzzle> puzzleOf(const QString &entry)
{
    const QStringList fields = entry.split(' ', Qt::SkipEmptyParts);
    const auto replay = decodeReplay(QByteArray::fromBase64(fields.value(1).toLatin1()));
    if (!replay || !replay->log.setup.start || !canReview(replay->log.setup.rules))
        return std::nullopt;
    Puzzle puzzle{replay->log.setup, std::clamp(fields[0].toInt(), 0, kMaxLoss)};
    if (fields.size() > 2) {
        for (const auto &[word, skill] : kSkills)
            puzzle.skills.*skill = fields[2].split('+').contains(word);
    }
    puzzle.answer = moveOf(fields.value(3), puzzle.setup);
    puzzle.solves = std::clamp(fields.value(4).toInt(), 0, int(PuzzleDeck::kIntervals.size()));
    puzzle.due = QDate::fromString(fields.value(5), Qt::ISODate);
    return puzzle;
}

QString formatPuzzleEntry(const Puzzle &puzzle, const QByteArray &replay)
{
    const QStringList fields{QString::number(puzzle.lossInGame),
                             replay.toBase64(),
                             wordsOf(puzzle.skills),
                             wordsOf(puzzle.answer),
                             QString::number(puzzle.solves),
                             puzzle.due.toString(Qt::ISODate)};
    return fields.join(' ').trimmed();
}

Replay replayOf(const Puzzle &puzzle)
{
    const GameLog log{.setup = puzzle.setup};
    return Replay::of(log, log.play());
}

QMap<QString, Puzzle> puzzlesIn(const QVariantMap &entries)
{
    QMap<QString, Puzzle> puzzles;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        if (const std::optional<Puzzle> puzzle = puzzleOf(entry->toString()))
            puzzles.insert(entry.key(), *puzzle);
    }
    return puzzles;
}

} // namespace

Puzzle Puzzle::of(Setup setup, int seat, const Review &review, int index)
{
    const Review::Placement &placement = review.placements[index];
    setup.seats.front().handicap = setup.seats[seat].handicap;
    setup.start = placement.position;
    setup.startTime = 0;
    return {std::move(setup), placement.loss, review.skills, placement.better};
}

Judgement Puzzle::judge(const Piece &piece, Spin spin) const
{
    const auto judged = [this](const Move &move) {
        return judgePlacement(setup.rulesFor(0), aimOf(setup), setup.start.value(), move.piece,
                              move.spin, skills);
    };
    Judgement judgement = judged({piece, spin});
    // The answer is the best cure for the fault, which need not be the best move of all.
    if (!judgement.good() && answer
        && (answer->sameAs({piece, spin})
            || (judgement.reason.kind == Reason::Kind::None
                && judgement.loss <= judged(*answer).loss + kGoodLoss
                && judgement.loss + kGoodLoss < lossInGame)))
        judgement = {judgement.played, judgement.played, 0, judgement.value};
    return judgement;
}

PuzzleDeck::PuzzleDeck(Storage &storage, WallClock wallClock)
    : m_preferences(storage.preferences())
    , m_household(storage.household())
    , m_wallClock(std::move(wallClock))
    , m_writer(IniFile(storage.folders().puzzlesFile(), {.version = kPuzzlesVersion}),
               [this](const QVariantMap &entries) {
                   return [this, stored = puzzlesIn(entries)] { adopt(stored); };
               })
{
    connect(&m_writer, &IniWriter::notice, &storage, &Storage::notice);
    connect(&m_household, &Household::removed, this, [this](const QString &player) {
        m_removedGroups << groupOf(player);
        removeAll(keysIn(groupOf(player)));
        load();
    });
    connect(&m_writer, &IniWriter::noticeWithdrawn, &storage, &Storage::noticeWithdrawn);
    moveOutOfSettings();
}

PuzzleDeck::~PuzzleDeck()
{
    blockSignals(true);
    flush();
}

void PuzzleDeck::load()
{
    m_writer.load();
}

std::vector<Puzzle> PuzzleDeck::puzzles() const
{
    std::vector<Puzzle> own;
    for (const QString &key : keysIn(group()))
        own.push_back(m_puzzles[key]);
    return own;
}

int PuzzleDeck::countPuzzles(const QString &playerId) const
{
    return int(keysIn(groupOf(playerId)).size());
}

std::vector<Puzzle> PuzzleDeck::due() const
{
    std::vector<Puzzle> own = puzzles();
    std::erase_if(
        own, [today = m_wallClock().date()](const Puzzle &puzzle) { return puzzle.due > today; });
    std::ranges::sort(own, std::less(), &Puzzle::due);
    return own;
}

QDate PuzzleDeck::nextDue() const
{
    const std::vector<Puzzle> own = puzzles();
    if (own.empty())
        return {};
    return std::max(m_wallClock().date(),
                    std::ranges::min_element(own, std::less(), &Puzzle::due)->due);
}

void PuzzleDeck::add(const Puzzle &puzzle)
{
    if (!m_loaded) {
        m_addedEarly.push_back(puzzle);
        load();
        return;
    }
    const Replay replay = replayOf(puzzle);
    const Result<QByteArray> bytes = encodeReplay(replay);
    if (!bytes || contains(puzzle))
        return;
    const QString key = group() + '/' + QString::number(replay.outcome.checksum, 16);
    m_puzzles.insert(key, puzzle);
    m_writer.set(key, formatPuzzleEntry(puzzle, *bytes));
    Q_EMIT changed();
}

void PuzzleDeck::remove(const Puzzle &puzzle)
{
    if (const QString key = keyOf(puzzle); !key.isEmpty())
        removeAll({key});
    Q_EMIT changed();
}

std::optional<int> PuzzleDeck::record(const Puzzle &puzzle, bool solved)
{
    const QString key = keyOf(puzzle);
    if (key.isEmpty() || m_puzzles[key].due > m_wallClock().date())
        return std::nullopt;
    Puzzle kept = m_puzzles[key];
    const Result<QByteArray> bytes = encodeReplay(replayOf(kept));
    if (!bytes)
        return std::nullopt;
    const int intervalIndex = solved ? std::min(kept.solves, int(kIntervals.size()) - 1) : 0;
    const int days = kIntervals[intervalIndex];
    kept.solves = solved ? intervalIndex + 1 : 0;
    kept.due = m_wallClock().date().addDays(days);
    m_puzzles.insert(key, kept);
    // A puzzle that another running copy has deleted stays deleted.
    m_writer.edit(key, [entry = formatPuzzleEntry(kept, *bytes)](const IniFile::Value &stored) {
        return stored ? IniFile::Value(entry) : std::nullopt;
    });
    Q_EMIT changed();
    return days;
}

QString PuzzleDeck::keyOf(const Puzzle &puzzle) const
{
    for (const QString &key : keysIn(group())) {
        if (m_puzzles.constFind(key)->setup.start == puzzle.setup.start)
            return key;
    }
    return {};
}

QString PuzzleDeck::group() const
{
    return groupOf(m_household.current().id);
}

QStringList PuzzleDeck::keysIn(const QString &group) const
{
    QStringList keys = m_puzzles.keys();
    keys.removeIf([&](const QString &key) { return !key.startsWith(group + '/'); });
    return keys;
}

void PuzzleDeck::removeAll(const QStringList &keys)
{
    for (const QString &key : keys) {
        m_puzzles.remove(key);
        m_writer.set(key, std::nullopt);
    }
}

void PuzzleDeck::adopt(QMap<QString, Puzzle> stored)
{
    // What has changed here since the file was read stays as it is here.
    for (const QString &key : stored.keys() + m_puzzles.keys()) {
        if (m_writer.unsaved(key) && m_puzzles.contains(key))
            stored[key] = m_puzzles[key];
        else if (m_writer.unsaved(key))
            stored.remove(key);
    }
    m_puzzles = std::move(stored);
    m_loaded = true;
    for (const QString &removed : std::exchange(m_removedGroups, {}))
        removeAll(keysIn(removed));
    for (const Puzzle &puzzle : std::exchange(m_addedEarly, {}))
        add(puzzle);
    Q_EMIT changed();
}

/// Each entry is copied as it is, and leaves the settings only once it is safely in the new file.
void PuzzleDeck::moveOutOfSettings()
{
    const QStringList names = m_preferences.keys(kPuzzlesGroup);
    if (names.isEmpty())
        return;
    for (const QString &name : names) {
        const QString key = kPuzzlesGroup + '/' + name;
        const QString entry = m_preferences.get(Setting<QString>{key});
        if (const std::optional<Puzzle> puzzle = puzzleOf(entry))
            m_puzzles.insert(key, *puzzle);
        m_writer.set(key, entry);
    }
    connect(
        &m_writer, &IniWriter::saved, this, [this] { m_preferences.remove(kPuzzlesGroup); },
        Qt::SingleShotConnection);
}

} // namespace quadwell
