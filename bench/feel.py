"""How the real game feels in Chromium, on a phone-sized screen (390 by 844, two pixels to the point).

Handling: the page is one of six players, whose five rivals each move a card about twice a second over real
sockets. It taps and drags its cards with touches, with its CPU throttled four times, on loopback and then
through a proxy with a 300 ms round trip. Times come from Chromium's trace, and run from the touch reaching
the browser to the display of the frame that answers it. `input_p95_ms` is over every press and release, on
the worse connection. A refresh counts as dropped unless it showed everything that was due; `dropped_share` is
over the refreshes during drags, on the worse connection. The full run also plays with no throttling, and
handles a blank page with one box, which shows the least that this browser and machine can take.

Cold start: with an empty cache, at 1.6 Mbit/s and 150 ms, the page opens, plays against bots and waits for
the first card. `usable_s` is the median time until the home screen is painted with its buttons working.
`first_load_kb` is every byte that came from the server until the first card, headers and socket included.
"""

import asyncio
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import aiohttp
from playwright.sync_api import Browser, CDPSession, Page

from bench.frames import Trace
from bench.report import QUICK, percentile, report
from bench.slow_link import SlowLink
from harness.browser.chromium import PHONE, chromium
from harness.client import Client, Json, create_room
from harness.node import QUICK_PACE, Node
from tornaloco.rules.cards.moves import MOVES

TAPS, DRAGS, COLD_STARTS = (16, 6, 1) if QUICK else (80, 30, 5)
CPU_SLOWDOWN = 4
FAR_MS = 300
RIVALS = 5
RIVAL_MOVE_S = (0.3, 0.7)
DRAG_PX_PER_S = 400
SLOW_BYTES_PER_S = 1_600_000 / 8
SLOW_LATENCY_MS = 150

# Runs before the page's own scripts. A timer set in a frame's callback fires once that frame is drawn.
NOTE_WHEN_USABLE = """window.usable = new Promise((resolve) => {
  const look = () => document.querySelector("input[name=nickname]")?.checkVisibility()
    ? setTimeout(() => resolve(performance.now()))
    : requestAnimationFrame(look);
  look();
})"""

ONE_BOX = """<meta name="viewport" content="width=device-width">
<body style="height: 100vh; margin: 0; touch-action: none">
<div id="box" style="width: 85px; height: 85px; background: red; will-change: transform"></div>
<script>
  var count = 0;
  const follow = (event) => (box.style.transform = `translate(${event.clientX}px, ${++count % 2}px)`);
  for (const type of ["pointerdown", "pointermove", "pointerup"]) addEventListener(type, follow);
  addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
</script>"""


@dataclass
class Handling:
    input_ms: list[float]
    dropped: list[bool]


@dataclass
class ColdStart:
    usable_s: float
    kb: float
    requests: int


@contextmanager
def phone(browser: Browser) -> Iterator[tuple[Page, CDPSession]]:
    with browser.new_context(**PHONE, device_scale_factor=2) as context:
        page = context.new_page()
        yield page, context.new_cdp_session(page)


def start_cold(browser: Browser, url: str) -> ColdStart:
    sizes: list[float] = []
    frames: list[int] = []
    with phone(browser) as (page, devtools):
        devtools.send("Network.enable")
        speeds = {"downloadThroughput": SLOW_BYTES_PER_S, "uploadThroughput": SLOW_BYTES_PER_S}
        devtools.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": SLOW_LATENCY_MS, **speeds}
        )
        devtools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        devtools.on(
            "Network.webSocketFrameReceived", lambda got: frames.append(len(got["response"]["payloadData"]))
        )
        page.add_init_script(NOTE_WHEN_USABLE)
        page.goto(url, wait_until="commit")
        usable_ms = page.evaluate("usable")
        page.tap("[data-action=solo]")
        page.wait_for_selector("[data-tornado]")
        return ColdStart(usable_ms / 1000, (sum(sizes) + sum(frames)) / 1000, len(sizes))


def start_cold_often(url: str) -> list[ColdStart]:
    with chromium() as browser:
        return [start_cold(browser, url) for _ in range(COLD_STARTS)]


def handle(
    page: Page, devtools: CDPSession, spots: list[Json], slowdown: int, outcome: Callable[[], object]
) -> Handling:
    """Tap and drag at four spots in a row. Each gesture must change the `outcome`."""
    rng, pitch = Random(1), spots[1]["x"] - spots[0]["x"]

    def gesture(kind: str, **facts: float) -> None:
        before = outcome()
        time.sleep(rng.uniform(0.1, 0.2))  # So that touches fall anywhere between two refreshes.
        devtools.send(f"Input.synthesize{kind}Gesture", {"gestureSourceType": "touch", **facts})
        time.sleep(0.2)
        if outcome() == before:
            raise RuntimeError(f"a {kind.lower()} moved nothing, so its time would mean nothing")

    def tap() -> None:
        for _ in range(TAPS):
            gesture("Tap", **rng.choice(spots), duration=rng.randint(60, 110))

    def drag() -> None:
        for _ in range(DRAGS):
            start, way = rng.choice([(0, 1), (3, -1)])
            gesture("Scroll", **spots[start], xDistance=way * 2.4 * pitch, speed=DRAG_PX_PER_S)

    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    taps, drags = Trace(page, tap), Trace(page, drag)
    input_ms = [ms for trace in (taps, drags) for ms in trace.latencies_ms("TOUCH_PRESSED", "TOUCH_RELEASED")]
    if len(input_ms) != 2 * (TAPS + DRAGS):
        raise RuntimeError(f"only {len(input_ms)} of {2 * (TAPS + DRAGS)} presses and releases were traced")
    return Handling(input_ms, drags.dropped_while_touched())


