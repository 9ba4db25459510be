"""tornaloco serve"""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from ipaddress import ip_address, ip_network
from pathlib import Path
from urllib.parse import urlsplit

import click

from tornaloco.cli.folder import data_folder, default_folder
from tornaloco.cli.greeting import Greeter
from tornaloco.cli.numbers import PLENTY, WholeNumber
from tornaloco.cli.spool import spooled_output
from tornaloco.server.config import Config
from tornaloco.server.limits import Limits
from tornaloco.server.process.log import start_log
from tornaloco.server.process.main import DEFAULT_PORT, CannotListen, listen, serve_until_stopped
from tornaloco.server.tunnel.cloudflared import NotInstalled, find_cloudflared
from tornaloco.server.tunnel.tunnel import Tunnel
from tornaloco.server.visitors import Network
from tornaloco.service.environment import ServiceConfig
from tornaloco.storage import StorageError


def _public_url(_context: click.Context, _flag: click.Parameter, text: str | None) -> str | None:
    if not text:
        return None
    with suppress(ValueError):
        url = urlsplit(text)
        if "@" in url.netloc:
            raise click.BadParameter("it goes in every link, so it cannot hold a user name or password")
        plain = not re.search(r"[\s?#]", text)
        if plain and url.scheme in ("http", "https") and url.hostname and url.port != 0:
            return text.rstrip("/") + "/"
    raise click.BadParameter(f"{text!r} is not an address such as https://example.org/tornaloco")


def _networks(_context: click.Context, _flag: click.Parameter, text: str | None) -> tuple[Network, ...]:
    try:
        networks = tuple(ip_network(name, strict=False) for name in (text or "").replace(",", " ").split())
    except ValueError:
        raise click.BadParameter(
            f"{text!r} is not a list of addresses such as 127.0.0.1,10.0.0.0/8"
        ) from None
    # A proxy that is pointed at `localhost` may come by either address.
    on_this_machine = any(ip_address("127.0.0.1") in network for network in networks)
    return (*networks, ip_network("::1")) if on_this_machine else networks


def _tunnel(public_url: str | None) -> Tunnel:
    if public_url:
        raise click.UsageError("--share and --public-url each give the address in links; use one of them")
    try:
        return Tunnel(find_cloudflared())
    except NotInstalled as error:
        raise click.ClickException(str(error)) from None


def _limit_flags(command: Callable[..., None]) -> Callable[..., None]:
    for limit in reversed(fields(Limits)):
        flag, meaning = f"--max-{limit.name.replace('_', '-')}", limit.metadata["help"]
        command = click.option(
            flag, type=WholeNumber(1, PLENTY), default=limit.default, metavar="N", help=meaning
        )(command)
    return command


@click.command(context_settings={"auto_envvar_prefix": "TORNALOCO", "show_default": True})
@click.option(
    "--host",
    default="",
    show_default=False,
    metavar="H",
    help="The address to listen on; by default, all of them.",
)
@click.option(
    "--port",
    type=WholeNumber(0, 65535),
    metavar="N",
    help=f"By default {DEFAULT_PORT}, or the next free one.",
)
@click.option(
    "--data",
    type=click.Path(file_okay=False),
    callback=data_folder,
    default=str(default_folder()),
    metavar="DIR",
    help="Where games are stored.",
)
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.option(
    "--share", is_flag=True, help="Open the game to friends on the internet, through the cloudflared program."
)
@click.option(
    "--public-url", callback=_public_url, metavar="URL", help="The address in links, behind a proxy."
)
@click.option("--store", metavar="valkey://...", help="Store games in Valkey, shared with other nodes.")
@click.option(
    "--keep-games-days",
    type=WholeNumber(1, 100_000),
    metavar="N",
    help="Erase finished games after this long; by default, never.",
)
@click.option(
    "--trust-proxy",
    callback=_networks,
    metavar="ADDRESSES",
    help="Believe X-Forwarded-For from these addresses or networks, separated by commas.",
)
@click.option(
    "--typed-names",
    is_flag=True,
    help="With --public-url, show nicknames on the leaderboard, not drawn names.",
)
@_limit_flags
def serve(
    host: str,
    port: int | None,
    data: Path,
    no_browser: bool,
    share: bool,
    public_url: str | None,
    store: str | None,
    keep_games_days: int | None,
    trust_proxy: tuple[Network, ...],
    typed_names: bool,
    **maximums: int,
) -> None:
    """Serve the game. Every flag is also a variable: --public-url is TORNALOCO_PUBLIC_URL."""
    config = Config(
        data,
        host,
        public_url,
        store,
        keep_awake=not public_url,
        trusted_proxies=trust_proxy,
        limits=Limits(**{name.removeprefix("max_"): most for name, most in maximums.items()}),
        service=ServiceConfig(keep_games_days),
        tunnel=_tunnel(public_url) if share else None,
        typed_names=typed_names,
    )
    with spooled_output():
        start_log()
        try:
            listener = listen(host, port)
            with Greeter(config, listener.getsockname()[1], open_browser=not no_browser) as greeter:
                serve_until_stopped(config, listener, greeter.start)
        except (CannotListen, StorageError) as error:
            raise click.ClickException(str(error)) from None
        print("\nTornaloco has stopped." if sys.stdout.isatty() else "Tornaloco has stopped.")
