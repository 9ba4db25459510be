"""Judging a recorded game afresh, by playing its moves and slaps through the rules that refereed it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import pairwise

from tornaloco.rules.cards.layout import Layout
from tornaloco.rules.cards.moves import MOVES, Move
from tornaloco.rules.cards.notation import NotationError
from tornaloco.rules.cards.rapido import CARDS
from tornaloco.rules.cards.spices import HAND_LANDING_MS, Spice
from tornaloco.rules.cards.tornado import Tornado
from tornaloco.rules.judge.bad_game import BadGame
from tornaloco.rules.judge.ranges import check_game_ranges, check_round_ranges
from tornaloco.rules.play.box import BACKS_PER_SPICE, SPIRALS_BY_LENGTH, BoxCard
from tornaloco.rules.play.game import Game
from tornaloco.rules.play.race import MAX_MOVES_PER_SIDE, Foul, Race
from tornaloco.rules.play.record import GameRecord, MoveRecord, PassRecord, RoundRecord, SlapRecord

Act = MoveRecord | SlapRecord

_FOULS: dict[Foul, str] = {
    "not_your_card": "takes a card that its player never held in this round",
    "held_back": "comes before the head start that the side gave away has run out",
    "frozen": "comes after the side's slap, which froze its cards",
    "too_late": "comes after the round closed",
    "too_many_moves": f"is past the limit of {MAX_MOVES_PER_SIDE} moves",
}


def judge(record: GameRecord) -> GameRecord:
    """The same game as the rules would write it down, or a `BadGame` if it cannot have happened.

    The cards and the order of tied hands come from the record. Its seed is never used.
    """
    check_game_ranges(record)
    game = Game.with_deck(record.seed, len(record.sides), record.spicy, _deck(record), spare=[])
    team_sizes = [len(side.players) for side in record.sides]
    rounds = []
    for number, played in enumerate(record.rounds, start=1):
        with _in_round(number):
            check_round_ranges(played, team_sizes)
            rounds.append(_judge_round(game, played))
    return replace(record, rounds=rounds)


@contextmanager
def _in_round(number: int) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise BadGame("bad_value", str(error), number) from None
    except BadGame as refusal:
        refusal.round_number = number
        raise


def _deck(record: GameRecord) -> list[BoxCard]:
    deck: list[BoxCard] = []
    dealt: Counter[str] = Counter()
    for number, played in enumerate(record.rounds, start=1):
        with _in_round(number):
            card = Tornado.parse(played.card)
            if card.sombrero and not record.spicy:
                raise BadGame("wrong_deck", "a plain game has no sombreros")
            if len(record.sides) > 1:  # A lone side may be drilling, and a drill repeats its cards.
                _take_from_the_box(card, played.back, dealt)
        deck.append(BoxCard(str(card), played.back, played.angle, played.clockwise))
    return deck


def _take_from_the_box(card: Tornado, back: Spice | None, dealt: Counter[str]) -> None:
    """Count a card under each kind that it is, and refuse one more than the box has."""
    counts = {f"card '{card}'": 1}
    if length := len(card.images):
        counts[f"spirals of length {length}"] = SPIRALS_BY_LENGTH[length]
    if back:
        counts[f"cards with the {back} on the back"] = BACKS_PER_SPICE
    for kind, most in counts.items():
        dealt[kind] += 1
        if dealt[kind] > most:
            raise BadGame("wrong_deck", f"the box has only {most} {kind}")


def _judge_round(game: Game, played: RoundRecord) -> RoundRecord:
    if played.spice != game.spice:
        rule = "the next card's back makes it" if game.spicy else "a plain game always has"
        raise BadGame(
            "wrong_spice", f"the spice is {played.spice or 'none'}, but {rule} {game.spice or 'none'}"
        )
    settled = game.settle(_race(game, played), played.slaps)
    if played.winner != settled.winner:
        detail = f"the winner is {_side(settled.winner)} by the rules, not {_side(played.winner)}"
        raise BadGame("wrong_winner", detail)
    if played.scores != settled.scores:
        raise BadGame("wrong_scores", f"the scores are {settled.scores} by the rules, not {played.scores}")
    return replace(settled, passes=played.passes)


def _race(game: Game, played: RoundRecord) -> Race:
    """Moves go first: one made in the same millisecond as the slap still counts."""
    race = game.turn(played.holders, played.delays_ms, played.limit_ms)
    if any(faster.ms > slower.ms for faster, slower in pairwise(played.slaps)):
        raise BadGame("out_of_order", "the slaps are not listed fastest first")
    frozen_ms = {slap.side: slap.ms for slap in reversed(played.slaps)}
    passes = set(played.passes)
    for move in played.moves:
        if move.ms > frozen_ms.get(move.side, move.ms):
            _refuse_foul(move, "frozen")
        _play_move(race, move, passes)
    for slap in played.slaps:
        _refuse_haste(race, slap)
        _refuse_foul(slap, race.slap(slap.side, slap.player, slap.ms))
    for move in played.moves:
        if move.ms > race.closes_ms:
            _refuse_foul(move, "too_late")
    return race


def _play_move(race: Race, move: MoveRecord, passes: set[PassRecord]) -> None:
    row = race.rows[move.side]
    if row.plays and move.ms < row.plays[-1].ms:
        raise BadGame("out_of_order", f"{_name(move)} is listed after a later one")
    _refuse_haste(race, move)
    # A record says who was passed a card but not when, so a pass holds for the whole round.
    passed = PassRecord(move.side, move.player, move.card) in passes
    race.holders[move.side] = [move.player] * len(CARDS) if passed else race.opening_holders[move.side]
    _refuse_foul(move, race.move(move.side, move.player, move.ms, _move_made(row.layout, move)))


def _move_made(before: Layout, move: MoveRecord) -> Move:
    after = Layout.parse(move.layout)
    for candidate in MOVES:
        if candidate.kind == move.move and candidate.card == move.card and before.apply(candidate) == after:
            return candidate
    detail = f"{_name(move)} is illegal: no {move.move} of card {move.card} turns '{before}' into '{after}'"
    raise BadGame("illegal_move", detail)


def _refuse_haste(race: Race, act: Act) -> None:
    if race.takes_effect(act.side, act.player, act.ms) > act.ms and not race.rows[act.side].slap:
        detail = f"{_name(act)} does not wait the Hand's {HAND_LANDING_MS} ms for the last card to land"
        raise BadGame("not_landed", detail)


def _refuse_foul(act: Act, foul: Foul | None) -> None:
    if foul:
        raise BadGame(foul, f"{_name(act)} {_FOULS[foul]}")


def _name(act: Act) -> str:
    return f"side {act.side}'s {'move' if isinstance(act, MoveRecord) else 'slap'} at {act.ms} ms"


def _side(side: int | None) -> str:
    return "nobody" if side is None else f"side {side}"
