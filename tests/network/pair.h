#pragma once

#include "tests/support/other_computer.h"

namespace quadwell::test {

/// A host and a guest on one fake network and one fake clock.
struct Pair {
    static constexpr const char *kCode = "471902";

    explicit Pair(std::uint64_t seed = 1, FakeNetwork::Conditions conditions = {})
        : network(clock, seed)
    {
        network.conditions = conditions;
    }
    /// The rooms send a last message as they close, when the interceptor's captures may be gone.
    ~Pair() { network.interceptor = {}; }

    void tick(Millis step = network::Room::kTick)
    {
        now += step;
        host.poll();
        guest.poll();
        if (alsoEachTick)
            alsoEachTick();
    }

    /// False if it has not come about in time.
    bool runUntil(const std::function<bool()> &done, Millis longest = 30'000)
    {
        for (const Millis end = now + longest; !done() && now < end;)
            tick();
        return done();
    }

    void run(Millis time)
    {
        runUntil([] { return false; }, time);
    }

    bool meet(const network::MatchSettings &terms = {})
    {
        host.room.host({}, kCode, terms, true);
        guest.room.join({"host"}, kCode);
        return runUntil([this] { return bothIn(network::Room::Phase::Lobby); });
    }

    bool begin()
    {
        host.getReady();
        guest.getReady();
        return runUntil([this] { return bothIn(network::Room::Phase::Playing); });
    }

    bool finish(Millis longest = 600'000)
    {
        return runUntil([this] { return host.ended() && guest.ended(); }, longest);
    }

    bool bothIn(network::Room::Phase phase) const
    {
        return host.room.phase() == phase && guest.room.phase() == phase;
    }

    bool bothAre(GameModel::State state) const
    {
        return host.model.state() == state && guest.model.state() == state;
    }

    /// Whether the two hold the same match, each from its own seat.
    bool agree() const
    {
        GameLog swapped = guest.model.log();
        swapped.swapSeats();
        swapped.setup.seats[0].occupant = host.model.log().setup.seats[0].occupant;
        swapped.setup.seats[1].occupant = host.model.log().setup.seats[1].occupant;
        return swapped == host.model.log() && host.other->ending() == guest.other->ending()
               && host.model.match().wins(0) == guest.model.match().wins(1)
               && host.model.match().wins(1) == guest.model.match().wins(0);
    }

    Millis now = 0;
    Clock clock = [this] { return now; };
    FakeNetwork network;
    OtherComputer host{network, "host", clock, {"Ann", "a1"}};
    OtherComputer guest{network, "guest", clock, {"小明", "b2"}};
    std::function<void()> alsoEachTick;
};

inline std::optional<network::Trouble::Kind> troubleOf(const network::Room &room)
{
    const std::optional<network::Trouble> &trouble = room.trouble();
    return trouble ? std::optional(trouble->kind) : std::nullopt;
}

} // namespace quadwell::test
