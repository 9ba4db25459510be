"""Joining two profiles that are one person."""

from msgspec.structs import replace

from tornaloco.players.base.keys import add_cards, add_keys, player_of
from tornaloco.players.bests import bests_among
from tornaloco.players.clubs.membership import hand_over_clubs
from tornaloco.players.erasing import forget_player
from tornaloco.players.leaderboard import enter_run, own_run
from tornaloco.players.parts import imported_parts, keep_imported, known_games, stored_part
from tornaloco.players.profiles import profile_view
from tornaloco.players.tallies import add_to_tally, take_from, tally_for
from tornaloco.protocol.answers import ProfileView
from tornaloco.storage.base.tables import Tables


def merge(tables: Tables, giver_key: str, taker_key: str, now: float) -> ProfileView:
    """The taker keeps their name, and every key and card of either opens the whole."""
    giver, taker = player_of(tables, giver_key), player_of(tables, taker_key)
    if giver == taker:
        return profile_view(tables, taker)
    given, imported = tally_for(tables, giver), imported_parts(tables, giver)
    shared = known_games(tables, giver) & known_games(tables, taker)
    by_id = {part.id: part for part in imported}
    for game_id in shared:
        if part := by_id.get(game_id) or stored_part(tables, giver, game_id):
            take_from(given, part)
    given.seen = now
    add_to_tally(tables, taker, given)
    keep_imported(
        tables, taker, imported_parts(tables, taker) + [it for it in imported if it.id not in shared]
    )
    for day in given.days:
        _join_runs(tables, day, giver, taker)
    tables.hand_over_games(giver, taker)
    hand_over_clubs(tables, giver, taker)
    forget_player(tables, giver)
    add_keys(tables, taker, [*given.keys, giver])
    add_cards(tables, taker, given.recovery_cards)
    return profile_view(tables, taker)


def _join_runs(tables: Tables, day: str, giver: str, taker: str) -> None:
    """Of two ranked runs, the later knew the cards: it becomes practice."""
    theirs, own = own_run(tables, day, giver), own_run(tables, day, taker)
    if theirs:
        enter_run(tables, day, theirs.relaxed, theirs.run._replace(player=taker))
    if theirs and own:
        later = theirs.run if own.run.at <= theirs.run.at else own.run
        tally = tables.tally(taker)
        tally.recent = [replace(it, ranked=False) if it.game == later.game else it for it in tally.recent]
        others = [best for best in tally.bests if best.game != later.game]
        tally.bests = bests_among(others + tally.recent, tally.recent)
        tables.put_tally(taker, tally)
