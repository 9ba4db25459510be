"""What a crowd and a club were told, and an audit of it against what was stored."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from harness.client import Json
from harness.ledger import Audit, Ledger
from tornaloco.players.clubs.meetings import FIRST_POINTS, points_of
from tornaloco.players.clubs.rows import find_club
from tornaloco.players.progress import progress_of
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rules.judge.bad_game import BadGame
from tornaloco.rules.judge.replay import judge
from tornaloco.rules.play.record import GameRecord
from tornaloco.storage import Store


class OwnResult(NamedTuple):
    number: int
    card: str
    side: int
    ms: int | None
    points: int


class CrowdLedger(Ledger):
    """Each phone is told only of its own hand. Its players must have sat in the order of their keys."""

    def hear(self, room: Json) -> None:
        game = room["game"]
        if not game or not (result := game["result"]):
            return
        number, (own,) = game["number"] - (room["phase"] not in ("result", "over")), game["sides"]
        ms = next((hand["ms"] for hand in result["hands"]), None)
        self._note(game, OwnResult(number, result["card"], own["seats"][0] - 1, ms, own["score"]))

    async def audit(self, store: Store) -> Audit:
        audit = Audit()
        for replay, told in zip(self.replays, self.told, strict=False):
            stored = await store.game(replay)
            lost = told - _own_results(stored.record) if stored else told
            audit += Audit(1, len(told), len(lost), doubled=bool(stored) and _is_overpaid(stored.record))
        for key in self.keys:
            surplus = (await store.read(progress_of, fingerprint(key), date.today().isoformat())).games
            surplus -= len(self.replays)
            audit += Audit(lost=max(-surplus, 0), doubled=max(surplus, 0))
        return audit


def _own_results(record: GameRecord) -> set[OwnResult]:
    return {
        OwnResult(
            number, played.card, side, next((it.ms for it in played.slaps if it.side == side), None), points
        )
        for number, played in enumerate(record.rounds, start=1)
        for side, points in enumerate(played.scores)
    }


def _is_overpaid(record: GameRecord) -> bool:
    """The judge works every point out again from the slaps."""
    try:
        return judge(record) != record
    except BadGame:
        return True


class ClubLedger(Ledger):
    def __init__(self, keys: list[str]) -> None:
        super().__init__(keys)
        self.club = ""
        self.latest: list[Json] = []
        """What each game did to the ladder, as its podium was told."""

    @property
    def changes(self) -> list[Json]:
        return [change for latest in self.latest for change in latest["changes"]]

    async def audit(self, store: Store) -> Audit:
        audit = await super().audit(store) + Audit(ratings=len(self.changes))
        audit += Audit(lost=len(set(self.replays) - {latest["game"] for latest in self.latest}))
        if not (club := await store.read(find_club, self.club)):
            return audit + Audit(lost=len(self.changes))
        audit += Audit(doubled=len(club.meetings) - len({meeting.game for meeting in club.meetings}))
        games, points = Counter[int](), Counter[int]()
        for change in self.changes:
            games[change["rung"]["member"]] += 1
            points[change["rung"]["member"]] += change["change"]
        for member in club.members:
            surplus = member.rated_games - games[member.number]
            differs = points_of(member.rating) != FIRST_POINTS + points[member.number]
            audit += Audit(lost=max(-surplus, differs and not surplus), doubled=max(surplus, 0))
        return audit
