#include "engine/training/deal.h"

#include "engine/movegen/view.h"
#include "engine/rules/names.h"
#include "engine/training/board_edits.h"

namespace quadwell {

std::variant<Deal, PatternError> Deal::draw(const std::string &text, Random &random)
{
    const auto parsed = Pattern::parse(text);
    if (const auto *error = std::get_if<PatternError>(&parsed))
        return *error;
    Deal deal;
    deal.m_text = text;
    deal.m_pattern = std::get<Pattern>(parsed);
    deal.m_drawn = deal.m_pattern.draw(random);
    return deal;
}

Deal Deal::exactly(const Queue &pieces)
{
    Deal deal;
    for (const PieceType type : pieces)
        deal.m_text += letterOf(type);
    deal.m_pattern = Pattern::after(pieces, 0, int(pieces.size()));
    deal.m_drawn = pieces;
    return deal;
}

Deal Deal::with(Queue queue, Random &random) const
{
    Deal other = *this;
    std::ranges::copy(m_pattern.rest(queue).draw(random), std::back_inserter(queue));
    other.m_drawn = std::move(queue);
    return other;
}

Deal Deal::mirrored() const
{
    Deal twin = *this;
    twin.m_drawn = mirrorOf(Position{.queue = {.upcoming = m_drawn}}).queue.upcoming;
    constexpr std::string_view letters = "JLSZjlsz";
    for (const std::string_view alternative : Pattern::splitAlternatives(m_text)) {
        for (const char &letter : alternative) {
            if (const std::size_t at = letters.find(letter); at != std::string_view::npos)
                twin.m_text[&letter - m_text.data()] = letters[at ^ 1];
        }
    }
    const auto parsed = Pattern::parse(twin.m_text);
    // Only a plain run of pieces can be empty, or too long for a pattern.
    twin.m_pattern = std::holds_alternative<Pattern>(parsed) ? std::get<Pattern>(parsed)
                                                             : exactly(twin.m_drawn).m_pattern;
    return twin;
}

Position Deal::dealInto(Position position)
{
    position = position.beforeSpawn();
    position.holdUsed = false;
    position.queue.upcoming = m_drawn;
    m_origin = takenIn(position);
    return position;
}

void Deal::carryOver(const Position &from, const Position &to)
{
    m_origin += takenIn(to) - takenIn(from);
}

bool Deal::open(const Position &position) const
{
    return m_pattern.size() > 1 && takenIn(position) == m_origin && !position.holdUsed;
}

Pattern Deal::whole(const Position &position) const
{
    const unsigned bag = position.queue.randomizer == Randomizer::Bag ? kWholeBag : 0;
    return m_pattern.then(Pattern::after({}, bag, kHorizon)).cut(kHorizon);
}

Pattern Deal::ahead(const Game &game) const
{
    const View view = View::of(game);
    const int seen = takenIn(game.position()) - m_origin + int(view.queue.size());
    if (seen >= std::ssize(m_drawn))
        return Pattern::after(view.queue, view.bag, kHorizon);
    return exactly(view.queue)
        .m_pattern.then(m_pattern.rest(std::span(m_drawn).first(seen)))
        .then(Deal().whole(game.position()))
        .cut(kHorizon);
}

Queue Deal::known(const Game &game) const
{
    const Pattern pattern = ahead(game);
    int length = 0;
    while (length < kHorizon && pattern.cut(length + 1).size() == 1)
        ++length;
    return pattern.cut(length).queue(0);
}

int Deal::takenIn(const Position &position)
{
    return position.tally.pieces + int(position.hold.has_value());
}

} // namespace quadwell
