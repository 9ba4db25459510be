"""Draws the home-screen icons from the page's own Pedro: `python -m scripts.icons`, after he changes."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from harness.browser.chromium import Devices, chromium
from harness.browser.modules import run_with
from harness.serving import serving
from tornaloco.page.assets import WEB

SIZES_PX = (180, 192, 512)
COLOURS = 128

# A launcher may crop an icon to the circle of its middle 80%.
_DRAW = """async ({pedroShapes}) => {
  const {around, moved, patch, picture, polar} = await load("art/paper.js");
  const rays = around(10, (at) =>
    `M0 0Q${polar(40, at - 25)} ${polar(80, at)}L${polar(80, at + 18)}Q${polar(40, at - 8)} 0 0`);
  document.body.replaceChildren(picture(
    patch("M-50-50H50V50H-50Z", "#ffb627") + patch(rays, "#ffcf5c") +
    moved("translate(0 4) scale(.7)", pedroShapes(undefined, "happy"))));
}"""


def main() -> None:
    with (
        TemporaryDirectory() as data,
        serving(Path(data)) as server,
        chromium() as browser,
        Devices(browser) as devices,
    ):
        page = devices.open(server, device={"viewport": {"width": 1024, "height": 1024}}).page
        run_with(page, "art/pedro.js", _DRAW)
        icon = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    for size in SIZES_PX:
        small = icon.resize((size, size), Image.Resampling.LANCZOS).quantize(COLOURS)
        small.save(WEB / f"art/icon-{size}.png", optimize=True)


if __name__ == "__main__":
    main()
