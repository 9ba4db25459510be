"""Whatever the contract can name has its words, in every language."""

import json
from dataclasses import fields
from typing import get_args

import pytest

from tornaloco.bots.paces import PlayerPace
from tornaloco.page.assets import WEB
from tornaloco.protocol import inputs, reasons, views
from tornaloco.protocol.club_answers import Unrated
from tornaloco.protocol.requests import EARNED_AVATARS, Language
from tornaloco.rules import ruleset
from tornaloco.rules.cards.spices import SPICES
from tornaloco.rules.coach.feats import FeatName
from tornaloco.rules.coach.mistakes import Mistake
from tornaloco.rules.coach.report import Slip
from tornaloco.rules.judge.bad_game import Cause
from tornaloco.rules.play.hands import Verdict

HOUSE_RULES = {field.name: field.type for field in fields(ruleset.Ruleset) if field.name != "scoring"}
SWITCHES = [name for name, kind in HOUSE_RULES.items() if kind is bool]
NAMED = [
    (get_args(reasons.RefusalReason), "reason.{}"),
    (get_args(reasons.ByeReason), "reason.{}"),
    (get_args(reasons.RequestReason), "reason.{}"),
    (get_args(Cause), "file.{}"),
    (get_args(reasons.BackupFault), "backup.{}"),
    (get_args(Verdict), "verdict.{} replay.{}"),
    (get_args(Mistake), "fault.{} coach.{}"),
    (get_args(Slip), "report.{}"),
    (get_args(Unrated), "club.unrated.{}"),
    (get_args(views.Paused), "paused.{}"),
    (get_args(inputs.EmoteName), "emote.{}"),
    (get_args(ruleset.Faces), "house.faces.{}"),
    (get_args(PlayerPace), "pace.{}"),
    (get_args(FeatName), "feat.{}"),
    (EARNED_AVATARS, "avatar.{}"),
    (ruleset.PRESETS, "preset.{}"),
    (SPICES, "spice.{} spice.{}.effect spice.{}.ruling"),
    (HOUSE_RULES, "house.{} house.{}.about"),
    (SWITCHES, "house.{}.hint house.{}.changed"),
]


@pytest.mark.parametrize("language", sorted(path.stem for path in (WEB / "lang").iterdir()))
def test_every_reason_and_name_in_the_contract_has_its_text(language):
    texts = json.loads((WEB / "lang" / f"{language}.json").read_bytes())
    assert all(names for names, _ in NAMED)
    keys = [key.format(name) for names, pattern in NAMED for name in names for key in pattern.split()]
    assert [key for key in keys if not texts.get(key, "").strip()] == []


def test_names_are_drawn_in_every_language_of_the_page():
    assert set(get_args(Language)) == {path.stem for path in (WEB / "lang").iterdir()}
