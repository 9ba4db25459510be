"""Finished games: to watch, to download, or brought back as a file."""

from collections.abc import Sequence

from msgspec.structs import replace

from tornaloco.players.games import side_of
from tornaloco.players.spoilers import may_see_deck
from tornaloco.protocol.answers import ReplayMove, ReplayRound, ReplaySlap, ReplayView
from tornaloco.rules.coach.review import RoundReview, review
from tornaloco.rules.judge.bad_game import BadGame
from tornaloco.rules.play.record import GameRecord, RoundRecord
from tornaloco.rules.play.scoring import total_ms, winners
from tornaloco.rules.play.sides import MAX_SIDES
from tornaloco.service.request import ApiError, Request
from tornaloco.storage.base.packing import StoredGame
from tornaloco.storage.game_files.reading import read_games
from tornaloco.storage.game_files.writing import write_game


async def show_replay(request: Request, game_id: str) -> ReplayView:
    game = await open_game(request, game_id)
    side = await request.store.read(side_of, await request.player(), game.id)
    locked = bool(game.day and game.day >= request.today)
    if game.mode != "crowd":
        return _replay(game.record, side, locked=locked, raceable=is_raceable(game))
    if side is None:
        raise _private_game()
    return replace(_replay(game.record, 0, shown=[side]), private=True, winners=[])


async def download_game(request: Request, game_id: str) -> bytes:
    game = await open_game(request, game_id)
    if game.mode == "crowd":
        raise _private_game()
    return write_game(game.record)


async def judge_upload(request: Request, file: bytes) -> ReplayView:
    """Nothing is stored."""

    def judge() -> ReplayView:
        games = read_games(file)
        return _replay(games[0], None, len(games), shown=_first_few(games[0]))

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
    return game.mode not in ("party", "crowd", "trail") and not game.record.sides[0].helped


async def refuse_spoiler(request: Request, day: str | None) -> None:
    if day and not await request.store.read(may_see_deck, await request.player(), day, request.today):
        raise ApiError(403, "daily_locked", "play today's deck first, or come back tomorrow")


def _private_game() -> ApiError:
    return ApiError(403, "private_game", "in a crowd's game, each player sees their own part alone")


def _first_few(record: GameRecord) -> list[int]:
    """A page has room for a table's worth of a crowd."""
    scores = record.rounds[-1].scores
    return sorted(sorted(range(len(scores)), key=lambda side: -scores[side])[:MAX_SIDES])


def _replay(
    record: GameRecord,
    side: int | None,
    games: int = 1,
    locked: bool = False,
    raceable: bool = False,
    shown: Sequence[int] | None = None,
) -> ReplayView:
    """Of the `shown` sides, numbered afresh from 0."""
    shown = shown or range(len(record.sides))
    rounds = [_replay_round(*pair, shown) for pair in zip(record.rounds, review(record, shown), strict=True)]
    names = [record.sides[index].players for index in shown]
    best = [shown.index(index) for index in winners(record) if index in shown]
    return ReplayView(
        record.rules, names, rounds, best, total_ms(record), side, games, locked, raceable, False
    )


def _replay_round(played: RoundRecord, seen: RoundReview, shown: Sequence[int]) -> ReplayRound:
    place = {side: index for index, side in enumerate(shown)}
    return ReplayRound(
        card=played.card,
        spice=played.spice,
        angle=played.angle,
        clockwise=played.clockwise,
        sequence=seen.sequence,
        delays_ms=[played.delays_ms[side] for side in shown],
        moves=[
            ReplayMove(place[it.side], it.player, it.ms, it.layout) for it in played.moves if it.side in place
        ],
        slaps=[
            ReplaySlap(place[slap.side], slap.player, slap.ms, verdict)
            for slap, verdict in zip(played.slaps, seen.verdicts, strict=True)
            if slap.side in place
        ],
        winner=None if played.winner is None else place.get(played.winner),
        scores=[played.scores[side] for side in shown],
        coach=seen.coach,
    )
