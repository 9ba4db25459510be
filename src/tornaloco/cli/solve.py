"""tornaloco solve"""

from collections.abc import Callable
from typing import TypeVar

import click

from tornaloco.rules.cards import par
from tornaloco.rules.cards.layout import OPENING, Layout
from tornaloco.rules.cards.notation import NotationError
from tornaloco.rules.cards.spices import SPICES, read_spice
from tornaloco.rules.cards.tornado import Tornado

T = TypeVar("T")


def _read(parse: Callable[[str], T], text: str, what: str) -> T:
    try:
        return parse(text)
    except NotationError as error:
        raise click.UsageError(f"bad {what}: {error}") from None


@click.command()
@click.argument("card", nargs=-1, required=True, metavar="CARD")
@click.option(
    "--from", "start", default=OPENING.text, show_default=True, metavar="LAYOUT", help="How the cards lie."
)
@click.option("--spice", default="none", metavar="S", help=f"The spice in force: {', '.join(SPICES)}.")
def solve(card: tuple[str, ...], start: str, spice: str) -> None:
    """Show a shortest way to lay a Tornado card, such as "skull^ 1" or pedro:green."""
    tornado = _read(Tornado.parse, " ".join(card), "card")
    layout = _read(Layout.parse, start, "layout")
    moves = par.solve(layout, tornado, _read(read_spice, spice, "spice"))
    click.echo(f"Par {len(moves)}")
    width = max((len(str(move)) for move in moves), default=0) + len("1. ")
    click.echo(f"{'Start':{width}}  {layout}")
    for number, move in enumerate(moves, start=1):
        layout = layout.apply(move)
        click.echo(f"{f'{number}. {move}':{width}}  {layout}")
