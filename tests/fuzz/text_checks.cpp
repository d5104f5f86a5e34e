#include "engine/formats/tbp_messages.h"
#include "engine/movegen/key_path.h"
#include "engine/solver/distinct_queues.h"
#include "engine/training/own_openers.h"
#include "tests/fuzz/checks.h"
#include "ui/look/theme_file.h"

namespace quadwell::test {

bool checkOpener(const QByteArray &bytes)
{
    const Result<OwnOpeners::Entry> entry = OwnOpeners::read(QString::fromUtf8(bytes));
    require(entry || !entry.error.isEmpty(), "an opener is refused without a cause");
    require(!entry || entry->opener(), "a pasted opener cannot be read back");
    return bool(entry);
}

bool checkPattern(const QByteArray &bytes)
{
    const auto parsed = Pattern::parse(bytes.toStdString());
    if (const auto *error = std::get_if<PatternError>(&parsed)) {
        require(error->position >= 0 && error->position <= bytes.size(), "an error points outside");
        return false;
    }
    const auto &pattern = std::get<Pattern>(parsed);
    Random random{1};
    require(std::ssize(pattern.draw(random)) == pattern.length(), "a queue has another length");
    const Pattern prefixes = pattern.cut(3);
    const DistinctQueues start(prefixes);
    require(start.size() == 1 || start.queue(0) != start.queue(start.size() - 1),
            "a pattern counts a queue twice");
    return true;
}

bool checkTheme(const QByteArray &bytes)
{
    const Result<Theme> theme = ThemeFile::parse(bytes);
    require(theme || !theme.error.isEmpty(), "a theme is refused without a cause");
    require(
        !theme
            || (std::ranges::all_of(theme->tiles, &QColor::isValid) && theme->text != theme->panel),
        "a theme cannot be seen");
    return bool(theme);
}

bool checkBotMessage(const QByteArray &bytes)
{
    const std::optional<QJsonObject> message = tbp::parseMessage(bytes);
    if (!message)
        return false;
    QString problem;
    const std::optional<View> view = tbp::parseStart(*message, problem);
    require(view || !problem.isEmpty(), "a position is refused without a cause");
    if (!view)
        return false;
    for (const Move &move : reachableMoves(*view, {}))
        require(View(*view).play(move), "a move that was listed cannot be played");
    if (const std::optional<Move> move = tbp::parseMove(message->value("move"))) {
        require(tbp::parseMove(tbp::toJson(*move)) == move, "a move changes when passed on");
        View after = *view;
        require(!after.play(*move) || view->board.fits(move->piece), "a piece lands in the stack");
    }
    return true;
}

} // namespace quadwell::test
