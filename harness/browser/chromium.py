"""The system's Chromium, and the devices that a test puts round the table."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from harness.browser.player import Player, PocketPlayer
from harness.pocket import Site
from harness.programs import find_program

HOSTNAME = "party.test"
"""It leads to this machine but is not localhost, so pages are not a secure context, as on a home network."""

OTHER_HOSTNAME = "moved.test"

PATIENCE_MS = 30_000
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
TV = {"viewport": {"width": 1920, "height": 1080}}

_OTHER_NAMES = (
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


@contextmanager
def chromium(bare=False):
    """Playwright holds this thread's event loop meanwhile, so no asyncio test can run until it is left.

    `bare` takes the headless shell if it is installed. It is the same engine without the windows, which
    Chromium builds for every device even when headless, at more cost than the page itself.
    """
    with sync_playwright() as playwright, playwright.chromium.launch(**_launching(bare)) as browser:
        yield browser


@contextmanager
def lasting_phone(profile):
    """A browser that keeps what it stores in the folder `profile`, for its next start."""
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(profile, **_launching(False), **PHONE) as context,
    ):
        yield context.pages[0]


def _launching(bare):
    program = find_program("chromium", *_OTHER_NAMES, rather="chromium-headless-shell" if bare else "")
    expect.set_options(timeout=PATIENCE_MS)
    arguments = ["--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server"]
    return {"executable_path": program, "args": arguments}


def root_of(server, hostname=HOSTNAME):
    return server.url if isinstance(server, Site) else f"http://{hostname}:{server.port}/"


class Devices:
    """Browsers with nothing in common. Leaving the block fails on a console error or a foreign request.

    `calm` ones ask for less motion and have no sound, which halves the work of drawing a game.
    """

    def __init__(self, browser, calm=False):
        self._browser = browser
        self._calm = calm
        self._contexts = []
        self._problems = []
        self._expected = []
        self._also_ours = set()

    def open(self, server, path="", device=PHONE, hostname=HOSTNAME, root=None, clock=False, **options):
        """A new device on a page of `server`, a `Site` or anything with a `port`. Options are Playwright's.

        With `clock`, the test may stop or skip the page's time. That clock must be there before the page: it
        cannot clear a timer that was set without it, such as the one that gives a silent connection up.
        """
        usual = {"locale": "en-GB", "reduced_motion": "reduce" if self._calm else "no-preference"}
        context = self._browser.new_context(**usual | device | options)
        if self._calm:
            context.add_init_script("delete window.AudioContext")
        if clock:
            context.clock.install()
        context.set_default_timeout(PATIENCE_MS)
        self._contexts.append(context)
        root = root or root_of(server, hostname)
        context.on("console", lambda message: message.type == "error" and self._problems.append(message.text))
        context.on(
            "weberror", lambda failure: self._problems.append(failure.error.stack or str(failure.error))
        )
        context.on("request", lambda request: self._check_origin(request.url, root))
        context.on("page", lambda page: page.on("websocket", lambda ws: self._check_origin(ws.url, root)))
        kind = PocketPlayer if isinstance(server, Site) else Player
        player = kind(context.new_page(), root, device.get("has_touch", False), clock)
        if isinstance(server, Site):
            server.admit(player.page)
        player.go(path)
        return player

    def move(self, player, server, path="", hostname=HOSTNAME):
        """The same browser, at another address: all that it stores stays under the old one."""
        player.root = root_of(server, hostname)
        self._also_ours.add(urlsplit(player.root).netloc)
        player.go(path)

    def allow(self, *errors):
        """Console errors holding any of these texts are part of the test, such as "404"."""
        self._expected += errors

    def _check_origin(self, url, root):
        parts = urlsplit(url)
        if parts.scheme not in ("data", "blob") and parts.netloc not in {
            urlsplit(root).netloc,
            *self._also_ours,
        }:
            self._problems.append(f"a request to another origin: {url}")

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        # Taken first: a page whose server has stopped complains while it closes.
        problems = [text for text in self._problems if not any(error in text for error in self._expected)]
        for context in self._contexts:
            context.close()
        assert not problems, "\n".join(problems)
