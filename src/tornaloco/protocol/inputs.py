"""What a page may send, and the one place that reads it. docs/protocol.md describes each message."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from tornaloco.bots.levels import BotLevel
from tornaloco.bots.matching import MIN_USUAL_MS
from tornaloco.bots.paces import MAX_USUAL_MS, PlayerPace
from tornaloco.protocol.requests import Avatar, Language, Lessons, Secret, check_house_rules
from tornaloco.rules.cards import moves
from tornaloco.rules.play.sides import MAX_SIDES, MIN_SIDES
from tornaloco.rules.ruleset import Ruleset

MAX_MESSAGE_BYTES = 2048
MAX_DELAY_MS = 60_000
MIN_LIMIT_S = 10
MAX_LIMIT_S = 300
_DETAIL_CHARS = 160

Count = Annotated[int, Meta(ge=0, lt=2**53)]
Team = Annotated[int, Meta(ge=0, lt=MAX_SIDES)]
UsualMs = Annotated[int, Meta(ge=MIN_USUAL_MS, le=MAX_USUAL_MS)]
EmoteName = Literal["cheer", "laugh", "wow", "oops", "fire", "love"]


class Hello(Struct, tag="hello"):
    token: Annotated[str, Meta(max_length=128)] | None = None
    table: bool = False
    next: Count = 0


class Probe(Struct, tag="probe"):
    pass


class AskTime(Struct, tag="ask_time"):
    asked_ms: Annotated[float, Meta(ge=0)]
    """On the page's own clock. It comes back with the answer."""


class Confirm(Struct, tag="confirm"):
    """The page has sent every input of this round up to this time."""

    round: Count
    ms: Count


class Sight(Struct, tag="sight"):
    """The page has gone into the background, or come back. Only a standalone room heeds it."""

    hidden: bool


class Input(Struct):
    """Numbered from 1 on each device, so that it can be sent again and still count once."""

    n: Count


class SeatInput(Input):
    """Something that a player does."""

    seat: Count


class HostInput(Input):
    """Something that only the host may do."""


class Sit(Input, tag="sit"):
    name: str
    avatar: Avatar | None = None
    player: Secret | None = None
    pace: PlayerPace | None = None
    lessons: Lessons | None = None
    """Those that the player has had. Without a list, they are given none."""
    usual_ms: UsualMs | None = None
    """Their time for a card, as a matched bot last found it."""
    language: Language = "en"
    """Of a name that is drawn for them."""


class Rename(SeatInput, tag="rename"):
    name: str
    avatar: Avatar | None = None
    player: Secret | None = None
    """Who sits there from now on."""
    pace: PlayerPace | None = None
    lessons: Lessons | None = None
    usual_ms: UsualMs | None = None
    language: Language = "en"


class Redraw(SeatInput, tag="redraw"):
    """Another drawn name: for one's own seat or, by a crowd's host, for any."""


class SetPace(SeatInput, tag="set_pace"):
    pace: PlayerPace


class Learn(SeatInput, tag="learn"):
    """The player has had these lessons elsewhere, as in the tutorial."""

    lessons: Lessons


class GoEasy(SeatInput, tag="go_easy"):
    """For the next game, this player has help and the others give way."""


class Leave(SeatInput, tag="leave"):
    pass


class PickTeam(SeatInput, tag="pick_team"):
    team: Team


class AteSpicy(SeatInput, tag="ate_spicy"):
    pass


class Turn(SeatInput, tag="turn"):
    round: Count


class Move(SeatInput, tag="move"):
    round: Count
    ms: Count
    move: moves.Move

    def __post_init__(self) -> None:
        if (index := moves.MOVE_INDEX.get(self.move)) is None:
            raise ValueError("there is no such move")
        self.move = moves.MOVES[index]  # Shared, since a row keeps each move all round.


class Slap(SeatInput, tag="slap"):
    round: Count
    ms: Count


class Emote(SeatInput, tag="emote"):
    emote: EmoteName


