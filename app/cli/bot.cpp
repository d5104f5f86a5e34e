#include "app/cli/commands.h"
#include "engine/formats/tbp_messages.h"
#include "engine/players/tbp_server.h"

#include <cstdio>

namespace quadwell::cli {
namespace {

/// Keeps one byte more than a line may have. Nothing at the end of input.
std::optional<QByteArray> readLine()
{
    QByteArray line;
    for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
        if (byte == EOF)
            return line.isEmpty() ? std::nullopt : std::optional(line);
        if (line.size() <= tbp::kLongestLine)
            line += static_cast<char>(byte);
    }
    return line;
}

} // namespace

int botCommand(Arguments &arguments)
{
    arguments.parse(0, 0);
    TbpServer server;
    printJson(TbpServer::info(QUADWELL_VERSION));
    for (qint64 number = 1; const std::optional<QByteArray> line = readLine(); ++number) {
        const TbpServer::Response response = server.handle(*line);
        if (response.quit)
            break;
        if (response.reply)
            printJson(*response.reply);
        if (!response.complaint.isEmpty())
            printError(QString("line %1: %2").arg(number).arg(response.complaint));
    }
    return kDone;
}

} // namespace quadwell::cli
