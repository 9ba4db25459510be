"""Taking, leaving and passing on seats."""

from tornaloco.bots.levels import Level
from tornaloco.protocol.inputs import AVATARS, Sit
from tornaloco.rooms.base.finished import fingerprint
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.lobby.names import BOT_NAMES, tidy_name
from tornaloco.rooms.lobby.teams import make_space_on, team_for_newcomer
from tornaloco.rooms.state import RoomState, Seat
from tornaloco.rules.play.sides import MAX_SIDES, MAX_TEAM_SIZE

MAX_SEATS = MAX_SIDES * MAX_TEAM_SIZE
MAX_SEATS_PER_DEVICE = 4
STAND_IN_LEVEL: Level = "steady"


def find_seat(state: RoomState, seat: int) -> Seat:
    if seat not in state.seats:
        raise Refusal("no_seat", f"there is no seat {seat}")
    return state.seats[seat]


def own_seat(state: RoomState, device: int, seat: int) -> Seat:
    found = find_seat(state, seat)
    if found.device != device:
        raise Refusal("not_your_seat", f"seat {seat} is someone else's")
    return found


def sit(state: RoomState, device: int, wish: Sit) -> None:
    name = tidy_name(wish.name)
    if len(state.seats_of(device)) >= MAX_SEATS_PER_DEVICE:
        raise Refusal("device_full", f"one device holds at most {MAX_SEATS_PER_DEVICE} seats")
    seat = _add_seat(state, name, wish.avatar, None)
    seat.device = device
    player = fingerprint(wish.player) if wish.player else None
    if all(other.player != player for other in state.seats.values()):  # One game counts once in a history.
        seat.player = player


def add_bot(state: RoomState, level: Level, team: int | None) -> None:
    taken = {seat.name for seat in state.seats.values()}
    name = next((name for name in BOT_NAMES if name not in taken), BOT_NAMES[0])
    _add_seat(state, name, None, team).bot = level


def set_bot(state: RoomState, seat: int, level: Level) -> None:
    found = find_seat(state, seat)
    if not found.bot:
        raise Refusal("seat_in_use", f"seat {seat} is a person's")
    found.bot = level


def vacate(state: RoomState, seat: Seat) -> None:
    del state.seats[seat.id]
    if state.ate_spicy == seat.id:
        state.ate_spicy = None


def give_seat(state: RoomState, presence: Presence, seat: Seat, device: int | None) -> None:
    """Hand an absent player's seat, or a bot's, to a spectator or a bot. The name and the cards stay."""
    if not seat.bot and presence.has(seat):
        raise Refusal("seat_in_use", f"{seat.name} is still here")
    if device is None:
        seat.device, seat.player, seat.bot = None, None, seat.bot or STAND_IN_LEVEL
        return
    if device not in presence.links:
        raise Refusal("no_device", f"device {device} is not here")
    waiting = state.seats_of(device)
    if len(waiting) > 1 or any(state.is_playing(other.id) for other in waiting):
        raise Refusal("already_playing", f"device {device} is already playing")
    for other in waiting:
        seat.player = other.player or seat.player
        vacate(state, other)
    seat.device, seat.bot = device, None


def _add_seat(state: RoomState, name: str, avatar: int | None, team: int | None) -> Seat:
    if len(state.seats) >= MAX_SEATS:
        raise Refusal("room_full", f"a room has at most {MAX_SEATS} players")
    if team is None:
        team = team_for_newcomer(state)
    make_space_on(state, team)
    if avatar is None:
        worn = [seat.avatar for seat in state.seats.values()]
        avatar = min(range(AVATARS), key=worn.count)
    state.last_seat += 1
    state.seats[state.last_seat] = Seat(state.last_seat, name, avatar, team)
    return state.seats[state.last_seat]
