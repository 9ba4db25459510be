"""Histories to test with: runs and games that the rules played, put straight into a server's store, or into
each device that opens a site from then on.
"""

import time
from dataclasses import dataclass, replace
from datetime import date, datetime
from random import Random

import msgspec

from harness import stagehand
from harness.learners import Learner, Sitting
from harness.pocket import Site
from tornaloco.players.clubs.membership import enrol
from tornaloco.players.clubs.rows import find_club, put_club
from tornaloco.players.games import add_game
from tornaloco.rooms.base.finished import ClubGame, FinishedGame, outcome
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rooms.modes.solo import SoloRun
from tornaloco.rooms.modes.stages import STAGES
from tornaloco.rooms.modes.trail import Trail
from tornaloco.rooms.simulation import simulate
from tornaloco.rules.cards.par import solve
from tornaloco.rules.cards.tornado import Tornado
from tornaloco.rules.play.record import SideRecord
from tornaloco.rules.ruleset import PRINTED, SPICY
from tornaloco.server.http.keys import CONFIG, SERVICE

DAY_S = 24 * 3600


@dataclass
class Calendar:
    """A wall clock that a test sets. It starts at noon on a Wednesday, in the server's time zone."""

    now: float = datetime(2030, 5, 15, 12).timestamp()

    def __call__(self):
        return self.now

    def set(self, iso_time):
        self.now = datetime.fromisoformat(iso_time).timestamp()


def key_of(name):
    """A history key."""
    return fingerprint(name)[:32]


def run_record(run, rules, name, seed, step_ms, misses):
    """Ten cards on par, at about `step_ms` for each move. Those numbered in `misses` are slapped wrong."""
    game, rng = run.deal(seed, 1, run.rules(rules)), Random(seed)
    while game.deck:
        race = game.turn([[0, 0, 0, 0]], [0], 30_000)
        way = solve(race.rows[0].layout, Tornado.parse(race.card.front), race.spice)
        ms = 2 * step_ms
        for move in way[:-1] if len(game.rounds) + 1 in misses else way:
            race.move(0, 0, ms, move)
            ms += round(step_ms * rng.uniform(0.8, 1.2))
        race.slap(0, 0, ms)
        game.settle(race)
    return game.record([SideRecord([name])])


def store_run(
    server,
    name,
    mode="sprint",
    *,
    seed=1,
    step_ms=600,
    misses=(),
    days_ago=0,
    rules=PRINTED,
    key=None,
    **plan,
):
    """Returns the run's id. A daily run is that day's ranked try."""
    at = _now(server) - days_ago * DAY_S
    day = date.fromtimestamp(at).isoformat() if mode == "daily" else None
    record = run_record(SoloRun(mode, **plan), rules, name, seed, step_ms, misses)
    mine = outcome(record, fingerprint(key or key_of(name)), 0, 0)
    game_id = key_of(f"{name} {mode} {seed} {at} {rules} {plan}")
    return _store(server, FinishedGame(game_id, mode, record, [mine], plan.get("drill"), day, bool(day)), at)


def store_stars(server, name, stars):
    """For each of the trail's first stages."""
    for stage, count in zip(STAGES, stars, strict=False):
        game = Sitting(1, [Learner(3, "grown_up")], Trail(stage.id)).play()
        own = msgspec.structs.replace(game.outcomes[0], player=fingerprint(key_of(name)), stars=count)
        game = msgspec.structs.replace(game, id=key_of(f"{name} {stage.id}"), outcomes=[own])
        _store(server, game, _now(server))


def store_game(server, teams, *, seed=1, days_ago=0):
    """A spicy game that bots played under these names. Returns its id and its record."""
    record = simulate(seed, [len(team) for team in teams], SPICY, ("quick", "quick", "steady"))
    record = replace(record, sides=[SideRecord(team) for team in teams])
    outcomes = [
        outcome(record, fingerprint(key_of(name)), side, member)
        for side, team in enumerate(teams)
        for member, name in enumerate(team)
    ]
    at = _now(server) - days_ago * DAY_S
    return _store(server, FinishedGame(key_of(f"{teams} {seed}"), "party", record, outcomes), at), record


def store_club_games(server, code, names, games):
    """For the club whose room this is: more members, by their keys, and games that bots played for all."""
    club_id, now = server.call(lambda app: app[SERVICE].rooms.running[code].room.state.club.id), _now(server)

    def add(tables):
        club = find_club(tables, club_id)
        for avatar, (key, name) in enumerate(names.items()):
            enrol(tables, club, fingerprint(key), name, avatar, "grown_up", now)
        put_club(tables, club)
        for number in range(games):
            record = simulate(number, [1] * len(club.members), PRINTED)
            record = replace(record, sides=[SideRecord([member.name]) for member in club.members])
            outcomes = [outcome(record, it.player, side, 0) for side, it in enumerate(club.members)]
            game = FinishedGame(
                key_of(f"{club_id} {number}"), "party", record, outcomes, club=ClubGame(club_id, False, False)
            )
            add_game(tables, game, now + number)

    server.call(lambda app: app[SERVICE].environment.store.write(add))


def _now(server):
    return time.time() if isinstance(server, Site) else server.app[CONFIG].service.wall_clock()


def _store(server, game, at):
    past = (msgspec.to_builtins(game), at)
    if isinstance(server, Site):
        server.pasts.append(past)
    else:
        server.call(lambda app: stagehand.store_past(app[SERVICE], *past))
    return game.id
