#include "engine/formats/fumen.h"
#include "app/cli/cases.h"
#include "app/cli/commands.h"
#include "app/cli/json.h"

namespace quadwell::cli {
namespace {

QJsonObject decode(const QString &line)
{
    const auto pages = decodeFumen(line);
    if (!pages)
        failData(pages.error);
    QJsonArray json;
    for (const FumenPage &page : *pages) {
        json.append(QJsonObject{{"board", jsonOf(page.board)},
                                {"piece", jsonOf(page.piece)},
                                {"comment", page.comment}});
    }
    return {{"pages", json}};
}

QJsonObject encode(const QJsonObject &object)
{
    const JsonField field = JsonField(object)["pages"];
    const std::vector<JsonField> items = field.items();
    if (items.empty() || items.size() > kMostFumenPages)
        field.reject(QString("1 to %1 pages").arg(kMostFumenPages));
    std::vector<FumenPage> pages;
    for (const JsonField &item : items) {
        FumenPage &page = pages.emplace_back(FumenPage{.board = item["board"].board()});
        if (const JsonField piece = item["piece"]; piece.given()) {
            page.piece = piece.piece(piece["type"].pieceType());
            if (!Board().fits(*page.piece))
                piece.reject("inside the well");
        }
        if (item["comment"].given())
            page.comment = item["comment"].text();
    }
    const Result<QString> text = encodeFumen(pages);
    if (!text)
        failData(text.error);
    return {{"fumen", *text}};
}

} // namespace

int fumenCommand(Arguments &arguments)
{
    const QStringList words = arguments.parse(1, 2);
    if (words[0] == "decode")
        return answerLines(words.value(1), decode);
    if (words[0] != "encode")
        failUsage(QString("fumen takes decode or encode, not \"%1\"").arg(words[0]));
    return answerCases(words.value(1), encode);
}

} // namespace quadwell::cli
