"""`make screenshots`: every screen into screenshots/, and the README's pictures into docs/pictures/.

The screens are brought up by real play, through the tours that the browser tests take.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, Page

from harness.browser.animations import settle
from harness.browser.backstage import PATIENT_PACE
from harness.browser.chromium import PHONE, Devices, chromium
from harness.browser.modules import run_with
from harness.pocket import Site, prelude_for
from harness.serving import Server, serving
from harness.tours import children, groups, party, pocket, profiles, solo
from harness.tours.learning import learning
from scripts.film import film, side_by_side
from scripts.site.build import build_site

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "screenshots"
PICTURES = ROOT / "docs" / "pictures"
TOURS = [*party.TOURS, *children.TOURS, learning, *solo.TOURS, *profiles.TOURS, *groups.TOURS]
THEMES = ("light", "dark")
VISIONS = ("none", "protanopia", "deuteranopia", "tritanopia")
"""Chromium's own simulations."""

_LAY_OUT_CARDS = """async ({drawTornado}) => {
  const {drawFace} = await load("art/faces.js");
  const faces = ["1", "2", "3", "4", "chicken", "cactus", "skull", "chili"];
  const cards = ["green", "blue", "red", "yellow"].map((colour) => `pedro:${colour}`);
  const sized = (px, picture) => (picture.style.width = `${px}px`, picture);
  document.body.style.cssText = "display: flex; flex-wrap: wrap; align-items: center; gap: 12px";
  document.body.style.margin = "12px";
  document.body.replaceChildren(
    ...[...cards, "skull^ 1 chili cactus"].map((card) => sized(220, drawTornado({card}))),
    ...[92, 24].flatMap((px) => faces.map((face) => sized(px, drawFace(face)))),
  );
}"""


@contextmanager
def fresh_server(browser: Browser) -> Iterator[tuple[Devices, Server]]:
    with (
        TemporaryDirectory() as data,
        serving(Path(data), pace=PATIENT_PACE) as server,
        Devices(browser) as devices,
    ):
        yield devices, server


def draw_screens(browser: Browser, theme: str) -> None:
    for tour in TOURS:
        with fresh_server(browser) as (devices, server):
            draw_scenes(tour(devices, server, color_scheme=theme), theme)


def draw_pocket_screens(browser: Browser) -> None:
    with TemporaryDirectory() as folder:
        build_site(Path(folder), prelude=prelude_for(PATIENT_PACE))
        for theme in THEMES:
            with Site(Path(folder)) as site, Devices(browser) as devices:
                draw_scenes(pocket.with_no_server(devices, site, color_scheme=theme), theme)


def draw_scenes(scenes: Iterator[tuple[str, Page]], theme: str) -> None:
    for scene, page in scenes:
        settle(page)
        # Chromium stops emulating a touch screen to take a full page.
        scrolls = page.locator(".solo-page").count() > page.locator("dialog").count()
        page.screenshot(path=FOLDER / theme / f"{scene}.png", full_page=scrolls)


def draw_colour_blindness(browser: Browser) -> None:
    with fresh_server(browser) as (devices, server):
        page = devices.open(server, device={"viewport": {"width": 1180, "height": 350}}).page
        run_with(page, "cards/tornado.js", _LAY_OUT_CARDS)
        devtools = page.context.new_cdp_session(page)
        for vision in VISIONS:
            devtools.send("Emulation.setEmulatedVisionDeficiency", {"type": vision})
            name = "full-colour" if vision == "none" else vision
            page.screenshot(path=FOLDER / f"cards-{name}.png")


def draw_a_childs_way() -> None:
    scenes = ("home", "lesson-sombrero", "first-race", "trail", "stage-end")
    screens = [
        Image.open(FOLDER / "light" / f"{scene}.png").crop((0, 0, *PHONE["viewport"].values()))
        for scene in scenes
    ]
    side_by_side(screens).save(PICTURES / "children.webp", quality=70)


def draw_a_class() -> None:
    scenes = ("crowd-of-100", "crowd-table-race", "crowd-table-result")
    screens = [Image.open(FOLDER / "light" / f"{scene}.png").resize((640, 360)) for scene in scenes]
    side_by_side(screens).save(PICTURES / "crowd.webp", quality=70)


def main() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    PICTURES.mkdir(exist_ok=True)
    with chromium() as browser:
        for theme in THEMES:
            draw_screens(browser, theme)
        draw_pocket_screens(browser)
        draw_colour_blindness(browser)
        film(browser, PICTURES)
    draw_a_childs_way()
    draw_a_class()
    print(f"Drew {len(list(FOLDER.rglob('*.png')))} pictures into {FOLDER}, and the README's into {PICTURES}")


if __name__ == "__main__":
    main()
