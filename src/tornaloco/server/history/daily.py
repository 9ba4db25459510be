"""Where a player stands with today's deck."""

from datetime import datetime, timedelta
from math import ceil

from aiohttp import web
from msgspec import Struct

from tornaloco.rules.play.scoring import run_times_ms
from tornaloco.server.history.access import day_at, now, require_player
from tornaloco.server.http.json_api import answer
from tornaloco.server.http.keys import STORE
from tornaloco.storage import Store
from tornaloco.storage.daily import Standing

LEADERBOARD_SIZE = 10

routes = web.RouteTableDef()


class StandingView(Struct):
    rank: int
    name: str
    total_ms: int
    mine: bool
    game: str | None
    """Only for those who have played: an id that they have not been told stays unguessable."""


class DailyResult(Struct):
    game: str
    rank: int
    total_ms: int
    times_ms: list[int | None]


class DailyView(Struct):
    day: str
    ends_in_s: int
    streak: int
    room: str | None
    """The room of a ranked try that is not finished."""
    result: DailyResult | None
    players: int
    leaderboard: list[StandingView]
    """The fastest, then the player if they are not among them."""


@routes.get("/api/daily")
async def show_daily(request: web.Request) -> web.Response:
    store, player, moment = request.app[STORE], require_player(request), now(request)
    day = day_at(moment)
    progress = await store.progress(player, day)
    board = await store.leaderboard(day, player, LEADERBOARD_SIZE)
    standings = board.top + ([board.mine] if board.mine and board.mine not in board.top else [])
    played, room = progress.finished_today, progress.daily_room
    return answer(
        DailyView(
            day=day,
            ends_in_s=ceil((datetime.fromisoformat(day) + timedelta(days=1)).timestamp() - moment),
            streak=progress.streak,
            room=room if room and not played and await store.has_room(room) else None,
            result=await _result(store, board.mine) if board.mine else None,
            players=board.players,
            leaderboard=[
                StandingView(s.rank, s.name, s.total_ms, s.mine, s.game if played else None)
                for s in standings
            ],
        )
    )


async def _result(store: Store, mine: Standing) -> DailyResult | None:
    game = await store.game(mine.game)
    return DailyResult(game.id, mine.rank, mine.total_ms, run_times_ms(game.record.rounds)) if game else None
