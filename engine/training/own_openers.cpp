#include "engine/training/own_openers.h"

#include "engine/formats/fumen_position.h"
#include "engine/training/dealer.h"
#include "engine/training/drill.h"

#include <QCryptographicHash>

namespace quadwell {

namespace {

constexpr int kCellsOfBag = 4 * kPieceTypes.size();
constexpr std::size_t kMostDrawings = 60;

Setting<QString> makeOpenerSetting(const QString &id, const char *field)
{
    return {"drills/" + id + '/' + field};
}

int cellsOf(const Board &board)
{
    int count = 0;
    for (int y = 0; y < kRows; ++y)
        count += std::popcount(board.row(y));
    return count;
}

bool holds(const Board &board, const Board &part)
{
    for (int y = 0; y < kRows; ++y) {
        if ((part.row(y) & ~board.row(y)) != 0)
            return false;
    }
    return true;
}

/// Paints the cells that `over` has and `hidden` has not.
Board overlaid(Board board, const Board &over, const Board &hidden = {})
{
    for (int y = 0; y < over.height(); ++y) {
        for (int x = 0; x < kColumns; ++x) {
            if (over.solid({x, y}) && !hidden.solid({x, y}))
                board.set({x, y}, over.at({x, y}));
        }
    }
    return board;
}

/// An outline in the colours of the pieces of one bag, or as it was if they cannot fill it.
Board coloured(const Board &outline)
{
    Board painted;
    for (int y = 0; y < outline.height(); ++y) {
        for (int x = 0; x < kColumns; ++x)
            painted.set({x, y}, outline.solid({x, y}) ? Tile::I : Tile::Empty);
    }
    const auto fills = fillsOf(painted, Fill::OneBag);
    if (!std::holds_alternative<Routes>(fills))
        return outline;
    for (const Part &part : std::get<Routes>(fills).front().parts) {
        for (const Point cell : part.cells)
            painted.set(cell, tileOf(part.type));
    }
    return painted;
}

/// Pages that add to the one before are gathered into drawings of a bag each, or up to a clear.
std::vector<Board> drawingsOf(const std::vector<FumenPage> &pages)
{
    std::vector<Board> drawings;
    for (const FumenPage &page : pages) {
        Board board = page.board;
        // A position copied from Practice has its next piece in the air.
        if (page.piece && board.fits(*page.piece) && board.grounded(*page.piece))
            board.place(*page.piece);
        const Board before = drawings.empty() ? Board() : remainderOf(drawings.back());
        if (drawings.empty() || !holds(board, before)) {
            if (board != greyOf(board))
                drawings.push_back(board);
        } else if (cellsOf(board) > cellsOf(before)) {
            Board &last = drawings.back();
            if (last.fullRows() == 0 && cellsOf(board) - cellsOf(greyOf(last)) <= kCellsOfBag
                && cellsOf(greyOf(board)) == cellsOf(greyOf(last)))
                last = overlaid(last, board, before);
            else
                drawings.push_back(overlaid(board, before));
        }
    }
    if (const Board outline = coloured(pages.front().board);
        drawings.empty() && outline != pages.front().board)
        drawings.push_back(outline);
    return drawings;
}

} // namespace

Board OwnOpeners::Entry::picture() const
{
    const auto pages = decodeFumen(fumen);
    return pages ? pages->front().board : Board();
}

Result<Opener> OwnOpeners::Entry::opener() const
{
    const auto pages = decodeFumen(fumen);
    if (!pages)
        return {.error = pages.error};
    Opener result{.id = id.toStdString(), .name = name.toStdString()};
    for (const FumenPage &page : *pages)
        result.drawings.push_back(page.board);
    auto routes = routesThrough(result.drawings);
    if (const auto *error = std::get_if<DrawingError>(&routes))
        return {.error = messageOf(*error, result.drawings)};
    result.routes = std::get<Routes>(std::move(routes));
    return {std::move(result)};
}

Result<OwnOpeners::Entry> OwnOpeners::read(const QString &pasted, const std::stop_token &stop)
{
    const auto pages = decodeFumen(pasted);
    if (!pages)
        return {.error = pages.error};
    std::vector<FumenPage> kept;
    for (const Board &drawing : drawingsOf(*pages))
        kept.push_back({drawing});
    if (kept.empty())
        return {.error = messageOf(DrawingError::NoPieces, {})};
    if (kept.size() > kMostDrawings) {
        return {.error =
                    tr("This fumen shows %n setup(s), but can have at most %1. Paste fewer pages.",
                       nullptr, int(kept.size()))
                        .arg(kMostDrawings)};
    }
    const Result<QString> fumen = encodeFumen(kept);
    if (!fumen)
        return {.error = fumen.error};
    const Entry entry{.name = remarkOf(pages->front()).simplified().left(kLongestName),
                      .fumen = *fumen};
    const Result<Opener> opener = entry.opener();
    if (!opener)
        return {.error = opener.error};
    if (!dealOpener(*opener, 0, Fit::Any, stop))
        return {.error = tr("No bags were found that build this setup, even with hold.")};
    return {entry};
}

std::vector<OwnOpeners::Entry> OwnOpeners::entries() const
{
    std::vector<Entry> all;
    for (const QString &key : m_preferences.keys("drills")) {
        if (const auto entry = key.endsWith("/fumen") ? find(key.section('/', 0, 0)) : std::nullopt)
            all.push_back(*entry);
    }
    std::ranges::sort(
        all, [](const Entry &a, const Entry &b) { return a.name.localeAwareCompare(b.name) < 0; });
    return all;
}

std::optional<OwnOpeners::Entry> OwnOpeners::find(const QString &id) const
{
    const Entry entry{id, m_preferences.get(makeOpenerSetting(id, "name")).left(kLongestName),
                      m_preferences.get(makeOpenerSetting(id, "fumen"))};
    return id.startsWith("own-") && !entry.fumen.isEmpty() ? std::optional(entry) : std::nullopt;
}

QString OwnOpeners::add(const Entry &entry) const
{
    QString id = "own-"
                 + QCryptographicHash::hash(entry.fumen.toUtf8(), QCryptographicHash::Sha256)
                       .toHex()
                       .left(12);
    m_preferences.set(makeOpenerSetting(id, "name"), entry.name.left(kLongestName));
    m_preferences.set(makeOpenerSetting(id, "fumen"), entry.fumen);
    return id;
}

void OwnOpeners::remove(const QString &id) const
{
    DrillProgress(m_preferences).forget(Drill::ofOpener(id));
}

QString OwnOpeners::messageOf(DrawingError error, const std::vector<Board> &drawings)
{
    switch (error) {
    case DrawingError::NoPieces:
        return tr("This fumen shows no pieces to place.");
    case DrawingError::TooHigh:
        return tr("This setup is %n row(s) high, but can be at most %1.", nullptr,
                  std::ranges::max(drawings, {}, &Board::height).height())
            .arg(kVisibleRows);
    case DrawingError::TooManyPieces:
        return tr("This setup has too many pieces. The most is %1.").arg(kMostOrdered);
    case DrawingError::NotPieces:
        return tr("Some coloured cells in this fumen do not form the piece of their colour.");
    case DrawingError::TooManyFills:
        break;
    }
    return tr("This setup can be filled in too many ways. Paste fewer pages.");
}

} // namespace quadwell
