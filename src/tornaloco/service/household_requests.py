"""Finding oneself among a home server's players, with the consent of its own computer."""

from typing import Literal

from tornaloco.players import household
from tornaloco.protocol.answers import ClaimMade, ClaimState, ClaimsView, Done, HouseholdView
from tornaloco.protocol.requests import AllowHousehold, MakeClaim, SettleClaim
from tornaloco.rooms.base.tokens import new_secret
from tornaloco.service.request import ApiError, Request

_NUMBERS = range(10, 100)


async def household_state(request: Request) -> Literal["none", "closed", "open"]:
    if request.caller.place == "elsewhere":
        return "none"
    return "open" if await request.store.read(household.is_allowed) else "closed"


async def show_household(request: Request) -> HouseholdView:
    _require_home(request)
    view = await request.store.read(household.household_view)
    if view is None:
        raise _no_household()
    return view


async def allow_household(request: Request, asked: AllowHousehold) -> Done:
    _require_own_computer(request)
    await request.store.write(household.allow, asked.allowed)
    return Done()


async def make_claim(request: Request, asked: MakeClaim) -> ClaimMade:
    """The caller's key is a new one."""
    _require_home(request)
    rng, key = request.environment.config.rng, request.require_key()
    claim = household.Claim(new_secret(rng), "", key, rng.choice(_NUMBERS), request.now)
    made = await request.store.write(household.make_claim, asked.member, claim)
    if made is None:
        raise _no_household()
    return ClaimMade(made.number)


async def show_claim(request: Request) -> ClaimState:
    _require_home(request)
    return await request.store.read(household.claim_state, request.require_key(), request.now)


async def withdraw_claim(request: Request) -> Done:
    await request.store.write(household.withdraw_claim, request.require_key(), request.now)
    return Done()


async def show_claims(request: Request) -> ClaimsView:
    _require_own_computer(request)
    return ClaimsView(await request.store.read(household.waiting_claims, request.now))


async def settle_claim(request: Request, asked: SettleClaim) -> Done:
    _require_own_computer(request)
    if not await request.store.write(household.settle_claim, asked.claim, asked.granted, request.now):
        raise ApiError(404, "no_claim", "that device has stopped waiting")
    return Done()


def _require_home(request: Request) -> None:
    if request.caller.place == "elsewhere":
        raise _no_household()


def _require_own_computer(request: Request) -> None:
    if request.caller.place != "own_computer":
        raise ApiError(403, "not_own_computer", "only a home server's own computer may do that")


def _no_household() -> ApiError:
    return ApiError(403, "no_household", "this server offers no such list of players to this device")
