"""The one way into a club's room: as a member, or by the club's link."""

from hmac import compare_digest

from tornaloco.players.base.keys import keys_of, player_of
from tornaloco.players.clubs.rows import ID_SIGNS, brief_of, find_club, link_of, put_club
from tornaloco.protocol.club_answers import ClubTicket
from tornaloco.protocol.requests import MAX_MEMBERS, EnterClub
from tornaloco.rooms.base.tokens import fingerprint, new_secret
from tornaloco.rooms.errands import Admit
from tornaloco.rooms.lobby.club_room import Regular
from tornaloco.rooms.state.room_state import RoomState
from tornaloco.service.club_requests import check_club_count, no_club, room_of
from tornaloco.service.errands import run_errand
from tornaloco.service.request import ApiError, Request
from tornaloco.service.rooms import TooManyRooms
from tornaloco.storage.base.club import Club
from tornaloco.storage.base.tables import Tables

EVENING_S = 3 * 3600
"""A game that has lain still for longer is not gone back to."""


async def enter_club(request: Request, asked: EnterClub) -> ClubTicket:
    player, link = await request.require_player(), asked.link.lower()
    club = await request.store.read(find_club, link[:ID_SIGNS])
    member = club.member(player) if club else None
    if not club or not (member or compare_digest(link.encode(), link_of(club).encode())):
        raise no_club()
    if not member and not asked.table:
        if len(club.members) >= MAX_MEMBERS:
            raise ApiError(409, "club_full", f"a club has at most {MAX_MEMBERS} members")
        await check_club_count(request, player)
    owns = member is not None and member.number == club.owner
    if owns:
        await request.store.write(_note_visit, player, request.now)
    code = club.room if await room_of(request, club) else await _new_room(request, club)
    token, on_device = new_secret(request.environment.config.rng), [request.require_key()]
    on_device += map(fingerprint, asked.others)

    def ticket(tables: Tables) -> Admit:
        return Admit(
            brief=brief_of(club),
            token=fingerprint(token),
            keys=keys_of(tables, player),
            table=asked.table,
            is_a_member=member is not None,
            owns=owns,
            regulars=_regulars(tables, club, on_device),
            is_another_evening=request.now - (tables.room_saved_at(code) or request.now) > EVENING_S,
        )

    if not await run_errand(request.rooms, code, await request.store.read(ticket)):
        raise no_club()
    return ClubTicket(code, token)


def _note_visit(tables: Tables, player: str, now: float) -> None:
    """A teacher never plays, and must not be forgotten for that."""
    tally = tables.tally(player)
    tally.seen = max(tally.seen, now)
    tables.put_tally(player, tally)


def _regulars(tables: Tables, club: Club, keys: list[str]) -> dict[str, Regular]:
    members = {key: club.member(player_of(tables, key)) for key in keys}
    return {key: Regular(it.name, it.pace) for key, it in members.items() if it and it.name}


async def _new_room(request: Request, club: Club) -> str:
    """Nobody holds its first token, so the club's owner hosts it when they come. Of two, the first stands."""

    def furnish(state: RoomState) -> None:
        state.become_a_clubs(brief_of(club))
        state.options.choose_limit(club.limit_s)

    def claim(tables: Tables, code: str) -> str:
        latest = find_club(tables, club.id)
        if latest and latest.room == club.room:
            latest.room = code
            put_club(tables, latest)
        return latest.room if latest else code

    try:
        code, _ = await request.rooms.create(club.mode, club.rules, False, furnish)
    except TooManyRooms as full:
        raise ApiError(503, "too_many_rooms", str(full)) from None
    return await request.store.write(claim, code)
