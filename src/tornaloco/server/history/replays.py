"""Finished games: to watch, to download, to race as a ghost, or brought back as a file."""

import asyncio

from aiohttp import web
from msgspec import Struct

from tornaloco.rooms.modes.solo import run_total_ms
from tornaloco.rules.coach.review import RoundReview, review
from tornaloco.rules.judge.bad_game import BadGame
from tornaloco.rules.play.record import GameRecord, leaders
from tornaloco.server.history.access import open_game, open_run
from tornaloco.server.http.json_api import ApiError, answer, player_of, read_bytes
from tornaloco.server.http.keys import STORE
from tornaloco.storage.game_file import MIB, read_games, write_game

MAX_UPLOAD_BYTES = 2 * MIB

routes = web.RouteTableDef()


class Replay(Struct):
    record: GameRecord
    rounds: list[RoundReview]
    winners: list[int]
    total_ms: int | None
    """For a solo run."""
    side: int | None
    """The one that the asker played in."""
    games: int
    """How many an uploaded file holds. This is the first."""


@routes.get("/api/games/{id}")
async def show_replay(request: web.Request) -> web.Response:
    game, player = await open_game(request, request.match_info["id"]), player_of(request)
    plays = await request.app[STORE].read(lambda tables: tables.plays(game.id))
    return answer(_replay(game.record, next((play.side for play in plays if play.player == player), None)))


@routes.get("/api/games/{id}/file")
async def download_game(request: web.Request) -> web.Response:
    game = await open_game(request, request.match_info["id"])
    headers = {
        "Cache-Control": "no-store",
        "Content-Disposition": f'attachment; filename="tornaloco-{game.id}.json"',
    }
    return web.Response(body=write_game(game.record), content_type="application/json", headers=headers)


@routes.get("/api/challenges/{id}")
async def show_challenge(request: web.Request) -> web.Response:
    run = await open_run(request, request.match_info["id"])
    return answer(
        {
            "name": run.record.sides[0].players[0],
            "total_ms": run_total_ms(run.record.rounds),
            "spicy": run.record.spicy,
            "drill": run.drill,
            "day": run.day,
        }
    )


@routes.post("/api/replays")
async def judge_upload(request: web.Request) -> web.Response:
    """Nothing is stored. Judging takes a thread, so that no room waits for it."""
    data = await read_bytes(request, MAX_UPLOAD_BYTES)
    try:
        games = await asyncio.to_thread(read_games, data)
    except BadGame as refusal:
        raise ApiError(
            422, "bad_game_file", str(refusal), cause=refusal.cause, round=refusal.round_number
        ) from None
    return answer(_replay(games[0], None, len(games)))


def _replay(record: GameRecord, side: int | None, games: int = 1) -> Replay:
    total_ms = run_total_ms(record.rounds) if len(record.sides) == 1 else None
    return Replay(record, review(record), leaders(record.rounds[-1].scores), total_ms, side, games)
