"""The name on a player's ranked runs. On a public server strangers read it, so by default it is drawn."""

from dataclasses import replace
from random import Random

from msgspec import structs

from tornaloco.players.leaderboard import drop_run, enter_run, every_run, own_run
from tornaloco.protocol.requests import Language
from tornaloco.rooms.base.finished import FinishedGame
from tornaloco.rooms.lobby.drawn_names import draw_name
from tornaloco.rooms.lobby.names import is_same_name
from tornaloco.rules.play.record import GameRecord
from tornaloco.storage.base.tables import Tables


def under_public_name(tables: Tables, game: FinishedGame, player: str, draws_names: bool) -> FinishedGame:
    """The record has it too, since the leaderboard leads to the replay."""
    tally = tables.tally(player)
    if not (draws_names or tally.may_not_type):
        return game
    name = tally.drawn_name or draw_name("en", Random(player))
    outcomes = [structs.replace(outcome, name=name) for outcome in game.outcomes]
    return structs.replace(game, record=_run_by(game.record, name), outcomes=outcomes)


def take_drawn_name(tables: Tables, player: str, name: str, day: str, draws_names: bool, now: float) -> None:
    tally = tables.tally(player)
    tally.drawn_name, tally.seen = name, max(tally.seen, now)
    tables.put_tally(player, tally)
    if draws_names or tally.may_not_type:
        _rename_run(tables, player, name, day)


def replace_name(
    tables: Tables, shown: str, day: str, language: Language, seed: int, now: float
) -> list[str]:
    """For an operator: whoever has this name on the day's boards goes by a drawn one from now on."""
    rng, names = Random(seed), []
    for run in every_run(tables, day):
        if is_same_name(run.name, shown):
            tally = tables.tally(run.player)
            tally.may_not_type = True
            tables.put_tally(run.player, tally)
            names.append(draw_name(language, rng, [run.name]))
            take_drawn_name(tables, run.player, names[-1], day, True, now)
    return names


def _rename_run(tables: Tables, player: str, name: str, day: str) -> None:
    if not (own := own_run(tables, day, player)):
        return
    drop_run(tables, day, player)
    enter_run(tables, day, own.relaxed, own.run._replace(name=name))
    if game := tables.game(own.run.game):
        tables.put_game(
            structs.replace(game, record=_run_by(game.record, name)), tables.participants(game.id)
        )


def _run_by(record: GameRecord, name: str) -> GameRecord:
    return replace(record, sides=[replace(record.sides[0], players=[name])])
