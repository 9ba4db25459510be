"""A room's view. It is built field by field, so a secret gets out only by being put here.

The card in play is not in it: that goes to each device at its own moment, in a Reveal.
"""

from collections.abc import Iterable, Sequence

from tornaloco.protocol.notices import RoomView
from tornaloco.protocol.views import (
    CrowdView,
    DeviceView,
    FeatView,
    GameView,
    OptionsView,
    SeatStatus,
    SeatView,
    SideView,
)
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.game.referee import Referee
from tornaloco.rooms.game.results import result_view
from tornaloco.rooms.lobby.delays import side_delays_ms, team_delays_ms
from tornaloco.rooms.lobby.seat import Seat
from tornaloco.rooms.state.room_state import RoomState
from tornaloco.rules.coach.feats import best_feats
from tornaloco.rules.play.game import Game
from tornaloco.rules.play.race import Race
from tornaloco.rules.play.scoring import champions


def view_for_everyone(state: RoomState, presence: Presence, referee: Referee, knocking: bool) -> RoomView:
    """Outside a crowd, everyone at the table sees all of it."""
    seating, game, seated = state.seating, state.match.game, state.seating.devices()
    devices = [
        DeviceView(device, state.devices.by_id[device].table, presence.quality(device))
        for device in sorted(presence.devices | seated)
    ]
    whole = game_view(state, presence, game, referee, range(len(seating.sides))) if game else None
    seats, host = seating.seats.values(), state.host(presence)
    return room_view(state, presence, referee, knocking, host, devices, seats, presence.acks(), whole)


def room_view(
    state: RoomState,
    presence: Presence,
    referee: Referee,
    knocking: bool,
    host: int,
    devices: list[DeviceView],
    seats: Iterable[Seat],
    acks: dict[int, int],
    game: GameView | None,
    crowd: CrowdView | None = None,
) -> RoomView:
    seating = state.seating
    return RoomView(
        code=state.code,
        mode=state.mode.name,
        phase=state.match.phase,
        paused=referee.paused,
        host=host,
        owner=state.devices.owner,
        heir=state.devices.heir,
        knocking=knocking and state.closed is not None,
        options=options_view(state),
        devices=devices,
        seats=[_seat_view(state, seat, seating.status(seat.id, presence)) for seat in seats],
        delays_ms=team_delays_ms(seating, state.options.limit_ms),
        ate_spicy=seating.ate_spicy,
        acks=acks,
        game=game,
        crowd=crowd,
        club=state.club.view() if state.club else None,
    )


def options_view(state: RoomState) -> OptionsView:
    options, seating = state.options, state.seating
    return OptionsView(
        rules=options.rules,
        teams=seating.in_teams,
        teams_by_need=seating.teams_by_need,
        limit_s=options.limit_s,
        auto_head_start=seating.head_starts.auto,
        relaxed=options.relaxed,
        locked=options.locked,
        matched_ms=round(seating.matching.usual_ms) if seating.matching.evidence else None,
    )


def game_view(
    state: RoomState,
    presence: Presence,
    game: Game,
    referee: Referee,
    sides: Sequence[int],
    ranked: bool = True,
) -> GameView:
    """Of these sides alone, numbered afresh from 0. Unless it is `ranked`, it names no winner."""
    match, race = state.match, referee.race
    over, settled = match.phase == "over", match.phase in ("result", "over")
    has_result = game.rounds and not race and not match.void
    best = champions(game.scores, state.seating.sides_out()) if over and ranked else []
    return GameView(
        rules=game.rules,
        round=match.round,
        number=len(game.rounds) + (not settled),
        cards=game.cards,
        turner=match.turner,
        void=match.void,
        flowing=referee.flowing,
        lesson=referee.lesson,
        limit_ms=race.limit_ms if race else state.options.limit_ms,
        sides=_side_views(state, presence, game, race, sides),
        result=result_view(game, state.seating.sides, sides, ranked) if has_result else None,
        winners=[place for place, side in enumerate(sides) if side in best] if over else None,
        replay=match.replay if over else None,
        run=state.mode.run_view(game),
        stage=state.mode.stage_view(game, state.seating),
        feats=_feat_views(state, game) if over and not state.crowd else [],
    )


def _seat_view(state: RoomState, seat: Seat, status: SeatStatus) -> SeatView:
    return SeatView(
        id=seat.id,
        name=seat.name,
        avatar=seat.avatar,
        device=seat.device,
        bot=seat.bot,
        pace=seat.pace,
        helped=state.mode.helps(seat),
        eased=seat.eased,
        team=seat.team,
        status=status,
        wins=seat.wins,
        came_back=seat.came_back,
        unnamed=seat.unnamed,
    )


def _feat_views(state: RoomState, game: Game) -> list[FeatView]:
    sides = state.seating.sides
    feats = best_feats(game.rounds, [len(side.seats) for side in sides])
    return [
        FeatView(index, seat, *feats[index][member])
        for index, side in enumerate(sides)
        for member, seat in enumerate(side.seats)
    ]


def _side_views(
    state: RoomState, presence: Presence, game: Game, race: Race | None, shown: Sequence[int]
) -> list[SideView]:
    seating, views = state.seating, []
    delays_ms = race.delays_ms if race else side_delays_ms(seating, state.options.limit_ms, presence)
    for index in shown:
        side, row = seating.sides[index], race.rows[index] if race else None
        views.append(
            SideView(
                team=side.team,
                seats=side.seats,
                names=side.names,
                statuses=[seating.status(seat, presence) for seat in side.seats],
                out=side.left is not None,
                helped=side.helped,
                holders=[side.seats[member] for member in seating.holders(side, presence)],
                layout=row.layout.text if row else game.layouts[index],
                score=game.scores[index],
                delay_ms=delays_ms[index],
                slap_ms=row.slap.ms if row and row.slap else None,
            )
        )
    return views
