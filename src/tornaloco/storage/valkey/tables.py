"""The tables, as Valkey keys. docs/cluster.md lists them."""

from collections.abc import Collection
from math import inf

import msgspec

from tornaloco.storage.base.packing import (
    StoredGame,
    pack_game,
    pack_room,
    pack_tally,
    unpack_game,
    unpack_names,
    unpack_room,
    unpack_tally,
)
from tornaloco.storage.base.tables import ANYONE, Participant, RankedRun
from tornaloco.storage.base.tally import Tally
from tornaloco.storage.valkey.transaction import PREFIX, Transaction


class ValkeyTables:
    def __init__(self, keys: Transaction) -> None:
        self.keys = keys

    def room(self, code: str) -> bytes | None:
        packed = self.keys.read("HGET", f"room:{code}", "packed")
        return None if packed is None else unpack_room(packed)

    def room_saved_at(self, code: str) -> float | None:
        saved_at = self.keys.read("HGET", f"room:{code}", "saved_at")
        return None if saved_at is None else float(saved_at)

    def put_room(self, code: str, state: bytes, now: float) -> None:
        self.keys.write("HSET", f"room:{code}", "packed", pack_room(state), "saved_at", now)
        self.keys.write("ZADD", "rooms", now, code)

    def drop_rooms(self, before: float, limit: int) -> int:
        codes = self._older("rooms", before, limit)
        for code in codes:
            if (self.room_saved_at(code) or 0) < before:
                self.drop_room(code)
        return len(codes)

    def drop_room(self, code: str) -> None:
        self.index_room(code, ())
        self.keys.write("DEL", f"room:{code}")
        self.keys.write("ZREM", "rooms", code)

    def index_room(self, code: str, keys: Collection[str]) -> None:
        for key in [ANYONE, *(self.keys.get(f"names:{code}") or b"").decode().split()]:
            self.keys.write("ZREM", f"rooms-of:{key}", code)
        for key in keys:
            self.keys.write("ZADD", f"rooms-of:{key}", 0, code)
        self.keys.set(f"names:{code}", " ".join(keys).encode() or None)

    def index_every_room_as_unread(self) -> None:
        self.keys.write("ZUNIONSTORE", f"rooms-of:{ANYONE}", 1, f"{PREFIX}rooms")

    def rooms_naming(self, key: str, limit: int) -> list[str]:
        return _texts(self.keys.peek("ZRANGE", f"rooms-of:{key}", 0, limit - 1))

    def has_game(self, game_id: str) -> bool:
        return self.keys.get(f"plays:{game_id}") is not None

    def game(self, game_id: str) -> StoredGame | None:
        packed = self.keys.get(f"game:{game_id}")
        return None if packed is None else unpack_game(packed)

    def names_in(self, game_id: str) -> list[list[str]] | None:
        packed = self.keys.peek("GET", f"game:{game_id}")
        return None if packed is None else unpack_names(packed)

    def participants(self, game_id: str) -> list[Participant]:
        return msgspec.json.decode(self.keys.get(f"plays:{game_id}") or b"[]", type=list[Participant])

    def put_game(self, game: StoredGame, participants: list[Participant]) -> None:
        self._set_participants(game.id, participants)
        self.keys.set(f"game:{game.id}", pack_game(game))
        self.keys.write("ZADD", "games", game.at, game.id)

    def drop_game(self, game_id: str) -> None:
        self._set_participants(game_id, None)
        self.keys.set(f"game:{game_id}", None)
        self.keys.write("ZREM", "games", game_id)

    def games_of(self, player: str, limit: int | None = None) -> list[str]:
        if limit is None:
            return _texts(self.keys.read("SMEMBERS", f"games-of:{player}"))
        return _texts(self.keys.read("SRANDMEMBER", f"games-of:{player}", limit))

    def games_before(self, before: float, limit: int) -> list[str]:
        return self._older("games", before, limit)

    def hand_over_games(self, giver: str, taker: str) -> None:
        for game_id in self.games_of(giver):
            participants = self.participants(game_id)
            self._set_participants(
                game_id, [p._replace(player=taker) if p.player == giver else p for p in participants]
            )

    def tally(self, player: str) -> Tally:
        return unpack_tally(self.keys.get(f"player:{player}"))

    def put_tally(self, player: str, tally: Tally) -> None:
        self.keys.set(f"player:{player}", pack_tally(tally))
        self.keys.write("ZADD", "players", tally.seen, player)

    def drop_player(self, player: str) -> None:
        self.keys.set(f"player:{player}", None)
        self.keys.write("ZREM", "players", player)

    def players_before(self, before: float, limit: int) -> list[str]:
        return [
            player for player in self._older("players", before, limit) if self.tally(player).seen < before
        ]

    def players_seen(self, after: float, until: float = inf, limit: int = -1) -> list[tuple[str, float]]:
        found = self.keys.peek(
            "ZRANGEBYSCORE", "players", f"({after}", until, "WITHSCORES", "LIMIT", 0, limit
        )
        return list(zip(_texts(found[::2]), map(float, found[1::2]), strict=True))

    def latest_players(self, limit: int) -> list[str]:
        return _texts(self.keys.peek("ZREVRANGE", "players", 0, limit - 1))

    def ranked_run(self, day: str, player: str) -> RankedRun | None:
        run = self.keys.get(f"run:{day}:{player}")
        return None if run is None else msgspec.json.decode(run, type=RankedRun)

    def put_ranked_run(self, day: str, run: RankedRun) -> None:
        self.keys.set(f"run:{day}:{run.player}", msgspec.json.encode(run))
        self.keys.write("ZADD", f"leaderboard:{day}", run.total_ms, run.player)

    def drop_ranked_run(self, day: str, player: str) -> None:
        self.keys.set(f"run:{day}:{player}", None)
        self.keys.write("ZREM", f"leaderboard:{day}", player)

    def fastest_runs(self, day: str, limit: int) -> list[RankedRun]:
        players = _texts(self.keys.peek("ZRANGEBYSCORE", f"leaderboard:{day}", 0, "+inf", "LIMIT", 0, limit))
        return [run for player in players if (run := self.ranked_run(day, player))]

    def count_runs(self, day: str, under_ms: int) -> int:
        return int(self.keys.peek("ZCOUNT", f"leaderboard:{day}", 0, f"({under_ms}"))

    def note(self, name: str) -> bytes | None:
        return self.keys.get(f"note:{name}")

    def put_note(self, name: str, value: bytes) -> None:
        self.keys.set(f"note:{name}", value)

    def drop_note(self, name: str) -> None:
        self.keys.set(f"note:{name}", None)

    def _set_participants(self, game_id: str, participants: list[Participant] | None) -> None:
        for participant in self.participants(game_id):
            self.keys.write("SREM", f"games-of:{participant.player}", game_id)
        for participant in participants or ():
            self.keys.write("SADD", f"games-of:{participant.player}", game_id)
        self.keys.set(f"plays:{game_id}", None if participants is None else msgspec.json.encode(participants))

    def _older(self, index: str, before: float, limit: int) -> list[str]:
        return _texts(self.keys.peek("ZRANGEBYSCORE", index, "-inf", f"({before}", "LIMIT", 0, limit))


def _texts(replies: list[bytes]) -> list[str]:
    return [reply.decode() for reply in replies]
