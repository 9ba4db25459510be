"""The value of `--data`, for the commands that take it."""

from pathlib import Path

import click
from platformdirs import user_data_path


def default_folder() -> Path:
    return user_data_path("tornaloco", appauthor=False)


def data_folder(_context: click.Context, _flag: click.Parameter, text: str) -> Path:
    if not text:
        raise click.BadParameter("it is empty; name a folder, or leave the flag out")
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise click.BadParameter(f"there is no home folder for {text!r}") from None
