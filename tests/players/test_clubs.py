"""A club's tallies and ladder, and what becomes of them, on every store."""

import math
from random import Random
from statistics import correlation

import pytest

from tests.storage.clubs import Evening, key_of, player
from tests.storage.evenings import DAY, DAY_S, NOON, daily, keep, run
from tornaloco.players.club_views import club_view, latest_view
from tornaloco.players.clubs.meetings import PROVISIONAL_GAMES, points_of
from tornaloco.players.clubs.membership import enrol, leave
from tornaloco.players.clubs.ratings import rate
from tornaloco.players.erasing import erase_some
from tornaloco.players.games import add_game
from tornaloco.players.merging import merge
from tornaloco.players.migration import copy_history
from tornaloco.players.profiles import profile_view
from tornaloco.players.retention import prune_some
from tornaloco.protocol.requests import MAX_CLUBS, MAX_MEMBERS
from tornaloco.rooms.modes.crowd import Crowd


@pytest.fixture
async def evening(store):
    return await Evening(store, "Ana", "Bo", "Cy").found()


@pytest.fixture
def one_store(opened):
    """For what does not depend on the store."""
    return opened()


async def seen_by(evening, name):
    club = await evening.club()
    return await evening.store.read(club_view, club, club.member(player(name)), DAY)


async def clubs_of(store, name):
    return [club.name for club in (await store.read(profile_view, player(name))).clubs]


async def test_the_game_at_whose_podium_it_began_is_its_first(evening):
    await evening.play("Bo")
    await evening.play("Ana")
    view = await seen_by(evening, "Ana")
    assert [(it.name, it.ahead, it.behind) for it in view.members] == [
        ("Ana", 0, 0),
        ("Bo", 2, 1),
        ("Cy", 2, 0),
    ]
    assert [meeting.winners for meeting in view.meetings] == [[1], [2], [1]]
    assert all(meeting.game for meeting in view.meetings)
    assert ([rung.member for rung in view.ladder], len(view.past)) == ([1, 2, 3], 3)
    assert await clubs_of(evening.store, "Cy") == ["The club"]


async def test_a_game_that_is_stored_again_moves_no_rating_twice(evening):
    await evening.play("Bo")
    ladder = await evening.ladder()
    await evening.store.write(add_game, evening.table.finished[-1], NOON)
    assert await evening.ladder() == ladder


async def test_a_rating_is_provisional_by_count_and_each_change_is_told(one_store):
    evening, points = await Evening(one_store, "Ana", "Bo").found(), 1000
    for games in range(1, PROVISIONAL_GAMES + 1):
        club = await evening.club()
        ana, bo = latest_view(club, club.members[1]).changes
        assert (ana.change > 0 > bo.change, ana.rung.points) == (True, points + ana.change)
        assert (ana.rung.games, ana.rung.provisional) == (games, games < PROVISIONAL_GAMES)
        points = ana.rung.points
        await evening.play("Ana")


@pytest.mark.parametrize("way", ["leave", "be removed", "leave it to a bot"])
async def test_going_counts_as_last_place_however_far_ahead(one_store, way):
    evening = await Evening(one_store, "Ana", "Bo", "Cy").found()
    bo, before = evening.pages["Bo"], await evening.ladder()
    evening.host.send("start")
    bo.win_round()
    bo.win_round()
    if way == "leave it to a bot":
        bo.vanish()
        assert evening.host.send("give_seat", seat=bo.seat) is None
    else:
        (bo if way == "leave" else evening.host).send("leave" if way == "leave" else "remove", seat=bo.seat)
    await evening.finish("Ana")
    after = await evening.ladder()
    assert after["Bo"][1] < before["Bo"][1] == before["Cy"][1] < after["Cy"][1]


async def test_one_whose_cards_are_given_away_is_last_and_the_taker_is_not_rated(one_store):
    evening = await Evening(one_store, "Ana", "Bo", "Cy").found()
    bo, cy, before = evening.pages["Bo"], evening.pages["Cy"], await evening.ladder()
    cy.send("leave", seat=cy.seat)
    evening.host.send("start")
    bo.win_round()
    bo.vanish()
    cy.send("sit", name="Cy", player=key_of("Cy"))
    assert evening.host.send("give_seat", seat=bo.seat, device=cy.device) is None
    await evening.finish("Cy")
    after = await evening.ladder()
    assert (after["Bo"][1] < before["Bo"][1], after["Cy"]) == (True, before["Cy"])


