"""A solo run, packed for a link. It holds only what was dealt and done: the rules work out the rest.

Links that people have sent stay valid, so no list of options here may change, nor the order of the choices.
"""

from dataclasses import dataclass
from datetime import date, timedelta

from tornaloco.players.links.digits import Reader, Writer
from tornaloco.players.links.envelope import BadLink, seal, unseal
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.lobby.names import MAX_NAME_CHARS, tidy_name
from tornaloco.rooms.modes.drills import drill_rules
from tornaloco.rules.cards.kinds import Kind
from tornaloco.rules.cards.layout import OPENING, Layout
from tornaloco.rules.cards.moves import MOVES, Move
from tornaloco.rules.cards.rapido import CARD_OF, CARDS, Colour, Face
from tornaloco.rules.cards.spices import PRINTED_SPICES
from tornaloco.rules.cards.tornado import Tornado
from tornaloco.rules.judge.bad_game import BadGame
from tornaloco.rules.judge.replay import judge, move_made
from tornaloco.rules.play.box import BoxCard
from tornaloco.rules.play.game import Game
from tornaloco.rules.play.record import GameRecord, RoundRecord, SideRecord
from tornaloco.rules.ruleset import Faces, Ruleset

MOVE_STEP_MS = 50
"""A move's time is rounded down to this, since it only drives the ghost's cards. A slap's is exact."""

_DRILLS: tuple[Kind | None, ...] = (None, "short", "three", "four", "pedro", *PRINTED_SPICES)
_BACKS = (None, *PRINTED_SPICES)
_FACES: tuple[Faces, ...] = ("both", "numbers", "pictures")
_LENGTHS = range(5)
"""A spiral's images, or 0 for Pedro."""
_DECKS = range(37)
"""0 is the usual length."""
_ANGLES = range(360)
_BYTES = range(256)
_ACTS: tuple[Move | str, ...] = ("time ran out", "slap", *MOVES)
_FIRST_DAY = date(1970, 1, 1)
_USUAL_LIMIT_MS = 30_000
_NAME_BASE, _DAY_BASE, _LIMIT_BASE, _MOVE_BASE, _SLAP_BASE = 16, 2**15, 2**17, 24, 1024


@dataclass(frozen=True)
class SentRun:
    record: GameRecord
    drill: Kind | None = None
    day: str | None = None
    """The ISO date of the daily deck whose cards it shows."""


def pack_run(run: SentRun) -> str:
    """Raises `BadLink` if it does not fit."""
    out, record = Writer(), run.record
    _write_name(out, record.sides[0].players[0])
    out.count((date.fromisoformat(run.day) - _FIRST_DAY).days if run.day else 0, _DAY_BASE)
    out.pick(run.drill, _DRILLS)
    if not run.drill:
        _write_rules(out, record.rules)
    for played in record.rounds:
        _write_card(out, played, record.rules)
    out.pick(record.last_back, _BACKS)
    layout, limit_ms = OPENING, _USUAL_LIMIT_MS
    for played in record.rounds:
        out.flag(played.limit_ms != limit_ms)
        if played.limit_ms != limit_ms:
            out.count(limit_ms := played.limit_ms, _LIMIT_BASE)
        layout = _write_acts(out, played, layout)
    return seal(out.number)


def unpack_run(given: str) -> SentRun:
    """From a link as it arrived, played through the rules and judged. Raises `BadLink`."""
    source = Reader(unseal(given))
    try:
        run = _read_run(source)
    except (ValueError, OverflowError, Refusal) as error:
        raise BadLink("link_impossible", f"that run cannot have happened: {error}") from None
    if source.left:
        raise BadLink("link_impossible", "the link goes on after its run has ended")
    return run


def _read_run(source: Reader) -> SentRun:
    name, days, drill = _read_name(source), source.count(_DAY_BASE), source.pick(_DRILLS)
    rules = drill_rules(drill) if drill else _read_rules(source)
    deck = [_read_card(source, rules) for _ in range(rules.deck_length(1))]
    game, limit_ms = Game.with_deck(0, 1, rules, deck, [], source.pick(_BACKS)), _USUAL_LIMIT_MS
    while game.deck:
        limit_ms = source.count(_LIMIT_BASE) if source.flag() else limit_ms
        _play_acts(source, game, limit_ms)
    day = (_FIRST_DAY + timedelta(days)).isoformat() if days else None
    return SentRun(judge(game.record([SideRecord([name])])), drill, day)


