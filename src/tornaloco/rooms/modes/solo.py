"""Solo runs: ten cards against the clock, dealt for a sprint, a drill, the daily deck or a challenge."""

from random import Random
from typing import Literal

from msgspec import Struct

from tornaloco.rules.cards.kinds import LENGTH_KINDS, SPICE_KINDS, Kind
from tornaloco.rules.coach.coaching import layout_after
from tornaloco.rules.play.box import PEDROS, BoxCard, print_card, shuffled_box, spiral_card, spirals
from tornaloco.rules.play.game import Game
from tornaloco.rules.play.record import GameRecord, RoundRecord

SoloMode = Literal["sprint", "drill", "daily", "challenge"]
Mode = Literal["party"] | SoloMode

RUN_CARDS = 10


class SoloPlan(Struct, frozen=True):
    """What a solo room plays."""

    mode: SoloMode
    spicy: bool = False
    """Ignored by a drill, which follows its kind, and by a challenge, which follows its ghost."""
    seed: int | None = None
    """Fixed for the daily deck; otherwise the room draws one."""
    drill: Kind | None = None
    day: str | None = None
    """The ISO date of the daily deck that this plays, in a challenge too."""
    ranked: bool = False
    ghost: GameRecord | None = None
    """For a challenge: the finished solo run to race."""
    ghost_game: str | None = None
    """That run's id."""


class Ghost(Struct, frozen=True):
    """How the challenger played one card."""

    start: str
    moves: list[tuple[int, str]]
    slap_ms: int | None
    correct: bool


def deal_run(plan: SoloPlan, fresh_seed: int) -> Game:
    seed = fresh_seed if plan.seed is None else plan.seed
    if plan.drill:
        spicy, box = plan.drill in SPICE_KINDS.values(), _drill_box(plan.drill, Random(seed))
    elif plan.ghost:
        box = [BoxCard(r.card, r.back, r.angle, r.clockwise) for r in plan.ghost.rounds]
        spicy, fronts = plan.ghost.spicy, {card.front for card in box}
        box += [card for card in shuffled_box(seed, spicy) if card.front not in fronts]
    else:
        spicy, box = plan.spicy, shuffled_box(seed, plan.spicy)
    return Game.with_deck(seed, 1, spicy, box[:RUN_CARDS], box[RUN_CARDS:])


def run_times_ms(rounds: list[RoundRecord]) -> list[int | None]:
    """The time for each card; None for one that was missed."""
    return [None if played.winner is None else played.slaps[0].ms for played in rounds]


def run_total_ms(rounds: list[RoundRecord]) -> int:
    """A missed card costs its whole time limit, so that slapping at once to skip a hard one never pays."""
    times = zip(rounds, run_times_ms(rounds), strict=True)
    return sum(played.limit_ms if ms is None else ms for played, ms in times)


def ghost_for(run: GameRecord, game: Game) -> Ghost | None:
    """The ghost on the card in play. It sits out a card that replaced a void one."""
    index = len(game.rounds)
    played = run.rounds[index]
    if played.card != game.deck[0].front:
        return None
    return Ghost(
        start=layout_after(run.rounds[:index], 0).text,
        moves=[(move.ms, move.layout) for move in played.moves],
        slap_ms=played.slaps[0].ms if played.slaps else None,
        correct=played.winner is not None,
    )


def _drill_box(kind: Kind, rng: Random) -> list[BoxCard]:
    back = next((spice for spice, its_kind in SPICE_KINDS.items() if its_kind == kind), None)
    lengths = [length for length, its_kind in LENGTH_KINDS.items() if its_kind == kind] or [2, 3, 4]
    box: list[BoxCard] = []
    while len(box) < 2 * RUN_CARDS:
        if kind == "pedro":
            front = rng.choice(PEDROS)
        else:
            front = spiral_card(rng.choice(spirals(rng.choice(lengths))), back is not None, rng)
        if not box or box[-1].front != str(front):
            box.append(print_card(front, back, rng))
    return box
