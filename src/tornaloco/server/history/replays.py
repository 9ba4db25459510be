"""Finished games: to watch, to download, to race as a ghost, or brought back as a file."""

import asyncio

from aiohttp import web

from tornaloco.protocol.answers import ReplayMove, ReplayRound, ReplaySlap, ReplayView
from tornaloco.protocol.requests import MAX_UPLOAD_BYTES
from tornaloco.rules.coach.review import RoundReview, review
from tornaloco.rules.judge.bad_game import BadGame
from tornaloco.rules.play.record import GameRecord, RoundRecord
from tornaloco.rules.play.scoring import run_total_ms, total_ms, winners
from tornaloco.server.history.access import open_game, open_run
from tornaloco.server.http.json_api import ApiError, answer, player_of, read_bytes
from tornaloco.server.http.keys import STORE
from tornaloco.storage.game_files.reading import read_games
from tornaloco.storage.game_files.writing import write_game

routes = web.RouteTableDef()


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
            "rules": run.record.rules,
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


def _replay(record: GameRecord, side: int | None, games: int = 1) -> ReplayView:
    rounds = [_replay_round(*pair) for pair in zip(record.rounds, review(record), strict=True)]
    names = [side.players for side in record.sides]
    return ReplayView(record.rules, names, rounds, winners(record), total_ms(record), side, games)


def _replay_round(played: RoundRecord, seen: RoundReview) -> ReplayRound:
    return ReplayRound(
        card=played.card,
        spice=played.spice,
        angle=played.angle,
        clockwise=played.clockwise,
        sequence=seen.sequence,
        delays_ms=played.delays_ms,
        moves=[ReplayMove(move.side, move.player, move.ms, move.layout) for move in played.moves],
        slaps=[
            ReplaySlap(slap.side, slap.player, slap.ms, verdict)
            for slap, verdict in zip(played.slaps, seen.verdicts, strict=True)
        ],
        winner=played.winner,
        scores=played.scores,
        coach=seen.coach,
    )
