#include "engine/movegen/perft.h"
#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "engine/movegen/instruction_set.h"
#include "engine/rules/names.h"

#include <ctime>

namespace quadwell::cli {

int perftCommand(Arguments &arguments)
{
    constexpr int longestQueue = 10; // which takes weeks already
    const QString letters =
        arguments.parse(1, 1, {{"spins", "Count the same cells once for each spin."}})[0].trimmed();
    const auto queue = parsePieces(letters.toStdString());
    if (!queue || queue->empty() || std::ssize(*queue) > longestQueue) {
        failUsage(QString("QUEUE must be 1 to %1 of the letters IOTJLSZ, not \"%2\"")
                      .arg(longestQueue)
                      .arg(letters));
    }
    const std::clock_t start = std::clock();
    const std::uint64_t nodes = perft(*queue, arguments.has("spins"));
    printJson({{"nodes", static_cast<qint64>(nodes)},
               {"seconds", double(std::clock() - start) / CLOCKS_PER_SEC},
               {"instructions", QString::fromUtf8(nameOf(instructionSet()))}});
    return kDone;
}

} // namespace quadwell::cli
