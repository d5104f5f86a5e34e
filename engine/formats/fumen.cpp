#include "engine/formats/fumen.h"

#include "engine/formats/fumen_quiz.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace quadwell {
namespace {

struct FumenText {
    Q_DECLARE_TR_FUNCTIONS(FumenText)
};

constexpr QLatin1String kDigits{"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"};
constexpr int kBase = 64;
constexpr int kCells = (kFumenRows + 1) * kColumns;
constexpr int kGarbageRow = kCells - kColumns; ///< Its first cell; it lies below the floor.
constexpr int kNoChange = 8;
constexpr int kRowsInVersion110 = 21;
constexpr int kLongestComment = 4095;
constexpr int kCommentBase = 96;

constexpr std::array kTiles{Tile::Empty, Tile::I, Tile::L, Tile::O,      Tile::Z,
                            Tile::T,     Tile::J, Tile::S, Tile::Garbage};
constexpr std::array kFacings{Orientation::South, Orientation::East, Orientation::North,
                              Orientation::West};

// A page's flags.
constexpr int kRise = 1;
constexpr int kMirror = 2;
constexpr int kColour = 4;
constexpr int kNewComment = 8;
constexpr int kNoLock = 16;

/// Indexes into kTiles, from the top left.
using Grid = std::array<int, kCells>;

int cellOf(Point point)
{
    return (kFumenRows - 1 - point.y) * kColumns + point.x;
}

Point pointOf(int cell)
{
    return {cell % kColumns, kFumenRows - 1 - cell / kColumns};
}

int codeIn(const auto &table, auto value)
{
    return static_cast<int>(std::ranges::find(table, value) - table.begin());
}

/// From the cell that the format names to our centre of the piece.
Point centreShift(PieceType type, Orientation orientation)
{
    using enum PieceType;
    switch (orientation) {
    case Orientation::North:
        return {0, type == O || type == S || type == Z ? -1 : 0};
    case Orientation::East:
        return {type == S ? -1 : 0, 0};
    case Orientation::South:
        return {type == O || type == I ? 1 : 0, 0};
    case Orientation::West:
        return {type == O || type == Z ? 1 : 0, type == O || type == I ? -1 : 0};
    }
    return {};
}

bool insideField(const Piece &piece, int rows = kFumenRows)
{
    return std::ranges::all_of(
        piece.cells(), [rows](Point cell) { return Board::contains(cell) && cell.y < rows; });
}

Board boardOf(const Grid &grid)
{
    Board board;
    for (int cell = 0; cell < kGarbageRow; ++cell)
        board.set(pointOf(cell), kTiles[grid[cell]]);
    return board;
}

/// Leaves the garbage row as it is.
void paint(Grid &grid, const Board &board)
{
    for (int cell = 0; cell < kGarbageRow; ++cell)
        grid[cell] = codeIn(kTiles, board.at(pointOf(cell)));
}

/// Turns a page's grid into the one that the next page starts from.
void lockPage(Grid &grid, const FumenPage &page, int flags)
{
    Board board = page.board;
    if (page.piece)
        board.place(*page.piece);
    board.clearFullRows();
    paint(grid, board);
    if (flags & kRise) {
        std::shift_left(grid.begin(), grid.end(), kColumns);
        std::fill(grid.begin() + kGarbageRow, grid.end(), 0);
    }
    for (int cell = 0; (flags & kMirror) && cell < kGarbageRow; cell += kColumns)
        std::reverse(grid.begin() + cell, grid.begin() + cell + kColumns);
}

QString nextComment(const FumenPage &page, int flags)
{
    const bool locks = page.piece && !(flags & kNoLock);
    return commentAfter(page.comment, locks ? std::optional(page.piece->type) : std::nullopt);
}

/// Undoes JavaScript's escape(), which also covers the percent-encoding of ASCII in a link.
QString unescaped(QStringView text)
{
    QString result;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const bool wide = text.mid(i, 2) == u"%u";
        const qsizetype length = wide ? 4 : 2;
        const QStringView hex = text[i] == '%' ? text.mid(i + 1 + wide, length) : QStringView();
        if (hex.size() == length && std::ranges::all_of(hex, [](QChar digit) {
                return digit.unicode() < 0x80 && std::isxdigit(digit.unicode());
            })) {
            result += QChar(hex.toUShort(nullptr, 16));
            i += wide + length;
        } else {
            result += text[i];
        }
    }
    return result;
}

QByteArray escaped(const QString &text)
{
    QByteArray result;
    for (const QChar letter : text) {
        const char16_t unit = letter.unicode();
        if (unit < 0x80 && (letter.isLetterOrNumber() || QStringView(u"@*_+-./").contains(letter)))
            result += letter.toLatin1();
        else
            result += QString::asprintf(unit < 0x100 ? "%%%02X" : "%%u%04X", unit).toLatin1();
    }
    return result;
}

