"""What a club's room knows of its club. The club itself is stored apart, and has the last word."""

from msgspec import Struct

from tornaloco.bots.paces import PlayerPace
from tornaloco.protocol.views import ClubSign


class Brief(Struct, frozen=True):
    id: str
    link: str
    name: str
    edition: int
    """It goes up whenever the link changes."""
    barred: list[str] = []
    """The fingerprints of the keys of those who were last removed."""


class Regular(Struct, frozen=True):
    name: str
    pace: PlayerPace


class ClubRoom(Struct):
    id: str
    link: str
    name: str
    edition: int
    regulars: dict[str, Regular] = {}
    """The members who have been let in, as the club remembers them, by a key's fingerprint."""

    @classmethod
    def of(cls, brief: Brief) -> "ClubRoom":
        return cls(brief.id, brief.link, brief.name, brief.edition)

    def follow(self, brief: Brief) -> None:
        self.link, self.name, self.edition = brief.link, brief.name, brief.edition

    def view(self) -> ClubSign:
        return ClubSign(self.id, self.link, self.name)
