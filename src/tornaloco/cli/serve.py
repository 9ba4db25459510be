"""tornaloco serve"""

import logging
import os
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import click
import segno
from platformdirs import user_data_path

from tornaloco.server.addresses import EVERY_INTERFACE, lan_urls, url_of
from tornaloco.server.process import DEFAULT_PORT, CannotListen, listen, serve_until_stopped
from tornaloco.server.settings import Settings
from tornaloco.storage import StorageError

DEFAULT_DATA = user_data_path("tornaloco", appauthor=False)


def _public_url(_context: click.Context, _flag: click.Parameter, text: str | None) -> str | None:
    if not text:
        return None
    with suppress(ValueError):
        url = urlsplit(text)
        if (
            url.scheme in ("http", "https")
            and url.hostname
            and url.port != 0
            and not url.query + url.fragment
        ):
            return text.rstrip("/") + "/"
    raise click.BadParameter(f"{text!r} is not an address such as https://example.org/tornaloco")


@click.command(context_settings={"auto_envvar_prefix": "TORNALOCO", "show_default": True})
@click.option(
    "--host", default="0.0.0.0", metavar="H", help="The address to listen on; by default, all of them."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"By default {DEFAULT_PORT}, or the next free one.",
)
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=DEFAULT_DATA,
    metavar="DIR",
    help="Where games are stored.",
)
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.option(
    "--public-url", callback=_public_url, metavar="URL", help="The address in links, behind a proxy."
)
@click.option("--store", metavar="valkey://...", help="Store games in Valkey, shared with other nodes.")
@click.option(
    "--keep-games-days",
    type=click.FloatRange(min=0, min_open=True),
    metavar="N",
    help="Erase finished games after this long; by default, never.",
)
def serve(
    host: str,
    port: int | None,
    data: Path,
    no_browser: bool,
    public_url: str | None,
    store: str | None,
    keep_games_days: float | None,
) -> None:
    """Serve the game. Every flag is also a variable: --public-url is TORNALOCO_PUBLIC_URL."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    settings = Settings(
        data.expanduser(), host, public_url, store, keep_games_days, keep_awake=not public_url
    )
    try:
        listener = listen(host, port)
        bound_port = listener.getsockname()[1]
        serve_until_stopped(settings, listener, lambda: _greet(settings, bound_port, not no_browser))
    except (CannotListen, StorageError) as error:
        raise click.ClickException(str(error)) from None
    click.echo("\nTornaloco has stopped.")


def _greet(settings: Settings, port: int, open_browser: bool) -> None:
    everywhere = settings.host in EVERY_INTERFACE
    here = url_of("localhost" if everywhere else settings.host, port)
    shared = [settings.public_url] if settings.public_url else lan_urls(settings.host, port)
    click.secho("\nTornaloco is ready.\n", bold=True)
    if shared:
        with suppress(UnicodeEncodeError):  # A log file's encoding may have no block characters.
            segno.make_qr(shared[0]).terminal(compact=True, border=2)
        click.echo(f"\n  On phones:         {click.style(shared[0], bold=True)}")
        if shared[1:]:
            click.echo(f"  If not, try:       {'  '.join(shared[1:])}")
    click.echo(f"  On this computer:  {here}\n")
    if not shared:
        why = "This computer is on no network" if everywhere else f"It listens on {settings.host} only"
        click.echo(f"{why}, so phones cannot join.")
    elif not settings.public_url:
        click.echo("It is listening on your local network (LAN): anyone on the same Wi-Fi can join.")
    click.echo("Press Ctrl-C to stop.")
    if open_browser and _has_desktop():
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()


def _has_desktop() -> bool:
    """Without one, `webbrowser` would start a text browser in this very terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
