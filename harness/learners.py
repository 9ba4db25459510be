"""Models of people who are learning the game, playing through the real room on a fake clock.

They are models, not children. They share nothing with the bots: a learner's time for a card is their median,
times the card's work, times log-normal luck, and they slap a wrong row at a fixed rate. Help changes nothing.
"""

from dataclasses import dataclass, replace
from functools import cache
from heapq import heappop, heappush
from itertools import count
from math import inf
from random import Random
from statistics import median

from tornaloco import Layout, Tornado, solve
from tornaloco.bots.paces import PlayerPace
from tornaloco.protocol import inputs
from tornaloco.protocol.notices import Closes, Reveal
from tornaloco.rooms.base.effects import Save
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.modes.trail import Trail
from tornaloco.rooms.room import PARTY, Room, new_room
from tornaloco.rules.cards.layout import OPENING
from tornaloco.rules.cards.moves import Move
from tornaloco.rules.cards.rapido import CARD_OF
from tornaloco.rules.play.box import shuffled_box
from tornaloco.rules.ruleset import FIRST_GAME, PRINTED


@dataclass(frozen=True)
class Learner:
    median_s: float
    """Over the cards of the printed game."""
    pace: PlayerPace
    wrong_share: float = 0.25
    sigma: float = 0.3
    even: bool = False
    """Every card takes them equally long."""

    def play(self, layout, card, spice, rng):
        """Their moves, and how long after seeing the card they slap."""
        way = solve(layout, card, spice)
        work = 1 if self.even else _work(card, spice, way) / _median_work()
        if rng.random() < self.wrong_share:
            way.append(Move("flip", CARD_OF[card.sequence(spice)[0]]))
        return way, 1000 * self.median_s * work * rng.lognormvariate(0, self.sigma)


LEARNERS = (Learner(22, "little_kid"), Learner(10, "kid"), Learner(4, "grown_up"))


def _work(card, spice, way):
    return 1 + len(card.sequence(spice)) / 2 + len(way) + bool(spice)


@cache
def _median_work():
    layout, works = OPENING, []
    for dealt in (dealt for seed in range(20) for dealt in shuffled_box(seed, PRINTED, 10)):
        card = Tornado.parse(dealt.front)
        way = solve(layout, card)
        works.append(_work(card, None, way))
        for move in way:
            layout = layout.apply(move)
    return median(works)


class Sitting:
    """Learners in one room, each on a device of their own. The first hosts."""

    def __init__(self, seed, learners, mode=PARTY, rules=PRINTED, usual_ms=None, paces_set=True):
        self._rng, self._learners = Random(f"learners {seed}"), learners
        self._now, self._due, self._order, self._finished = 0.0, [], count(), []
        self._numbers = [count(1) for _ in learners]
        paces = [learner.pace if paces_set else "grown_up" for learner in learners]
        self.state, token = new_room("", self._rng, mode=mode, rules=rules)
        self._room = Room(self.state, 0, Pace(), self._rng)
        for index, pace in enumerate(paces):
            self._say(index, inputs.Hello(None if index else token))
            self.send(
                index,
                inputs.Sit,
                f"Learner {index}",
                player=f"the key of learner {index}",
                pace=pace,
                usual_ms=usual_ms,
            )

    def send(self, index, kind, *fields, **named):
        self._say(index, kind(next(self._numbers[index]), *fields, **named))

    def play(self):
        """To the end of the next game, which it returns."""
        if not self.state.match.in_game:
            self.send(0, inputs.Start)
        while self.state.match.in_game:
            wake_at = inf if self._room.wake_at is None else self._room.wake_at
            if self._due and self._due[0][0] <= wake_at:
                self._now, _, round_id, action = heappop(self._due)
                if self._room.referee.round and self.state.match.round == round_id:
                    action()
            else:
                self._now = max(self._now, wake_at)
                self._carry_out(self._room.wake(self._now))
        return self._finished[-1]

    def _say(self, index, message):
        self._carry_out(self._room.receive(index, message, self._now))

    def _carry_out(self, effects):
        for effect in effects:
            if isinstance(effect, Save):
                self._finished += effect.finished
            elif isinstance(effect.notice, Reveal | Closes):
                for index in effect.connections:
                    (self._race if isinstance(effect.notice, Reveal) else self._confirm)(index, effect.notice)

    def _at(self, ms, round_id, action):
        at = max(self._room.referee.round.revealer.at + ms, self._now)
        heappush(self._due, (at, next(self._order), round_id, action))

    def _confirm(self, index, closes):
        self._at(closes.ms, closes.round, lambda: self._say(index, inputs.Confirm(closes.round, closes.ms)))

    def _race(self, index, reveal):
        seat, state = index + 1, self.state
        side = state.seating.sides.index(state.seating.side_of(seat))
        layout, card = Layout.parse(state.match.game.layouts[side]), Tornado.parse(reveal.card)
        way, took_ms = self._learners[index].play(layout, card, reveal.spice, self._rng)
        for step, move in enumerate([*way, None], start=2):
            ms = reveal.elapsed_ms + int(took_ms * step / (len(way) + 2))
            act = (
                (inputs.Move, seat, reveal.round, ms, move) if move else (inputs.Slap, seat, reveal.round, ms)
            )
            self._at(ms, reveal.round, lambda act=act: self.send(index, *act))


def against_the_matched_bot(seed, learner, games, paces_set=True):
    """What Play on the home page gives, each time in a new room: the first game, then the printed one."""
    usual_ms = None
    for game in range(games):
        is_child = paces_set and learner.pace != "grown_up"
        rules = replace(PRINTED, everyone_finishes=is_child) if game else FIRST_GAME
        sitting = Sitting((seed, game), [learner], rules=rules, usual_ms=usual_ms, paces_set=paces_set)
        if not game:
            sitting.send(0, inputs.GoEasy, 1)
        sitting.send(0, inputs.AddBot, "matched")
        yield sitting.play().record.rounds[-1].scores
        usual_ms = round(sitting.state.seating.matching.usual_ms)


def family_shares(learners, games, paces_set=True):
    """Of all the cards in a first game at one table, the share that each won."""
    winners = [
        played.winner
        for seed in range(games)
        for played in Sitting(seed, learners, paces_set=paces_set).play().record.rounds
    ]
    return [winners.count(side) / len(winners) for side in range(len(learners))]


def stars_at(seed, learner, stage):
    return Sitting((seed, stage.id), [learner], Trail(stage.id)).play().outcomes[0].stars
