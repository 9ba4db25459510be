"""Finished games: to watch, to download, or brought back as a file."""

from tornaloco.players.games import side_of
from tornaloco.players.spoilers import may_see_deck
from tornaloco.protocol.answers import ReplayMove, ReplayRound, ReplaySlap, ReplayView
from tornaloco.rules.coach.review import RoundReview, review
from tornaloco.rules.judge.bad_game import BadGame
from tornaloco.rules.play.record import GameRecord, RoundRecord
from tornaloco.rules.play.scoring import total_ms, winners
from tornaloco.service.request import ApiError, Request
from tornaloco.storage.base.packing import StoredGame
from tornaloco.storage.game_files.reading import read_games
from tornaloco.storage.game_files.writing import write_game


async def show_replay(request: Request, game_id: str) -> ReplayView:
    game = await open_game(request, game_id)
    side = await request.store.read(side_of, await request.player(), game.id)
    locked = bool(game.day and game.day >= request.today)
    return _replay(game.record, side, locked=locked, raceable=is_raceable(game))


async def download_game(request: Request, game_id: str) -> bytes:
    return write_game((await open_game(request, game_id)).record)


async def judge_upload(request: Request, file: bytes) -> ReplayView:
    """Nothing is stored."""

    def judge() -> ReplayView:
        games = read_games(file)
        return _replay(games[0], None, len(games))

    try:
        return await request.environment.run_slow(judge)
    except BadGame as refusal:
        raise ApiError(422, "bad_game_file", str(refusal), refusal.cause, refusal.round_number) from None


async def open_game(request: Request, game_id: str) -> StoredGame:
    """The one way to a stored game, so that no route gets round the spoiler lock."""
    game = await request.store.game(game_id)
    if game is None:
        raise ApiError(404, "no_game", "there is no game with that link; it may have been erased")
    await refuse_spoiler(request, game.day)
    return game


def is_raceable(game: StoredGame) -> bool:
    return game.mode not in ("party", "trail") and not game.record.sides[0].helped


async def refuse_spoiler(request: Request, day: str | None) -> None:
    if day and not await request.store.read(may_see_deck, await request.player(), day, request.today):
        raise ApiError(403, "daily_locked", "play today's deck first, or come back tomorrow")


def _replay(
    record: GameRecord, side: int | None, games: int = 1, locked: bool = False, raceable: bool = False
) -> ReplayView:
    rounds = [_replay_round(*pair) for pair in zip(record.rounds, review(record), strict=True)]
    names = [side.players for side in record.sides]
    outcome = winners(record), total_ms(record)
    return ReplayView(record.rules, names, rounds, *outcome, side, games, locked, raceable)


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
