from tornaloco.players.leftovers import KEEP_VISITORS_S
from tornaloco.server.http.keys import SERVICE


def test_clearing_up_takes_a_visitor_who_only_began_a_daily_try(open_venue):
    now = [1_800_000_000]
    venue = open_venue(wall_clock=lambda: now[0])
    assert (
        venue.ask("POST", "/api/rooms", {"mode": "daily"}, {"Authorization": f"Bearer {'k' * 32}"}).status
        == 201
    )

    async def players_after_pruning(app):
        await app[SERVICE].prune()
        return len(await app[SERVICE].environment.store.read(lambda tables: tables.players_seen(0)))

    assert venue.call(players_after_pruning) == 1
    now[0] += KEEP_VISITORS_S
    assert venue.call(players_after_pruning) == 0
