"""Another plays an absent player's cards. The name, the trophies and the history stay that player's own."""

from msgspec import structs

from tornaloco.protocol.inputs import Sit
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.lobby.names import is_same_name
from tornaloco.rooms.lobby.seat import Seat
from tornaloco.rooms.lobby.seating import MAX_SEATS_PER_DEVICE, Seating


def give_seat(seating: Seating, seat: Seat, device: int, rounds_begun: int | None) -> None:
    """The device's player takes over the cards, as themselves. They give up a seat in which they waited.

    One who has the seat's name is its own player in another browser, with whoever shared their device.
    `rounds_begun` is None between games.
    """
    waiting = next(iter(seating.seats_of(device)), None)
    taker = waiting or seating.stranger(device)
    wins, is_theirs = taker.wins, _is_same_person(seat, taker)
    if waiting:
        seating.leave(waiting)
    if is_theirs:
        wins += seat.wins
        for beside in [it for it in seating.seats.values() if it.holder == seat.holder and it is not seat]:
            beside.take_back(device)
    elif seat.holder is not None:
        seating.set_aside(seat, None if rounds_begun is None else "after_giving")
    taken = seating.reseat(
        seat, structs.replace(taker, wins=wins), keep_number=is_theirs or rounds_begun is not None
    )
    if rounds_begun is not None and (side := seating.side_of(seat.id)):
        side.name_after(taken)
        if not is_theirs:
            side.change_player(seat.player, taken.player)
            side.sit_out(seat.id, *range(1, rounds_begun + 1))


def welcome_back(seating: Seating, device: int) -> bool:
    """Give a device the seats that were kept for it. False if there were none."""
    kept = [seat for seat in seating.every_seat() if seat.kept_for == device]
    for seat in kept:
        if seat not in seating.aside or len(seating.seats) < seating.capacity:
            hand_back(seating, seat, device)
    return bool(kept)


def lost_seat(seating: Seating, presence: Presence, device: int, wish: Sit) -> Seat | None:
    """That of a player who has lost their token, but not their history key."""
    if wish.player is None or len(seating.seats_of(device)) >= MAX_SEATS_PER_DEVICE:
        return None
    player = fingerprint(wish.player)
    own = next((seat for seat in seating.every_seat() if seat.player == player), None)
    return None if own and own.device is not None and presence.connections_of(own.device) else own


def hand_back(seating: Seating, seat: Seat, device: int) -> Seat:
    if seat in seating.aside:
        return seating.bring_back(seat, device)
    seat.take_back(device)
    return seat


def _is_same_person(seat: Seat, taker: Seat) -> bool:
    """As when a child scans the code again in another browser."""
    return seat.holder is not None and is_same_name(seat.name, taker.name)
