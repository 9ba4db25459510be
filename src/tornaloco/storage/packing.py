"""Games and tallies as bytes: a version byte, then MessagePack, deflated."""

import zlib
from itertools import accumulate, pairwise
from typing import Any

import msgspec
from msgspec import Struct

from tornaloco.rooms.solo import Mode
from tornaloco.rules.kinds import Kind
from tornaloco.rules.record import GameRecord
from tornaloco.storage.errors import StorageError
from tornaloco.storage.tally import Tally

PACKING = b"\x01"
MOVE_FIELDS = ("side", "player", "ms", "layout", "move", "card")


class StoredGame(Struct, frozen=True):
    id: str
    at: float
    """When it was stored, in wall-clock seconds."""
    mode: Mode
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
    return _pack([plain, columns])


def unpack_game(packed: bytes) -> StoredGame:
    plain, columns = _unpack(packed)
    columns["ms"] = accumulate(columns["ms"])
    moves = (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))
    for played in plain["record"]["rounds"]:
        played["moves"] = [next(moves) for _ in range(played["moves"])]
    return msgspec.convert(plain, StoredGame)


def pack_tally(tally: Tally) -> bytes:
    return _pack(tally, level=1)


def unpack_tally(packed: bytes | None) -> Tally:
    return Tally() if packed is None else msgspec.convert(_unpack(packed), Tally)


def _pack(value: object, level: int = 6) -> bytes:
    return PACKING + zlib.compress(msgspec.msgpack.encode(value), level)


def _unpack(packed: bytes) -> Any:
    try:
        if packed.startswith(PACKING):
            return msgspec.msgpack.decode(zlib.decompress(packed[len(PACKING) :]))
    except zlib.error:
        pass
    raise StorageError("A stored game or tally is damaged, or comes from a newer release")
