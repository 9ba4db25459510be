"""Reading and writing a club."""

from tornaloco.rooms.lobby.club_room import Brief
from tornaloco.storage.base.club import Club, ClubName
from tornaloco.storage.base.packing import pack_club, unpack_club
from tornaloco.storage.base.tables import Tables

ID_SIGNS = 12
SECRET_SIGNS = 20
"""Of hexadecimal. A removed member knows the id, and is left 80 bits to guess."""


def find_club(tables: Tables, club_id: str) -> Club | None:
    packed = tables.note(f"club:{club_id}") if club_id.isascii() else None
    return unpack_club(packed, Club) if packed else None


def club_names(tables: Tables, club_ids: list[str]) -> list[ClubName]:
    return [unpack_club(packed, ClubName) for it in club_ids if (packed := tables.note(f"club:{it}"))]


def put_club(tables: Tables, club: Club) -> None:
    """One with no members is gone."""
    if club.members:
        tables.put_note(f"club:{club.id}", pack_club(club))
    else:
        tables.drop_note(f"club:{club.id}")


def link_of(club: Club) -> str:
    return club.id + club.secret


def brief_of(club: Club) -> Brief:
    return Brief(club.id, link_of(club), club.name, club.edition, club.barred)
