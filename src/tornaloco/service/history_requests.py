"""A player's own history: seeing it, transferring it to another device, and erasing it."""

from tornaloco.players import transfer
from tornaloco.players.erasing import erase_some
from tornaloco.players.leaderboard import daily_view
from tornaloco.players.progress import progress_of
from tornaloco.protocol.answers import DailyView, Done, HistoryOffer, ProgressView
from tornaloco.protocol.requests import TakeHistory
from tornaloco.rooms.base.tokens import new_secret
from tornaloco.service.request import ApiError, Request


async def show_progress(request: Request) -> ProgressView:
    return await request.store.read(progress_of, request.require_player(), request.today)


async def show_daily(request: Request) -> DailyView:
    return await request.store.read(daily_view, request.require_player(), request.now)


async def offer_history(request: Request) -> HistoryOffer:
    player, code = request.require_player(), new_secret(request.environment.config.rng)
    await request.store.write(transfer.offer_history, player, code, request.now)
    return HistoryOffer(code, transfer.TRANSFER_CODE_LIFE_S)


async def take_history(request: Request, asked: TakeHistory) -> Done:
    if not await request.store.write(
        transfer.take_history, asked.code, request.require_player(), request.now
    ):
        raise ApiError(404, "bad_move_code", "that link has been used, or has expired")
    return Done()


async def erase_history(request: Request) -> Done:
    await request.store.write_in_steps(erase_some, request.require_player())
    return Done()
