"""Who is asking, on which day, and which games they may see."""

from datetime import date

from aiohttp import web

from tornaloco.server.http.json_api import ApiError, player_of
from tornaloco.server.http.keys import CONFIG, STORE
from tornaloco.storage.packing import StoredGame


def now(request: web.Request) -> float:
    return request.app[CONFIG].wall_clock()


def day_at(moment: float) -> str:
    """The date in the server's own time zone."""
    return date.fromtimestamp(moment).isoformat()


def require_player(request: web.Request) -> str:
    player = player_of(request)
    if player is None:
        raise ApiError(
            401, "no_key", "send a history key of 16 to 128 characters, as Authorization: Bearer KEY"
        )
    return player


async def open_game(request: web.Request, game_id: str) -> StoredGame:
    """The one way to a stored game, so that no route gives away the cards of a daily deck still in play."""
    store = request.app[STORE]
    game = await store.game(game_id)
    if game is None:
        raise ApiError(404, "no_game", "there is no game with that link; it may have been erased")
    if game.day and game.day >= day_at(now(request)):
        player = player_of(request)
        if player is None or not await store.has_finished_daily(player, game.day):
            raise ApiError(403, "daily_locked", "play today's deck first, or come back tomorrow")
    return game


async def open_run(request: web.Request, game_id: str) -> StoredGame:
    """A game that can be raced as a ghost."""
    game = await open_game(request, game_id)
    if game.mode == "party":
        raise ApiError(404, "no_game", "only a solo run can be a challenge")
    return game
