"""What tests do inside a service. This text also runs in the pocket edition's worker, so it imports only the
game, and what its functions take and return is plain JSON.
"""

from dataclasses import replace

import msgspec

from tornaloco.players.games import writes_for
from tornaloco.rooms.base.finished import FinishedGame
from tornaloco.rules.play.box import BoxCard


def runs_room(service, code):
    return code in service.rooms.running


def snapshot_of(service, code):
    return list(service.rooms.running[code].room.snapshot())


def set_limit(service, code, limit_s):
    service.rooms.running[code].room.state.options.limit_s = limit_s


def set_deck(service, code, fronts, backs):
    deck = [BoxCard(front, back, 40, True) for front, back in zip(fronts, backs, strict=True)]
    service.rooms.running[code].room.state.match.game.deck = deck


def store_past(service, game, at):
    writes = writes_for([msgspec.convert(game, FinishedGame)], at)
    return service.environment.store.save_room("PAST", b"", writes, at)


def set_lesson_ms(service, code, lesson_ms):
    referee = service.rooms.running[code].room.referee
    referee.usual_pace = replace(referee.usual_pace, lesson_ms=lesson_ms)