async def test_a_class_is_not_shown_who_is_last_nor_led_to_typed_names(one_store):
    evening = await Evening(one_store, *"ABCDEFGH", mode=Crowd()).found()
    await keep(one_store, run("sprint", player("B"), 4000))
    owners, view = await seen_by(evening, "A"), await seen_by(evening, "H")
    assert (len(owners.ladder), [rung.member for rung in view.ladder]) == (8, [1, 2, 3, 4, 5, 8])
    assert ([(it.total_ms, it.game) for it in view.ghosts], view.members[0].behind) == ([(40_000, None)], 1)
    club = await evening.club()
    club.mode = Crowd(ranks_hidden=True)
    view = await one_store.read(club_view, club, club.member(player("H")), DAY)
    assert (view.ladder, view.past, view.members[0].behind) == (None, [], 0)


def give_help(evening):
    evening.host.send("go_easy", seat=evening.host.seat)
    evening.host.send("start")


def give_a_head_start(evening):
    evening.host.send("head_start", team=1, delay_ms=500)
    evening.host.send("start")


def restart_mid_round(evening):
    evening.table.race(evening.host)
    evening.table.restart()
    for page in evening.pages.values():
        page.connect()


def freeze_mid_round(evening):
    evening.table.race(evening.host)
    evening.table.lose_time(5000)


def lose_storage_mid_round(evening):
    table = evening.table
    table.race(evening.host)
    for away in (True, False):
        table.carry_out(table.room.set_storage_away(away, table.now))


def pause_mid_round(evening):
    evening.table.race(evening.host)
    evening.host.send("pause")
    evening.host.send("resume")


@pytest.mark.parametrize(
    ("begin", "unrated", "wins"),
    [
        (give_help, "help", 2),
        (give_a_head_start, "head_start", 2),
        (restart_mid_round, "spoilt", 1),
        (freeze_mid_round, "spoilt", 1),
        (lose_storage_mid_round, "spoilt", 1),
        (pause_mid_round, None, 2),
    ],
)
async def test_which_games_count(one_store, begin, unrated, wins):
    evening = await Evening(one_store, "Ana", "Bo").found()
    before = await evening.ladder()
    begin(evening)
    await evening.finish("Ana")
    view = await seen_by(evening, "Ana")
    assert (view.meetings[0].unrated, view.members[1].ahead) == (unrated, wins)
    assert (await evening.ladder() == before) == bool(unrated)
    if unrated == "spoilt":
        await evening.play("Ana")
        assert (await seen_by(evening, "Ana")).meetings[0].unrated is None


async def test_bots_and_sleeping_phones_are_not_rated(one_store):
    evening = await Evening(one_store, "Ana", "Bo").found()
    before = await evening.ladder()
    evening.pages["Bo"].vanish()
    evening.host.send("add_bot", level="gentle")
    await evening.play("Ana")
    assert (await evening.ladder(), (await evening.club()).meetings[-1].unrated) == (before, "no_rival")


async def test_a_crowd_tells_each_only_their_own_change_and_hidden_ranks_stay_hidden(one_store):
    evening = await Evening(one_store, "Ana", "Bo", "Cy", mode=Crowd(typed_names=True)).found()
    club = await evening.club()
    assert [it.name for it in latest_view(club, club.members[1]).changes] == ["Bo"]
    evening.host.send("configure_crowd", ranks_hidden=True)
    await evening.play("Bo")
    view = await seen_by(evening, "Ana")
    assert (view.meetings[0].winners, view.meetings[0].unrated, view.members[1].behind) == (
        [],
        "ranks_hidden",
        0,
    )


def test_a_larger_team_is_not_taken_for_a_stronger_one():
    (lone,), _ = rate([[None], [None, None, None]], [1, 2])
    _, three = rate([[None], [None, None, None]], [2, 1])
    assert points_of(lone) == points_of(three[0]) > 1000


def ranks(values):
    return [sorted(values).index(value) for value in values]