def handle_a_box() -> Handling:
    with chromium() as browser, phone(browser) as (page, devtools):
        page.set_content(ONE_BOX)
        spots = [{"x": 60 + 90 * column, "y": 600} for column in range(4)]
        return handle(page, devtools, spots, CPU_SLOWDOWN, lambda: page.evaluate("count"))


def handle_cards(url: str, slowdown: int) -> Handling:
    with chromium() as browser, phone(browser) as (page, devtools):
        page.goto(url)
        page.fill("input[name=nickname]", "Ana")
        page.tap("[data-action=join]")
        page.wait_for_selector("[data-tornado]")
        row = page.locator("[data-mine]")
        boxes = [card.bounding_box() for card in row.locator("[data-face]").all()]
        spots = [{"x": b["x"] + b["width"] / 2, "y": b["y"] + b["height"] / 2} for b in boxes if b]
        return handle(page, devtools, spots, slowdown, lambda: row.get_attribute("data-layout"))


async def play_rivals(rivals: list[Client]) -> None:
    """Start once the page has sat down, then keep moving cards and never slap."""
    host, rng = rivals[0], Random(2)
    await host.until(lambda: len(host.room["seats"]) > RIVALS)
    host.send("configure", limit_s=300)
    host.send("start")
    for rival in rivals:
        await rival.until(lambda rival=rival: rival.reveal)
    while True:
        for rival in rivals:
            await asyncio.sleep(rng.uniform(*RIVAL_MOVE_S) / RIVALS)
            rival.race("move", move=rng.choice(MOVES))


async def six_player_game(node: Node, page_url: str, slowdown: int = CPU_SLOWDOWN) -> Handling:
    async with aiohttp.ClientSession() as session, AsyncExitStack() as stack:
        code, token = await create_room(session, node.url)
        rivals = []
        for number in range(RIVALS):
            rivals.append(
                await stack.enter_async_context(Client(session, node.url, code, None if number else token))
            )
            await rivals[-1].sit(f"Rival {number + 1}")
        playing = asyncio.create_task(play_rivals(rivals))
        stack.callback(playing.cancel)
        handling = await asyncio.to_thread(handle_cards, f"{page_url}/r/{code}", slowdown)
        if playing.done() or any(rival.refusals for rival in rivals):
            raise RuntimeError("the rivals stopped moving") from (
                playing.exception() if playing.done() else None
            )
        return handling


async def measure(data: Path) -> tuple[list[ColdStart], dict[str, Handling], dict[str, Handling]]:
    """Cold starts, the games that count, and what to compare those with."""
    async with Node(data, QUICK_PACE) as node, SlowLink(node.port, FAR_MS, Random(3)) as far:
        starts = await asyncio.to_thread(start_cold_often, node.url)
        links = {"loopback": node.url, f"{FAR_MS} ms round trip": far.url}
        games = {name: await six_player_game(node, url) for name, url in links.items()}
        if QUICK:
            return starts, games, {}
        unthrottled, box = await six_player_game(node, node.url, 1), await asyncio.to_thread(handle_a_box)
        return starts, games, {"loopback, not throttled": unthrottled, "a blank page": box}


def main() -> None:
    with TemporaryDirectory() as data:
        starts, games, comparisons = asyncio.run(measure(Path(data)))
    figures = {
        "input_p95_ms": round(max(percentile(game.input_ms, 0.95) for game in games.values()), 1),
        "dropped_share": round(max(statistics.mean(game.dropped) for game in games.values()), 4),
        "first_load_kb": round(max(start.kb for start in starts), 1),
        "usable_s": round(statistics.median(start.usable_s for start in starts), 2),
    }
    rows: list[tuple[object, ...]] = []
    for name, game in (games | comparisons).items():
        spread = ", ".join(f"p{share}: {percentile(game.input_ms, share / 100):.1f} ms" for share in (50, 95))
        dropped = f"{statistics.mean(game.dropped):.2%}"
        rows.append((f"Press or release to frame, {name}", spread, len(game.input_ms), "p95: 33 ms"))
        rows.append((f"Frames dropped in drags, {name}", dropped, len(game.dropped), "2%"))
    weight = f"{figures['first_load_kb']} KB, {starts[0].requests} requests"
    rows.append(("Cold start to the first card", weight, len(starts), "120 KB"))
    rows.append(("Cold start to usable", f"{figures['usable_s']} s", len(starts), "2 s"))
    report("Feel", ["Measure", "Result", "Samples", "At most"], rows, figures)


if __name__ == "__main__":
    main()
