"""What a club learns from its room: who has sat down, and how the group likes to play."""

from typing import NamedTuple

from msgspec.structs import replace

from tornaloco.bots.paces import PlayerPace
from tornaloco.players.base.keys import player_of
from tornaloco.players.clubs.membership import enrol
from tornaloco.players.clubs.rows import find_club, put_club
from tornaloco.rooms.modes.crowd import Crowd
from tornaloco.rooms.modes.party import Party
from tornaloco.rooms.state.room_state import RoomState
from tornaloco.rules.ruleset import Ruleset
from tornaloco.storage.base.club import Club
from tornaloco.storage.base.tables import Tables


class Sitter(NamedTuple):
    key: str
    name: str
    avatar: int
    pace: PlayerPace


class Sitting(NamedTuple):
    mode: Party | Crowd
    rules: Ruleset
    limit_s: int
    sitters: tuple[Sitter, ...]

    def since(self, earlier: "Sitting | None") -> "Sitting":
        known = set(earlier.sitters if earlier else ())
        return self._replace(sitters=tuple(it for it in self.sitters if it not in known))


def sitting_in(state: RoomState) -> Sitting:
    mode = replace(state.crowd, teaching=False) if state.crowd else Party()
    seats = state.seating.seats.values()
    sitters = tuple(Sitter(seat.player, seat.name, seat.avatar, seat.pace) for seat in seats if seat.player)
    return Sitting(mode, state.options.rules, state.options.chosen_limit_s, sitters)


def note_sitting(tables: Tables, club_id: str, edition: int, sitting: Sitting, now: float) -> None:
    """A room that has yet to hear of a removal may still seat that player, so it is not believed."""
    club = find_club(tables, club_id)
    if club and club.edition == edition:
        take_in(tables, club, sitting, now)
        put_club(tables, club)


def take_in(tables: Tables, club: Club, sitting: Sitting, now: float) -> None:
    club.mode, club.rules, club.limit_s = sitting.mode, sitting.rules, sitting.limit_s
    for key, name, avatar, pace in sitting.sitters:
        enrol(tables, club, player_of(tables, key), name, avatar, pace, now)
