"""The command line. Each command is one file, imported only when it runs."""

import os
import sys
from importlib import import_module

import click

COMMANDS = ("serve", "simulate", "solve", "replay", "migrate", "rename")
_OWN_FLAGS = ("-h", "--help", "--version")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in _OWN_FLAGS):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tornaloco")
def tornaloco() -> None:
    """A speed card game for families. With no command, serves the game."""


def main(args: list[str] | None = None) -> None:
    try:
        status = tornaloco.main(args, prog_name="tornaloco", standalone_mode=False)
        sys.stdout.flush()
    except click.ClickException as error:
        click.echo(f"tornaloco: {' '.join(error.format_message().split())}", err=True)
        status = error.exit_code
    except click.Abort:
        status = 130
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # As under `| head`.
            click.echo(f"tornaloco: {error}", err=True)
        # Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    sys.exit(status or 0)
