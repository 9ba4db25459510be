"""One bot in one round. It is given only what a person sees: the card, the spice and its own row."""

from random import Random
from typing import Literal

from tornaloco.bots.levels import Skill
from tornaloco.rules.cards.layout import Layout
from tornaloco.rules.cards.moves import Move
from tornaloco.rules.cards.par import best_moves
from tornaloco.rules.cards.rapido import CARDS, Sequence
from tornaloco.rules.cards.spices import Spice, landing_ms
from tornaloco.rules.cards.tornado import Tornado
from tornaloco.rules.coach.mistakes import misreadings

TEMPO_SIGMA = 0.2
"""People have quick rounds and slow ones: a round's tempo is log-normal."""

MAX_MOVES = 14
"""Then a bot leaves its cards alone, rather than fight a teammate who has other ideas."""

COURTESY_MS = 1500
"""How long a bot leaves a finished row for a person on its team to slap."""


def read(card: Tornado, spice: Spice | None, skill: Skill, rng: Random) -> Sequence:
    """The sequence that a bot believes it sees."""
    if rng.random() < skill.misread_chance and (wrong := misreadings(card, spice)):
        return rng.choice(list(wrong.values()))
    return card.sequence(spice)


class Bot:
    __slots__ = ("_checked", "_least_ms", "_moves", "_rng", "_sequence", "_skill", "_slap_ms", "_tempo")

    def __init__(self, skill: Skill, sequence: Sequence, spice: Spice | None, rng: Random, courteous: bool):
        self._skill = skill
        self._sequence = sequence
        self._rng = rng
        self._tempo = rng.lognormvariate(0, TEMPO_SIGMA)
        self._least_ms = max(landing_ms(spice), 1)
        self._slap_ms = skill.slap_ms + COURTESY_MS * courteous
        self._moves = 0
        self._checked = False

    def ready_ms(self, card: Tornado, spice: Spice | None, layout: Layout) -> int:
        """How long from seeing the card to the first `act`."""
        return self._about(self._skill.reading_ms(card, spice)) + self._reach_ms(layout)

    def act(self, layout: Layout, held: list[bool]) -> tuple[Move | Literal["slap"] | None, int]:
        """What the bot does now, holding these of cards 1 to 4, and how long until it acts again."""
        useful = best_moves(layout, self._sequence)
        if not useful and self._checked:
            return "slap", 0
        own = [move for move in useful if held[move.card - 1]]
        if not own or self._moves >= MAX_MOVES:
            return None, self._reach_ms(layout)
        self._moves += 1
        if self._rng.random() < self._skill.fumble_chance:
            move = Move("flip", self._rng.choice([card for card in CARDS if held[card - 1]]))
        else:
            move = own[int(self._rng.random() * len(own))]
        return move, self._reach_ms(layout.apply(move))

    def _reach_ms(self, layout: Layout) -> int:
        self._checked = layout.tops == self._sequence
        return max(self._least_ms, self._about(self._slap_ms if self._checked else self._skill.move_ms))

    def _about(self, ms: float) -> int:
        return int(ms * self._tempo * (0.75 + self._rng.random() / 2))
