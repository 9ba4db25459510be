"""Whether a load run counts: a server that drops moves only seems fast."""


def seen_share(expected: int, seen: int, stray: int) -> float:
    """Each move is expected at the three other seats."""
    if stray:
        raise RuntimeError(f"the server showed {stray:,} rows that no legal move led to")
    if not expected:
        raise RuntimeError("nobody could move")
    if seen < expected:
        raise RuntimeError(f"moves went unseen: {seen:,} of {expected:,} arrived")
    return seen / expected