class TakeOver(Input, tag="take_over"):
    """Accept the hosting that was offered to a device without a seat."""


class AddBot(HostInput, tag="add_bot"):
    level: BotLevel = "steady"
    team: Team | None = None


class SetBot(HostInput, tag="set_bot"):
    seat: Count
    level: BotLevel


class Remove(HostInput, tag="remove"):
    seat: Count


class Configure(HostInput, tag="configure"):
    rules: Ruleset | None = None
    teams: bool | None = None
    limit_s: Annotated[int, Meta(ge=MIN_LIMIT_S, le=MAX_LIMIT_S)] | None = None
    auto_head_start: bool | None = None
    relaxed: bool | None = None
    locked: bool | None = None

    def __post_init__(self) -> None:
        check_house_rules(self.rules)


class Gather(HostInput, tag="gather"):
    """Make a party a crowd, or a crowd a party."""

    crowd: bool


class ConfigureCrowd(HostInput, tag="configure_crowd"):
    typed_names: bool | None = None
    ranks_hidden: bool | None = None
    host_paced: bool | None = None
    teaching: bool | None = None


class Shuffle(HostInput, tag="shuffle"):
    teams: Annotated[int, Meta(ge=MIN_SIDES, le=MAX_SIDES)]


class Together(HostInput, tag="together"):
    """The people become one team, and Pedro takes the place of the bots."""


class HeadStart(HostInput, tag="head_start"):
    team: Team
    delay_ms: Annotated[int, Meta(ge=0, le=MAX_DELAY_MS)]


class Start(HostInput, tag="start"):
    pass


class ToLobby(HostInput, tag="to_lobby"):
    """Anyone with a seat may also end a game whose players are all away."""


class Pause(HostInput, tag="pause"):
    pass


class Resume(HostInput, tag="resume"):
    pass


class MoveOn(HostInput, tag="move_on"):
    """Close a round that is waiting for everyone to finish."""

    round: Count


class NextCard(HostInput, tag="next_card"):
    """In a crowd, go on from this round's result, or turn this round's card."""

    round: Count


class Finish(HostInput, tag="finish"):
    """End the game now, with a podium. A card in play does not count."""


class GiveSeat(HostInput, tag="give_seat"):
    seat: Count
    device: Count | None = None


class HandOver(HostInput, tag="hand_over"):
    device: Count


class LetIn(HostInput, tag="let_in"):
    """Open a locked room to the next table screen."""


class Unreadable(Struct):
    """It keeps its number if it had one, so that the inputs after it are not taken for a gap."""

    n: int | None
    reason: Literal["malformed", "too_big"]
    detail: str


FromPlayer = Sit | Rename | Leave | PickTeam | AteSpicy | Turn | Move | Slap | Emote | TakeOver
ForPace = SetPace | Learn | GoEasy
ForSeats = AddBot | SetBot | Remove | Shuffle | Together | HeadStart | GiveSeat | HandOver | LetIn
ForGame = Configure | Start | ToLobby | Pause | Resume | MoveOn | Finish
ForCrowd = Gather | ConfigureCrowd | NextCard | Redraw
AnyInput = FromPlayer | ForPace | ForSeats | ForGame | ForCrowd
Signal = Probe | AskTime | Confirm | Sight
Readable = Hello | Signal | AnyInput
Message = Readable | Unreadable

_decoder: msgspec.json.Decoder[Readable] = msgspec.json.Decoder(Readable)
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


def decode(text: str | bytes) -> Message:
    if len(text) > MAX_MESSAGE_BYTES:
        return Unreadable(None, "too_big", f"a message may have at most {MAX_MESSAGE_BYTES} bytes")
    try:
        return _decoder.decode(text)
    except _UNREADABLE as error:
        return Unreadable(_number_of(text), "malformed", str(error)[:_DETAIL_CHARS])


def _number_of(text: str | bytes) -> int | None:
    try:
        return msgspec.json.decode(text, type=Input).n
    except _UNREADABLE:
        return None
