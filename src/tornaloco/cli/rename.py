"""`tornaloco rename`: take a name off today's leaderboard."""

import asyncio
import secrets
import time
from pathlib import Path
from typing import get_args

import click

from tornaloco.cli.folder import require_database, servers_folder
from tornaloco.players.daily import day_at
from tornaloco.players.public_names import replace_name
from tornaloco.protocol.requests import Language
from tornaloco.storage import StorageError, open_store
from tornaloco.storage.sqlite.store import SqliteStore


@click.command(context_settings={"auto_envvar_prefix": "TORNALOCO"})
@click.argument("name")
@servers_folder("The server's folder")
@click.option("--store", metavar="valkey://...", help="The cluster's Valkey, in place of a folder.")
@click.option("--language", type=click.Choice(get_args(Language)), default="en", help="Of the new name.")
def rename(name: str, data: Path, store: str | None, language: Language) -> None:
    """Replace a name on today's leaderboard with a drawn one.

    The server may be running. That player's later ranked runs go by a drawn name too.
    """
    if not store:
        require_database(data)
    try:
        drawn = asyncio.run(_replace(data, store, " ".join(name.split()), language))
    except StorageError as error:
        raise click.ClickException(str(error)) from None
    if not drawn:
        raise click.ClickException(f"Nobody on today's leaderboard is called {name!a}")
    click.echo(f"Now called {', '.join(drawn)}.")


async def _replace(data: Path, url: str | None, name: str, language: Language) -> list[str]:
    store, now = open_store(data, url) if url else SqliteStore(data, beside_a_server=True), time.time()
    try:
        return await store.write(replace_name, name, day_at(now), language, secrets.randbits(64), now)
    finally:
        await store.close()
