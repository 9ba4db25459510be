"""Who a player is: the name, avatar, lessons and pace that follow them to every device."""

from msgspec import convert
from msgspec.structs import asdict, replace

from tornaloco.players.base.keys import add_keys, card_holder, is_unused, player_of
from tornaloco.players.clubs.rows import club_names
from tornaloco.players.streaks import last_streak
from tornaloco.players.trail import total_stars
from tornaloco.protocol.answers import ProfileDetails, ProfileView
from tornaloco.protocol.club_answers import ClubLine
from tornaloco.protocol.requests import MAX_LESSONS, SaveProfile
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.storage.base.tables import Tables
from tornaloco.storage.base.tally import Profile, Tally


def mark_of(secret: str) -> str:
    """Enough to tell one player or card from another, and no way to either."""
    return fingerprint(secret)[:16]


def blend(later: Profile, earlier: Profile | None) -> Profile:
    """A lesson stays learnt, whichever device it was learnt on."""
    lessons = dict.fromkeys([*(earlier.lessons if earlier else ()), *later.lessons])
    return replace(later, lessons=list(lessons)[-MAX_LESSONS:])


def joined(own: Profile | None, other: Profile | None) -> Profile | None:
    """The other's name counts only for a player who has none."""
    if not (own and other):
        return own or other
    return replace(blend(own, other), name=own.name or other.name)


def save_profile(tables: Tables, key: str, changes: SaveProfile, now: float) -> ProfileView:
    player = player_of(tables, key)
    tally = tables.tally(player)
    before = tally.profile or Profile()
    after = replace(before, **{name: it for name, it in asdict(changes).items() if it is not None})
    tally.profile, tally.seen = blend(after, before), max(tally.seen, now)
    tables.put_tally(player, tally)
    return profile_view(tables, player)


def profile_view(tables: Tables, player: str) -> ProfileView:
    tally = tables.tally(player)
    return ProfileView(
        id=mark_of(player),
        details=convert(profile_in(tables, player, tally), ProfileDetails, from_attributes=True),
        saved=tally.profile is not None,
        games=tally.games,
        blank=not (tally.games or tally.tries or tally.recovery_cards or tally.keys or tally.clubs),
        cards=list(map(mark_of, tally.recovery_cards)),
        answers=sum(not answer.seen and tables.has_game(answer.game) for answer in tally.answers),
        stars=total_stars(tally.stars),
        streak=last_streak(tally),
        clubs=[ClubLine(club.id, club.name) for club in club_names(tables, tally.clubs)],
    )


def known_profiles(tables: Tables, keys: list[str]) -> list[ProfileView | None]:
    """One for each key."""
    return [None if is_unused(tables, key) else profile_view(tables, player_of(tables, key)) for key in keys]


def profile_in(tables: Tables, player: str, tally: Tally) -> Profile:
    """One whose browser has not been here since there were profiles goes by the name of their last game."""
    if tally.profile:
        return tally.profile
    for game_id in (played.game for played in reversed(tally.recent) if played.game):
        for it in tables.participants(game_id):
            if it.player == player and (names := tables.names_in(game_id)):
                return Profile(names[it.side][it.member])
    return Profile()


def add_to_device(tables: Tables, player: str, key: str) -> ProfileView | None:
    """Let a key stand for this player too. None if it is somebody else's already."""
    if player_of(tables, key) != player:
        if not is_unused(tables, key):
            return None
        add_keys(tables, player, [key])
    return profile_view(tables, player)


def redeem_card(tables: Tables, card: str, key: str) -> ProfileView | None:
    player = card_holder(tables, card)
    return add_to_device(tables, player, key) if player else None
