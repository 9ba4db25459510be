"""Founding a club, and what its members and its owner may ask. To anyone else there is no such club."""

from collections.abc import Callable
from typing import TypeVar

import msgspec

from tornaloco.players import club_views
from tornaloco.players.base.keys import keys_of
from tornaloco.players.clubs import founding, membership
from tornaloco.players.clubs.rows import SECRET_SIGNS, brief_of, find_club, put_club
from tornaloco.protocol.answers import Done
from tornaloco.protocol.club_answers import ClubLine, ClubView, LatestView, RollView
from tornaloco.protocol.requests import MAX_CLUBS, ChangeClub, FoundClub, RemoveMember
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.base.tokens import new_secret
from tornaloco.rooms.connections.codes import read_code
from tornaloco.rooms.errands import CallRoll, Disband, Errand, Found, Roll, Tell
from tornaloco.rooms.lobby.names import tidy_name
from tornaloco.rooms.state.room_state import RoomState
from tornaloco.service.errands import run_errand
from tornaloco.service.request import ApiError, Request
from tornaloco.service.room_requests import no_room
from tornaloco.storage.base.club import Club, Member
from tornaloco.storage.base.tables import Tables

T = TypeVar("T")


async def found_club(request: Request, asked: FoundClub) -> ClubLine:
    """Any player of a party may, and the owner of any room."""
    name, player, code = _tidy(asked.name), await request.require_player(), read_code(asked.code)
    state = await request.rooms.peek(code) if code else None
    device = state and state.devices.holder_of(asked.token)
    if not (state and device) or request.environment.config.standalone:
        raise no_room()
    may_found = device.id == state.devices.owner or (not state.crowd and device.id in state.seating.devices())
    podium = founding.podium_in(state)
    if not (podium and may_found):
        raise ApiError(409, "not_at_a_podium", "a club begins at a podium, with its host or a party's player")
    if not state.club:
        await check_club_count(request, player)
        await request.store.write(founding.found, podium, player, name, _new_secret(request), request.now)
    club, _ = await as_member(request, podium.club)
    await run_errand(request.rooms, state.code, Found(brief_of(club), device.id, request.require_key()))
    return ClubLine(club.id, club.name)


async def show_club(request: Request, club_id: str) -> ClubView:
    return await request.store.read(club_views.club_view, *await as_member(request, club_id), request.today)


async def show_latest(request: Request, club_id: str) -> LatestView:
    return club_views.latest_view(*await as_member(request, club_id))


async def call_roll(request: Request, club_id: str) -> RollView:
    club, _ = await as_member(request, club_id)
    answer = await _in_its_room(request, club, CallRoll())
    roll = msgspec.json.decode(answer, type=Roll) if answer else Roll()
    return RollView(await request.store.read(club_views.members_among, club, roll.keys), roll.playing)


async def change_club(request: Request, asked: ChangeClub) -> Done:
    name = None if asked.name is None else _tidy(asked.name)

    def change(tables: Tables, club: Club) -> None:
        club.name = name or club.name
        club.ladder_hidden = club.ladder_hidden if asked.ladder_hidden is None else asked.ladder_hidden
        put_club(tables, club)

    club, _ = await _as_owner(request, asked.club, change)
    await _in_its_room(request, club, Tell(brief_of(club)))
    return Done()


async def remove_member(request: Request, asked: RemoveMember) -> Done:
    secret = _new_secret(request)

    def remove(tables: Tables, club: Club) -> list[str]:
        member = next((it for it in club.members if it.number == asked.member != club.owner), None)
        if member is None:  # They have gone already.
            return []
        membership.remove(tables, club, member, secret)
        return keys_of(tables, member.player)

    club, keys = await _as_owner(request, asked.club, remove)
    await _in_its_room(request, club, Tell(brief_of(club), keys))
    return Done()


async def delete_club(request: Request, club_id: str) -> Done:
    club, _ = await _as_owner(request, club_id, membership.disband)
    await _in_its_room(request, club, Disband(club.id))
    return Done()


async def leave_club(request: Request, club_id: str) -> Done:
    await _leave(request, *await as_member(request, club_id))
    return Done()


async def leave_every_club(request: Request, player: str) -> None:
    for club_id in await request.store.read(lambda tables: tables.tally(player).clubs):
        club = await request.store.read(find_club, club_id)
        if club and (member := club.member(player)):
            await _leave(request, club, member)


async def as_member(request: Request, club_id: str) -> tuple[Club, Member]:
    player, club = await request.require_player(), await request.store.read(find_club, club_id)
    if not (club and (member := club.member(player))):
        raise no_club()
    return club, member


async def room_of(request: Request, club: Club) -> RoomState | None:
    """After a quiet week it has expired, and its code may be another room's."""
    state = await request.rooms.peek(club.room)
    return state if state and state.club and state.club.id == club.id else None


async def check_club_count(request: Request, player: str) -> None:
    if len(await request.store.read(lambda tables: tables.tally(player).clubs)) >= MAX_CLUBS:
        raise ApiError(409, "too_many_clubs", f"a player is in at most {MAX_CLUBS} clubs: leave one first")


def no_club() -> ApiError:
    return ApiError(404, "no_club", "there is no club with that link; it may have changed")


async def _leave(request: Request, club: Club, member: Member) -> None:
    """The room comes first, or their seat would make them a member again."""
    keys = await request.store.read(keys_of, member.player)
    await _in_its_room(request, club, Tell(brief_of(club), keys))
    await request.store.write(membership.leave, club.id, member.player)
    if len(club.members) == 1 and not await request.store.read(find_club, club.id):
        await _in_its_room(request, club, Disband(club.id))


async def _as_owner(request: Request, club_id: str, change: Callable[[Tables, Club], T]) -> tuple[Club, T]:
    """Ownership is checked again in the transaction that makes the change."""
    club, member = await as_member(request, club_id)

    def write(tables: Tables) -> tuple[Club, T] | None:
        club = find_club(tables, club_id)
        return (club, change(tables, club)) if club and club.owner == member.number else None

    if club.owner != member.number or not (changed := await request.store.write(write)):
        raise ApiError(403, "not_club_owner", "only the club's owner may do that")
    return changed


async def _in_its_room(request: Request, club: Club, errand: Errand) -> bytes | None:
    return await run_errand(request.rooms, club.room, errand) if await room_of(request, club) else None


def _new_secret(request: Request) -> str:
    return new_secret(request.environment.config.rng)[:SECRET_SIGNS]


def _tidy(name: str) -> str:
    try:
        return tidy_name(name)
    except Refusal as refusal:
        raise ApiError(422, "bad_name", refusal.detail.replace("nickname", "club's name")) from None
