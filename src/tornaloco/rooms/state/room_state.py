"""The pieces of a room's state. Each has one owner, which alone changes it; anything may read it."""

from msgspec import Struct, field

from tornaloco.protocol.reasons import ByeReason
from tornaloco.protocol.views import Phase
from tornaloco.rooms.connections.devices import Devices
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.connections.timing import Reserve
from tornaloco.rooms.lobby.club_room import Brief, ClubRoom
from tornaloco.rooms.lobby.options import Options
from tornaloco.rooms.lobby.seating import Seating
from tornaloco.rooms.modes.crowd import Crowd
from tornaloco.rooms.modes.party import Party
from tornaloco.rooms.modes.solo import SoloRun
from tornaloco.rooms.modes.trail import Trail
from tornaloco.rules.play.game import Game

Mode = Party | Crowd | SoloRun | Trail


class Match(Struct):
    """How far the room's game has come. The referee owns it."""

    phase: Phase = "lobby"
    paused_by_host: bool = False
    round: int = 0
    """Never reused, so that a late input cannot reach another round."""
    game: Game | None = None
    turner: int = 0
    void: bool = False
    replay: str | None = None
    spent_ms: int = 0
    """What the clock read when the top card was set aside. It goes on from there."""
    spoilt: bool = False
    """The server has cut one of this game's rounds short."""

    @property
    def in_game(self) -> bool:
        return self.phase not in ("lobby", "over")

    @property
    def has_cards_to_play(self) -> bool:
        """While the last result is shown, the game has been decided and stored."""
        return self.game is not None and bool(self.game.deck)

    @property
    def in_round(self) -> bool:
        return self.phase in ("countdown", "race")


class RoomState(Struct):
    code: str
    mode: Mode
    options: Options
    devices: Devices = field(default_factory=Devices)
    seating: Seating = field(default_factory=Seating)
    match: Match = field(default_factory=Match)
    reserve: Reserve = field(default_factory=Reserve)
    """Only a ranked try has any, and its room plays one game."""
    club: ClubRoom | None = None

    @property
    def crowd(self) -> Crowd | None:
        return self.mode if isinstance(self.mode, Crowd) else None

    @property
    def closed(self) -> ByeReason | None:
        """Why a stranger is turned away, if they are."""
        return "members_only" if self.club else "locked" if self.options.locked else None

    @property
    def hides_ranks(self) -> bool:
        return self.crowd is not None and self.crowd.ranks_hidden

    def host(self, presence: Presence) -> int:
        """Nobody stands in for a class's big screen at the podium, where a rematch would lose its report."""
        owner = self.devices.by_id[self.devices.owner]
        if self.crowd and self.match.phase == "over" and owner.table:
            return owner.id
        return presence.host(self.seating.devices())

    def players(self) -> set[str]:
        """Everyone who is named, by a key's fingerprint."""
        return self.seating.players() | ({self.mode.runner} if self.mode.runner else set())

    def give_run_to(self, player: str) -> None:
        self.mode = self.mode.run_by(player)

    def play_as(self, mode: Party) -> None:
        """A party or a crowd."""
        if isinstance(mode, Crowd) != self.seating.each_alone:
            self.seating.set_each_alone(isinstance(mode, Crowd))
            self.options.make_time_for("grown_up")
        self.mode = mode

    def become_a_clubs(self, brief: Brief) -> None:
        self.club = ClubRoom.of(brief)

    def drop_ghost(self) -> None:
        self.mode = self.mode.without_ghost()
