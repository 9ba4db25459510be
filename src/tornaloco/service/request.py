"""A request as its handler sees it: who is asking and when, and the way to refuse."""

from dataclasses import dataclass
from typing import Literal, Self, TypeVar

import msgspec

from tornaloco.players.base.keys import player_of
from tornaloco.players.daily import day_at
from tornaloco.protocol.answers import ErrorAnswer
from tornaloco.protocol.reasons import BackupFault, RequestReason
from tornaloco.protocol.requests import MAX_KEY_LENGTH, MIN_KEY_LENGTH
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rules.judge.bad_game import Cause
from tornaloco.service.environment import Environment
from tornaloco.service.rooms import Rooms
from tornaloco.storage import Store

Place = Literal["own_computer", "home", "elsewhere"]
"""`home` is a home server's own network. A proxy, a tunnel or a public server has everyone `elsewhere`."""

T = TypeVar("T")


class ApiError(Exception):
    def __init__(
        self,
        status: int,
        reason: RequestReason,
        detail: str,
        cause: Cause | BackupFault | None = None,
        round_number: int | None = None,
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.reason: RequestReason = reason
        self.answer = ErrorAnswer(reason, detail, cause, round_number)


@dataclass(frozen=True)
class Caller:
    key: str | None = None
    """The fingerprint of their history key."""
    place: Place = "elsewhere"
    remembered: tuple[str, ...] = ()
    """The history keys in their browser's cookie."""

    @classmethod
    def with_key(cls, key: str, place: Place = "elsewhere", remembered: tuple[str, ...] = ()) -> Self:
        fits = MIN_KEY_LENGTH <= len(key) <= MAX_KEY_LENGTH
        return cls(fingerprint(key) if fits else None, place, remembered)


@dataclass(frozen=True)
class Request:
    environment: Environment
    rooms: Rooms
    caller: Caller
    now: float

    @property
    def store(self) -> Store:
        return self.environment.store

    @property
    def today(self) -> str:
        return day_at(self.now)

    async def player(self) -> str | None:
        return await self.require_player() if self.caller.key else None

    async def require_player(self) -> str:
        return await self.store.read(player_of, self.require_key())

    def require_key(self) -> str:
        if self.caller.key is None:
            key = f"a history key of {MIN_KEY_LENGTH} to {MAX_KEY_LENGTH} characters"
            raise ApiError(401, "no_key", f"send {key}, as Authorization: Bearer KEY")
        return self.caller.key


def too_big(limit: int) -> ApiError:
    return ApiError(413, "too_big", f"the request may have at most {limit:,} bytes")


def decode_body(body: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(body or b"{}", type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ApiError(400, "malformed", str(error)) from None
