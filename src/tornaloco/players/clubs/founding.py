"""Keeping the group at a podium as a club."""

from typing import NamedTuple

from tornaloco.players.clubs.meetings import add_meeting
from tornaloco.players.clubs.membership import enrol
from tornaloco.players.clubs.rows import ID_SIGNS, find_club, put_club
from tornaloco.players.clubs.sittings import Sitting, sitting_in, take_in
from tornaloco.rooms.base.finished import FinishedGame
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rooms.game.outcomes import finished_game
from tornaloco.rooms.state.room_state import RoomState
from tornaloco.storage.base.club import Club
from tornaloco.storage.base.tables import Tables


class Podium(NamedTuple):
    """As it stood when it was read: a transaction runs later, and on another thread."""

    club: str
    room: str
    sitting: Sitting
    game: FinishedGame


def podium_in(state: RoomState) -> Podium | None:
    """The club's id follows from the game, so two players who press at once found one club."""
    if not (state.mode.has_lobby and state.match.game and (replay := state.match.replay)):
        return None
    club = state.club.id if state.club else fingerprint(f"club {replay}")[:ID_SIGNS]
    return Podium(club, state.code, sitting_in(state), finished_game(state, replay, club))


def found(tables: Tables, podium: Podium, founder: str, name: str, secret: str, now: float) -> Club:
    if club := find_club(tables, podium.club):
        return club
    mode, rules, limit_s, _ = podium.sitting
    assert podium.game.club
    club = Club(podium.club, name, secret, 1, podium.room, mode, rules, limit_s)
    club.ladder_hidden = podium.game.club.ranks_hidden
    enrol(tables, club, founder, "", None, "grown_up", now)
    take_in(tables, club, podium.sitting, now)
    add_meeting(tables, club, podium.game, podium.game.club, now)
    put_club(tables, club)
    return club
