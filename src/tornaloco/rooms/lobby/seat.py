"""A seat, and who sits in it."""

from collections.abc import Collection

from msgspec import Struct

from tornaloco.bots.levels import BotLevel, Level
from tornaloco.bots.paces import PlayerPace
from tornaloco.protocol.inputs import Rename, Sit
from tornaloco.protocol.requests import Language
from tornaloco.protocol.views import Return
from tornaloco.rules.cards.lessons import LESSONS, Lesson

STAND_IN_LEVEL: Level = "steady"


class Seat(Struct):
    id: int
    name: str
    avatar: int
    team: int
    device: int | None = None
    bot: BotLevel | None = None
    player: str | None = None
    """The fingerprint of a history key."""
    wins: int = 0
    stand_in: bool = False
    """Whether its bot took over from a person."""
    kept_for: int | None = None
    """The absent device that has it back when it returns."""
    came_back: Return | None = None
    """What its player has to be told, until the next deal."""
    unnamed: bool = False
    """It was given to a spectator, whose page has yet to say who they are."""
    pace: PlayerPace = "grown_up"
    usual_ms: int | None = None
    to_learn: list[Lesson] = []
    eased: bool = False
    """Until the end of the next game."""
    language: Language = "en"

    @property
    def holder(self) -> int | None:
        """The device whose seat it is, also while another stands in."""
        return self.kept_for if self.device is None else self.device

    def take_on(self, wish: Sit | Rename) -> None:
        """What a page says of how its player plays."""
        self.language = wish.language
        if wish.pace:
            self.pace, self.usual_ms = wish.pace, wish.usual_ms
        if wish.lessons is not None:
            self.to_learn = [lesson for lesson in LESSONS if lesson not in wish.lessons]

    def learn(self, lessons: Collection[str]) -> None:
        self.to_learn = [lesson for lesson in self.to_learn if lesson not in lessons]

    def leave_to_a_bot(self) -> None:
        self.device, self.kept_for, self.bot, self.stand_in = None, self.device, STAND_IN_LEVEL, True

    def take_back(self, device: int) -> None:
        if self.stand_in:
            self.came_back = "after_bot"
        self.device, self.kept_for, self.bot, self.stand_in = device, None, None, False
