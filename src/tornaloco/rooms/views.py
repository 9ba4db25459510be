"""What everyone in a room may know. It is built field by field, so a secret gets out only by being put here.

The card in play is not in it: that goes to each device at its own moment, in a Reveal.
"""

from msgspec import Struct
from msgspec.structs import replace

from tornaloco.bots.levels import Level
from tornaloco.protocol.notices import Notice
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.connections.timing import Quality
from tornaloco.rooms.game.referee import Paused, Referee
from tornaloco.rooms.game.results import ResultView, result_view
from tornaloco.rooms.game.round import delays_ms, holders, limit_ms
from tornaloco.rooms.modes.solo import Mode, SoloPlan, run_times_ms, run_total_ms
from tornaloco.rooms.state import Phase, RoomState, Settings
from tornaloco.rules.cards.kinds import Kind
from tornaloco.rules.play.game import Game
from tornaloco.rules.play.race import Race
from tornaloco.rules.play.record import leaders


class DeviceView(Struct):
    id: int
    table: bool
    quality: Quality


class SeatView(Struct):
    id: int
    name: str
    avatar: int
    device: int | None
    bot: Level | None
    team: int
    present: bool
    wins: int


class SideView(Struct):
    team: int
    seats: list[int]
    names: list[str]
    holders: list[int]
    layout: str
    score: int
    delay_ms: int
    slap_ms: int | None


class RunView(Struct):
    times_ms: list[int | None]
    total_ms: int
    drill: Kind | None
    day: str | None
    ranked: bool
    ghost_game: str | None
    ghost_name: str | None
    ghost_times_ms: list[int | None] | None
    lead_ms: int | None


class GameView(Struct):
    round: int
    number: int
    cards: int
    turner: int
    void: bool
    limit_ms: int
    sides: list[SideView]
    result: ResultView | None
    winners: list[int] | None
    replay: str | None
    run: RunView | None


class RoomView(Notice, tag="room"):
    code: str
    mode: Mode
    phase: Phase
    paused: Paused | None
    host: int
    settings: Settings
    devices: list[DeviceView]
    seats: list[SeatView]
    delays_ms: list[int]
    ate_spicy: int | None
    acks: dict[int, int]
    game: GameView | None


def room_view(state: RoomState, presence: Presence, referee: Referee) -> RoomView:
    race = referee.round.race if referee.round else None
    return RoomView(
        code=state.code,
        mode=state.solo.mode if state.solo else "party",
        phase=state.phase,
        paused=referee.paused,
        host=presence.host(),
        settings=replace(state.settings),
        devices=[
            DeviceView(device, state.devices[device].table, presence.quality(device))
            for device in sorted(presence.links.keys() | presence.seated())
        ],
        seats=[
            SeatView(s.id, s.name, s.avatar, s.device, s.bot, s.team, presence.has(s), s.wins)
            for s in state.seats.values()
        ],
        delays_ms=list(state.delays_ms),
        ate_spicy=state.ate_spicy,
        acks=presence.acks(),
        game=_game_view(state, presence, state.game, race) if state.game else None,
    )


def _game_view(state: RoomState, presence: Presence, game: Game, race: Race | None) -> GameView:
    over, settled = state.phase == "over", state.phase in ("result", "over")
    sides = []
    for index, (side, delay_ms) in enumerate(zip(state.sides, delays_ms(state), strict=True)):
        row = race.rows[index] if race else None
        sides.append(
            SideView(
                team=side.team,
                seats=side.seats,
                names=side.names,
                holders=[side.seats[player] for player in holders(state, presence, side)],
                layout=row.layout.text if row else game.layouts[index],
                score=len(game.won[index]),
                delay_ms=race.delays_ms[index] if race else delay_ms,
                slap_ms=row.slap.ms if row and row.slap else None,
            )
        )
    return GameView(
        round=state.round,
        number=len(game.rounds) + (not settled),
        cards=len(game.rounds) + len(game.deck),
        turner=state.turner,
        void=state.void,
        limit_ms=race.limit_ms if race else limit_ms(state),
        sides=sides,
        result=result_view(game.rounds, state.sides) if game.rounds and not race and not state.void else None,
        winners=leaders(game.scores) if over else None,
        replay=state.replay if over else None,
        run=_run_view(state.solo, game) if state.solo else None,
    )


def _run_view(plan: SoloPlan, game: Game) -> RunView:
    total_ms = run_total_ms(game.rounds)
    return RunView(
        times_ms=run_times_ms(game.rounds),
        total_ms=total_ms,
        drill=plan.drill,
        day=plan.day,
        ranked=plan.ranked,
        ghost_game=plan.ghost_game,
        ghost_name=plan.ghost.sides[0].players[0] if plan.ghost else None,
        ghost_times_ms=run_times_ms(plan.ghost.rounds) if plan.ghost else None,
        lead_ms=run_total_ms(plan.ghost.rounds[: len(game.rounds)]) - total_ms if plan.ghost else None,
    )
