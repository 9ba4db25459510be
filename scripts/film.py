"""The README's animation: a phone and a table screen, filmed in one real game against bots."""

import base64
import io
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page

from harness.browser.backstage import FOR_EVER_MS, in_room, stack_deck
from harness.browser.chromium import Devices
from harness.browser.player import Player
from harness.serving import serving
from tornaloco.rooms.base.pace import Pace

DECK = ["chili 2^ 3 chicken", ("skull^ 4 cactus", "reverse"), *["1^"] * 18]
"""Only the first two are played."""
PACE = replace(Pace(), turn_ms=FOR_EVER_MS, result_ms=1500, lesson_ms=0)
TABLE = {"viewport": {"width": 1280, "height": 720}}
HEIGHT_PX, GAP_PX, CORNER_PX = 400, 12, 14
FRAME_S = 1 / 12
DRAG_STEPS = 7
BACKDROP = "#2b1438"


class Camera:
    """Keeps each frame that Chromium shows, with its time."""

    def __init__(self, page: Page) -> None:
        self.frames: list[tuple[float, str]] = []
        self._devtools = page.context.new_cdp_session(page)
        self._devtools.on("Page.screencastFrame", self._keep)
        self._devtools.send("Page.startScreencast", {"format": "png", "maxHeight": 2 * HEIGHT_PX})

    def _keep(self, frame: dict) -> None:
        self.frames.append((frame["metadata"]["timestamp"], frame["data"]))
        self._devtools.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    def stop(self) -> None:
        self._devtools.remove_listener("Page.screencastFrame", self._keep)
        self._devtools.detach()

    def picture_at(self, moment: float) -> Image.Image:
        _, data = max((frame for frame in self.frames if frame[0] <= moment), default=self.frames[0])
        image = Image.open(io.BytesIO(base64.b64decode(data)))
        return image.resize((image.width * HEIGHT_PX // image.height, HEIGHT_PX), Image.Resampling.LANCZOS)


def side_by_side(screens: list[Image.Image]) -> Image.Image:
    width = sum(screen.width + GAP_PX for screen in screens) + GAP_PX
    sheet, left = Image.new("RGB", (width, screens[0].height + 2 * GAP_PX), BACKDROP), GAP_PX
    for screen in screens:
        mask = Image.new("L", screen.size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *screen.size), CORNER_PX, fill=255)
        sheet.paste(screen, (left, GAP_PX), mask)
        left += screen.width + GAP_PX
    return sheet


def race_like_a_person(player: Player) -> None:
    wait = player.page.wait_for_timeout
    player.turn()
    wait(900)
    for move in player.way():
        path = player.path_for(move)
        player.press(path[0])
        for (x1, y1), (x2, y2) in pairwise(path):
            for step in range(1, DRAG_STEPS + 1):
                player.slide((x1 + (x2 - x1) * step / DRAG_STEPS, y1 + (y2 - y1) * step / DRAG_STEPS))
        wait(60)
        player.release()
        wait(260)
    player.slap()
    player.wait_for("result")
    wait(1500)


def film(browser: Browser, folder: Path) -> None:
    with TemporaryDirectory() as data, serving(Path(data), pace=PACE) as server, Devices(browser) as devices:
        ana = devices.open(server).create("Ana")
        ana.add_bots("steady", "gentle", "gentle")
        ana.page.locator("input[value=spicy]").check()
        ana.action("ate-spicy").click()
        table = devices.open(server, f"{ana.room}/table", TABLE)
        ana.action("start").click()
        table.wait_for("turning")
        stack_deck(server, ana.code, *DECK)
        cameras = [Camera(table.page), Camera(ana.page)]
        for _ in range(2):
            race_like_a_person(ana)
        for camera in cameras:
            camera.stop()
        assert in_room(server, ana.code, lambda state: state.match.game.scores[0]) == 2, "a bot was faster"

    began, ended = cameras[1].frames[0][0], cameras[1].frames[-1][0]
    moments = [began + count * FRAME_S for count in range(int((ended - began) / FRAME_S))]
    first, *rest = (side_by_side([camera.picture_at(moment) for camera in cameras]) for moment in moments)
    timing = {"duration": round(FRAME_S * 1000), "minimize_size": True}
    first.save(folder / "play.webp", save_all=True, append_images=rest, quality=50, **timing)
