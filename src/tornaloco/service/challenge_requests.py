"""Runs to race as ghosts: stored here, or carried in a link."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from tornaloco.players import challenges
from tornaloco.players.games import side_of
from tornaloco.players.links.envelope import BadLink, is_sealed
from tornaloco.players.links.runs import SentRun, pack_run, unpack_run
from tornaloco.protocol.answers import AnswersView, ChallengeView, Done, PackedRun
from tornaloco.protocol.requests import MAX_PROFILES
from tornaloco.rooms.lobby.options import was_relaxed
from tornaloco.rules.play.scoring import run_total_ms
from tornaloco.service.replay_requests import is_raceable, open_game, refuse_spoiler
from tornaloco.service.request import ApiError, Request


async def show_challenge(request: Request, given: str) -> ChallengeView:
    game, run = await open_run(request, given)
    record, player, own = run.record, await request.player(), await is_own(request, game)
    own_ms = None
    if player and not own:
        own_ms = await request.store.read(challenges.time_on_same_cards, player, record)
    name, total_ms = record.sides[0].players[0], run_total_ms(record.rounds)
    return ChallengeView(
        game, name, total_ms, record.rules, run.drill, run.day, was_relaxed(record), own, own_ms
    )


async def show_answers(request: Request) -> AnswersView:
    return await request.store.read(challenges.answers_to, await request.require_player())


async def see_answers(request: Request) -> Done:
    await request.store.write(challenges.see_answers, await request.require_player())
    return Done()


async def is_own(request: Request, game_id: str) -> bool:
    return await request.store.read(side_of, await request.player(), game_id) is not None


async def pack_challenge(request: Request, game_id: str) -> PackedRun:
    run = await _stored_run(request, game_id)
    with _refusing_bad_links():
        return PackedRun(pack_run(run))


async def open_run(request: Request, given: str) -> tuple[str, SentRun]:
    """From an id or a packed run: the id, or else the clean packed form, and the run."""
    if not is_sealed(given):
        return given, await _stored_run(request, given)
    with _refusing_bad_links():
        run = unpack_run(given)
        packed = pack_run(run)
    if twin := await request.store.read(challenges.stored_twin, await _likely_senders(request), run):
        return twin.id, await _stored_run(request, twin.id)
    if not request.environment.config.standalone:
        return packed, replace(run, day=None)  # A server's deck of that day is another.
    if run.day and run.day > request.today:
        raise ApiError(403, "daily_ahead", f"these are the cards of {run.day}, which has not begun here")
    await refuse_spoiler(request, run.day)
    return packed, run


async def _likely_senders(request: Request) -> list[str]:
    """With no server, everyone in the store plays on this device."""
    if request.environment.config.standalone:
        return await request.store.read(lambda tables: tables.latest_players(2 * MAX_PROFILES))
    return [await request.require_player()] if request.caller.key else []


async def _stored_run(request: Request, game_id: str) -> SentRun:
    game = await open_game(request, game_id)
    if not is_raceable(game):
        raise ApiError(404, "no_game", "only a solo run with no help can be a challenge")
    return SentRun(game.record, game.drill, game.day)


@contextmanager
def _refusing_bad_links() -> Iterator[None]:
    try:
        yield
    except BadLink as refusal:
        raise ApiError(422, refusal.reason, str(refusal)) from None
