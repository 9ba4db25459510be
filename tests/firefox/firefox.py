"""The system's Firefox, driven through WebDriver BiDi. Playwright supports only a build of its own."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress
from itertools import count

import aiohttp

from harness.browser.animations import SETTLE
from harness.browser.chromium import HOSTNAME, PATIENCE_MS
from harness.programs import find_program

_PREFS = {"network.dns.localDomains": HOSTNAME, "network.proxy.type": 0, "intl.accept_languages": "en"}
_LISTENING = "WebDriver BiDi listening on "
_UNTIL = """new Promise(function look(found) {
  const el = document.querySelector(%s);
  el ? found({...el.dataset}) : setTimeout(look, 10, found);
})"""


class Firefox:
    def __init__(self, socket):
        self.errors = []
        self._socket = socket
        self._ids = count(1)
        self._context = None

    async def _call(self, method, **params):
        number = next(self._ids)
        await self._socket.send_json({"id": number, "method": method, "params": params})
        while (reply := await self._socket.receive_json(timeout=PATIENCE_MS / 1000)).get("id") != number:
            if reply["params"].get("level") == "error":
                self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    async def open(self, url):
        await self._call("session.new", capabilities={})
        await self._call("session.subscribe", events=["log.entryAdded"])
        self._context = (await self._call("browsingContext.getTree"))["contexts"][0]["context"]
        await self._call("browsingContext.navigate", context=self._context, url=url, wait="complete")

    async def evaluate(self, expression):
        reply = await self._call(
            "script.evaluate",
            expression=f"Promise.resolve({expression}).then(JSON.stringify)",
            target={"context": self._context},
            awaitPromise=True,
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    async def until(self, selector):
        """Wait for an element, and return its `data-` attributes."""
        return await self.evaluate(_UNTIL % json.dumps(selector))

    async def drag(self, path):
        """Press the mouse at the first point, and let go at the last."""
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in path)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        await self._perform("pointer", [first, down, *rest, up])

    async def click(self, selector):
        await self.until(selector)
        await self.evaluate(f"({SETTLE})().then(() => true)")
        el = f"document.querySelector({json.dumps(selector)})"
        box = await self.evaluate(
            f"({el}.scrollIntoView({{block: 'nearest'}}), {el}.getBoundingClientRect())"
        )
        await self.drag([(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)])

    async def type(self, keys):
        await self._perform(
            "key", [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        )

    async def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        await self._call("input.performActions", context=self._context, actions=[source])


@asynccontextmanager
async def firefox(profile):
    program = find_program("firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox")
    profile.mkdir()
    (profile / "user.js").write_text("".join(f"user_pref({k!r}, {v!r});\n" for k, v in _PREFS.items()))
    flags = ("--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "about:blank")
    process = await asyncio.create_subprocess_exec(program, *flags, stderr=asyncio.subprocess.PIPE)
    try:
        line = ""
        async with asyncio.timeout(PATIENCE_MS / 1000):
            while not line.startswith(_LISTENING):
                line = (await process.stderr.readline()).decode()
                assert line, "Firefox ended before it could be driven"
        url = f"{line.removeprefix(_LISTENING).strip()}/session"
        async with aiohttp.ClientSession() as session, session.ws_connect(url) as socket:
            yield Firefox(socket)
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.communicate()
