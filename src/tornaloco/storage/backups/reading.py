"""Reading a backup, however an editor has saved it."""

from typing import TypeVar

import msgspec
from msgspec import Raw

from tornaloco.rooms.base.finished import CardTime, median_ms
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.lobby.names import tidy_name
from tornaloco.rules.judge.bad_game import BadGame
from tornaloco.rules.judge.replay import judge
from tornaloco.rules.play.record import GameRecord
from tornaloco.storage.backups.format import (
    FORMAT,
    Backup,
    BadBackup,
    Game,
    Header,
    Past,
    Player,
    check_of,
)
from tornaloco.storage.base.tally import Part, Played, Profile
from tornaloco.storage.game_files.formats import decode_game
from tornaloco.storage.game_files.reading import as_utf8

_DETAIL_CHARS = 160

T = TypeVar("T")


def read_backup(data: bytes) -> list[Past]:
    """Its replays are judged afresh. Raises `BadBackup`."""
    try:
        text = as_utf8(data)
    except BadGame:
        text = b""
    if Header.__struct_fields__[0].encode() not in text:
        raise BadBackup("not_a_backup", "this is not a backup of Tornaloco's profiles")
    if (version := _decode(text, Header).tornaloco_backup) > FORMAT:
        raise BadBackup("newer_format", f"format {version} comes from a newer release: upgrade Tornaloco")
    backup = _decode(text, Backup)
    records = {game_id: _record(game_id, file) for game_id, file in backup.replays.items()}
    return [_past(player, records) for player in backup.profiles]


def _decode(text: bytes, shape: type[T]) -> T:
    try:
        # Not strict, since some tools write 640 back as 640.0.
        return msgspec.json.decode(text, type=shape, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        if "truncated" in str(error):
            raise BadBackup("truncated", "the backup breaks off before its end") from None
        raise _damaged(str(error)) from None


def _record(game_id: str, file: Raw) -> GameRecord:
    try:
        return judge(decode_game(file))
    except (BadGame, msgspec.DecodeError) as refusal:
        raise _damaged(f"replay {game_id[:8]}: {refusal}") from None


def _past(player: Player, records: dict[str, GameRecord]) -> Past:
    if player.check.lower() != check_of(player.key, player.games):
        raise _damaged("a profile's games do not match its checksum")
    try:
        name = tidy_name(player.name) if player.name else ""
    except Refusal as refusal:
        raise _damaged(refusal.detail) from None
    profile = Profile(name, player.avatar, player.lessons, player.relaxed, player.bot_level, player.pace)
    games = {game.id: game for game in player.games}
    replays = {it: _replay(games[it], record) for it, record in records.items() if it in games}
    return Past(player.key, profile, list(map(_part, games.values())), replays, player.stars)


def _replay(game: Game, record: GameRecord) -> GameRecord:
    has_seat = game.side < len(record.sides) and game.member < len(record.sides[game.side].players)
    is_run = record.rules.scoring == "time"
    fits_its_mode = game.mode == "trail" or (game.mode == "party") != is_run
    if not (has_seat and fits_its_mode) or (is_run and len(record.sides[0].players) > 1):
        raise _damaged(f"replay {game.id[:8]} is of another game")
    return record


def _part(game: Game) -> Part:
    cards = [CardTime(kind, ms, correct and ms is not None) for kind, ms, correct in game.cards]
    played = Played(
        game=None,
        at=game.at,
        mode=game.mode,
        drill=game.drill,
        rules=game.rules,
        day=game.day.isoformat() if game.day else None,
        ranked=game.ranked,
        won=game.won,
        score=game.score,
        sides=game.sides,
        total_ms=game.total_ms,
        relaxed=game.relaxed,
        side=game.side,
        member=game.member,
        median_ms=median_ms(cards),
        ghost_game=game.ghost_game,
        ghost_name=game.ghost_name,
        own_ghost=game.own_ghost,
        helped=game.helped,
        stars=game.stars,
    )
    return Part(game.id, played, cards)


def _damaged(how: str) -> BadBackup:
    return BadBackup("damaged", f"the backup is damaged: {how[:_DETAIL_CHARS]}")
