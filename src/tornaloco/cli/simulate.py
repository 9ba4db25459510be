"""tornaloco simulate"""

import secrets
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from random import Random
from statistics import median
from typing import Any

import click
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from tornaloco.cli.house_rules import describe, read_rules, rule_flags
from tornaloco.cli.numbers import PLENTY, WholeNumber
from tornaloco.rooms import simulation
from tornaloco.rooms.base.finished import outcome
from tornaloco.rules.play.record import SEED_BITS, GameRecord
from tornaloco.rules.play.sides import MAX_CROWD, MAX_SIDES, MAX_TEAM_SIZE, MIN_SIDES
from tornaloco.storage.game_files.writing import write_game

DEFAULT_PLAYERS = 4


@dataclass
class SideTotals:
    wins: int = 0
    cards: int = 0
    wrong: int = 0
    right_ms: list[int] = field(default_factory=list)


def _team_sizes(players: int | None, teams: str | None, crowd: bool) -> list[int]:
    if crowd and teams is not None:
        raise click.UsageError("a crowd has no teams: give --players with --crowd")
    if not crowd and players is not None and not MIN_SIDES <= players <= MAX_SIDES:
        raise click.UsageError(
            f"--players takes {MIN_SIDES} to {MAX_SIDES}, or up to {MAX_CROWD} with --crowd, not {players}"
        )
    if teams is None:
        return [1] * (players or DEFAULT_PLAYERS)
    if players is not None:
        raise click.UsageError("give --players or --teams, not both")
    sizes = [size.strip() for size in teams.split(",")]
    allowed = [str(size) for size in range(1, MAX_TEAM_SIZE + 1)]
    if not MIN_SIDES <= len(sizes) <= MAX_SIDES or not all(size in allowed for size in sizes):
        raise click.UsageError(
            f"--teams takes {MIN_SIDES} to {MAX_SIDES} team sizes from 1 to {MAX_TEAM_SIZE}, "
            f"such as 2,3, not {teams!r}"
        )
    return [int(size) for size in sizes]


def _seeds(first: int, games: int) -> Iterator[int]:
    """A game's own seed, given as --seed, plays that game again."""
    rng = Random(f"games {first}")
    yield first
    for _ in range(games - 1):
        yield rng.getrandbits(SEED_BITS)


def _summary(records: Iterable[GameRecord], sizes: list[int], title: str, scored: str) -> Table:
    totals, games = [SideTotals() for _ in sizes], 0
    for record in records:
        games += 1
        for side, total in enumerate(totals):
            played = outcome(record, "", side, 0)
            total.wins += played.won
            total.cards += record.rounds[-1].scores[side]
            total.wrong += sum(card.ms is not None and not card.correct for card in played.cards)
            total.right_ms += [card.ms for card in played.cards if card.correct and card.ms]
    table = Table("Side", "Bots", title=title, caption="A tie is a shared win.")
    for heading in ("Wins", f"{scored} a game", "Slaps", "Wrong", "Median time"):
        table.add_column(heading, justify="right")
    for side, total in enumerate(totals):
        slaps = total.wrong + len(total.right_ms)
        table.add_row(
            str(side + 1),
            f"{sizes[side]} {simulation.LEVEL}",
            f"{total.wins:,} ({total.wins / games:.0%})",
            f"{total.cards / games:.1f}",
            f"{slaps:,}",
            f"{total.wrong / slaps:.0%}" if slaps else "-",
            f"{median(total.right_ms) / 1000:.2f} s" if total.right_ms else "-",
        )
    return table


@click.command()
@click.option("--games", type=WholeNumber(1, PLENTY), default=100, show_default=True, metavar="N")
@click.option(
    "--seed",
    type=WholeNumber(0, 2**SEED_BITS - 1),
    metavar="S",
    help="The same seed gives the same games.",
)
@click.option(
    "--players",
    type=WholeNumber(1, MAX_CROWD),
    metavar="N",
    help=f"Lone players: {MIN_SIDES} to {MAX_SIDES}, or {MAX_CROWD} at most in a crowd. "
    f"{DEFAULT_PLAYERS} by default.",
)
@click.option("--teams", metavar="2,3", help="Team sizes, instead of --players.")
@click.option("--crowd", is_flag=True, help="Play as a crowd, for points.")
@rule_flags
@click.option("--json", "as_json", is_flag=True, help="Print game files, one a line, instead of a summary.")
def simulate(
    games: int,
    seed: int | None,
    players: int | None,
    teams: str | None,
    crowd: bool,
    as_json: bool,
    **flags: Any,
) -> None:
    """Let bots play whole games through the real room code."""
    sizes, rules = _team_sizes(players, teams, crowd), read_rules(flags)
    rules = replace(rules, scoring="points") if crowd else rules
    seed = secrets.randbits(SEED_BITS) if seed is None else seed
    errors = Console(stderr=True)
    hidden = not errors.is_terminal or (as_json and sys.stdout.isatty())
    with Progress(console=errors, transient=True, redirect_stdout=False, disable=hidden) as progress:
        seeds = progress.track(_seeds(seed, games), total=games, description="Playing")
        records = (simulation.simulate(game_seed, sizes, rules) for game_seed in seeds)
        if as_json:
            sys.stdout.buffer.writelines(map(write_game, records))
            return
        noun = "game" if games == 1 else "games"
        played = f"{rules.deck_length(len(sizes))} cards, {describe(rules)}"
        table = _summary(
            records, sizes, f"{games:,} {noun}, seed {seed}: {played}", "Points" if crowd else "Cards"
        )
    Console().print(table)