@pytest.mark.parametrize("seed", range(20))
def test_twenty_games_each_rank_a_club_of_thirty(seed):
    """Random tables of six play 30 cards. Each goes to the quickest, and times are log-normal."""
    rng = Random(seed)
    medians_s = [3 + 9 * member / 29 for member in range(30)]
    ratings = [None] * 30
    for _ in range(20):
        members = rng.sample(range(30), 30)
        for table in (members[first : first + 6] for first in range(0, 30, 6)):
            cards = dict.fromkeys(table, 0)
            for _ in range(30):
                cards[min(table, key=lambda it: rng.lognormvariate(math.log(medians_s[it]), 0.3))] += 1
            rated = rate([[ratings[it]] for it in table], [-cards[it] for it in table])
            for member, (rating,) in zip(table, rated, strict=True):
                ratings[member] = rating
    assert correlation(ranks([-it for it in medians_s]), ranks(list(map(points_of, ratings)))) >= 0.9


async def test_its_daily_board_and_ghosts_are_its_members_and_spoil_no_deck(evening):
    runs = [daily("bo", player("Bo"), 2000), daily("stranger", "stranger", 1000)]
    await keep(evening.store, *runs, run("slow", player("Cy"), 5000), run("quick", player("Cy"), 4000))
    view = await seen_by(evening, "Ana")
    assert [(it.member, it.total_ms, it.game) for it in view.daily] == [(2, 20_000, None)]
    assert [(it.member, it.game) for it in view.ghosts] == [(3, "quick")]
    await keep(evening.store, daily("ana", player("Ana"), 1500))
    assert [it.game for it in (await seen_by(evening, "Ana")).daily] == ["ana", "bo"]


@pytest.mark.parametrize("how", ["leaving", "erasing"])
async def test_going_takes_a_player_out_of_all_of_it_and_the_last_takes_the_club(evening, how):
    async def go(name):
        if how == "leaving":
            await evening.store.write(leave, evening.id, player(name))
        else:
            await evening.store.write_in_steps(erase_some, player(name))

    await go("Ana")
    club = await evening.club()
    assert "Ana" not in repr(club) and player("Ana") not in repr(club)
    assert (club.owner, club.meetings[0].finishes[0].member, await clubs_of(evening.store, "Ana")) == (
        2,
        2,
        [],
    )
    await go("Bo")
    await go("Cy")
    assert await evening.club() is None


async def test_a_club_follows_two_profiles_that_are_joined(evening):
    await evening.store.write(merge, player("Bo"), player("Tablet"), NOON)
    await evening.play("Bo")
    assert ((await evening.ladder())["Bo"][0], await clubs_of(evening.store, "Tablet")) == (2, ["The club"])
    await evening.store.write(merge, player("Ana"), player("Cy"), NOON)
    club = await evening.club()
    assert (len(club.members), club.member(player("Cy")).number) == (2, club.owner)


async def test_a_club_goes_when_retention_has_forgotten_all_its_members(evening):
    await evening.store.write_in_steps(prune_some, NOON + DAY_S)
    assert await evening.club() is None


async def test_nobody_is_enrolled_past_a_limit(one_store):
    for seed in range(MAX_CLUBS + 1):
        evening = await Evening(one_store, f"Host {seed}", "Bo", seed=seed).found()
    club = await evening.club()
    assert (len(await clubs_of(one_store, "Bo")), len(club.members)) == (MAX_CLUBS, 1)
    for number in range(MAX_MEMBERS + 1):
        await one_store.write(enrol, club, key_of(f"{number}"), "Pupil", 0, "kid", NOON)
    assert len(club.members) == MAX_MEMBERS


async def test_a_club_moves_into_valkey_with_its_history(opened, valkey):
    evening = await Evening(opened(), "Ana", "Bo").found()
    await evening.play("Bo")
    source, club, view = evening.store, await evening.club(), await seen_by(evening, "Bo")
    evening.store = opened(valkey.url)
    for _ in range(2):
        async for _ in copy_history(source, evening.store):
            pass
    assert (await evening.club(), await seen_by(evening, "Bo")) == (club, view)
    assert await clubs_of(evening.store, "Ana") == ["The club"]
