"""From one game's JSON, in any format, to its record."""

from dataclasses import fields, replace
from typing import TypeVar

import msgspec
from msgspec import Raw, Struct

from tornaloco.rules.cards.spices import Spice
from tornaloco.rules.judge.bad_game import BadGame, in_round
from tornaloco.rules.play.format_1 import implied_rules
from tornaloco.rules.play.record import GameRecord, MovedOn, RoundRecord, SideRecord
from tornaloco.rules.ruleset import BadRule, Ruleset

FORMAT = 2
MIB = 2**20
MAX_GAME_BYTES = {1: 10 * MIB, 2: 32 * MIB}
"""By format, as UTF-8. The longest game that each can hold is written in less."""

_RULE_NAMES = {"crowd", *(field.name for field in fields(Ruleset))} - {"cards", "scoring"}

T = TypeVar("T")


class _Header(Struct):
    format: int


class _Players(Struct):
    players: list[str]


class _Format1(Struct):
    seed: int
    spicy: bool
    cards: int
    sides: list[_Players]
    rounds: list[Raw]


class _Format2(Struct):
    """What it adds."""

    sides: list[SideRecord]
    rules: dict[str, Raw] = {}
    moved_on: list[MovedOn] = []
    ended_early: bool = False
    last_back: Spice | None = None


class _Crowd(Struct):
    crowd: bool = False


def decode_game(text: Raw) -> GameRecord:
    version = _format_of(text)
    check_size(len(text), version)
    game = _decode(text, _Format1)
    rules = implied_rules(game.spicy, len(game.sides))
    record = GameRecord(game.seed, rules, game.cards, [SideRecord(side.players) for side in game.sides], [])
    if version > 1:
        more = _decode(text, _Format2)
        rules = _house_rules(record, more.rules)
        record = GameRecord(
            game.seed, rules, game.cards, more.sides, [], more.moved_on, more.ended_early, more.last_back
        )
    for number, played in enumerate(game.rounds, start=1):
        with in_round(number):
            record.rounds.append(_decode(played, RoundRecord))
    return record


def check_size(size: int, version: int) -> None:
    limit = MAX_GAME_BYTES[version]
    if size > limit:
        raise BadGame("too_big", f"the game is larger than format {version}'s limit of {limit // MIB} MiB")


def _format_of(text: Raw) -> int:
    """Read apart from the rest, whose shape a later format is free to change."""
    try:
        version = _decode(text, _Header).format
    except BadGame:
        raise BadGame("not_a_game", 'this is not a game file: it has no "format" number') from None
    if version > FORMAT:
        detail = f"format {version} comes from a newer release, and this one reads up to {FORMAT}"
        raise BadGame("newer_format", f"{detail}: upgrade Tornaloco")
    if version < 1:
        raise BadGame("not_a_game", f"this is not a game file: there is no format {version}")
    return version


def _house_rules(record: GameRecord, named: dict[str, Raw]) -> Ruleset:
    """An unknown rule is refused, not ignored: the game would be judged wrongly without it."""
    if unknown := named.keys() - _RULE_NAMES:
        raise BadGame("newer_format", f"this release has no house rule {min(unknown)!r}: upgrade Tornaloco")
    text = msgspec.json.encode(msgspec.to_builtins(record.rules) | named)
    rules = _decode(text, Ruleset, "in the rules: ")
    if rules.spicy != record.rules.spicy:
        raise BadGame("bad_value", "`spicy` must be true exactly when the rules have a spice")
    if _decode(text, _Crowd, "in the rules: ").crowd:
        rules = replace(rules, scoring="points")
    try:
        return rules.with_deck(record.cards, len(record.sides))
    except BadRule as error:
        raise BadGame("wrong_deck", str(error)) from None


def _decode(text: Raw | bytes, shape: type[T], where: str = "") -> T:
    try:
        # Not strict, since some tools write 640 back as 640.0.
        return msgspec.json.decode(text, type=shape, strict=False)
    except msgspec.ValidationError as error:
        raise BadGame("bad_value", f"{where}{error}") from None
