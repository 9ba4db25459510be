"""`tornaloco replay`: judge a game file afresh, and print its rounds."""

import json
import sys
import unicodedata

import click
import msgspec

from tornaloco.cli.house_rules import describe
from tornaloco.rooms.lobby.names import DIRECTION_CONTROLS
from tornaloco.rules.coach.review import review
from tornaloco.rules.judge.bad_game import BadGame
from tornaloco.rules.play.record import GameRecord
from tornaloco.rules.play.scoring import total_ms, winners
from tornaloco.storage.game_files.reading import MAX_FILE_BYTES, read_games
from tornaloco.storage.game_files.writing import game_fields

_UNSAFE_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}


@click.command()
@click.argument("file")
@click.option(
    "--json", "as_json", is_flag=True, help="Print each game as judged, as a game file on one line."
)
def replay(file: str, as_json: bool) -> None:
    """Judge a game file afresh, and print its rounds.

    FILE may hold several games, as `simulate --json` writes them. With -, read standard input.
    """
    try:
        with click.open_file(file, "rb") as stream:
            games = read_games(stream.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise click.ClickException(_plain(f"cannot read {file}: {error.strerror}")) from None
    except BadGame as refusal:
        raise click.ClickException(_plain(f"{file}: {refusal}")) from None
    for number, record in enumerate(games, start=1):
        if as_json:
            # In ASCII, so that no name can hold a character that a terminal obeys.
            click.echo(json.dumps(msgspec.to_builtins(game_fields(record)), separators=(",", ":")))
        else:
            _print_game(record, f"\nGame {number} of {len(games)}. " if len(games) > 1 else "")


def _print_game(record: GameRecord, heading: str) -> None:
    """A line for each round. Names come last on it, so that no script or emoji can upset the columns."""
    names = [_plain(" + ".join(side.players), sys.stdout.encoding) for side in record.sides]
    rows = [("Round", "Card", "Spice", "Scores", "Hands, fastest first")]
    for number, (played, seen) in enumerate(zip(record.rounds, review(record), strict=True), start=1):
        hands = ", ".join(
            f"{names[slap.side]} {slap.ms / 1000:.3f} s {verdict}"
            for slap, verdict in zip(played.slaps, seen.verdicts, strict=True)
        )
        scores = " ".join(map(str, played.scores))
        rows.append((str(number), played.card, played.spice or "-", scores, hands or "no slap"))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    header, *lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    click.echo(f"{heading}{', '.join(names)}: {record.cards} cards, {describe(record.rules)}")
    click.secho(header, bold=True)
    click.echo("\n".join(lines))
    click.secho(_ending(record, names), bold=True)


def _ending(record: GameRecord, names: list[str]) -> str:
    if (run_ms := total_ms(record)) is not None:
        return f"Total: {run_ms / 1000:.3f} s"
    sides = winners(record)
    if not sides:
        return "No winner: every side left"
    score = record.rounds[-1].scores[sides[0]]
    unit = record.rules.scoring.removesuffix("s" if score == 1 else "")
    title = "Winner" if len(sides) == 1 else "Shared win"
    return f"{title}: {', '.join(names[side] for side in sides)}, with {score} {unit}"


def _plain(text: str, encoding: str = "utf-8") -> str:
    """Spell out whatever a terminal would obey, or could not print."""
    safe = "".join(ascii(char)[1:-1] if _is_control(char) else char for char in text)
    return safe.encode(encoding, "backslashreplace").decode(encoding)


def _is_control(char: str) -> bool:
    return (
        unicodedata.category(char) in _UNSAFE_CATEGORIES
        or unicodedata.bidirectional(char) in DIRECTION_CONTROLS
    )
