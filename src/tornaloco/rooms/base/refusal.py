"""Why an input had no effect. The page words each reason in the player's language."""

from typing import Literal

from tornaloco.rules.play.race import Foul

Reason = (
    Foul
    | Literal[
        "malformed",
        "too_big",
        "gap",
        "not_host",
        "not_your_seat",
        "not_your_turn",
        "wrong_phase",
        "too_early",
        "too_fast",
        "bad_name",
        "no_seat",
        "no_device",
        "room_full",
        "device_full",
        "team_full",
        "need_two_sides",
        "needs_teams",
        "locked",
        "seat_in_use",
        "already_playing",
        "solo_room",
    ]
)


class Refusal(Exception):
    """Raised before anything has changed."""

    def __init__(self, reason: Reason, detail: str) -> None:
        super().__init__(detail)
        self.reason: Reason = reason
        self.detail = detail
