"""Profiles: knowing a device again, keeping their details, joining two, and the recovery card."""

from msgspec.structs import replace

from tornaloco.players import profiles
from tornaloco.players.base.keys import replace_card
from tornaloco.players.merging import merge
from tornaloco.players.recovery import CARD_SIGNS, in_groups, new_card_code, read_card_code
from tornaloco.protocol.answers import DeviceProfiles, KeyedProfile, ProfileView, RecoveryCard
from tornaloco.protocol.requests import Device, MergeProfile, RedeemCard, SaveProfile
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rooms.lobby.names import tidy_name
from tornaloco.service.household_requests import household_state
from tornaloco.service.request import ApiError, Request


def keys_on(device: Device, remembered: tuple[str, ...]) -> list[str]:
    """What a browser's cookie is to hold: the page's keys, then any that it has lost or never had."""
    return [key for key in dict.fromkeys([*device.keys, *remembered]) if key not in device.removed]


async def recognise_device(request: Request, device: Device) -> DeviceProfiles:
    keys = keys_on(device, request.caller.remembered)
    views = await request.store.read(profiles.known_profiles, list(map(fingerprint, keys)))
    known = [KeyedProfile(key, view) for key, view in zip(keys, views, strict=True) if view]
    own_computer = request.caller.place == "own_computer"
    return DeviceProfiles(known, await household_state(request), own_computer, request.today)


async def save_profile(request: Request, asked: SaveProfile) -> ProfileView:
    try:
        name = asked.name and tidy_name(asked.name)
    except Refusal as refusal:
        raise ApiError(422, "bad_name", refusal.detail) from None
    changes = replace(asked, name=name)
    return await request.store.write(profiles.save_profile, request.require_key(), changes, request.now)


async def merge_profile(request: Request, asked: MergeProfile) -> ProfileView:
    return await request.store.write(merge, fingerprint(asked.key), request.require_key(), request.now)


async def make_card(request: Request) -> RecoveryCard:
    """It takes the place of any earlier one."""
    code = new_card_code(request.environment.config.rng)
    await request.store.write(replace_card, await request.require_player(), fingerprint(code), request.now)
    return RecoveryCard(profiles.mark_of(fingerprint(code)), in_groups(code))


async def redeem_card(request: Request, asked: RedeemCard) -> ProfileView:
    """The caller's key is a new one, and becomes the card holder's."""
    key, code = request.require_key(), read_card_code(asked.code)
    if code is None:
        raise ApiError(
            422, "card_mistyped", f"a card's code has {CARD_SIGNS} letters and digits, and no vowels"
        )
    profile = await request.store.write(profiles.redeem_card, fingerprint(code), key)
    if profile is None:
        raise ApiError(404, "no_card", "this server has no card with that code; it may have been replaced")
    return profile
