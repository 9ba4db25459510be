"""Writing a backup."""

from datetime import date

import msgspec
from msgspec import Raw

from tornaloco.protocol.requests import MAX_BACKUP_BYTES
from tornaloco.storage.backups.format import (
    FORMAT,
    MAX_GAMES,
    MAX_REPLAYS,
    Backup,
    BadBackup,
    Game,
    Past,
    Player,
    check_of,
)
from tornaloco.storage.base.tally import Part
from tornaloco.storage.game_files.writing import write_game

ROOM_FOR_REPLAYS = 2**20
"""Less what the rest takes. An editor that indents a file makes it several times longer."""


def write_backup(pasts: list[Past]) -> bytes:
    """With every game's figures, and the replays of the latest that fit."""
    backup = Backup(FORMAT, list(map(_player, pasts)), {})
    size = len(msgspec.json.encode(backup))
    if size > MAX_BACKUP_BYTES or any(len(past.parts) > MAX_GAMES for past in pasts):
        raise BadBackup("too_big", "there are more games than one backup can hold")
    watchable = {
        part.id: (part.played.at, past) for past in pasts for part in past.parts if part.id in past.replays
    }
    for game_id in sorted(watchable, key=lambda it: -watchable[it][0])[:MAX_REPLAYS]:
        file = write_game(watchable[game_id][1].replays[game_id])
        if (size := size + len(file)) > ROOM_FOR_REPLAYS:
            break
        backup.replays[game_id] = Raw(file)
    return msgspec.json.encode(backup) + b"\n"


def _player(past: Past) -> Player:
    games, it = list(map(_game, past.parts)), past.profile
    details = it.name, it.avatar, it.lessons, it.relaxed, it.bot_level
    return Player(past.key, *details, games, check_of(past.key, games), it.pace, past.stars)


def _game(part: Part) -> Game:
    played = part.played
    return Game(
        id=part.id,
        at=int(played.at),
        mode=played.mode,
        rules=played.rules,
        sides=played.sides,
        score=played.score,
        cards=[(card.kind, card.ms, card.correct) for card in part.cards],
        side=played.side,
        member=played.member,
        won=played.won,
        total_ms=played.total_ms,
        relaxed=bool(played.relaxed),
        drill=played.drill,
        day=date.fromisoformat(played.day) if played.day else None,
        ranked=played.ranked,
        ghost_game=played.ghost_game,
        ghost_name=played.ghost_name,
        own_ghost=played.own_ghost,
        helped=played.helped,
        stars=played.stars,
    )
