"""Making a room, in the mode asked for, and finding one."""

from tornaloco.players.base.keys import keys_of
from tornaloco.players.daily import SECRET_BYTES, claim_try, next_run
from tornaloco.players.rooms import Named, note_room
from tornaloco.players.trail import trail_of
from tornaloco.protocol.answers import RoomFound, RoomMade, SeatFound
from tornaloco.protocol.requests import NewRoom
from tornaloco.rooms.base.tokens import fingerprint, new_secret
from tornaloco.rooms.connections.codes import read_code
from tornaloco.rooms.errands import Reopen
from tornaloco.rooms.lobby.options import was_relaxed
from tornaloco.rooms.modes.crowd import Crowd
from tornaloco.rooms.modes.party import Party
from tornaloco.rooms.modes.solo import SoloRun
from tornaloco.rooms.modes.trail import Trail
from tornaloco.rooms.state.room_state import Mode
from tornaloco.service.challenge_requests import is_own, open_run
from tornaloco.service.errands import run_errand
from tornaloco.service.request import ApiError, Request
from tornaloco.service.rooms import TooManyRooms


async def create_room(request: Request, asked: NewRoom) -> RoomMade:
    """A ranked try that is under way is not made again, but opened to whoever asks for it."""
    mode = await _mode(request, asked)
    if isinstance(mode, str):
        return await _carry_on(request, mode)
    relaxed = was_relaxed(mode.ghost) if isinstance(mode, SoloRun) and mode.ghost else asked.relaxed
    try:
        code, token = await request.rooms.create(mode, asked.rules, relaxed)
    except TooManyRooms as full:
        raise ApiError(503, "too_many_rooms", str(full)) from None
    if mode.stored_ghost:
        await request.store.write(note_room, code, Named(ghost_game=mode.stored_ghost))
    if isinstance(mode, SoloRun) and mode.ranked:
        player = await request.require_player()
        holder = await request.store.write(claim_try, player, request.today, code, request.now)
        if holder != code:
            return await _carry_on(request, holder)
    return RoomMade(code, token)


async def find_room(request: Request, typed: str) -> RoomFound:
    code = read_code(typed)
    if not code or not await request.rooms.exists(code):
        raise no_room()
    return RoomFound(code)


async def find_seat(request: Request, typed: str) -> SeatFound:
    """A connection would tell too, but would bring the player back into their game."""
    code, keys = read_code(typed), await request.store.read(keys_of, await request.require_player())
    state = await request.rooms.peek(code) if code else None
    if state is None:
        raise no_room()
    return SeatFound(any(seat.player in keys for seat in state.seating.every_seat()))


def no_room() -> ApiError:
    return ApiError(404, "no_room", "there is no room with that code")


async def _mode(request: Request, asked: NewRoom) -> Mode | str:
    """Or the code of the room that is playing it already."""
    match asked.mode:
        case "party":
            return Party()
        case "crowd":
            return Crowd()
        case "trail":
            trail = await request.store.read(trail_of, await request.require_player())
            stage = next((stage for stage in trail.stages if stage.id == asked.stage), None)
            if stage is None:
                raise ApiError(400, "malformed", "the trail needs one of its stages' ids in `stage`")
            if not stage.open:
                raise ApiError(409, "stage_closed", "the stage before it has yet to be finished")
            return Trail(stage.id, asked.easier)
        case "sprint":
            return SoloRun("sprint")
        case "drill":
            if not asked.drill:
                raise ApiError(400, "malformed", "a drill needs a kind of card in `drill`")
            return SoloRun("drill", drill=asked.drill)
        case "challenge":
            if not asked.game:
                raise ApiError(400, "malformed", "a challenge needs a finished run's id in `game`")
            game, run = await open_run(request, asked.game)
            own = await is_own(request, game)
            return SoloRun("challenge", day=run.day, ghost=run.record, ghost_game=game, own_ghost=own)
        case "daily":
            player, config = await request.require_player(), request.environment.config
            secret = None if config.standalone else config.rng.randbytes(SECRET_BYTES)
            day = asked.day or request.today
            daily = await request.store.write(next_run, player, day, request.today, secret)
            if daily is None:
                raise ApiError(409, "daily_over", f"the deck of {day} is not today's")
            return daily


async def _carry_on(request: Request, code: str) -> RoomMade:
    token = new_secret(request.environment.config.rng)
    errand = Reopen(fingerprint(token), await request.require_player())
    if not await run_errand(request.rooms, code, errand):
        raise no_room()
    return RoomMade(code, token)
