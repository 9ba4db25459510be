"""A host of the service with no server's libraries and no threads, as a browser's worker has none.

Run as a program with a data folder, it plays a game against a bot and prints what it was answered, as JSON.
"""

import _thread
import asyncio
import json
import sys
import threading
import time
from collections import Counter
from pathlib import Path
from random import Random

import msgspec

KEY = "the history key of Ana"


def go_without():
    def refuse(*_):
        raise RuntimeError("can't start new thread")

    for library in ("aiohttp", "prometheus_client", "platformdirs", "uvloop", "valkey"):
        sys.modules[library] = None
    threading.Thread.start = _thread.start_new_thread = refuse


class Counts(Counter):
    def count_slap(self, clamped):
        self["slaps"] += 1

    def count_save(self, took_s, games):
        self["games"] += games

    def count_refusal(self, reason):
        self[reason] += 1

    count_bye = count_refusal


class Page:
    """A connection, with a player behind it who gets every card right."""

    def __init__(self, room):
        self._room, self._notices, self._inputs = room, asyncio.Queue(), 0
        self._id, self._zero_at = room.join(self), None

    def send(self, text):
        self._notices.put_nowait(json.loads(text))

    def reveal(self, text, elapsed_ms):
        self._zero_at = time.perf_counter() - elapsed_ms / 1000
        self.send(text)

    close = send

    def say(self, kind, **fields):
        if kind != "hello":
            fields["n"] = self._inputs = self._inputs + 1
        span_ms = self._zero_at and (time.perf_counter() - self._zero_at) * 1000
        self._room.receive(self._id, msgspec.json.encode({"type": kind, **fields}), span_ms)

    async def play(self, token):
        """Returns the game's last view."""
        from tornaloco import Layout, Tornado, solve

        self.say("hello", token=token)
        self.say("sit", name="Ana", player=KEY)
        self.say("add_bot", level="gentle")
        self.say("start")
        while True:
            match notice := await self._notices.get():
                case {"type": "room", "phase": "over"}:
                    return notice["game"]
                case {"type": "room"}:
                    game = notice["game"]
                case {"type": "reveal"}:
                    side, card = game["sides"][0], Tornado.parse(notice["card"])
                    timed = {"seat": side["seats"][0], "round": notice["round"], "ms": 0}
                    for move in solve(Layout.parse(side["layout"]), card, notice["spice"]):
                        self.say("move", move=move, **timed)
                    self.say("slap", **timed)
                case {"type": "refused" | "bye"}:
                    raise AssertionError(notice)


async def main(data):
    from tornaloco.bots.levels import Skill
    from tornaloco.rooms.base.pace import Pace
    from tornaloco.service.environment import Environment, ServiceConfig
    from tornaloco.service.request import Caller
    from tornaloco.service.service import Service
    from tornaloco.storage.sqlite.store import SqliteStore

    async def run_at_once(work):
        return work()

    async def ask(method, path, body=b""):
        return json.loads((await service.answer(method, path, body, Caller.with_key(KEY))).json())

    always_wrong = Skill(1, 0, 0, 1, 1, misread_chance=1, fumble_chance=0)
    pace = Pace(turn_ms=1, quick_turn_ms=1, countdown_ms=1, result_ms=1, skills={"gentle": always_wrong})
    store, counts = SqliteStore(data), Counts()
    config = ServiceConfig(pace=pace, rng=Random(1))
    service = Service(Environment(store, config, counts, run_at_once, release="bare", max_rooms=1))

    await service.prune()
    made = await ask("POST", "api/rooms")
    game = await Page(await service.rooms.open(made["code"])).play(made["token"])
    file = json.dumps(await ask("GET", f"api/games/{game['replay']}/file")).encode()
    answers = {
        "game": game,
        "progress": await ask("GET", "api/progress"),
        "replay": await ask("GET", f"api/games/{game['replay']}"),
        "upload": await ask("POST", "api/replays", file),
        "unknown": await ask("GET", "api/server"),
        "counts": dict(counts),
    }
    await service.rooms.close()
    await store.close()
    print(json.dumps(answers))


if __name__ == "__main__":
    go_without()
    asyncio.run(main(Path(sys.argv[1])))
