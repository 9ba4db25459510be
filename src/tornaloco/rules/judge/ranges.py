"""Checking that each value in a record is one that a game can hold, before any of it is played."""

from tornaloco.rules.cards.rapido import CARDS
from tornaloco.rules.judge.bad_game import BadGame
from tornaloco.rules.play.record import SEED_BITS, GameRecord, RoundRecord

MAX_NAME_CHARS = 200
MAX_ROUND_MS = 3_600_000


def check_game_ranges(record: GameRecord) -> None:
    contest = record.rules.contest
    _within("the seed", record.seed, 0, 2**SEED_BITS - 1)
    _within("the number of sides", len(record.sides), contest.min_sides, contest.max_sides)
    for index, side in enumerate(record.sides):
        _within(f"the number of players in side {index}", len(side.players), 1, contest.max_team_size)
        _within(f"the longest name's length in side {index}", max(map(len, side.players)), 1, MAX_NAME_CHARS)
    _check_length(record)
    played = len(record.rounds)
    for index, side in enumerate(record.sides):
        _within(f"the round in which side {index} joined", side.joined, 1, played)
        if side.left is not None:
            _within(f"the round in which side {index} left", side.left, side.joined, played)
    if record.moved_on and not record.rules.waits_for_everyone:
        raise BadGame("bad_value", "the host moves on only from a round that waits for everyone")
    last = 0
    for moved_on in record.moved_on:
        _within("the next round in moved_on", moved_on.round, last + 1, played)
        _within("a time in moved_on", moved_on.ms, 0, record.rounds[moved_on.round - 1].limit_ms - 1)
        last = moved_on.round


def _check_length(record: GameRecord) -> None:
    cards, played = record.rules.deck_length(len(record.sides)), len(record.rounds)
    if record.cards != cards:
        raise BadGame("wrong_deck", f"a deck for these sides has {cards} cards, not {record.cards}")
    if record.ended_early:
        _within("the number of rounds in a game that ended early", played, 1, cards - 1)
    elif played != cards:
        detail = f"the deck has {cards} cards, but the number of rounds is {played}"
        raise BadGame("truncated" if played < cards else "wrong_deck", detail, min(played, cards) + 1)
    elif record.last_back and record.rules.scoring != "time":
        raise BadGame("wrong_spice", "a deck that is played out has no back under its last card", played)


def check_round_ranges(played: RoundRecord, team_sizes: list[int]) -> None:
    sides = len(team_sizes)
    _within("the angle", played.angle, 0, 359)
    _within("limit_ms", played.limit_ms, 1, MAX_ROUND_MS)
    _within("the length of delays_ms", len(played.delays_ms), sides, sides)
    _within("the length of holders", len(played.holders), sides, sides)
    for size, delay_ms, holders in zip(team_sizes, played.delays_ms, played.holders, strict=True):
        _within("a head start", delay_ms, 0, MAX_ROUND_MS)
        _within("the length of a side's holders", len(holders), len(CARDS), len(CARDS))
        for holder in holders:
            _within("a holder", holder, 0, size - 1)
    for name, acts in (("pass", played.passes), ("move", played.moves), ("slap", played.slaps)):
        for act in acts:
            _within(f"a {name}'s side", act.side, 0, sides - 1)
            _within(f"a {name}'s player", act.player, 0, team_sizes[act.side] - 1)
    for card in [passed.card for passed in played.passes] + [move.card for move in played.moves]:
        _within("a card's number", card, CARDS[0], CARDS[-1])
    for ms in [move.ms for move in played.moves] + [slap.ms for slap in played.slaps]:
        _within("a time", ms, 0, MAX_ROUND_MS)
    _within("the length of scores", len(played.scores), sides, sides)


def _within(name: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        allowed = least if least == most else f"from {least} to {most}"
        raise BadGame("bad_value", f"{name} must be {allowed}, not {value}")
