"""Finished games to store, and short ways to ask about them."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import cache

from tornaloco.players.games import writes_for
from tornaloco.players.leaderboard import leaderboard
from tornaloco.players.progress import progress_of
from tornaloco.rooms.base.finished import FinishedGame, outcome
from tornaloco.rooms.modes.solo import SoloRun
from tornaloco.rooms.simulation import simulate
from tornaloco.rules.cards.moves import Move
from tornaloco.rules.cards.par import solve
from tornaloco.rules.cards.rapido import CARDS
from tornaloco.rules.cards.tornado import Tornado
from tornaloco.rules.play.record import SideRecord
from tornaloco.rules.ruleset import PRINTED, SPICY

DAY = "2026-03-04"
"""A Wednesday."""
NOON = datetime(2026, 3, 4, 12, tzinfo=UTC).timestamp()
DAY_S = 86_400


@cache
def _bot_game(seed, sides, rules):
    return simulate(seed, [1] * sides, rules)


def party(game_id, *players, seed=1, rules=SPICY):
    """A game between these players, named after their ids, and one bot."""
    names = [player.title() for player in players] + ["Bot"]
    record = replace(_bot_game(seed, len(names), rules), sides=[SideRecord([name]) for name in names])
    outcomes = [outcome(record, player, side, 0) for side, player in enumerate(players)]
    return FinishedGame(game_id, "party", record, outcomes)


def run(
    game_id,
    player,
    card_ms,
    *,
    mode="sprint",
    drill=None,
    day=None,
    ranked=False,
    wrong=0,
    rules=PRINTED,
    limit_ms=30_000,
):
    """Each card is slapped at `card_ms`. The first `wrong` of them are slapped a flip away from right."""
    solo = SoloRun(mode, drill=drill)
    game = solo.deal(5, 1, solo.rules(rules))
    while game.deck:
        race = game.turn([[0, 0, 0, 0]], [0], limit_ms)
        for move in solve(race.rows[0].layout, Tornado.parse(race.card.front), race.spice):
            race.move(0, 0, 10, move)
        if len(game.rounds) < wrong:
            race.move(0, 0, 10, next(_spoilers(race.rows[0].layout)))
        race.slap(0, 0, card_ms)
        game.settle(race)
    record = game.record([SideRecord([player.title()])])
    return FinishedGame(game_id, mode, record, [outcome(record, player, 0, 0)], drill, day, ranked)


def daily(game_id, player, card_ms, day=DAY, ranked=True, **how):
    return run(game_id, player, card_ms, mode="daily", day=day, ranked=ranked, **how)


async def keep(store, *games, at=NOON):
    """Store games as a room does."""
    if await store.load_room("KEEPER") is None:
        await store.create_room("KEEPER", b"", at)
    await store.save_room("KEEPER", b"", writes_for(games, at), at)
    await store.release_room("KEEPER")


def storing(*games):
    return writes_for(games, NOON)


async def progress(store, player, today=DAY):
    return await store.read(progress_of, player, today)


async def standings(store, day, player, size=20, relaxed=False):
    return await store.read(leaderboard, day, player, size, relaxed)


async def names(store, game_id):
    return [side.players[0] for side in (await store.game(game_id)).record.sides]


def _spoilers(layout):
    return (Move("flip", card) for card in CARDS if layout.apply(Move("flip", card)).tops != layout.tops)
