"""Reading a game file, however an editor has saved it."""

from functools import partial
from io import BytesIO, TextIOWrapper

import msgspec

from tornaloco.rules.judge.bad_game import BadGame
from tornaloco.rules.judge.replay import judge
from tornaloco.rules.play.record import GameRecord
from tornaloco.storage.game_files.formats import MIB, decode_game
from tornaloco.storage.game_files.outline import check_outline

MAX_FILE_BYTES = 64 * MIB

ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    "cp1252",  # Windows editors call this ANSI.
)
_BYTE_ORDER_MARK = "\ufeff"
_CUT_CHARACTER = "\ufffd"
_PAGE_BREAKS = bytes.maketrans(b"\f\v", b"\n\n")


def read_games(data: bytes) -> list[GameRecord]:
    """Every game in a file, judged afresh. Raises `BadGame`, for broken JSON before any other fault."""
    if len(data) > MAX_FILE_BYTES:
        raise BadGame("too_big", f"the file is larger than the limit of {MAX_FILE_BYTES // MIB} MiB")
    text = as_utf8(data)
    if not text or text.isspace():
        raise BadGame("not_a_game", "the file is empty")
    check_outline(text)
    games: list[GameRecord] = []
    try:
        found = msgspec.json.Decoder(msgspec.Raw).decode_lines(text)
        for game in found:
            games.append(judge(decode_game(game)))
    except msgspec.DecodeError as error:  # It is stricter than the first pass, about escapes for one.
        raise BadGame("damaged", str(error)) from None
    except BadGame as refusal:
        refusal.game_number = len(games) + 1 if len(found) > 1 else None
        raise
    return games


def as_utf8(data: bytes) -> bytes:
    """A piece at a time: one emoji would make every character of a whole string take four bytes."""
    import chardet  # Only now, so that the pocket edition starts sooner.

    encoding = chardet.detect(data, max_bytes=MAX_FILE_BYTES, include_encodings=ENCODINGS)["encoding"]
    if encoding is None:
        raise BadGame("not_a_game", "this is not a game file: it is not text")
    read = partial(TextIOWrapper(BytesIO(data), encoding, errors="replace").read, MIB)
    text, last = BytesIO(), read().lstrip(_BYTE_ORDER_MARK)
    for piece in iter(read, ""):
        text.write(last.encode())
        last = piece
    text.write(last.removesuffix(_CUT_CHARACTER).rstrip().encode())
    return text.getvalue().translate(_PAGE_BREAKS)
