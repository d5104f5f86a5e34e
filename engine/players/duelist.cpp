#include "engine/players/duelist.h"

#include <QEventLoop>

namespace quadwell {

Duelist::Duelist(const QString &name, Millis thinkingTime)
    : m_command(BotCommand::parse(name))
    , m_thinkingTime(thinkingTime)
{
    if (const int level = name.toInt(); level >= 1 && level <= kBotLevels)
        m_level = level;
}

void Duelist::newGame(std::uint64_t seed)
{
    if (builtIn()) {
        m_onBudget = contestantOf(botLevel(m_level), seed + m_level);
        return;
    }
    if (m_client && !m_failure) {
        m_client->stop();
        return;
    }
    m_failure.reset();
    m_client = std::make_unique<TbpClient>(m_command, Randomizer::Bag);
    QObject::connect(m_client.get(), &TbpClient::failed, m_client.get(),
                     [this](const QString &reason) { m_failure = reason; });
}

std::optional<Move> Duelist::move(const View &view)
{
    if (!builtIn())
        return askProgram(view);
    if (m_level < kBotLevels || m_thinkingTime == 0)
        return m_onBudget(view);
    const auto due = std::chrono::steady_clock::now() + std::chrono::milliseconds(m_thinkingTime);
    m_ponderer.start(view);
    std::this_thread::sleep_until(due);
    const std::optional<Choice> best = m_ponderer.best();
    m_ponderer.stop();
    if (!best)
        return std::nullopt;
    m_nodes += double(best->nodes);
    ++m_moves;
    return best->move;
}

std::optional<Move> Duelist::askProgram(const View &view)
{
    if (m_failure)
        return std::nullopt;
    std::optional<Move> answer;
    QEventLoop loop;
    QObject::connect(m_client.get(), &TbpClient::failed, &loop, &QEventLoop::quit);
    QObject::connect(m_client.get(), &TbpClient::answered, &loop, [&](const Move &move) {
        m_client->setSuspended(true);
        answer = move;
        loop.quit();
    });
    const double nodesBefore = m_client->nodes();
    m_client->request(view, m_thinkingTime);
    m_client->setSuspended(false);
    loop.exec();
    m_nodes += m_client->nodes() - nodesBefore;
    ++m_moves;
    return answer;
}

} // namespace quadwell
