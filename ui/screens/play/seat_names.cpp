#include "ui/screens/play/seat_names.h"

#include "ui/board/versus_stage.h"

namespace quadwell {

QString SeatNames::title(int seat) const
{
    return VersusStage::nameOf(session.setup(), seat);
}

QColor SeatNames::colour(int seat) const
{
    const std::vector<Seat> &seats = session.setup().seats;
    if (seats.size() == 1 && !seats[0].occupant.isPerson())
        return {};
    const Tile first =
        seats[0].occupant.isPerson() ? Tile(services.household().current().colour) : Tile::I;
    const std::optional<Player> player = session.secondPlayer();
    Tile second = player ? Tile(player->colour) : Tile::L;
    if (second == first)
        second = first == Tile::I ? Tile::L : Tile::I;
    return services.look.theme().colourOf(seat == 0 ? first : second);
}

} // namespace quadwell
