"""What a member is shown of their club."""

from collections.abc import Collection

from msgspec.structs import replace

from tornaloco.players.base.keys import player_of
from tornaloco.players.clubs.meetings import PROVISIONAL_GAMES, points_of
from tornaloco.players.clubs.rows import link_of
from tornaloco.players.leaderboard import own_run
from tornaloco.players.spoilers import may_see_deck
from tornaloco.protocol.club_answers import (
    ClubMember,
    ClubRun,
    ClubView,
    LatestView,
    MeetingView,
    RatingChange,
    Rung,
)
from tornaloco.rooms.audiences.standings import TOP
from tornaloco.rooms.modes.crowd import Crowd
from tornaloco.rules.ruleset import PRINTED
from tornaloco.storage.base.club import Club, Meeting, Member
from tornaloco.storage.base.tables import Tables

_SPRINT = ("sprint", PRINTED.for_a_run())


def club_view(tables: Tables, club: Club, own: Member, today: str) -> ClubView:
    crowd = club.mode if isinstance(club.mode, Crowd) else None
    hidden = _is_hidden(club)
    has_ghosts = not crowd or crowd.typed_names  # A run bears the nickname that it was played under.
    tallies = (
        {}
        if crowd and hidden
        else {it.number: (own.beat.get(it.number, 0), it.beat.get(own.number, 0)) for it in club.members}
    )
    return ClubView(
        id=club.id,
        name=club.name,
        link=link_of(club),
        rules=club.rules,
        crowd=crowd is not None,
        own=own.number,
        owner=club.owner,
        members=[
            ClubMember(it.number, it.name, it.avatar, *tallies.get(it.number, (0, 0))) for it in club.members
        ],
        meetings=[_meeting_view(tables, meeting, own) for meeting in reversed(club.meetings)],
        daily=_daily_board(
            tables, club, today, has_ghosts and may_see_deck(tables, own.player, today, today)
        ),
        ghosts=_ghosts(tables, club, has_ghosts),
        ladder=None if hidden else _ladder(club, own),
        ladder_hidden=club.ladder_hidden,
        past=[] if hidden else own.past,
    )


def latest_view(club: Club, own: Member) -> LatestView:
    """In a crowd, nobody is shown another's fall."""
    meeting, members = club.meetings[-1], {member.number: member for member in club.members}
    if _is_hidden(club):
        return LatestView(meeting.game, None, [])
    changes = [
        RatingChange(it.side, members[it.member].name, it.change, _rung(members[it.member]))
        for it in meeting.finishes
        if it.change is not None and (it.member == own.number or not meeting.crowd)
    ]
    return LatestView(meeting.game, meeting.unrated, changes)


def members_among(tables: Tables, club: Club, keys: Collection[str]) -> list[int]:
    players = {player_of(tables, key) for key in keys}
    return [member.number for member in club.members if member.player in players]


def _meeting_view(tables: Tables, meeting: Meeting, own: Member) -> MeetingView:
    """A crowd's game has a replay only for those who played it."""
    finish = next((it for it in meeting.finishes if it.member == own.number), None)
    opens = (finish is not None or not meeting.crowd) and tables.has_game(meeting.game)
    return MeetingView(
        game=meeting.game if opens else None,
        at=meeting.at,
        crowd=meeting.crowd,
        players=[it.member for it in meeting.finishes],
        winners=[it.member for it in meeting.finishes if it.won],
        unrated=meeting.unrated,
    )


def _daily_board(tables: Tables, club: Club, today: str, linked: bool) -> list[ClubRun]:
    runs = [
        ClubRun(member.number, own.run.total_ms, own.relaxed, own.run.game if linked else None)
        for member in club.members
        if (own := own_run(tables, today, member.player))
    ]
    return sorted(runs, key=lambda run: (run.relaxed, run.total_ms))


def _ghosts(tables: Tables, club: Club, linked: bool) -> list[ClubRun]:
    """Each member's best sprint under the printed rules, at either pace."""
    runs = [
        ClubRun(member.number, best.total_ms, bool(best.relaxed), best.game if linked else None)
        for member in club.members
        for best in tables.tally(member.player).bests
        if (best.mode, best.rules) == _SPRINT and best.game and best.total_ms is not None
    ]
    return sorted(runs, key=lambda run: (run.relaxed, run.total_ms))


def _is_hidden(club: Club) -> bool:
    return club.ladder_hidden or (isinstance(club.mode, Crowd) and club.mode.ranks_hidden)


def _ladder(club: Club, own: Member) -> list[Rung]:
    """As in its games, a crowd is not shown who is last."""
    rungs = [_rung(member) for member in club.members if member.rated_games]
    rungs.sort(key=lambda rung: (rung.provisional, -rung.points))
    is_whole = not isinstance(club.mode, Crowd) or own.number == club.owner
    shown = len(rungs) if is_whole else min(TOP, len(rungs) - 1)
    placed = [
        it if it.provisional else replace(it, place=place) for place, it in enumerate(rungs[:shown], start=1)
    ]
    return placed + [rung for rung in rungs[shown:] if rung.member == own.number]


def _rung(member: Member) -> Rung:
    games = member.rated_games
    return Rung(member.number, points_of(member.rating), games, games < PROVISIONAL_GAMES)
