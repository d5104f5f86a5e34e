#include "app/cli/cases.h"
#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "engine/rules/names.h"

namespace quadwell::cli {
namespace {

void makeMove(Game &game, const JsonField &move, Events &events)
{
    const std::string name = move.text().trimmed().toStdString();
    const bool sonic = equalIgnoringCase(name, "sonic");
    const auto button =
        sonic || equalIgnoringCase(name, "down") ? Button::SoftDrop : parseButton(name);
    if (!button || button == Button::HardDrop || button == Button::Hold)
        move.reject("left, right, cw, ccw, half, down or sonic");
    for (int i = 0; i < (sonic ? kRows : 1); ++i)
        game.tap(*button, events);
}

QJsonObject place(const QJsonObject &object)
{
    const JsonField fields(object);
    Position position;
    position.board = fields["board"].board();
    position.piece = fields["at"].piece(fields["piece"].pieceType());
    if (!position.board.fits(*position.piece))
        failData("the piece does not fit where it starts");

    Rules rules{.gravity = false};
    fields["rules"].ruleSet().applyTo(rules);
    Game game(rules, {}, position);
    Events events;
    if (const JsonField moves = fields["moves"]; moves.given()) {
        for (const JsonField &move : moves.items())
            makeMove(game, move, events);
    }
    game.tap(Button::HardDrop, events);

    const Event::Locked &lock = *firstOf<Event::Locked>(events);
    Cells sorted = lock.piece.cells();
    std::ranges::sort(sorted);
    QJsonArray cells;
    for (const Point cell : sorted)
        cells.append(QJsonArray{cell.x, cell.y});
    return {{"cells", cells},
            {"spin", QString::fromUtf8(nameOf(lock.clear.spin))},
            {"lines", lock.clear.lines}};
}

} // namespace

int placeCommand(Arguments &arguments)
{
    return answerCases(arguments.parse(0, 1).value(0), place);
}

} // namespace quadwell::cli
