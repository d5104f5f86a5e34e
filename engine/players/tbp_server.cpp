#include "engine/players/tbp_server.h"

#include "engine/formats/tbp_messages.h"

#include <QJsonArray>

namespace quadwell {

QJsonObject TbpServer::info(const QString &version)
{
    return {{"type", "info"},
            {"name", "Quadwell"},
            {"version", version},
            {"author", "Quadwell developers"},
            {"features", QJsonArray()}};
}

TbpServer::Response TbpServer::handle(const QByteArray &line)
{
    if (line.size() > tbp::kLongestLine)
        return {.complaint = "longer than 1 MiB"};
    if (line.trimmed().isEmpty())
        return {};
    const std::optional<QJsonObject> message = tbp::parseMessage(line);
    if (!message)
        return {.complaint = "not a JSON object with a \"type\""};
    const QString type = message->value("type").toString();
    if (type == "rules")
        return {.reply = QJsonObject{{"type", "ready"}}};
    if (type == "quit")
        return {.quit = true};
    const bool needsPosition = type == "suggest" || type == "play" || type == "new_piece";
    if (needsPosition && !m_view)
        return {.complaint = QString("\"%1\" needs a \"start\" first").arg(type)};
    if (type == "suggest")
        return {.reply = suggestion()};
    if (!needsPosition && type != "start" && type != "stop")
        return {};

    m_ponderer.stop();
    const QString complaint = change(type, *message);
    if (!complaint.isEmpty())
        m_view.reset();
    if (m_view)
        m_ponderer.start(*m_view);
    return {.complaint = complaint};
}

QJsonObject TbpServer::suggestion() const
{
    const std::optional<Choice> best = m_ponderer.best();
    return {{"type", "suggestion"},
            {"moves", best ? QJsonArray{tbp::toJson(best->move)} : QJsonArray()},
            {"move_info", QJsonObject{{"nodes", best ? qint64{best->nodes} : 0}}}};
}

QString TbpServer::change(const QString &type, const QJsonObject &message)
{
    QString complaint;
    if (type == "start") {
        m_view = tbp::parseStart(message, complaint);
    } else if (type == "stop") {
        m_view.reset();
    } else if (type == "play") {
        const std::optional<Move> move = tbp::parseMove(message["move"]);
        if (!move || !m_view->play(*move))
            complaint = "\"move\" cannot be played here; waiting for \"start\"";
    } else if (const std::optional<PieceType> piece = tbp::parsePiece(message["piece"])) {
        m_view->reveal(*piece);
    } else {
        complaint = "\"piece\" must be a piece letter; waiting for \"start\"";
    }
    return complaint;
}

} // namespace quadwell
