"""A home server's list of its players, and the claims that wait for the host's press."""

from typing import Literal

import msgspec
from msgspec import Struct

from tornaloco.players.base.keys import player_of
from tornaloco.players.profiles import add_to_device, mark_of, profile_in, profile_view
from tornaloco.protocol.answers import ClaimState, ClaimView, HouseholdView, MemberView
from tornaloco.storage.base.tables import Tables

NOTE = "household"
LISTED = 40
LOOKED_AT = 200
"""The latest players. Many may be visitors who never played."""
MAX_CLAIMS = 8
CLAIM_LIFE_S = 180


class Claim(Struct):
    """A device says that its new key is this player's."""

    id: str
    player: str
    key: str
    number: int
    """Both screens show it, so that the host knows which device is asking."""
    at: float
    state: Literal["waiting", "granted", "refused"] = "waiting"


class Household(Struct):
    allowed: bool = False
    claims: list[Claim] = []


def is_allowed(tables: Tables) -> bool:
    return _load(tables, 0).allowed


def allow(tables: Tables, allowed: bool) -> None:
    if allowed != is_allowed(tables):
        _store(tables, Household(allowed))


def household_view(tables: Tables) -> HouseholdView | None:
    """None until the host allows it."""
    return HouseholdView(list(_members(tables).values())) if is_allowed(tables) else None


def make_claim(tables: Tables, member: str, claim: Claim) -> Claim | None:
    """For the listed `member`. Made again with the same key, it stays as it was."""
    household = _load(tables, claim.at)
    if made := next((it for it in household.claims if it.key == claim.key), None):
        return made
    player = next((player for player, view in _members(tables).items() if view.id == member), None)
    if not household.allowed or player is None:
        return None
    made = msgspec.structs.replace(claim, player=player)
    household.claims = [*household.claims, made][-MAX_CLAIMS:]
    _store(tables, household)
    return made


def withdraw_claim(tables: Tables, key: str, now: float) -> None:
    household = _load(tables, now)
    if any(claim.key == key for claim in household.claims):
        _store(tables, Household(household.allowed, [it for it in household.claims if it.key != key]))


def claim_state(tables: Tables, key: str, now: float) -> ClaimState:
    if (player := player_of(tables, key)) != key:
        return ClaimState("granted", profile_view(tables, player))
    claim = next((it for it in _load(tables, now).claims if it.key == key), None)
    return ClaimState(claim.state if claim else "expired", None)


def waiting_claims(tables: Tables, now: float) -> list[ClaimView]:
    return [
        ClaimView(claim.id, claim.number, member)
        for claim in _load(tables, now).claims
        if claim.state == "waiting" and (member := _member(tables, claim.player))
    ]


def settle_claim(tables: Tables, claim_id: str, granted: bool, now: float) -> bool:
    """False if there is no such claim any more."""
    household = _load(tables, now)
    claim = next((it for it in household.claims if it.id == claim_id), None)
    if claim and claim.state == "waiting":
        added = granted and add_to_device(tables, player_of(tables, claim.player), claim.key)
        claim.state = "granted" if added else "refused"
        _store(tables, household)
    return claim is not None


def _members(tables: Tables) -> dict[str, MemberView]:
    """The latest first."""
    found: dict[str, MemberView] = {}
    for player in tables.latest_players(LOOKED_AT):
        if len(found) < LISTED and (member := _member(tables, player)):
            found[player] = member
    return found


def _member(tables: Tables, player: str) -> MemberView | None:
    tally = tables.tally(player)
    profile = profile_in(tables, player, tally)
    is_someone = tally.games or profile.name or tally.tries
    return MemberView(mark_of(player), profile.name, profile.avatar, tally.games) if is_someone else None


def _load(tables: Tables, now: float) -> Household:
    household = msgspec.json.decode(tables.note(NOTE) or b"{}", type=Household)
    household.claims = [claim for claim in household.claims if now < claim.at + CLAIM_LIFE_S]
    return household


def _store(tables: Tables, household: Household) -> None:
    tables.put_note(NOTE, msgspec.json.encode(household))
