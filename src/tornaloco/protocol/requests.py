"""The bodies of requests."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from tornaloco.bots.levels import BotLevel
from tornaloco.bots.paces import PlayerPace
from tornaloco.protocol.views import ModeName
from tornaloco.rules.cards.kinds import Kind
from tornaloco.rules.ruleset import PRINTED, BadRule, Ruleset

MAX_UPLOAD_BYTES = 2 * 2**20
"""For a game file."""
MAX_BACKUP_BYTES = 8 * 2**20
MAX_PACKED_CHARS = 1000
"""For a run that a link carries."""
FREE_AVATARS = 12
MAX_PROFILES = 12
"""On one device."""
MAX_LESSONS = 32
MIN_KEY_LENGTH, MAX_KEY_LENGTH = 16, 128
MAX_MEMBERS = 100
MAX_CLUBS = 10
"""That one player is in."""

Language = Literal["en", "es", "fr", "de"]


class EarnedAvatar(NamedTuple):
    number: int
    stars: int


EARNED_AVATARS = {
    animal: EarnedAvatar(FREE_AVATARS + place, stars)
    for place, (animal, stars) in enumerate(
        {"armadillo": 6, "flamingo": 14, "iguana": 22, "bat": 32, "jaguar": 42, "pedro": 54}.items()
    )
}
"""By stars on the trail. Avatars are stored by their numbers, so a new one goes last."""
AVATARS = FREE_AVATARS + len(EARNED_AVATARS)

Avatar = Annotated[int, Meta(ge=0, lt=AVATARS)]
Secret = Annotated[str, Meta(min_length=MIN_KEY_LENGTH, max_length=MAX_KEY_LENGTH)]
Keys = Annotated[list[Secret], Meta(max_length=MAX_PROFILES)]
Lessons = Annotated[list[Annotated[str, Meta(max_length=32)]], Meta(max_length=MAX_LESSONS)]


def check_house_rules(rules: Ruleset | None) -> None:
    if rules and rules.scoring != PRINTED.scoring:
        raise BadRule("how a game is scored follows from the room's mode, and is no house rule")


class NewRoom(Struct):
    mode: ModeName = "party"
    rules: Ruleset = PRINTED
    """For a party, a crowd or a sprint. The other modes bring their own."""
    relaxed: bool = False
    drill: Kind | None = None
    game: Annotated[str, Meta(max_length=MAX_PACKED_CHARS)] | None = None
    """For a challenge: the run to race, by its id or packed."""
    day: Annotated[str, Meta(max_length=10)] | None = None
    """For the daily deck: the ISO date that the player means, if the page has named one."""
    stage: Annotated[str, Meta(max_length=32)] | None = None
    """For the trail."""
    easier: bool = False

    def __post_init__(self) -> None:
        check_house_rules(self.rules)


class DrawQr(Struct):
    text: Annotated[str, Meta(min_length=1, max_length=300)]


class Device(Struct):
    keys: Keys
    """Of its profiles, the one in use first."""
    removed: Keys = []


class SaveProfile(Struct):
    """Only what has changed, or a device that is behind would undo what another has done."""

    name: str | None = None
    avatar: Avatar | None = None
    lessons: Lessons | None = None
    relaxed: bool | None = None
    bot_level: BotLevel | None = None
    pace: PlayerPace | None = None


class MergeProfile(Struct):
    key: Secret
    """Of the profile that is to become part of the caller's."""


class RedeemCard(Struct):
    code: Annotated[str, Meta(max_length=200)]


class AllowHousehold(Struct):
    allowed: bool


class MakeClaim(Struct):
    member: Annotated[str, Meta(max_length=64)]


class SettleClaim(Struct):
    claim: Annotated[str, Meta(max_length=64)]
    granted: bool


class MakeBackup(Struct):
    keys: Keys


class DrawName(Struct):
    language: Language = "en"


ClubId = Annotated[str, Meta(max_length=64)]


class FoundClub(Struct):
    code: Annotated[str, Meta(max_length=32)]
    token: Annotated[str, Meta(max_length=128)]
    """The caller's, in that room."""
    name: str


class EnterClub(Struct):
    link: ClubId
    """What follows `k/`. For a member, the club's id will do."""
    table: bool = False
    others: Keys = []
    """Those of the device's other profiles, who may sit beside the caller."""


class ChangeClub(Struct):
    club: ClubId
    name: str | None = None
    ladder_hidden: bool | None = None


class RemoveMember(Struct):
    club: ClubId
    member: int
