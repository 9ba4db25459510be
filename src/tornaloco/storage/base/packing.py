"""Rooms, games, tallies and clubs as stored: a version byte, then deflated bytes with their checksum."""

import zlib
from contextlib import suppress
from dataclasses import asdict
from itertools import accumulate, pairwise
from typing import TypeVar

import msgspec
from msgspec import Struct

from tornaloco.protocol.views import ModeName
from tornaloco.rules.cards.kinds import Kind
from tornaloco.rules.play.format_1 import implied_rules, upgrade_record
from tornaloco.rules.play.record import GameRecord
from tornaloco.storage.base.club import Club, ClubName
from tornaloco.storage.base.errors import DamagedValue
from tornaloco.storage.base.tally import Part, Tally

VERSION = 2
"""Of games and tallies. In version 1 they had `spicy` in place of `rules`."""
ROOM_VERSION = 1
"""A room's state has a format number of its own inside."""
CLUB_VERSION = 1
MOVE_FIELDS = ("side", "player", "ms", "layout", "move", "card")

AsClub = TypeVar("AsClub", Club, ClubName)


class StoredGame(Struct, frozen=True):
    id: str
    at: float
    """When it was stored, in wall-clock seconds."""
    mode: ModeName
    record: GameRecord
    drill: Kind | None = None
    day: str | None = None
    ranked: bool = False
    imported: bool = False
    """It came in a backup."""


class _Players(Struct):
    players: list[str]


class _Sides(Struct):
    sides: list[_Players]


class _Names(Struct):
    record: _Sides


def pack_game(game: StoredGame) -> bytes:
    """Moves are most of a game, and deflate far better as one column per field."""
    plain = msgspec.to_builtins(game)
    rounds = plain["record"]["rounds"]
    columns = {field: [move[field] for played in rounds for move in played["moves"]] for field in MOVE_FIELDS}
    columns["ms"] = [later - earlier for earlier, later in pairwise([0, *columns["ms"]])]
    for played in rounds:
        played["moves"] = len(played["moves"])
    return _deflate(VERSION, msgspec.msgpack.encode([plain, columns]), zlib.Z_DEFAULT_COMPRESSION)


def unpack_game(packed: bytes) -> StoredGame:
    plain, columns = msgspec.msgpack.decode(_inflate(packed, VERSION))
    columns["ms"] = accumulate(columns["ms"])
    moves = (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))
    for played in plain["record"]["rounds"]:
        played["moves"] = [next(moves) for _ in range(played["moves"])]
    if packed[0] == 1:
        plain["record"] = upgrade_record(plain["record"])
    return msgspec.convert(plain, StoredGame)


def unpack_names(packed: bytes) -> list[list[str]]:
    """Each side's players, at a small part of the cost of the whole game."""
    game, _ = msgspec.msgpack.decode(_inflate(packed, VERSION), type=tuple[_Names, msgspec.Raw])
    return [side.players for side in game.record.sides]


def pack_parts(parts: list[Part]) -> bytes:
    return _deflate(VERSION, msgspec.msgpack.encode(parts), zlib.Z_DEFAULT_COMPRESSION)


def unpack_parts(packed: bytes | None) -> list[Part]:
    return msgspec.msgpack.decode(_inflate(packed, VERSION), type=list[Part]) if packed else []


def pack_tally(tally: Tally) -> bytes:
    return _deflate(VERSION, msgspec.msgpack.encode(tally), zlib.Z_BEST_SPEED)


def unpack_tally(packed: bytes | None) -> Tally:
    if packed is None:
        return Tally()
    encoded = _inflate(packed, VERSION)
    if packed[0] == 1:
        plain = msgspec.msgpack.decode(encoded)
        for played in plain["bests"] + plain["recent"]:
            played["rules"] = asdict(implied_rules(played["spicy"], played["sides"]))
        return msgspec.convert(plain, Tally)
    return msgspec.msgpack.decode(encoded, type=Tally)


def pack_club(club: Club) -> bytes:
    return _deflate(CLUB_VERSION, msgspec.msgpack.encode(club), zlib.Z_BEST_SPEED)


def unpack_club(packed: bytes, shape: type[AsClub]) -> AsClub:
    return msgspec.msgpack.decode(_inflate(packed, CLUB_VERSION), type=shape)


def pack_room(state: bytes) -> bytes:
    return _deflate(ROOM_VERSION, state, zlib.Z_BEST_SPEED)


def unpack_room(packed: bytes) -> bytes:
    return _inflate(packed, ROOM_VERSION)


def _deflate(version: int, plain: bytes, level: int) -> bytes:
    return bytes([version]) + zlib.compress(plain, level)


def _inflate(packed: bytes, newest: int) -> bytes:
    with suppress(zlib.error):
        if packed and 1 <= packed[0] <= newest:
            return zlib.decompress(packed[1:])
    raise DamagedValue
