"""A player's part in a game: as it ends, as it is stored, or as a backup brought it."""

from msgspec.structs import replace

from tornaloco.rooms.base.finished import FinishedGame, Outcome, median_ms, outcome
from tornaloco.rooms.lobby.options import was_relaxed
from tornaloco.storage.base.packing import StoredGame, pack_parts, unpack_parts
from tornaloco.storage.base.tables import Participant, Tables
from tornaloco.storage.base.tally import Part, Played


def part_of(game: FinishedGame, own: Outcome, now: float) -> Part:
    ghost = game.ghost
    played = Played(
        game=game.id,
        at=now,
        mode=game.mode,
        drill=game.drill,
        rules=game.record.rules,
        day=game.day,
        ranked=game.ranked,
        won=own.won,
        score=game.record.rounds[-1].scores[own.side],
        sides=len(game.record.sides),
        total_ms=own.total_ms,
        relaxed=was_relaxed(game.record),
        side=own.side,
        member=own.member,
        median_ms=median_ms(own.cards),
        ghost_game=ghost.game if ghost else None,
        ghost_name=ghost.name if ghost and not ghost.game else None,
        own_ghost=bool(ghost and ghost.own),
        helped=game.record.sides[own.side].helped,
        stage=game.stage,
        stars=own.stars,
    )
    return Part(game.id, played, own.cards)


def as_finished(game: StoredGame, participants: list[Participant]) -> FinishedGame:
    """As near as its record tells. That does not say which rounds a player sat out."""
    outcomes = [
        replace(outcome(game.record, it.player, it.side, it.member), won=it.won) for it in participants
    ]
    return FinishedGame(game.id, game.mode, game.record, outcomes, game.drill, game.day, game.ranked)


def stored_part(tables: Tables, player: str, game_id: str) -> Part | None:
    own = [it for it in tables.participants(game_id) if it.player == player]
    if not (own and (game := tables.game(game_id))):
        return None
    finished = as_finished(game, own[:1])
    return part_of(finished, finished.outcomes[0], game.at)


def imported_parts(tables: Tables, player: str) -> list[Part]:
    """Most have no replay, so this list is what stops a second import from counting them again."""
    return unpack_parts(tables.note(f"imported:{player}"))


def keep_imported(tables: Tables, player: str, parts: list[Part]) -> None:
    if parts:
        tables.put_note(f"imported:{player}", pack_parts(parts))
    else:
        tables.drop_note(f"imported:{player}")


def known_games(tables: Tables, player: str) -> set[str]:
    return {*tables.games_of(player), *(part.id for part in imported_parts(tables, player))}
