"""Games from seeds. This text also runs in the pocket edition's worker."""

import hashlib
from dataclasses import replace

from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.modes.party import Party
from tornaloco.rooms.modes.solo import SoloRun
from tornaloco.rooms.simulation import bot_room, play_out
from tornaloco.rules.ruleset import PRESETS, PRINTED, SPICY
from tornaloco.storage.game_files.writing import write_game


class AsFirstDealt(SoloRun, frozen=True):
    """The first release left the last card of a spice's drill without its spice."""

    def deal(self, seed, sides, rules):
        return replace(super().deal(seed, sides, rules), last_back=None)


def checksum(game):
    """Of the file of a game, which is described as in fixtures/seeds-format-1.jsonl or with a `preset`."""
    mode = Party() if game["mode"] == "party" else AsFirstDealt(game["mode"], drill=game["drill"])
    rules = PRESETS[game["preset"]] if "preset" in game else SPICY if game["spicy"] else PRINTED
    room = bot_room(game["seed"], game["teams"], rules, game.get("levels", ["steady"]), Pace(), mode)
    return hashlib.sha256(write_game(play_out(room, game["seed"]))).hexdigest()


def checksums(_service, games):
    return [checksum(game) for game in games]
