"""How every benchmark ends: a table for people, then one line of JSON."""

import json
import math
import os
from collections.abc import Iterable, Mapping, Sequence

from rich.console import Console
from rich.table import Table

QUICK = os.environ.get("QUICK", "") not in ("", "0")


def percentile(values: Iterable[float], share: float) -> float:
    """By nearest rank: a value that really occurred."""
    ordered = sorted(values)
    return ordered[max(math.ceil(share * len(ordered)) - 1, 0)]


def report(
    title: str, columns: Sequence[str], rows: Iterable[Sequence[object]], figures: Mapping[str, object]
) -> None:
    table = Table(*columns, title=title)
    for row in rows:
        table.add_row(*map(str, row))
    console = Console(markup=False)
    console.width = max(console.width, 110)
    console.print(table)
    print(json.dumps(figures))
