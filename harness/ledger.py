"""What a room's players were told, and an audit of it against what was stored."""

from collections import Counter
from dataclasses import astuple, dataclass
from datetime import date
from typing import NamedTuple

from harness.client import Json
from tornaloco.players.progress import progress_of
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rules.play.record import GameRecord, RoundRecord
from tornaloco.rules.play.scoring import champions
from tornaloco.storage import Store


class Result(NamedTuple):
    number: int
    """Of its card in the game, from 1."""
    card: str
    hands: tuple[tuple[int, int], ...]
    """Each one's side and time."""
    winner: int | None
    scores: tuple[int, ...]

    @staticmethod
    def stored(number: int, played: RoundRecord) -> "Result":
        hands = tuple((slap.side, slap.ms) for slap in played.slaps)
        return Result(number, played.card, hands, played.winner, tuple(played.scores))


@dataclass(frozen=True)
class Audit:
    games: int = 0
    results: int = 0
    lost: int = 0
    doubled: int = 0
    ratings: int = 0
    """Changes to one that were told."""

    def __add__(self, other: "Audit") -> "Audit":
        return Audit(*map(sum, zip(astuple(self), astuple(other), strict=True)))


class Ledger:
    """A game must be seen to end before its rematch starts: that is how results are assigned to games."""

    def __init__(self, keys: list[str]) -> None:
        self.keys = keys
        """The players' history keys, in the order of their sides."""
        self.told: list[set[Result]] = [set()]
        """By game. The last is the one in play."""
        self.replays: list[str] = []
        self._last_rounds: list[int] = []
        self._wins: list[int] = []

    def hear(self, room: Json) -> None:
        game = room["game"]
        if not game or not (result := game["result"]):
            return
        number = game["number"] - (room["phase"] not in ("result", "over"))
        hands = tuple((hand["side"], hand["ms"]) for hand in result["hands"])
        scores = tuple(side["score"] for side in game["sides"])
        if self._note(game, Result(number, result["card"], hands, result["winner"], scores)):
            self._wins = [seat["wins"] for seat in room["seats"]]

    def _note(self, game: Json, result: tuple) -> bool:
        """True if this is the first word of the game's end."""
        self.told[sum(last < game["round"] for last in self._last_rounds)].add(result)
        if has_ended := bool(game["replay"]) and game["replay"] not in self.replays:
            self.replays.append(game["replay"])
            self._last_rounds.append(game["round"])
            self.told.append(set())
        return has_ended

    async def audit(self, store: Store) -> Audit:
        """Lost: told, but not stored so. Doubled: counted more often than it was told."""
        audit, wins = Audit(), Counter[int]()
        for replay, told in zip(self.replays, self.told, strict=False):
            stored = await store.game(replay)
            audit += _compare(told, stored.record if stored else None)
            wins.update(champions(max(told, key=lambda result: result.number).scores, ()))
        # Of a game that never ended there is no record, but two results for one card still show a loss.
        unended = self.told[-1]
        audit += Audit(results=len(unended), lost=len(unended) - len({result.number for result in unended}))
        for side, key in enumerate(self.keys):
            progress = await store.read(progress_of, fingerprint(key), date.today().isoformat())
            surpluses = [progress.games - len(self.replays), progress.wins - wins[side]]
            surpluses += [self._wins[side] - wins[side]] if self._wins else []
            audit += Audit(lost=max(-min(surpluses), 0), doubled=max(*surpluses, 0))
        return audit


def _compare(told: set[Result], record: GameRecord | None) -> Audit:
    if record is None:
        return Audit(1, len(told), lost=len(told))
    stored = [Result.stored(number, played) for number, played in enumerate(record.rounds, start=1)]
    repeats = max(len(stored) - record.cards, len(stored) - len({result.card for result in stored}))
    overpaid = sum(
        score - earlier > (side == result.winner)
        for before, result in zip(
            [(0,) * len(record.sides), *(r.scores for r in stored)], stored, strict=False
        )
        for side, (earlier, score) in enumerate(zip(before, result.scores, strict=True))
    )
    return Audit(1, len(told), lost=len(told - set(stored)), doubled=repeats + overpaid)
