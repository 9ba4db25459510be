"""Backup files: the pocket edition writes them, and any host opens them."""

from functools import partial

from tornaloco.players.backups import back_up, restore
from tornaloco.protocol.answers import BackupOpened, KeyedProfile
from tornaloco.protocol.requests import MakeBackup
from tornaloco.service.request import ApiError, Request
from tornaloco.storage.backups.format import BadBackup
from tornaloco.storage.backups.reading import read_backup
from tornaloco.storage.backups.writing import write_backup


async def make_backup(request: Request, asked: MakeBackup) -> bytes:
    if not request.environment.config.standalone:
        raise ApiError(404, "malformed", "a server keeps its players itself, and writes no backup for a page")
    pasts = [await request.store.read(back_up, key) for key in asked.keys]
    try:
        return write_backup(pasts)
    except BadBackup as refusal:
        raise _refused(refusal) from None


async def open_backup(request: Request, file: bytes) -> BackupOpened:
    """All of it is checked before any is stored."""
    try:
        pasts = await request.environment.run_slow(partial(read_backup, file))
    except BadBackup as refusal:
        raise _refused(refusal) from None
    opened = BackupOpened([], 0)
    for past in pasts:
        standalone = request.environment.config.standalone
        profile, new_games = await request.store.write(restore, past, standalone, request.now)
        opened.profiles.append(KeyedProfile(past.key, profile))
        opened.new_games += new_games
    return opened


def _refused(refusal: BadBackup) -> ApiError:
    return ApiError(422, "bad_backup", str(refusal), refusal.fault)
