"""`tornaloco migrate`: move a SQLite history into Valkey."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path

import click
from rich.console import Console

from tornaloco.cli.folder import require_database, servers_folder
from tornaloco.players.migration import copy_history
from tornaloco.storage import StorageError, open_store
from tornaloco.storage.sqlite.store import SqliteStore


@click.command()
@click.option(
    "--store",
    "url",
    required=True,
    envvar="TORNALOCO_STORE",
    metavar="valkey://...",
    help="The Valkey to copy into.",
)
@servers_folder("The folder to copy from")
def migrate(url: str, data: Path) -> None:
    """Move a SQLite history into Valkey.

    Stop the server that uses the folder first. The folder keeps its copy, and running this again adds only
    what is new.
    """
    if not url:
        raise click.ClickException("--store needs an address, such as valkey://localhost")
    require_database(data)
    try:
        copied = asyncio.run(_copy(data, url))
    except StorageError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Copied {_counts(copied)}.")


async def _copy(data: Path, url: str) -> Counter[str]:
    copied: Counter[str] = Counter()
    async with AsyncExitStack() as stores:
        source = SqliteStore(data)
        stores.push_async_callback(source.close)
        target = open_store(data, url)
        stores.push_async_callback(target.close)
        with Console(stderr=True).status("Copying") as status:
            async for what, count in copy_history(source, target):
                copied[what] += count
                status.update(f"Copying: {_counts(copied)}")
    return copied


def _counts(copied: Counter[str]) -> str:
    nouns = ("game", "player", "room")
    return ", ".join(f"{copied[noun]:,} {noun}{'' if copied[noun] == 1 else 's'}" for noun in nouns)
