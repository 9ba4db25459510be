"""A request as its handler sees it: who is asking and when, and the way to refuse."""

from dataclasses import dataclass
from typing import Self, TypeVar

import msgspec

from tornaloco.players.daily import day_at
from tornaloco.protocol.answers import ErrorAnswer
from tornaloco.protocol.reasons import RequestReason
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rules.judge.bad_game import Cause
from tornaloco.service.environment import Environment
from tornaloco.service.rooms import Rooms
from tornaloco.storage import Store

MIN_KEY_LENGTH, MAX_KEY_LENGTH = 16, 128

T = TypeVar("T")


class ApiError(Exception):
    def __init__(
        self,
        status: int,
        reason: RequestReason,
        detail: str,
        cause: Cause | None = None,
        round_number: int | None = None,
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.reason: RequestReason = reason
        self.answer = ErrorAnswer(reason, detail, cause, round_number)


@dataclass(frozen=True)
class Caller:
    player: str | None = None
    """The fingerprint of their history key."""

    @classmethod
    def with_key(cls, key: str) -> Self:
        return cls(fingerprint(key) if MIN_KEY_LENGTH <= len(key) <= MAX_KEY_LENGTH else None)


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

    def require_player(self) -> str:
        if self.caller.player is None:
            key = f"a history key of {MIN_KEY_LENGTH} to {MAX_KEY_LENGTH} characters"
            raise ApiError(401, "no_key", f"send {key}, as Authorization: Bearer KEY")
        return self.caller.player


def decode_body(body: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(body or b"{}", type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ApiError(400, "malformed", str(error)) from None
