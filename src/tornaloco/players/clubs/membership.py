"""Coming into a club, and going out of it. A player's tally lists their clubs, and changes with them."""

from copy import deepcopy

from msgspec.structs import replace

from tornaloco.bots.paces import PlayerPace
from tornaloco.players.base.keys import keys_of
from tornaloco.players.clubs.rows import find_club, put_club
from tornaloco.protocol.requests import MAX_CLUBS, MAX_MEMBERS
from tornaloco.storage.base.club import Club, Member
from tornaloco.storage.base.tables import Tables

KEPT_BARRED = 200
"""Keys. A room that missed a removal learns of it from these, when it is next entered."""


def enrol(
    tables: Tables, club: Club, player: str, name: str, avatar: int | None, pace: PlayerPace, now: float
) -> None:
    """Or bring a member up to date. Past a limit, they play as a guest. The caller puts the club."""
    if member := club.member(player):
        member.name, member.avatar, member.pace = name, avatar, pace
        return
    tally = tables.tally(player)
    if len(club.members) < MAX_MEMBERS and len(tally.clubs) < MAX_CLUBS:
        keys = keys_of(tables, player)
        club.barred = [key for key in club.barred if key not in keys]
        club.last_member += 1
        club.members.append(Member(club.last_member, player, name, avatar, pace))
        tally.clubs, tally.seen = [*tally.clubs, club.id], max(tally.seen, now)
        tables.put_tally(player, tally)


def leave(tables: Tables, club_id: str, player: str) -> None:
    """Their tallies and their line of each game go too. An owner leaves it to the earliest member."""
    _unlist(tables, player, club_id)
    club = find_club(tables, club_id)
    if club and (member := club.member(player)):
        _strike_off(club, member)
        put_club(tables, club)


def leave_every_club(tables: Tables, player: str) -> None:
    for club_id in tables.tally(player).clubs:
        leave(tables, club_id, player)


def remove(tables: Tables, club: Club, member: Member, new_secret: str) -> None:
    """The link that they know stops working."""
    club.secret, club.edition = new_secret, club.edition + 1
    club.barred = [*club.barred, *keys_of(tables, member.player)][-KEPT_BARRED:]
    _unlist(tables, member.player, club.id)
    _strike_off(club, member)
    put_club(tables, club)


def disband(tables: Tables, club: Club) -> None:
    for member in club.members:
        _unlist(tables, member.player, club.id)
    put_club(tables, replace(club, members=[]))


def hand_over_clubs(tables: Tables, giver: str, taker: str) -> None:
    """Where both were members, the one with more rated games stays."""
    for club_id in tables.tally(giver).clubs:
        _unlist(tables, giver, club_id)
        club = find_club(tables, club_id)
        if not (club and (given := club.member(giver))):
            continue
        if own := club.member(taker):
            spare, given = sorted([given, own], key=lambda member: member.rated_games)
            club.owner = given.number if club.owner == spare.number else club.owner
            _strike_off(club, spare)
        given.player = taker
        put_club(tables, club)
        _list(tables, taker, club_id)


def carry_over(tables: Tables, copied: Club, key: str, player: str) -> None:
    """From another store, where this player went by that key. The first of its members brings the club."""
    club = find_club(tables, copied.id) or deepcopy(copied)
    if member := club.member(key):
        member.player = player
        put_club(tables, club)
        _list(tables, player, club.id)


def _strike_off(club: Club, member: Member) -> None:
    club.members.remove(member)
    for other in club.members:
        other.beat.pop(member.number, None)
    club.meetings = [
        replace(meeting, finishes=[it for it in meeting.finishes if it.member != member.number])
        for meeting in club.meetings
    ]
    if club.members and club.owner == member.number:
        club.owner = club.members[0].number


def _list(tables: Tables, player: str, club_id: str) -> None:
    tally = tables.tally(player)
    tally.clubs = list(dict.fromkeys([*tally.clubs, club_id]))
    tables.put_tally(player, tally)


def _unlist(tables: Tables, player: str, club_id: str) -> None:
    tally = tables.tally(player)
    if club_id in tally.clubs:
        tally.clubs.remove(club_id)
        tables.put_tally(player, tally)
