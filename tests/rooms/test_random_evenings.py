"""A seeded random walk of hosts and players, who come, go and press what their screens offer."""

from collections import Counter
from random import Random

import pytest

from tests.rooms.table import Table
from tornaloco.bots.paces import USUAL_MS
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rules.judge.replay import judge
from tornaloco.rules.ruleset import Ruleset

STEPS = 120


class Evening(Table):
    """It keeps its own account of who sat at each round, from what a page could see."""

    def __init__(self, seed):
        self.people, self.sat, self.gone_from, self.checked = [], {}, {}, 0
        self.seen = Counter()
        super().__init__(seed, rules=Ruleset(cards=3))
        self.luck = Random(seed)
        self.arrive(table=self.luck.random() < 0.4, has_mouse=True)

    def arrive(self, table=False, has_mouse=None):
        page = self.open(table=table)
        page.name = f"P{len(self.people)}"
        page.key = page.name.ljust(32, "-")
        page.has_mouse = not table if has_mouse is None else has_mouse
        self.people.append(page)
        return page

    def here(self):
        return [page for page in self.people if self.room.knows(page.line)]

    def carry_out(self, effects):
        super().carry_out(effects)
        game = self.state.match.game
        if game and self.room.referee.round:
            for page in filter(self.is_dealt_in, self.here()):
                self.sat.setdefault((game.seed, fingerprint(page.key)), set()).add(len(game.rounds))
        for finished in self.finished[self.checked :]:
            self.check(finished)
        self.checked = len(self.finished)

    def is_dealt_in(self, page):
        own = {seat.id for seat in self.state.seating.seats_of(page.device)}
        return any(own.intersection(side.seats) for side in self.state.seating.sides)

    def check(self, finished):
        record, seating = judge(finished.record), self.state.seating
        out = {n for n, side in enumerate(seating.sides) if not seating.seats.keys() & set(side.seats)}
        assert out == {n for n, side in enumerate(record.sides) if side.left}
        for outcome in finished.outcomes:
            assert outcome.player == fingerprint(outcome.name.ljust(32, "-"))
            assert len(outcome.cards) <= len(self.sat.get((record.seed, outcome.player), ()))
            assert not (outcome.won and outcome.side in out)
            self.seen["part of a game"] += 0 < len(outcome.cards) < record.cards
        self.gone_from[finished.id] = out
        self.seen["game"] += 1
        self.seen["side out"] += bool(out)

    def check_the_podium(self):
        for page in self.here():
            if page.view["phase"] == "over":
                assert not self.gone_from[page.game["replay"]].intersection(page.game["winners"])

    def take_a_step(self):
        luck, here = self.luck, self.here()
        page, deed = luck.choice(self.people), luck.random()
        if deed < 0.08 and len(self.people) < 10:
            self.arrive(table=luck.random() < 0.25)
        elif deed < 0.1:
            self.restart()
        elif deed < 0.3:
            self.wait(luck.expovariate(1 / 8000))
        elif page not in here:
            page.connect()
        elif deed < 0.4:
            page.vanish()
        elif page.has_mouse and (offered := controls(page)):
            kind, fields = luck.choice(offered)
            self.seen[kind] += page.send(kind, **fields) is None
        for page in self.here():
            if any(seat["unnamed"] and seat["id"] == page.seat for seat in page.view["seats"]):
                page.send("rename", seat=page.seat, name=page.name, player=page.key)
        if (
            racers := [it for it in self.here() if self.is_dealt_in(it)]
        ) and self.state.match.phase == "race":
            race(luck.choice(racers))


def race(page):
    reveal = page.last("reveal")
    if reveal and reveal["round"] == page.game["round"]:
        all(page.move(*move) is None for move in page.way())
        page.slap()


def controls(page):
    """What the page offers for a view. tests/browser/party/test_standing.py presses the real controls."""
    view, phase = page.view, page.view["phase"]
    offered = [("leave", {"seat": page.seat})] if page.seat else []
    if not page.seat and not page.is_table:
        offered += [
            ("sit", {"name": page.name, "player": page.key, "pace": it, "lessons": []}) for it in USUAL_MS
        ]
    if page.seat and phase == "over":
        offered.append(("go_easy", {"seat": page.seat}))
    if view["heir"] == page.device:
        offered.append(("take_over", {}))
    is_host = view["host"] == page.device
    if view["paused"] == "empty" and (is_host or page.seat):
        offered.append(("to_lobby", {}))
    if not is_host:
        return offered
    others = [it for it in view["devices"] if it["id"] != page.device and it["quality"] != "offline"]
    offered += [("hand_over", {"device": it["id"]}) for it in others[:1] + others[-1:]]
    offered += [("configure", {"locked": not view["options"]["locked"]})]
    offered += [("let_in", {})] * view["knocking"]
    for seat in view["seats"]:
        offered.append(("remove", {"seat": seat["id"]}))
        if seat["status"] != "here" or seat["bot"]:
            takers = [None, *(it["id"] for it in others if not it["table"])]
            offered += [("give_seat", {"seat": seat["id"], "device": taker}) for taker in takers]
    if phase == "lobby":
        return (
            offered
            + [("add_bot", {"level": it}) for it in ("gentle", "matched")]
            + [("together", {})]
            + [("start", {})] * 7
        )
    if phase == "over":
        return [*offered, ("start", {}), ("start", {}), ("to_lobby", {})]
    if view["paused"] == "host":
        return offered + [("resume", {})] * 6 + [("to_lobby", {})]
    return offered if view["paused"] else [*offered, ("pause", {})]


def start_a_new_game(evening):
    """Those who are here get there by what is on their screens, and nobody comes back to help."""
    for _ in range(30):
        evening.wait(Pace().grace_ms)
        view = evening.here()[0].view
        absent = [("remove", {"seat": seat["id"]}) for seat in view["seats"] if seat["status"] == "away"]
        if view["phase"] != "lobby":
            wanted = [("to_lobby", {}), ("pause", {})]
        elif len({seat["team"] for seat in view["seats"]}) < 2:
            wanted = [("add_bot", {"level": "gentle"})]
        else:
            wanted = absent or [("start", {})]
        offers = [(page, control) for page in evening.here() if page.has_mouse for control in controls(page)]
        useful = [it for it in offers if it[1] in wanted] or [it for it in offers if it[1][0] == "sit"]
        if useful:
            page, (kind, fields) = useful[0]
            if page.send(kind, **fields) is None and kind == "start":
                return not page.view["paused"]
    return False


def walk(seed):
    evening = Evening(seed)
    for step in range(STEPS):
        evening.take_a_step()
        evening.check_the_podium()
        if step % 40 == 39 and any(page.has_mouse for page in evening.here()):
            assert start_a_new_game(evening), f"seed {seed}, step {step}: {evening.here()[0].view}"
    return evening.seen


@pytest.mark.parametrize("seeds", [range(40), pytest.param(range(40, 400), marks=pytest.mark.exhaustive)])
def test_there_is_always_a_way_to_a_new_game_and_nobody_is_wronged(seeds):
    seen = sum(map(walk, seeds), Counter())
    assert {"game", "side out", "part of a game", "give_seat", "remove", "hand_over", "pause"} <= set(seen)
