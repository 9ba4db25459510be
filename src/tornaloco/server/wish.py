"""What a page asks for when it makes a room."""

from typing import Annotated

from msgspec import Meta, Struct

from tornaloco.rooms.modes.solo import Mode
from tornaloco.rules.cards.kinds import Kind


class RoomWish(Struct):
    mode: Mode = "party"
    spicy: bool = False
    relaxed: bool = False
    drill: Kind | None = None
    game: Annotated[str, Meta(max_length=64)] | None = None
