"""Writes the page's side of the contract: its types, and the constants that it shares with the server.

Run `make contract` after changing either. A test fails while the written files are stale.
"""

import re
from pathlib import Path
from typing import Any, get_args

import msgspec

from scripts.typescript import Declarations
from tornaloco.bots.levels import SKILLS, BotLevel, Level
from tornaloco.bots.matching import MIN_USUAL_MS
from tornaloco.bots.paces import MAX_USUAL_MS, USUAL_MS, PlayerPace
from tornaloco.protocol import answers, club_answers, inputs, notices, reasons, requests, views
from tornaloco.protocol.routes import ROUTES, Route
from tornaloco.rooms.lobby.names import MAX_NAME_CHARS
from tornaloco.rooms.lobby.seating import MAX_SEATS_PER_DEVICE
from tornaloco.rules import ruleset
from tornaloco.rules.cards import moves, rapido
from tornaloco.rules.cards.kinds import Kind
from tornaloco.rules.cards.lessons import Lesson
from tornaloco.rules.cards.spices import SPICES, Spice
from tornaloco.rules.coach.mistakes import Mistake
from tornaloco.rules.coach.report import Slip
from tornaloco.rules.judge.bad_game import Cause
from tornaloco.rules.play.hands import Verdict
from tornaloco.rules.play.sides import MAX_SIDES, MAX_TEAM_SIZE, MIN_SIDES

NET = Path(__file__).parent.parent / "src" / "tornaloco" / "web" / "net"
HEADER = "// Written by scripts/contract.py. Do not edit.\n"

TYPES = {
    "Face": rapido.Face,
    "Colour": rapido.Colour,
    "Spice": Spice,
    "Kind": Kind,
    "CardMove": moves.Move,
    "Faces": ruleset.Faces,
    "Scoring": ruleset.Scoring,
    "Verdict": Verdict,
    "Mistake": Mistake,
    "Slip": Slip,
    "Unrated": club_answers.Unrated,
    "Language": requests.Language,
    "Level": Level,
    "BotLevel": BotLevel,
    "PlayerPace": PlayerPace,
    "Lesson": Lesson,
    "EmoteName": inputs.EmoteName,
    "ModeName": views.ModeName,
    "Phase": views.Phase,
    "Paused": views.Paused,
    "Quality": views.Quality,
    "SeatStatus": views.SeatStatus,
    "RefusalReason": reasons.RefusalReason,
    "ByeReason": reasons.ByeReason,
    "RequestReason": reasons.RequestReason,
    "Cause": Cause,
    "BackupFault": reasons.BackupFault,
    "Input": inputs.AnyInput,
    "Signal": inputs.Signal,
    "Notice": notices.Notice,
}

CONSTANTS: dict[str, tuple[Any, Any]] = {
    "RAPIDO": (list[tuple[rapido.Face, rapido.Face]], list(rapido.FACES_OF.values())),
    "COLOUR_OF": (dict[rapido.Face, rapido.Colour], rapido.COLOUR_OF),
    "SPICES": (list[Spice], list(SPICES)),
    "LANDING_MS": (dict[Spice, int], {spice: effect.landing_ms for spice, effect in SPICES.items()}),
    "PRINTED": (ruleset.Ruleset, ruleset.PRINTED),
    "PRESETS": (dict[str, ruleset.Ruleset], ruleset.PRESETS),
    "FIRST_GAME": (ruleset.Ruleset, ruleset.FIRST_GAME),
    "FACE_CHOICES": (list[ruleset.Faces], get_args(ruleset.Faces)),
    "RUN_CARDS": (int, ruleset.CONTESTS["time"].cards),
    "MIN_CARDS": (int, ruleset.MIN_CARDS),
    "MAX_CARDS": (int, ruleset.MAX_CARDS),
    "MAX_IMAGES": (int, ruleset.MAX_IMAGES),
    "MIN_SIDES": (int, MIN_SIDES),
    "MAX_SIDES": (int, MAX_SIDES),
    "MAX_TEAM_SIZE": (int, MAX_TEAM_SIZE),
    "MAX_SEATS_PER_DEVICE": (int, MAX_SEATS_PER_DEVICE),
    "MAX_NAME_CHARS": (int, MAX_NAME_CHARS),
    "MAX_UPLOAD_BYTES": (int, requests.MAX_UPLOAD_BYTES),
    "MAX_PACKED_CHARS": (int, requests.MAX_PACKED_CHARS),
    "MAX_DELAY_MS": (int, inputs.MAX_DELAY_MS),
    "MIN_LIMIT_S": (int, inputs.MIN_LIMIT_S),
    "MAX_LIMIT_S": (int, inputs.MAX_LIMIT_S),
    "FREE_AVATARS": (int, requests.FREE_AVATARS),
    "AVATAR_STARS": (
        list[int],
        [0] * requests.FREE_AVATARS + [it.stars for it in requests.EARNED_AVATARS.values()],
    ),
    "MAX_PROFILES": (int, requests.MAX_PROFILES),
    "MAX_LESSONS": (int, requests.MAX_LESSONS),
    "MAX_BACKUP_BYTES": (int, requests.MAX_BACKUP_BYTES),
    "BOT_LEVELS": (list[Level], list(SKILLS)),
    "MIN_USUAL_MS": (int, MIN_USUAL_MS),
    "MAX_USUAL_MS": (int, MAX_USUAL_MS),
    "PACES": (list[PlayerPace], list(USUAL_MS)),
    "EMOTES": (list[inputs.EmoteName], get_args(inputs.EmoteName)),
    "PASSING_BYES": (list[reasons.ByeReason], reasons.PASSING_BYES),
}
"""Each with its type."""


def written() -> dict[Path, str]:
    types = Declarations(TYPES, sent_by_page=[inputs.__name__, requests.__name__])
    for alone in (inputs.Hello, answers.ErrorAnswer):
        types.name_of(alone)
    routes = "".join(_route(name, route, types) for name, route in ROUTES.items())
    constants = "".join(_constant(name, *typed, types) for name, typed in CONSTANTS.items())
    imported = ", ".join(sorted({*TYPES, "Ruleset"}.intersection(re.findall(r"\w+", constants))))
    return {
        NET / "protocol.d.ts": f"{HEADER}\n{types}\n\nexport interface Routes {{\n{routes}}}\n",
        NET / "constants.js": f'{HEADER}/** @import {{{imported}}} from "./protocol.js" */\n{constants}',
    }


def _route(name: str, route: Route, types: Declarations) -> str:
    body = types.name_of(route.body) if route.body else "undefined"
    return f'  "{name}": {{ body: {body}; answer: {types.name_of(route.answer)} }};\n'


def _constant(name: str, python_type: Any, value: Any, types: Declarations) -> str:
    comment = "" if python_type is int else f"/** @type {{{types.name_of(python_type)}}} */\n"
    return f"{comment}export const {name} = {msgspec.json.encode(value).decode()};\n"


if __name__ == "__main__":
    for path, text in written().items():
        path.write_text(text, encoding="utf-8", newline="\n")
