"""Game files: a game's record as JSON, however an editor has saved it since. See docs/game-file.md."""

import codecs
import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

import msgspec

from tornaloco.rules.judge.bad_game import BadGame
from tornaloco.rules.judge.replay import judge
from tornaloco.rules.play.record import FORMAT, GameRecord

MIB = 2**20
MAX_FILE_BYTES = 64 * MIB
MAX_GAME_BYTES = 10 * MIB
"""As UTF-8. The longest game that the rules allow is written in less."""
MAX_NESTING = 16

_STRING_OR_BRACKET = re.compile(rb'"[^"\\]*(?:\\.[^"\\]*)*"?|[][{}]')
_START_OF_GAME = re.compile(rb"\S")
_NEXT_GAME = re.compile(rb"\s*\{")
_QUOTED_CHARS = 120


class _Header(msgspec.Struct):
    format: int


@dataclass(frozen=True, slots=True)
class _Outline:
    """Where a game and its rounds lie in the text, which is known even if the game is damaged."""

    start: int
    end: int
    round_starts: list[int]
    rounds_end: int | None

    def round_at(self, offset: int) -> int | None:
        if self.rounds_end is not None and offset >= self.rounds_end:
            return None
        return bisect_right(self.round_starts, offset) or None


def write_game(record: GameRecord) -> bytes:
    """One line, so that games can follow each other in a file."""
    return msgspec.json.encode(record) + b"\n"


def read_games(data: bytes) -> list[GameRecord]:
    """Every game in a file, judged afresh. Raises `BadGame` at the first fault."""
    if len(data) > MAX_FILE_BYTES:
        raise BadGame("too_big", f"the file is larger than the limit of {MAX_FILE_BYTES // MIB} MiB")
    text = _as_utf8(data)
    if not text:
        raise BadGame("not_a_game", "the file is empty")
    games: list[GameRecord] = []
    outline = None
    try:
        for outline in _outlines(text):
            games.append(judge(_decode(text, outline)))
    except BadGame as refusal:
        if games or (outline and _NEXT_GAME.match(text, outline.end)):
            refusal.game_number = len(games) + 1
        raise
    return games


def _as_utf8(data: bytes) -> bytes:
    encoding = json.detect_encoding(data)
    try:
        # Decoding as if more were to come lets a file that ends mid-character be reported as truncated.
        text = codecs.getincrementaldecoder(encoding)().decode(data)
    except UnicodeError:
        if encoding != "utf-8":
            raise BadGame("not_a_game", f"this is not a game file: it is not {encoding} text") from None
        # Windows editors call this ANSI. Only the players' names can depend on the guess.
        text = data.decode("cp1252", errors="replace")
    return text.lstrip("\ufeff").rstrip().encode()


def _outlines(text: bytes) -> Iterator[_Outline]:
    end = 0
    while found := _START_OF_GAME.search(text, end):
        # A list is no game either, but one past the limits is refused for that.
        outline = _outline(text, found.start()) if found[0] in b"[{" else None
        if not outline or found[0] != b"{":
            what = "what follows the last game is not a game" if end else "this is not a game file"
            line = _line(text, found.start())
            raise BadGame("not_a_game", f"{what}: a JSON object should begin on line {line}")
        yield outline
        end = outline.end


def _outline(text: bytes, start: int) -> _Outline:
    """Follow the brackets, so that the limits hold before anything is built from the text."""
    if _runs_past_the_limit(text, start):
        raise BadGame("too_big", f"the game is larger than the limit of {MAX_GAME_BYTES // MIB} MiB")
    depth, key = 0, b""
    round_starts: list[int] = []
    rounds_end = None
    for token in _STRING_OR_BRACKET.finditer(text, start, start + MAX_GAME_BYTES):
        if token[0] in b"[{":
            depth += 1
            if depth > MAX_NESTING:
                raise BadGame("too_deep", f"the JSON is nested deeper than the limit of {MAX_NESTING} levels")
            if depth == 3 and key == b'"rounds"':
                round_starts.append(token.start())
        elif token[0] in b"]}":
            depth -= 1
            if depth == 1 and key == b'"rounds"':
                rounds_end = token.end()
            if depth == 0:
                return _Outline(start, token.end(), round_starts, rounds_end)
        elif depth == 1:
            key = token[0]
    return _Outline(start, len(text), round_starts, rounds_end)


def _runs_past_the_limit(text: bytes, start: int) -> bool:
    """msgspec skims text far faster than `_outline` follows it. Any other fault is left for that to name."""
    if len(text) - start > MAX_GAME_BYTES:
        try:
            msgspec.json.decode(memoryview(text)[start : start + MAX_GAME_BYTES], type=msgspec.Raw)
        except (msgspec.DecodeError, RecursionError) as error:
            return "truncated" in str(error)
    return False


def _decode(text: bytes, outline: _Outline) -> GameRecord:
    game = text[outline.start : outline.end]
    try:
        _check_format(game)
        # Not strict, since some tools write 640 back as 640.0.
        return msgspec.json.decode(game, type=GameRecord, strict=False)
    except msgspec.ValidationError as error:
        raise _bad_value(str(error)) from None
    except msgspec.DecodeError as error:
        raise _bad_json(str(error), text, outline) from None


def _check_format(game: bytes) -> None:
    """Read apart from the rest, whose shape a later format is free to change."""
    try:
        version = msgspec.json.decode(game, type=_Header, strict=False).format
    except msgspec.ValidationError:
        raise BadGame("not_a_game", 'this is not a game file: it has no "format" number') from None
    if version > FORMAT:
        detail = f"format {version} comes from a newer release, and this one reads up to {FORMAT}"
        raise BadGame("newer_format", f"{detail}: upgrade Tornaloco")
    if version < 1:
        raise BadGame("not_a_game", f"this is not a game file: there is no format {version}")


def _bad_value(message: str) -> BadGame:
    """The message may quote a value of any length; it ends with the path to that value."""
    found = re.search(r" - at `\$\.((?:rounds\[(\d+)\])?[\w.\[\]]*)`$", message)
    if not found:
        return BadGame("bad_value", message[:_QUOTED_CHARS])
    detail = f"{message[: min(found.start(), _QUOTED_CHARS)]}, at {found[1]}"
    return BadGame("bad_value", detail, int(found[2]) + 1 if found[2] else None)


def _bad_json(message: str, text: bytes, outline: _Outline) -> BadGame:
    found = re.search(r"malformed: (.*) \(byte (\d+)\)", message)
    if not found:
        number = outline.round_at(outline.end)
        where = "in this round" if number else "after the rounds" if outline.rounds_end else "before round 1"
        return BadGame("truncated", f"the file is truncated: it breaks off {where}", number)
    offset = outline.start + int(found[2])
    detail = f"the JSON is damaged on line {_line(text, offset)}: {found[1]}"
    return BadGame("damaged", detail, outline.round_at(offset))


def _line(text: bytes, offset: int) -> int:
    return text.count(b"\n", 0, offset) + 1
