"""The host's switches."""

from random import Random

from tornaloco.protocol.inputs import Configure, HeadStart
from tornaloco.rooms.base.pace import RELAXED_LIMIT_S
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.lobby.teams import end_teams, shuffle_teams
from tornaloco.rooms.state import IN_GAME, RoomState, Settings
from tornaloco.rules.play.sides import MAX_SIDES, MIN_SIDES


def between_games(state: RoomState) -> None:
    if state.phase in IN_GAME:
        raise Refusal("wrong_phase", "that has to wait until this game is over")


def set_relaxed(settings: Settings, relaxed: bool) -> None:
    if relaxed != settings.relaxed:
        settings.relaxed = relaxed
        settings.limit_s = max(settings.limit_s, RELAXED_LIMIT_S) if relaxed else Settings().limit_s


def configure(state: RoomState, wish: Configure, rng: Random) -> None:
    settings = state.settings
    if wish.spicy is not None or wish.teams is not None:
        between_games(state)
    if wish.teams and not settings.teams:
        shuffle_teams(state, MIN_SIDES, rng)
    elif wish.teams is False and settings.teams:
        end_teams(state)
    if wish.spicy is not None:
        settings.spicy = wish.spicy
    if wish.relaxed is not None:
        set_relaxed(settings, wish.relaxed)
    if wish.limit_s is not None:
        settings.limit_s = wish.limit_s
    if wish.locked is not None:
        settings.locked = wish.locked
    if wish.auto_head_start is not None:
        if settings.auto_head_start and not wish.auto_head_start:
            state.delays_ms = [0] * MAX_SIDES
        settings.auto_head_start = wish.auto_head_start


def set_head_start(state: RoomState, wish: HeadStart) -> None:
    state.delays_ms[wish.team] = wish.delay_ms
    state.settings.auto_head_start = False
