"""A history on its way into a backup, and out of one."""

from msgspec.structs import replace

from tornaloco.players.base.keys import player_of
from tornaloco.players.parts import imported_parts, keep_imported, known_games, stored_part
from tornaloco.players.profiles import profile_in, profile_view
from tornaloco.players.tallies import add_to_tally, tally_for, tally_of
from tornaloco.protocol.answers import ProfileView
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rooms.lobby.names import ERASED_NAME
from tornaloco.rules.play.record import GameRecord
from tornaloco.storage.backups.format import MAX_GAMES, Past
from tornaloco.storage.base.packing import StoredGame
from tornaloco.storage.base.tables import Participant, Tables
from tornaloco.storage.base.tally import Part


def back_up(tables: Tables, key: str) -> Past:
    """With the replays that the progress page leads to."""
    player = player_of(tables, fingerprint(key))
    tally, parts = tally_for(tables, player), {part.id: part for part in imported_parts(tables, player)}
    listed = {played.game: played for played in tally.bests + tally.recent}
    replays = {}
    for game_id in tables.games_of(player):
        if game_id not in parts and (part := stored_part(tables, player, game_id)):
            parts[game_id] = replace(part, played=listed.get(game_id, part.played))
        if game_id in listed and (game := tables.game(game_id)):
            replays[game_id] = game.record
    in_order = sorted(parts.values(), key=lambda part: part.played.at)
    return Past(key, profile_in(tables, player, tally), in_order, replays, tally.stars)


def restore(tables: Tables, past: Past, standalone: bool, now: float) -> tuple[ProfileView, int]:
    """Add the games that the player does not have yet, and say how many they were. None is ranked here."""
    player = player_of(tables, fingerprint(past.key))
    known, imported = known_games(tables, player), imported_parts(tables, player)
    fresh = [part for part in past.parts if part.id not in known][: max(MAX_GAMES - len(imported), 0)]
    watchable = {
        it.id for it in fresh if it.id in past.replays and _has_place(tables, it, past.replays[it.id])
    }
    fresh = [_as_stored(part, part.id in watchable, now) for part in fresh]
    more = tally_of(fresh)
    if not standalone:  # A server's deck of those days was another.
        more.days, more.days_elsewhere = [], more.days
    more.seen, more.profile, more.stars = now, past.profile, past.stars
    add_to_tally(tables, player, more)
    for part in fresh:
        if part.id in watchable:
            _store_replay(tables, player, part, past.replays[part.id], standalone)
    keep_imported(tables, player, imported + fresh)
    return profile_view(tables, player), len(fresh)


def _as_stored(part: Part, watchable: bool, now: float) -> Part:
    """A device's clock may have been ahead."""
    played = replace(part.played, game=part.id if watchable else None, at=min(part.played.at, now))
    return replace(part, played=played)


def _has_place(tables: Tables, part: Part, replay: GameRecord) -> bool:
    """A replay that is here already is shared only with those whose backups hold the same game."""
    stored = tables.game(part.id)
    if stored is None:
        return True
    taken = any(
        (it.side, it.member) == (part.played.side, part.played.member) for it in tables.participants(part.id)
    )
    shapes = [[len(side.players) for side in record.sides] for record in (stored.record, replay)]
    return stored.imported and not taken and stored.record.rounds == replay.rounds and shapes[0] == shapes[1]


def _store_replay(tables: Tables, player: str, part: Part, replay: GameRecord, standalone: bool) -> None:
    played, day = part.played, part.played.day if standalone else None
    game = tables.game(part.id) or StoredGame(
        part.id, played.at, played.mode, replay, played.drill, day, imported=True
    )
    names = game.record.sides[played.side].players
    if names[played.member] == ERASED_NAME:
        names[played.member] = replay.sides[played.side].players[played.member]
    own = Participant(player, played.side, played.member, played.won)
    tables.put_game(game, [*tables.participants(part.id), own])
