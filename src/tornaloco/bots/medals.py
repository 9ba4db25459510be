"""The times that earn a solo run its medals: what each bot would take over the same cards, on a good day."""

from collections.abc import Sequence

from tornaloco.bots.levels import SKILLS, Level
from tornaloco.rules.cards.layout import OPENING
from tornaloco.rules.cards.par import solve
from tornaloco.rules.cards.tornado import Tornado
from tornaloco.rules.play.record import RoundRecord


def medal_times_ms(rounds: Sequence[RoundRecord]) -> dict[Level, int]:
    """With no mistake and every card on par, in whole seconds. The same deck gives the same times."""
    totals, layout = dict.fromkeys(SKILLS, 0.0), OPENING
    for played in rounds:
        card = Tornado.parse(played.card)
        way = solve(layout, card, played.spice)
        for level, skill in SKILLS.items():
            totals[level] += skill.clean_ms(card, played.spice, len(way))
        for move in way:
            layout = layout.apply(move)
    return {level: 1000 * round(ms / 1000) for level, ms in totals.items()}
