"""Does `kill -9` ever cost anyone a card?

Twenty rooms of scripted players play rematch after rematch over real sockets: two crowds of twelve, two
clubs of three, and sixteen parties of three. The server is killed a random 0.1 to 2.5 s after each start, and
started again on the same folder. Then the games in play are finished, the server is killed once more, and
every result, point and change of rating that any player was told is compared with the database.

Lost: a result that is missing from its game's record or differs from it, or a game or win missing from a
player's progress or the room's tally, or a rating that is not the sum of its changes. Doubled: any of those
counted too often, or a card or points that were paid twice.
"""

import asyncio
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bench.report import QUICK, report
from harness.marathon import audit, marathon, play_out
from harness.node import Node
from tornaloco.storage import open_store

KILLS = 10 if QUICK else 100
ROOMS = 20
UPTIME_S = (0.1, 2.5)
THINK_S = (0.02, 0.2)
PACE = {"turn_ms": 150, "quick_turn_ms": 100, "countdown_ms": 100, "result_ms": 60}


async def main(data: Path) -> None:
    rng = Random(1)
    async with Node(data, PACE) as node, marathon([node.url], ROOMS, rng, THINK_S) as tables:
        for _ in range(KILLS):
            await asyncio.sleep(rng.uniform(*UPTIME_S))
            await node.stop()
            await node.start()
        under_fire = sum(len(told) for table in tables for told in table.ledger.told)
        unfinished = await play_out(tables)
    found = await audit(tables, open_store(data, None))
    report(
        f"kill -9 under {ROOMS} rooms of play",
        [
            "Kills",
            "Games",
            "Results told",
            "Before the last kill",
            "Ratings",
            "Lost",
            "Doubled",
            "Unfinished",
        ],
        [
            [
                KILLS,
                found.games,
                found.results,
                under_fire,
                found.ratings,
                found.lost,
                found.doubled,
                unfinished,
            ]
        ],
        {"kills": KILLS, "lost": found.lost, "doubled": found.doubled, "unfinished": unfinished}
        | {"games": found.games, "results": found.results, "rating_changes": found.ratings},
    )
    sys.exit(bool(found.lost or found.doubled or unfinished))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
