"""What a test can do in any of these browsers, with real pointer and key events."""

import asyncio
import json
import os
import re
import signal
from abc import ABC, abstractmethod
from contextlib import asynccontextmanager, suppress

from harness.browser.animations import SETTLE
from harness.browser.chromium import PATIENCE_MS

PATIENCE_S = PATIENCE_MS / 1000

_DATA = "el => ({...el.dataset})"
_REACHABLE_MIDDLE = """async el => {
  el.scrollIntoView({block: "center"});
  const {x, y, width, height} = el.getBoundingClientRect();
  await new Promise(requestAnimationFrame);
  const middle = [x + width / 2, y + height / 2];
  const isStill = el.getBoundingClientRect().x === x && el.getBoundingClientRect().y === y;
  return isStill && (el.closest("label") ?? el).contains(document.elementFromPoint(...middle)) && middle;
}"""
_WATCH_THE_PRESS = """el => {
  const control = el.closest("label") ?? el;
  window.pressReached = new Promise(tell => {
    const note = ({target}) => tell(control.contains(target));
    addEventListener("pointerdown", note, {capture: true, once: true});
    setTimeout(tell, 5000, false);
  });
  return true;
}"""
_TRIES = 3
_WAIT = """async (selector, read, deadline) => {
  while (Date.now() < deadline) {
    const el = document.querySelector(selector);
    const found = el && await read(el);
    if (found) return found;
    await new Promise(again => setTimeout(again, 10));
  }
}"""


class Driven(ABC):
    """One tab. `errors` gathers what its console complains of."""

    def __init__(self):
        self.errors = []

    @abstractmethod
    async def open(self, url): ...

    @abstractmethod
    async def _run(self, expression):
        """The string that the expression promises."""

    @abstractmethod
    async def _perform(self, device, actions):
        """Actions are as WebDriver spells them, for the device "pointer" or "key"."""

    async def evaluate(self, expression):
        return json.loads(
            await self._run(f"Promise.resolve({expression}).then(it => JSON.stringify(it ?? null))")
        )

    async def until(self, selector, read=_DATA, spells=1):
        """Wait for an element, and return its `data-` attributes, or whatever else `read` comes to find."""
        deadline = f"Date.now() + {PATIENCE_MS * 0.9}"  # Before the driver's own, which says nothing.
        for _ in range(spells):
            found = await self.evaluate(f"({_WAIT})({json.dumps(selector)}, {read}, {deadline})")
            if found is not None:
                return found
        text = await self.evaluate("document.body.innerText")
        raise AssertionError(f"Waited in vain for {selector}. Errors: {self.errors}. The page: {text}")

    async def settle(self):
        await self.evaluate(f"({SETTLE})()")

    async def drag(self, path):
        """Press the mouse at the first point, and let go at the last."""
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in path)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        await self._perform("pointer", [first, down, *rest, up])

    async def click(self, selector):
        """The page may shift between aiming and pressing. Like a person, this then aims again."""
        for _ in range(_TRIES):
            await self.until(selector, _WATCH_THE_PRESS)
            await self.settle()
            await self.drag([await self.until(selector, _REACHABLE_MIDDLE)])
            if await self.evaluate("window.pressReached ?? true"):  # A new document has none.
                return
        raise AssertionError(f"{_TRIES} presses in a row missed {selector}")

    async def type(self, keys):
        await self._perform(
            "key", [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        )


@asynccontextmanager
async def running(*command, **options):
    """A process that ends with the block, children too. All that it prints is in its `stdout`."""
    process = await asyncio.create_subprocess_exec(
        *command,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,
        **options,
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM) if hasattr(os, "killpg") else process.terminate()
        await process.communicate()


async def announced(process, pattern):
    """The first group of the first line of a process's output that matches."""
    printed = ""
    async with asyncio.timeout(PATIENCE_S):
        while line := (await process.stdout.readline()).decode():
            if found := re.fullmatch(pattern, line.strip()):
                return found[1]
            printed += line
    raise AssertionError(f"It ended before it could be driven:\n{printed}")
