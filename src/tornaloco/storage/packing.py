"""Rooms, games and tallies as they are stored: a version byte, then deflated bytes with their checksum."""

import zlib
from contextlib import suppress
from itertools import accumulate, pairwise

import msgspec
from msgspec import Struct

from tornaloco.protocol.views import ModeName
from tornaloco.rules.cards.kinds import Kind
from tornaloco.rules.play.format_1 import upgrade_record
from tornaloco.rules.play.record import GameRecord
from tornaloco.storage.errors import StorageError
from tornaloco.storage.tally import Tally

PACKING = b"\x01"
MOVE_FIELDS = ("side", "player", "ms", "layout", "move", "card")


class StoredGame(Struct, frozen=True):
    id: str
    at: float
    """When it was stored, in wall-clock seconds."""
    mode: ModeName
    record: GameRecord
    drill: Kind | None = None
    day: str | None = None
    ranked: bool = False


def pack_game(game: StoredGame) -> bytes:
    """Moves are most of a game, and deflate far better as one column per field."""
    plain = msgspec.to_builtins(game)
    rounds = plain["record"]["rounds"]
    columns = {field: [move[field] for played in rounds for move in played["moves"]] for field in MOVE_FIELDS}
    columns["ms"] = [later - earlier for earlier, later in pairwise([0, *columns["ms"]])]
    for played in rounds:
        played["moves"] = len(played["moves"])
    return _deflate(msgspec.msgpack.encode([plain, columns]), zlib.Z_DEFAULT_COMPRESSION)


def unpack_game(packed: bytes) -> StoredGame:
    plain, columns = msgspec.msgpack.decode(_inflate(packed))
    columns["ms"] = accumulate(columns["ms"])
    moves = (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))
    for played in plain["record"]["rounds"]:
        played["moves"] = [next(moves) for _ in range(played["moves"])]
    if "rules" not in plain["record"]:
        plain["record"] = upgrade_record(plain["record"])
    return msgspec.convert(plain, StoredGame)


def pack_tally(tally: Tally) -> bytes:
    return _deflate(msgspec.msgpack.encode(tally), zlib.Z_BEST_SPEED)


def unpack_tally(packed: bytes | None) -> Tally:
    return Tally() if packed is None else msgspec.msgpack.decode(_inflate(packed), type=Tally)


def pack_room(state: bytes) -> bytes:
    return _deflate(state, zlib.Z_BEST_SPEED)


def unpack_room(packed: bytes) -> bytes:
    return _inflate(packed)


def _deflate(plain: bytes, level: int) -> bytes:
    return PACKING + zlib.compress(plain, level)


def _inflate(packed: bytes) -> bytes:
    with suppress(zlib.error):
        if packed.startswith(PACKING):
            return zlib.decompress(packed[len(PACKING) :])
    raise StorageError("A stored room, game or tally is damaged, or comes from a newer release")
