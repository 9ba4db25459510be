"""The service as its host sees it: pass it requests, and join each page's connection to one of its rooms."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import inf
from typing import NamedTuple
from urllib.parse import unquote

import msgspec
from msgspec import Struct

from tornaloco.players import leftovers
from tornaloco.players.daily import day_at
from tornaloco.players.leaderboard import sort_by_pace
from tornaloco.players.retention import prune_some
from tornaloco.players.rooms import note_some_unread
from tornaloco.protocol.routes import ROUTES
from tornaloco.service import (
    backup_requests,
    challenge_requests,
    club_entry,
    club_requests,
    history_requests,
    household_requests,
    profile_requests,
    replay_requests,
    room_requests,
)
from tornaloco.service.environment import Environment
from tornaloco.service.request import ApiError, Caller, Request, decode_body, too_big
from tornaloco.service.rooms import Rooms
from tornaloco.storage import StorageError
from tornaloco.storage.base.store import BATCH

DAY_S = 86_400
KEEP_ROOMS_S = 7 * DAY_S
"""A room's link works for this long after anything last happened in it."""

HANDLERS: dict[str, Callable[..., Awaitable[Struct | bytes]]] = {
    "POST api/rooms": room_requests.create_room,
    "GET api/rooms/{code}": room_requests.find_room,
    "GET api/rooms/{code}/seat": room_requests.find_seat,
    "GET api/games/{id}": replay_requests.show_replay,
    "GET api/games/{id}/file": replay_requests.download_game,
    "POST api/replays": replay_requests.judge_upload,
    "GET api/challenges/{id}": challenge_requests.show_challenge,
    "GET api/challenges/{id}/packed": challenge_requests.pack_challenge,
    "GET api/daily": history_requests.show_daily,
    "GET api/progress": history_requests.show_progress,
    "GET api/trail": history_requests.show_trail,
    "GET api/answers": challenge_requests.show_answers,
    "POST api/answers/seen": challenge_requests.see_answers,
    "DELETE api/history": history_requests.erase_history,
    "POST api/device/profiles": profile_requests.recognise_device,
    "PUT api/profile": profile_requests.save_profile,
    "POST api/profile/merge": profile_requests.merge_profile,
    "POST api/card": profile_requests.make_card,
    "POST api/card/redeem": profile_requests.redeem_card,
    "GET api/household": household_requests.show_household,
    "PUT api/household": household_requests.allow_household,
    "POST api/household/claim": household_requests.make_claim,
    "GET api/household/claim": household_requests.show_claim,
    "GET api/household/claims": household_requests.show_claims,
    "POST api/household/claims": household_requests.settle_claim,
    "DELETE api/household/claim": household_requests.withdraw_claim,
    "POST api/backup": backup_requests.make_backup,
    "POST api/backup/open": backup_requests.open_backup,
    "POST api/name": history_requests.draw_public_name,
    "POST api/clubs": club_requests.found_club,
    "PUT api/clubs": club_requests.change_club,
    "POST api/clubs/enter": club_entry.enter_club,
    "POST api/clubs/remove": club_requests.remove_member,
    "GET api/clubs/{id}": club_requests.show_club,
    "DELETE api/clubs/{id}": club_requests.delete_club,
    "GET api/clubs/{id}/roll": club_requests.call_roll,
    "GET api/clubs/{id}/latest": club_requests.show_latest,
    "DELETE api/clubs/{id}/membership": club_requests.leave_club,
}
"""Each is called with the request, then what the path has in braces, then the body if its route takes one."""
_CREATING = (room_requests.create_room, profile_requests.make_card, club_requests.found_club)


class Reply(NamedTuple):
    status: int
    """As in HTTP."""
    answer: Struct | bytes

    def json(self) -> bytes:
        return self.answer if isinstance(self.answer, bytes) else msgspec.json.encode(self.answer)


class Service:
    def __init__(self, environment: Environment, rooms: Rooms | None = None) -> None:
        """A node of a cluster brings its own `rooms`."""
        self.environment = environment
        self.rooms = rooms or Rooms(environment)
        self._cleared_until = -inf
        """Players last seen before this have been looked at as leftovers."""

    async def answer(self, method: str, path: str, body: bytes, caller: Caller) -> Reply:
        """`path` is as a page writes it, such as `api/progress`. A refusal is a reply too."""
        request = Request(self.environment, self.rooms, caller, self.environment.config.wall_clock())
        try:
            route, in_path = _find_route(method, path)
            handler, (shape, _, max_bytes) = HANDLERS[route], ROUTES[route]
            if len(body) > max_bytes:
                raise too_big(max_bytes)
            in_body = [] if shape is None else [body if shape is bytes else decode_body(body, shape)]
            return Reply(201 if handler in _CREATING else 200, await handler(request, *in_path, *in_body))
        except (ApiError, StorageError) as error:
            return self.refusal(error)

    def refusal(self, error: ApiError | StorageError) -> Reply:
        if isinstance(error, StorageError):
            detail = "the server cannot use its storage just now"  # The error may name the host's folders.
            error = ApiError(503, "storage_full" if error.trouble == "full" else "storage_away", detail)
        self.environment.metrics.count_refusal(error.reason)
        return Reply(error.status, error.answer)

    async def prune(self) -> None:
        """Finish an upgrade, and drop the rooms, games and players that have had their time."""
        store, config = self.environment.store, self.environment.config
        now = config.wall_clock()
        with suppress(StorageError):  # It is done next time.
            await store.write(sort_by_pace, day_at(now))
            await store.write_in_steps(lambda tables: tables.drop_rooms(now - KEEP_ROOMS_S, BATCH) > 0)
            await store.write_in_steps(note_some_unread)
            if config.keep_games_days is not None:
                await store.write_in_steps(prune_some, now - config.keep_games_days * DAY_S)
            until = now - leftovers.KEEP_VISITORS_S
            while (
                reached := await store.write(leftovers.clear_some, self._cleared_until, until)
            ) is not None:
                self._cleared_until = reached


def _find_route(method: str, path: str) -> tuple[str, list[str]]:
    """Its name, and what the path has where that has braces."""
    asked = [unquote(part) for part in f"{method} {path}".split("/")]
    for route in HANDLERS:
        parts = route.split("/")
        if len(parts) == len(asked):
            pairs = list(zip(parts, asked, strict=True))
            if all(part == given or part.startswith("{") for part, given in pairs):
                return route, [given for part, given in pairs if part.startswith("{")]
    raise ApiError(404, "malformed", "there is no such request")