def _write_name(out: Writer, name: str) -> None:
    out.count(len(name.encode()), _NAME_BASE)
    for byte in name.encode():
        out.pick(byte, _BYTES)


def _read_name(source: Reader) -> str:
    size = source.count(_NAME_BASE)
    if size > 4 * MAX_NAME_CHARS:
        raise BadGame("bad_value", f"a nickname has at most {MAX_NAME_CHARS} characters")
    return tidy_name(bytes(source.pick(_BYTES) for _ in range(size)).decode())


def _write_rules(out: Writer, rules: Ruleset) -> None:
    out.pick(rules.cards or 0, _DECKS)
    for spice in PRINTED_SPICES:
        out.flag(spice in rules.spices)
    for images in rules.images:
        out.pick(images, _LENGTHS)
    out.pick(rules.faces, _FACES)
    out.flag(rules.pedro)


def _read_rules(source: Reader) -> Ruleset:
    return Ruleset(
        cards=source.pick(_DECKS) or None,
        spices=tuple(spice for spice in PRINTED_SPICES if source.flag()),
        images=(source.pick(_LENGTHS), source.pick(_LENGTHS)),
        faces=source.pick(_FACES),
        pedro=source.flag(),
    ).for_a_run()


def _faces_besides(images: tuple[Face, ...]) -> list[Face]:
    return [face for face in Face if CARD_OF[face] not in map(CARD_OF.get, images)]


def _write_card(out: Writer, played: RoundRecord, rules: Ruleset) -> None:
    front = Tornado.parse(played.card)
    out.pick(len(front.images), _LENGTHS)
    for place, face in enumerate(front.images):
        out.pick(face, _faces_besides(front.images[:place]))
    if front.pedro:
        out.pick(front.pedro, list(Colour))
    elif rules.spicy:
        out.pick(front.sombrero, (None, *front.images))
    out.pick(played.back, _BACKS)
    out.pick(played.angle, _ANGLES)
    out.flag(played.clockwise)


def _read_card(source: Reader, rules: Ruleset) -> BoxCard:
    images: tuple[Face, ...] = ()
    for _ in range(source.pick(_LENGTHS)):
        images += (source.pick(_faces_besides(images)),)
    if images:
        front = Tornado(images, source.pick((None, *images)) if rules.spicy else None)
    else:
        front = Tornado(pedro=source.pick(list(Colour)))
    return BoxCard(str(front), source.pick(_BACKS), source.pick(_ANGLES), source.flag())


def _write_acts(out: Writer, played: RoundRecord, layout: Layout) -> Layout:
    """Each time counts from the one before. Returns how the cards lie afterwards."""
    steps = 0
    for made in played.moves:
        move = move_made(layout, made)
        out.pick(move, _ACTS)
        out.count(made.ms // MOVE_STEP_MS - steps, _MOVE_BASE)
        layout, steps = layout.apply(move), made.ms // MOVE_STEP_MS
    out.pick("slap" if played.slaps else "time ran out", _ACTS)
    for slap in played.slaps:
        out.count(slap.ms - steps * MOVE_STEP_MS, _SLAP_BASE)
    return layout


def _play_acts(source: Reader, game: Game, limit_ms: int) -> None:
    race, ms, foul = game.turn([[0] * len(CARDS)], [0], limit_ms), 0, None
    while not foul and isinstance(act := source.pick(_ACTS), Move):
        ms += source.count(_MOVE_BASE) * MOVE_STEP_MS
        foul = race.move(0, 0, ms, act)
    if act == "slap":
        foul = race.slap(0, 0, ms + source.count(_SLAP_BASE))
    if foul:
        raise BadGame(foul, f"the rules refuse a move or a slap as {foul}", len(game.rounds) + 1)
    game.settle(race)
