"""`--data`, for the commands that take it."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click
from platformdirs import user_data_path

from tornaloco.storage.sqlite.folder import DATABASE_NAME

Command = TypeVar("Command", bound=Callable[..., None])


def default_folder() -> Path:
    return user_data_path("tornaloco", appauthor=False)


def data_folder(_context: click.Context, _flag: click.Parameter, text: str) -> Path:
    if not text:
        raise click.BadParameter("it is empty; name a folder, or leave the flag out")
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise click.BadParameter(f"there is no home folder for {text!r}") from None


def servers_folder(meaning: str) -> Callable[[Command], Command]:
    """The option, for a command that works on what a server has stored."""
    return click.option(
        "--data",
        type=click.Path(file_okay=False),
        callback=data_folder,
        default=lambda: str(default_folder()),
        metavar="DIR",
        envvar="TORNALOCO_DATA",
        help=f"{meaning}; by default, the one that `serve` uses.",
    )


def require_database(data: Path) -> None:
    if not (data / DATABASE_NAME).is_file():
        raise click.ClickException(f"There is no {DATABASE_NAME} in {data}: name the folder with --data")
