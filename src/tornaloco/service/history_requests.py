"""A player's own history: seeing it, and erasing it."""

from tornaloco.players.erasing import erase_some
from tornaloco.players.leaderboard import daily_view
from tornaloco.players.progress import progress_of
from tornaloco.players.public_names import take_drawn_name
from tornaloco.players.rooms import Named, erasures_for, note_room, note_some_unread
from tornaloco.players.trail import trail_of
from tornaloco.protocol.answers import DailyView, Done, DrawnName, ProgressView, TrailView
from tornaloco.protocol.requests import DrawName
from tornaloco.rooms.lobby.drawn_names import draw_name
from tornaloco.service.club_requests import leave_every_club
from tornaloco.service.errands import run_errand
from tornaloco.service.request import Request


async def show_progress(request: Request) -> ProgressView:
    return await request.store.read(progress_of, await request.require_player(), request.today)


async def show_trail(request: Request) -> TrailView:
    return await request.store.read(trail_of, await request.require_player())


async def show_daily(request: Request) -> DailyView:
    player = await request.require_player()
    return await request.store.read(daily_view, player, request.now, request.environment.draws_names)


async def draw_public_name(request: Request, asked: DrawName) -> DrawnName:
    player, environment = await request.require_player(), request.environment
    name = draw_name(asked.language, environment.config.rng)
    await request.store.write(
        take_drawn_name, player, name, request.today, environment.draws_names, request.now
    )
    return DrawnName(name)


async def erase_history(request: Request) -> Done:
    """Rooms come first, so that none adds a game afterwards; and last, for a ghost raced meanwhile."""
    player = await request.require_player()
    await leave_every_club(request, player)
    await request.store.write_in_steps(note_some_unread)
    await _erase_from_rooms(request, player)
    await request.store.write_in_steps(erase_some, player)
    await _erase_from_rooms(request, player)
    return Done()


async def _erase_from_rooms(request: Request, player: str) -> None:
    while erasures := await request.store.read(erasures_for, player):
        for code, erasure in erasures.items():
            if not await run_errand(request.rooms, code, erasure):
                await request.store.write(note_room, code, Named())
