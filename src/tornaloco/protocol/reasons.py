"""Why the server said no. The page words each reason in the player's language."""

from typing import Literal

from tornaloco.rules.play.race import Foul

RefusalReason = Literal[
    Foul,
    "malformed",
    "too_big",
    "gap",
    "not_host",
    "standing_in",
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
    "not_in_a_crowd",
    "only_in_a_crowd",
]
"""For an input that had no effect."""

ByeReason = Literal[
    "no_room",
    "locked",
    "members_only",
    "knocking",
    "crowded",
    "removed",
    "replaced",
    "too_big",
    "flooding",
    "busy",
    "too_many_guesses",
    "restarting",
    "room_fault",
]
"""For closing a connection."""

PASSING_BYES: tuple[ByeReason, ...] = ("restarting", "room_fault", "flooding", "busy", "knocking")
"""After these, a page comes back by itself."""

LinkReason = Literal["run_too_long", "link_cut_short", "link_altered", "link_newer", "link_impossible"]
"""For a challenge that carries its run in its link."""

BackupFault = Literal["too_big", "not_a_backup", "newer_format", "truncated", "damaged"]

RequestReason = Literal[
    LinkReason,
    "malformed",
    "too_big",
    "no_room",
    "no_game",
    "daily_locked",
    "daily_ahead",
    "too_many_rooms",
    "too_many_guesses",
    "too_fast",
    "busy",
    "bad_origin",
    "storage_full",
    "storage_away",
    "no_key",
    "daily_over",
    "stage_closed",
    "bad_game_file",
    "bad_backup",
    "bad_name",
    "card_mistyped",
    "no_card",
    "too_many_cards",
    "no_household",
    "not_own_computer",
    "no_claim",
    "private_game",
    "no_club",
    "club_full",
    "too_many_clubs",
    "not_club_owner",
    "not_at_a_podium",
]
"""For a request that was refused."""
