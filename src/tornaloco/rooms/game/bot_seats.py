"""Letting the bots in a room play one round, by the same door as people."""

from collections.abc import Callable
from random import Random

from tornaloco.bots.bot import Bot, read
from tornaloco.bots.levels import BotLevel, Skill
from tornaloco.rooms.base.agenda import Agenda
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.lobby.seat import Seat
from tornaloco.rooms.lobby.seating import Seating
from tornaloco.rules.cards.moves import Move
from tornaloco.rules.cards.rapido import Sequence
from tornaloco.rules.cards.tornado import Tornado
from tornaloco.rules.play.race import Foul, Race

TakeInput = Callable[[int, int, Move | None], Foul | None]
"""Takes a seat, a time, and a move or None for a slap."""


class BotSeats:
    def __init__(
        self,
        seating: Seating,
        agenda: Agenda,
        pace: Pace,
        rng: Random,
        race: Race,
        reveal_at: float,
        kindly: bool,
    ) -> None:
        self._seating = seating
        self._agenda = agenda
        self._pace = pace
        self._rng = rng
        self._race = race
        self._reveal_at = reveal_at
        self._kindly = kindly
        self._awake: set[int] = set()
        self._readings: dict[int, Sequence] = {}
        """By side: bots on one team agree on what the card says, right or wrong."""

    def wake(self, take: TakeInput) -> None:
        """Start every bot that is not yet playing this round.

        `take` is not kept: that would be a cycle, and leave every round in memory until the collector runs.
        """
        race, card = self._race, Tornado.parse(self._race.card.front)
        for index, side in enumerate(self._seating.sides):
            members = [self._seating.seats.get(seat) for seat in side.seats]
            with_person = any(seat and not seat.bot for seat in members)
            for player, seat in enumerate(members):
                if seat is None or seat.bot is None or seat.id in self._awake:
                    continue
                self._awake.add(seat.id)
                skill = self._skill(seat.bot)
                if index not in self._readings:  # A bot that misread would keep undoing a person's moves.
                    misread = read(card, race.spice, skill, self._rng)
                    self._readings[index] = race.sequence if with_person else misread
                bot = Bot(skill, self._readings[index], race.spice, self._rng, courteous=with_person)
                seen_ms = max(race.delays_ms[index], int(self._agenda.now - self._reveal_at))
                ready_ms = bot.ready_ms(card, race.spice, race.rows[index].layout)
                self._let_play(bot, seat, index, player, seen_ms + ready_ms, take)

    def _skill(self, level: BotLevel) -> Skill:
        if level == "matched":
            return self._seating.matching.skill(self._pace.matched, kindly=self._kindly)
        return self._pace.skills[level]

    def _let_play(self, bot: Bot, seat: Seat, side: int, player: int, ms: int, take: TakeInput) -> None:
        def act() -> None:
            row = self._race.rows[side]
            if not seat.bot or seat.id not in self._seating.seats or row.slap or ms > self._race.closes_ms:
                return
            action, wait_ms = bot.act(row.layout, [holder == player for holder in self._race.holders[side]])
            if isinstance(action, str):
                take(seat.id, ms, None)
                return
            if action:
                take(seat.id, ms, action)
            self._let_play(bot, seat, side, player, ms + wait_ms, take)

        self._agenda.at(self._reveal_at + ms, act)
