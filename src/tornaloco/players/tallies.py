"""How games add up to a tally, and how much of them it keeps."""

from datetime import UTC, datetime, timedelta
from operator import attrgetter

from msgspec.structs import replace

from tornaloco.players.bests import bests_among
from tornaloco.players.parts import stored_part
from tornaloco.players.profiles import joined
from tornaloco.storage.base.tables import Tables
from tornaloco.storage.base.tally import CardSeen, Part, Played, Tally

KEPT_WEEKS = 26
KEPT_GAMES = 20
KEPT_CARDS = 50
"""Of each kind."""
KEPT_TRIES = 9
"""A try can be carried on for as long as its room is kept, which is a week."""
KEPT_ANSWERS = 10

_TOTALS = ("games", "runs", "wins", "cards", "slaps", "correct")
_FILLED_IN = ("relaxed", "side", "member", "median_ms")
_when = attrgetter("at")


def tally_for(tables: Tables, player: str) -> Tally:
    """A player's, with what older releases did not note of its games filled in from their records."""
    return _filled_in(tables, player, tables.tally(player))


def tally_of(parts: list[Part]) -> Tally:
    """Not yet cut down to what is kept."""
    tally = Tally()
    for part in parts:
        played = part.played
        tally.seen = max(tally.seen, played.at)
        tally.games += 1
        tally.runs += played.total_ms is not None
        tally.wins += played.won
        tally.recent.append(played)
        tally.bests.append(played)
        if played.mode == "daily" and played.day:
            tally.days.append(played.day)
        if played.stage:
            _keep_stars(tally, {played.stage: played.stars})
        for card in part.cards:
            tally.cards += 1
            tally.slaps += card.ms is not None
            tally.correct += card.correct
            tally.kinds.setdefault(card.kind, []).append(CardSeen(int(played.at), card.ms, card.correct))
            if card.correct and card.ms is not None:
                _count_hands(tally, _monday(played.at), _rounded_ms(card.ms), 1)
    return tally


def add_to_tally(tables: Tables, player: str, more: Tally) -> None:
    """Add a game's tally, or a whole history. Keys, cards and clubs are not added."""
    tally, more = tally_for(tables, player), _filled_in(tables, player, more)
    tally.seen = max(tally.seen, more.seen)
    for total in _TOTALS:
        setattr(tally, total, getattr(tally, total) + getattr(more, total))
    for monday, counts in more.weeks.items():
        for ms, hands in counts.items():
            _count_hands(tally, monday, ms, hands)
    tally.weeks = dict(sorted(tally.weeks.items())[-KEPT_WEEKS:])
    for kind, cards in more.kinds.items():
        tally.kinds[kind] = sorted(tally.kinds.get(kind, []) + cards, key=_when)[-KEPT_CARDS:]
    tally.recent = sorted(tally.recent + more.recent, key=_when)[-KEPT_GAMES:]
    tally.bests = bests_among(tally.bests + more.bests, tally.recent)
    tally.days = sorted({*tally.days, *more.days})
    tally.days_elsewhere = sorted({*tally.days_elsewhere, *more.days_elsewhere})
    tries = {day: tally.tries.get(day) or more.tries.get(day, "") for day in tally.tries | more.tries}
    tally.tries = dict(sorted(tries.items())[-KEPT_TRIES:])
    latest = {(it.racer, it.ghost_game): it for it in sorted(tally.answers + more.answers, key=_when)}
    tally.answers = sorted(latest.values(), key=_when)[-KEPT_ANSWERS:]
    _keep_stars(tally, more.stars)
    tally.drawn_name = tally.drawn_name or more.drawn_name
    tally.may_not_type |= more.may_not_type
    tally.profile = joined(tally.profile, more.profile)
    tables.put_tally(player, tally)


def take_from(tally: Tally, part: Part) -> None:
    """Undo what one game added, as far as the tally still holds it."""
    added = tally_of([part])
    for total in _TOTALS:
        setattr(tally, total, max(getattr(tally, total) - getattr(added, total), 0))
    for monday, counts in added.weeks.items():
        left = {ms: hands - counts.get(ms, 0) for ms, hands in tally.weeks.pop(monday, {}).items()}
        if left := {ms: hands for ms, hands in left.items() if hands > 0}:
            tally.weeks[monday] = left
    for kind, cards in added.kinds.items():
        tally.kinds[kind] = [card for card in tally.kinds.get(kind, []) if card not in cards]
    tally.recent = [it for it in tally.recent if it.game != part.id and it != part.played]


def _filled_in(tables: Tables, player: str, tally: Tally) -> Tally:
    def filled_in(played: Played) -> Played:
        if played.relaxed is not None:
            return played
        part = stored_part(tables, player, played.game) if played.game else None
        known = part.played if part else replace(played, relaxed=False)
        return replace(played, **{name: getattr(known, name) for name in _FILLED_IN})

    return replace(tally, bests=list(map(filled_in, tally.bests)), recent=list(map(filled_in, tally.recent)))


def _keep_stars(tally: Tally, stars: dict[str, int]) -> None:
    tally.stars |= {stage: count for stage, count in stars.items() if count > tally.stars.get(stage, 0)}


def _count_hands(tally: Tally, monday: str, ms: int, hands: int) -> None:
    counts = tally.weeks.setdefault(monday, {})
    counts[ms] = counts.get(ms, 0) + hands


def _monday(now: float) -> str:
    today = datetime.fromtimestamp(now, UTC).date()
    return (today - timedelta(days=today.weekday())).isoformat()


def _rounded_ms(ms: int) -> int:
    step_ms = 50 if ms < 5_000 else 250 if ms < 15_000 else 1_000
    return round(ms / step_ms) * step_ms
