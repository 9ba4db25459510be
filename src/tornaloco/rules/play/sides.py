"""Who races: a side is a team, or a lone player as a team of one."""

from collections.abc import Collection

from tornaloco.rules.ruleset import CONTESTS

MIN_SIDES = CONTESTS["cards"].min_sides
MAX_SIDES = CONTESTS["cards"].max_sides
MAX_TEAM_SIZE = CONTESTS["cards"].max_team_size
MAX_CROWD = CONTESTS["points"].max_sides

_SHARES = {1: (0, 0, 0, 0), 2: (0, 0, 1, 1), 3: (0, 0, 1, 2), 4: (0, 1, 2, 3)}


def share_cards(team_size: int, absent: Collection[int] = ()) -> list[int]:
    """The member who holds each of cards 1 to 4. An absent member's cards go to whoever holds fewest."""
    holders = list(_SHARES[team_size])
    present = [member for member in range(team_size) if member not in absent]
    for card, holder in enumerate(holders):
        if present and holder in absent:
            holders[card] = min(present, key=holders.count)
    return holders
