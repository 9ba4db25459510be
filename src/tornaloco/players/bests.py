"""Personal bests: one for each mode, drill, ruleset and pace."""

from operator import attrgetter

from tornaloco.rooms.lobby.options import RELAXED_LIMIT_S, USUAL_LIMIT_S
from tornaloco.storage.base.tally import Played

KEPT_HOUSE_BESTS = 30
"""There are thousands of rulesets, and a tally must stay small. Bests under the printed rules all stay."""

_category = attrgetter("mode", "drill", "rules", "relaxed")


def may_set_a_best(played: Played) -> bool:
    """A deck that can be raced again and again sets none, nor does help, nor a run with no card right."""
    knows_the_cards = played.mode in ("challenge", "trail") or (played.mode == "daily" and not played.ranked)
    all_missed = [
        played.rules.deck_length(1) * limit_s * 1000 for limit_s in (USUAL_LIMIT_S, RELAXED_LIMIT_S)
    ]
    return played.total_ms not in (None, *all_missed) and not (knows_the_cards or played.helped)


def bests_among(runs: list[Played], recent: list[Played]) -> list[Played]:
    """Of too many under house rules, the oldest go, unless their rules were played in a `recent` game."""
    slowest_first = sorted(filter(may_set_a_best, runs), key=attrgetter("total_ms", "at"), reverse=True)
    bests = {_category(run): run for run in slowest_first}
    in_use = set(map(_category, recent))
    house = [best for best in bests.values() if best.rules.house_rules and not best.drill]
    house.sort(key=lambda best: (_category(best) in in_use, best.at))
    for best in house[:-KEPT_HOUSE_BESTS]:
        del bests[_category(best)]
    return list(bests.values())