struct Data {
    QByteArray digits; ///< Their values.
    int rows = kFumenRows;
    QString endedBy; ///< The first character that is no part of it, if any.
};

Result<Data> findData(const QString &pasted)
{
    static const QRegularExpression marker("[vmd](\\d{3})@",
                                           QRegularExpression::CaseInsensitiveOption);
    // A link inside a link is encoded twice. Going through UTF-8 drops halves of surrogate pairs,
    // which no regular expression would search.
    const QString text = QString::fromUtf8(unescaped(unescaped(pasted)).toUtf8());
    QRegularExpressionMatch found;
    for (auto matches = marker.globalMatch(text);
         matches.hasNext() && found.captured(1) != "115";) {
        const QRegularExpressionMatch next = matches.next();
        if (found.captured(1) != "110" || next.captured(1) == "115")
            found = next;
    }
    if (!found.hasMatch())
        return {.error = FumenText::tr("This is not a fumen: it has no \"v115@\".")};
    const QString version = found.captured(1);
    if (version != "115" && version != "110")
        return {.error = FumenText::tr("This fumen is version %1; only 115 and 110 are supported.")
                             .arg(version)};

    Data data{.rows = version == "110" ? kRowsInVersion110 : kFumenRows};
    for (qsizetype i = found.capturedEnd(); i < text.size() && data.endedBy.isEmpty(); ++i) {
        if (const qsizetype digit = kDigits.indexOf(text[i]); digit >= 0)
            data.digits.append(static_cast<char>(digit));
        else if (text[i] != '?' && !text[i].isSpace())
            data.endedBy = text.mid(i, text[i].isHighSurrogate() ? 2 : 1);
    }
    return {data};
}

class Decoder {
public:
    explicit Decoder(Data data)
        : m_data(std::move(data))
        , m_cells((m_data.rows + 1) * kColumns)
    {
    }

    Result<std::vector<FumenPage>> readPages()
    {
        std::vector<FumenPage> pages;
        do {
            if (pages.size() == kMostFumenPages)
                return {.error = tooManyPages()};
            const bool valid = readPage(pages.emplace_back());
            if (m_next > m_data.digits.size())
                return {.error = cutShort(pages.size())};
            if (!valid)
                return {.error =
                            FumenText::tr("The fumen is damaged on page %1.").arg(pages.size())};
        } while (m_next < m_data.digits.size());
        return {std::move(pages)};
    }

    static QString tooManyPages()
    {
        return FumenText::tr("A fumen can have at most %L1 pages.").arg(kMostFumenPages);
    }

private:
    QString cutShort(std::size_t page) const
    {
        if (m_data.endedBy.isEmpty())
            return FumenText::tr("The fumen is cut short on page %1.").arg(page);
        return FumenText::tr("The fumen is cut short on page %1, at \"%2\".")
            .arg(page)
            .arg(m_data.endedBy);
    }

    /// A lower field leaves out the top of the grid.
    int firstCell() const { return kCells - m_cells; }

    /// Past the end it reads zeros, and m_next tells.
    int read(int count)
    {
        int value = 0;
        for (int i = 0; i < count; ++i, ++m_next)
            value |= (m_next < m_data.digits.size() ? m_data.digits[m_next] : 0) << 6 * i;
        return value;
    }

    bool readPage(FumenPage &page)
    {
        if (m_skip > 0)
            --m_skip;
        else if (!readField())
            return false;
        page.board = boardOf(m_grid);

        int action = read(3);
        const auto take = [&](int base) { return std::exchange(action, action / base) % base; };
        const Tile tile = kTiles[take(8)];
        const Orientation orientation = kFacings[take(4)];
        const Point named = pointOf(firstCell() + take(m_cells));
        const int flags = action;
        if (tile != Tile::Empty) {
            const auto type = static_cast<PieceType>(tile);
            const Point centre = named + centreShift(type, orientation);
            page.piece = Piece{type, orientation, centre.x, centre.y};
            if (!insideField(*page.piece, m_data.rows))
                return false;
        }
        if (flags & kNewComment)
            readComment();
        page.comment = m_comment;
        m_comment = nextComment(page, flags);
        if (!(flags & kNoLock))
            lockPage(m_grid, page, flags);
        std::fill_n(m_grid.begin(), firstCell(), 0); // what rose out of the field
        return true;
    }

    bool readField()
    {
        for (int cell = firstCell(); cell < kCells;) {
            const int run = read(2);
            const int end = cell + run % m_cells + 1;
            if (end > kCells + 1) // a widely used tool writes one cell too many
                return false;
            for (; cell < std::min(end, kCells); ++cell) {
                m_grid[cell] += run / m_cells - kNoChange;
                if (m_grid[cell] < 0 || m_grid[cell] >= std::ssize(kTiles))
                    return false;
            }
            if (run == kNoChange * m_cells + m_cells - 1)
                m_skip = read(1);
        }
        return true;
    }

