"""Clubs to store, and games for them that a real room played."""

from dataclasses import replace

from tests.rooms.table import Table
from tests.storage.evenings import NOON
from tornaloco.players.clubs.founding import found, podium_in
from tornaloco.players.clubs.meetings import points_of
from tornaloco.players.clubs.rows import brief_of, find_club
from tornaloco.players.games import add_game
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rules.ruleset import PRINTED


def key_of(name):
    return name.ljust(32, "-")


def player(name):
    return fingerprint(key_of(name))


class Evening:
    """These players at a table, whose first game the first of them wins and keeps as a club."""

    def __init__(self, store, *names, seed=1, **wishes):
        self.store, self.table = store, Table(seed, rules=replace(PRINTED, cards=3), **wishes)
        self.pages = {name: self.table.open() for name in names}
        self.host = self.pages[names[0]]
        for name, page in self.pages.items():
            page.send("sit", name=name, player=key_of(name))

    async def found(self):
        self.host.send("start")
        await self.finish(next(iter(self.pages)))
        founder, podium = player(next(iter(self.pages))), podium_in(self.table.state)
        club = await self.store.write(found, podium, founder, "The club", "0" * 20, NOON)
        self.table.state.become_a_clubs(brief_of(club))
        self.id = club.id
        return self

    async def finish(self, winner):
        self.pages[winner].win_game()
        await self.store.write(add_game, self.table.finished[-1], NOON)

    async def play(self, winner):
        assert self.host.send("start") is None
        await self.finish(winner)

    async def club(self):
        return await self.store.read(find_club, self.id)

    async def ladder(self):
        return {it.name: (it.rated_games, points_of(it.rating)) for it in (await self.club()).members}
