import io
import math
from itertools import combinations
from urllib.parse import urljoin

from PIL import Image

from harness.browser.modules import run_with

IMAGE_RADIUS = 28.5
CARD_RADIUS = 100


def contrast(*colours):
    def luminance(colour):
        channels = [int(colour.strip()[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def test_every_text_colour_meets_aa_on_its_grounds_in_both_themes(devices, server):
    page = devices.open(server, color_scheme="dark").page
    pairs = [
        *(
            (text, ground)
            for text in ("text", "muted", "link", "good", "bad")
            for ground in ("bg", "surface", "sunken")
        ),
        *((f"on-{fill}", fill) for fill in ("primary", "accent", "secondary")),
        *(("ink", f"team-{team}") for team in range(6)),
    ]
    read = """([theme, pairs]) => {
      document.documentElement.dataset.theme = theme;
      const style = getComputedStyle(document.documentElement);
      return pairs.map(pair => pair.map(name => style.getPropertyValue(`--${name}`)));
    }"""

    light, dark, system = (page.evaluate(read, [theme, pairs]) for theme in ("light", "dark", "auto"))

    assert light != dark == system
    assert [pair for pair in light + dark if contrast(*pair) < 4.5] == []


def test_a_spirals_images_wind_outwards_without_touching_at_any_angle(devices, server):
    spirals = run_with(
        devices.open(server).page,
        "cards/tornado.js",
        """({imageSpots}) => [true, false].flatMap(clockwise =>
            Array.from({length: 360}, (_, angle) => [clockwise, imageSpots(4, angle, clockwise)]))""",
    )

    for clockwise, spots in spirals:
        reaches = [math.hypot(*spot) for spot in spots]
        (x1, y1), (x2, y2) = spots[1:3]
        assert reaches == sorted(reaches) and reaches[0] == 0 and reaches[-1] + IMAGE_RADIUS <= CARD_RADIUS
        assert min(math.dist(*pair) for pair in combinations(spots, 2)) > 2 * IMAGE_RADIUS
        assert (x1 * y2 > y1 * x2) == clockwise


def test_the_manifest_leads_home_and_has_its_icons(devices, server):
    player = devices.open(server)
    address = player.page.evaluate("document.querySelector('link[rel=manifest]').href")
    path = address.removeprefix(player.root)

    def fetch(relative):
        return player.page.request.get(urljoin(f"{server.url}/{path}", relative), fail_on_status_code=True)

    manifest = fetch("").json()
    for link in ("start_url", "scope"):
        assert (
            urljoin(f"https://school.example/games/{path}", manifest[link]) == "https://school.example/games/"
        )
    sizes = [Image.open(io.BytesIO(fetch(icon["src"]).body())).size for icon in manifest["icons"]]
    assert [f"{width}x{height}" for width, height in sizes] == [icon["sizes"] for icon in manifest["icons"]]
    assert {(192, 192), (512, 512)} <= set(sizes)