    void readComment()
    {
        const int length = read(2);
        QString text;
        while (text.size() < length) {
            for (int i = 0, group = read(5); i < 4; ++i, group /= kCommentBase)
                text += QChar(' ' + group % kCommentBase);
        }
        m_comment = unescaped(text.left(length));
    }

    Data m_data;
    int m_cells;
    qsizetype m_next = 0;
    Grid m_grid{};
    int m_skip = 0;
    QString m_comment;
};

class Encoder {
public:
    /// False if the page does not fit the format.
    bool add(const FumenPage &page)
    {
        const bool newComment = page.comment != m_comment;
        const QByteArray comment = newComment ? escaped(page.comment) : QByteArray();
        if (page.board.height() > kFumenRows || (page.piece && !insideField(*page.piece))
            || comment.size() > kLongestComment)
            return false;

        const int flags = (m_digits.isEmpty() ? kColour : 0) | (newComment ? kNewComment : 0);
        writeField(page.board);
        int piece = 0;
        if (const auto &at = page.piece) {
            const int cell = cellOf(Point{at->x, at->y} - centreShift(at->type, at->orientation));
            piece = (cell * 4 + codeIn(kFacings, at->orientation)) * 8
                    + codeIn(kTiles, tileOf(at->type));
        }
        write(flags * kCells * 4 * 8 + piece, 3);
        if (newComment)
            writeComment(comment);
        m_comment = nextComment(page, flags);
        lockPage(m_grid, page, flags);
        return true;
    }

    QString text() const
    {
        // Other programs break the text with question marks, so that forums wrap it.
        constexpr qsizetype lineLength = 47;
        QString text = "v115@";
        for (qsizetype i = 0, column = text.size(); i < m_digits.size(); ++i, ++column) {
            if (column % lineLength == 0)
                text += '?';
            text += kDigits[m_digits[i]];
        }
        return text;
    }

private:
    void write(int value, int count)
    {
        for (; count > 0; --count, value /= kBase)
            m_digits.append(static_cast<char>(value % kBase));
    }

    void writeField(const Board &board)
    {
        const Grid before = m_grid;
        paint(m_grid, board);
        if (m_grid == before && m_skipAt >= 0 && m_digits[m_skipAt] < kBase - 1) {
            ++m_digits[m_skipAt];
            return;
        }
        const auto change = [&](int cell) { return m_grid[cell] - before[cell]; };
        for (int first = 0, last = 0; first < kCells; first = ++last) {
            while (last + 1 < kCells && change(last + 1) == change(first))
                ++last;
            write((change(first) + kNoChange) * kCells + last - first, 2);
        }
        m_skipAt = m_grid == before ? m_digits.size() : -1;
        if (m_grid == before)
            write(0, 1);
    }

    void writeComment(const QByteArray &comment)
    {
        write(static_cast<int>(comment.size()), 2);
        for (qsizetype first = 0; first < comment.size(); first += 4) {
            int group = 0;
            for (qsizetype i = std::min(first + 4, comment.size()) - 1; i >= first; --i)
                group = group * kCommentBase + comment[i] - ' ';
            write(group, 5);
        }
    }

    QByteArray m_digits;
    Grid m_grid{};
    qsizetype m_skipAt = -1; ///< The digit that counts the current run of unchanged fields.
    QString m_comment;
};

QString tooLong()
{
    return FumenText::tr("A fumen can be at most 1 MiB long.");
}

} // namespace

Result<std::vector<FumenPage>> decodeFumen(const QString &text)
{
    if (text.size() > kLongestFumen)
        return {.error = tooLong()};
    const Result<Data> data = findData(text);
    if (!data)
        return {.error = data.error};
    return Decoder(*data).readPages();
}

Result<QString> encodeFumen(const std::vector<FumenPage> &pages)
{
    if (pages.size() > kMostFumenPages)
        return {.error = Decoder::tooManyPages()};
    Encoder encoder;
    for (std::size_t i = 0; i < std::max<std::size_t>(1, pages.size()); ++i) {
        if (!encoder.add(pages.empty() ? FumenPage() : pages[i])) {
            return {.error = FumenText::tr("Page %1 does not fit in a fumen: it is higher than 23 "
                                           "rows, or its comment is too long.")
                                 .arg(i + 1)};
        }
    }
    const QString text = encoder.text();
    return text.size() > kLongestFumen ? Result<QString>{.error = tooLong()}
                                       : Result<QString>{text};
}

} // namespace quadwell
