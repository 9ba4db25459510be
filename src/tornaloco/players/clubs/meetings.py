"""What a game in its room adds to a club: a recent game, head-to-head tallies and steps on the ladder."""

from collections import defaultdict
from typing import NamedTuple

from tornaloco.players.base.keys import player_of
from tornaloco.players.clubs.rows import find_club, put_club
from tornaloco.protocol.club_answers import Unrated
from tornaloco.rooms.base.finished import ClubGame, FinishedGame, Outcome
from tornaloco.rules.play.record import GameRecord
from tornaloco.storage.base.club import Club, Finish, Meeting, Member, Rating
from tornaloco.storage.base.tables import Tables

KEPT_MEETINGS = 20
KEPT_RATINGS = 30
PROVISIONAL_GAMES = 5
FIRST_POINTS = 1000
_POINTS_PER_MU = FIRST_POINTS / 25
"""A newcomer's mu is 25."""
_LAST = 1
"""As a place. The others are scores, negated."""


class _Racer(NamedTuple):
    member: Member
    outcome: Outcome
    place: int


def points_of(rating: Rating | None) -> int:
    return round(rating.mu * _POINTS_PER_MU) if rating else FIRST_POINTS


def add_club_game(tables: Tables, game: FinishedGame, now: float) -> None:
    if game.club and (club := find_club(tables, game.club.club)):
        add_meeting(tables, club, game, game.club, now)
        put_club(tables, club)


def add_meeting(tables: Tables, club: Club, game: FinishedGame, how: ClubGame, now: float) -> None:
    everyone = _members_in(tables, club, game, how)
    racers = [it for it in everyone if _was_in_the_race(it.outcome, game.record, how)]
    unrated, changes = _why_unrated(game.record, how, racers), {}
    if unrated not in ("spoilt", "ranks_hidden"):
        _count_head_to_head(racers)
    if not unrated:
        changes = _climb(racers, now)
    finishes = [
        Finish(member.number, outcome.side, outcome.won, changes.get(member.number))
        for member, outcome, _ in everyone
    ]
    meeting = Meeting(game.id, now, game.mode == "crowd", unrated, finishes)
    club.meetings = [*club.meetings, meeting][-KEPT_MEETINGS:]


def _members_in(tables: Tables, club: Club, game: FinishedGame, how: ClubGame) -> list[_Racer]:
    """One who left and sat down again counts as having left, or they could wipe a bad start."""
    scores, by_player = game.record.rounds[-1].scores, {member.player: member for member in club.members}
    racers: dict[int, _Racer] = {}
    gave_way = [Outcome(player, "", side, 0, False, None, [], left=True) for player, side in how.gave_way]
    for outcome in sorted(game.outcomes + gave_way, key=lambda it: not it.left):
        if member := by_player.get(player_of(tables, outcome.player)):
            place = _LAST if outcome.left else -scores[outcome.side]
            racers.setdefault(member.number, _Racer(member, outcome, place))
    return sorted(racers.values(), key=lambda racer: racer.outcome.side)


def _was_in_the_race(outcome: Outcome, record: GameRecord, how: ClubGame) -> bool:
    """Not a latecomer, nor one whose phone was asleep throughout."""
    began = record.sides[outcome.side].joined == 1 and outcome.player not in how.stepped_in
    return began and (outcome.left or bool(outcome.cards))


def _why_unrated(record: GameRecord, how: ClubGame, racers: list[_Racer]) -> Unrated | None:
    if how.spoilt:
        return "spoilt"
    if how.ranks_hidden:
        return "ranks_hidden"
    if any(side.helped for side in record.sides):
        return "help"
    if any(any(played.delays_ms) for played in record.rounds):
        return "head_start"
    return None if len({racer.outcome.side for racer in racers}) > 1 else "no_rival"


def _count_head_to_head(racers: list[_Racer]) -> None:
    for member, outcome, place in racers:
        for other, theirs, their_place in racers:
            if place < their_place and outcome.side != theirs.side:
                member.beat[other.number] = member.beat.get(other.number, 0) + 1


def _climb(racers: list[_Racer], now: float) -> dict[int, int]:
    """Each member's change in points. One who left their team is last by themselves."""
    from tornaloco.players.clubs.ratings import rate  # The pocket edition has no clubs, and not its library.

    teams: defaultdict[tuple[int, int], list[Member]] = defaultdict(list)
    for member, outcome, place in racers:
        teams[place, outcome.side].append(member)
    rated = rate([[it.rating for it in team] for team in teams.values()], [place for place, _ in teams])
    changes = {}
    for team, ratings in zip(teams.values(), rated, strict=True):
        for member, rating in zip(team, ratings, strict=True):
            changes[member.number] = points_of(rating) - points_of(member.rating)
            member.rating, member.rated_games = rating, member.rated_games + 1
            member.past = [*member.past, (int(now), points_of(rating))][-KEPT_RATINGS:]
    return changes
