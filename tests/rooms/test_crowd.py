"""A crowd: who plays, what each screen is told, and what its host may do."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.rooms.table import Table
from tornaloco.rooms.audiences.crowd import ROSTER_MS
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rooms.lobby.club_room import Brief, Regular
from tornaloco.rooms.lobby.drawn_names import NAMES, is_drawn
from tornaloco.rooms.lobby.names import tidy_name
from tornaloco.rooms.modes.crowd import Crowd
from tornaloco.rules.cards.lessons import LESSONS
from tornaloco.rules.judge.replay import judge
from tornaloco.rules.ruleset import PRESETS, PRINTED
from tornaloco.storage.game_files.reading import read_games
from tornaloco.storage.game_files.writing import write_game


def gather(players, rules=PRINTED, **options):
    """The room, its big screen and its phones."""
    table = Table(mode=Crowd(**options), rules=rules)
    screen = table.open(table=True)
    phones = [join(table, number) for number in range(players)]
    table.wait(ROSTER_MS)
    return table, screen, phones


def join(table, number, **wish):
    phone = table.open()
    assert phone.send("sit", **{"name": f"Pupil {number}", "player": f"{number:032}"} | wish) is None
    return phone


def race(table, *hands):
    """Each hand is a phone and its time, in order. One with a negative time slaps its row as it lies."""
    table.run_to("race")
    began = table.now
    for phone, ms in hands:
        table.wait(began + abs(ms) - table.now)
        if ms > 0:
            phone.solve()
        assert phone.slap() is None
    table.run_to("result")


def in_order(phones):
    return [(phone, 1000 + 100 * place) for place, phone in enumerate(phones)]


def name_of(phone):
    return phone.view["seats"][0]["name"]


def crowd(page):
    return page.view["crowd"]


def assert_is_a_true_record(finished):
    assert judge(finished.record) == finished.record == read_games(write_game(finished.record))[0]


def test_every_right_hand_scores_by_its_time_and_a_wrong_one_loses_nothing():
    table, screen, (ana, bo, cy, di) = gather(4)
    table.race(screen, "2 1", "3")
    race(table, (cy, -500), (ana, 2000), (bo, 3000))
    assert [phone.game["sides"][0]["score"] for phone in (ana, bo, cy, di)] == [1000, 833, 0, 0]
    assert (crowd(screen)["right"], screen.game["cards"]) == (2, 10)
    race(table, (ana, -100), (bo, 1000), (cy, 4000), (di, 4000))
    assert table.state.match.game.scores == [1000, 1833, 625, 625]


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_whole_game_under_any_house_rules_is_a_true_record(rules):
    table, screen, phones = gather(8, replace(rules, cards=3))
    screen.send("start")
    for _ in range(3):
        race(table, *in_order(phones))
    table.run_to("over")
    (finished,) = table.finished
    assert (finished.mode, finished.record.rules) == ("crowd", replace(rules, cards=3, scoring="points"))
    assert [outcome.won for outcome in finished.outcomes] == [True] + [False] * 7
    assert_is_a_true_record(finished)


def test_a_crowd_of_one_is_still_a_crowd():
    table, screen, phones = gather(1)
    screen.send("start")
    race(table, *in_order(phones))
    screen.send("finish")
    assert_is_a_true_record(table.finished[0])


def test_a_hundred_fit_and_no_more():
    table, screen, phones = gather(100)
    assert table.open().send("sit", name="Late") == "room_full"
    assert len({guest["name"] for guest in crowd(screen)["roster"]}) == 100
    assert screen.send("gather", crowd=False) == "room_full"
    screen.send("start")
    race(table, *in_order(phones))
    assert crowd(screen)["right"] == 100


def test_a_phone_is_told_of_no_other_row_and_of_no_name_but_the_one_just_ahead():
    table, screen, phones = gather(8)
    screen.send("start")
    race(table, *in_order(phones))
    last = phones[-1]
    told = json.dumps(last.heard)
    assert [name_of(phone) in told for phone in phones] == [False] * 6 + [True, True]
    assert not last.all("rows") and not last.all("finished")
    assert all(len(view["game"]["sides"]) == 1 for view in last.all("room") if view["game"])
    assert screen.game["sides"] == []


def test_traffic_grows_with_the_players_and_not_with_their_square():
    def bytes_for_each(players):
        table, screen, phones = gather(players)
        screen.send("start")
        for _ in range(3):
            race(table, *in_order(phones))
        for phone in phones[: players // 2]:
            phone.hang_up()
            phone.connect()
        return sum(len(json.dumps(page.heard)) for page in (screen, *phones)) / players

    assert bytes_for_each(100) < 1.1 * bytes_for_each(10)


def test_the_big_screen_counts_those_who_have_finished():
    table, screen, (ana, _, cy) = gather(3)
    table.race(screen)
    ana.slap()
    table.wait(50)
    assert (screen.last("finished")["finished"], screen.last("finished")["racing"]) == (1, 3)
    cy.vanish()
    assert (crowd(screen)["finished"], crowd(screen)["racing"]) == (1, 2)


def test_between_rounds_it_shows_the_top_five_and_the_biggest_climber():
    table, screen, phones = gather(12)
    table.race(screen, "2 1", "3 4")
    race(table, *in_order(phones))
    assert [it["name"] for it in crowd(screen)["top"]] == [name_of(phone) for phone in phones[:5]]
    assert crowd(screen)["climber"] is None
    race(table, (phones[10], 1000), *((phone, -2000) for phone in phones[:10]), (phones[11], -2000))
    assert crowd(screen)["climber"].items() >= {"name": name_of(phones[10]), "places": 10}.items()
    assert crowd(screen)["top"][0].items() >= {"rank": 1, "points": 1750, "gained": 1000}.items()


def test_nobody_is_ever_shown_as_last():
    table, screen, phones = gather(3)
    screen.send("start")
    race(table, *in_order(phones))
    assert [it["name"] for it in crowd(screen)["top"]] == [name_of(phone) for phone in phones[:2]]
    assert [crowd(phone)["own"][0]["rank"] for phone in phones] == [1, 2, None]
    assert crowd(phones[2])["own"] == [{"gained": 916, "rank": None, "ahead": name_of(phones[1]), "gap": 38}]


def test_with_the_ranks_hidden_nothing_says_who_leads():
    table, screen, phones = gather(3, replace(PRINTED, cards=3), ranks_hidden=True)
    screen.send("start")
    for _ in range(3):
        race(table, *in_order(phones))
    table.run_to("over")
    for page in (screen, *phones):
        for view in (view for view in page.all("room") if view["game"]):
            assert (view["crowd"]["top"], view["crowd"]["climber"]) == ([], None)
            assert all((own["rank"], own["ahead"]) == (None, None) for own in view["crowd"]["own"])
            assert not view["game"]["winners"] and (view["game"]["result"] or {}).get("winner") is None
    assert phones[0].game["sides"][0]["score"] == 3000
    assert not any(outcome.won for outcome in table.finished[0].outcomes)
    assert phones[0].view["seats"][0]["wins"] == 0


def test_a_latecomer_joins_at_the_next_card():
    table, screen, (ana,) = gather(1, replace(PRINTED, cards=3))
    table.race(screen)
    bo = join(table, 1)
    assert (bo.game["sides"], bo.slap()) == ([], "wrong_phase")
    race(table, (ana, 1000))
    race(table, (bo, 1000), (ana, 2000))
    cy = join(table, 2)
    race(table, *in_order([cy, bo, ana]))
    table.run_to("over")
    (finished,) = table.finished
    assert [side.joined for side in finished.record.sides] == [1, 2, 3]
    assert [len(outcome.cards) for outcome in finished.outcomes] == [3, 2, 1]
    assert_is_a_true_record(finished)


def test_a_latecomer_brings_back_no_lesson_that_the_class_has_had():
    table, screen, (ana,) = gather(1)
    screen.send("start")
    race(table, (ana, 1000))
    join(table, 1, lessons=[])
    table.run_to("race")
    assert LESSONS and not any(view["game"]["lesson"] for view in ana.all("room") if view["game"])


def test_the_host_may_set_the_pace_but_is_not_waited_for_while_away():
    table, screen, (ana, bo) = gather(2, host_paced=True)
    screen.send("start")
    race(table, *in_order([ana, bo]))
    table.wait(600_000)
    assert (screen.view["phase"], crowd(ana)["waits_for_host"]) == ("turning", True)
    assert ana.send("next_card", round=ana.game["round"]) == "not_host"
    assert screen.send("next_card", round=screen.game["round"]) is None
    race(table, *in_order([ana, bo]))
    shown = screen.game["round"]
    assert screen.send("next_card", round=shown) is None
    assert (screen.view["phase"], screen.send("next_card", round=shown)) == ("countdown", "too_late")
    race(table, *in_order([ana, bo]))
    screen.vanish()
    table.run_to("race")


def test_the_host_may_move_on_from_those_who_are_still_at_it():
    table, screen, (ana, bo) = gather(2)
    table.race(screen)
    table.wait(1000)
    ana.solve()
    ana.slap()
    table.wait(5000)
    assert screen.send("move_on", round=screen.game["round"]) is None
    table.wait(200)
    assert (bo.view["phase"], table.state.match.game.scores) == ("result", [1000, 0])


def test_a_pupil_who_stands_in_for_the_host_can_only_keep_the_game_going():
    table, screen, (ana, bo) = gather(2, replace(PRINTED, cards=3))
    screen.vanish()
    assert ana.view["host"] == ana.device
    assert ana.send("configure_crowd", typed_names=True) == "not_host"
    assert (ana.send("remove", seat=bo.seat), ana.send("redraw", seat=bo.seat)) == (
        "not_host",
        "not_your_seat",
    )
    assert ana.send("start") is None
    for _ in range(3):
        race(table, *in_order([ana, bo]))
    table.run_to("over")
    assert (crowd(ana)["report"], crowd(ana)["roster"], ana.send("start")) == (None, None, "not_host")
    screen.connect()
    assert len(crowd(screen)["report"]) == 2


def test_no_pupil_inherits_a_crowd_from_a_host_who_gave_up_their_own_seat():
    table = Table(mode=Crowd())
    teacher, ana = table.seat("Teacher", "Ana")
    teacher.send("leave", seat=teacher.seat)
    teacher.vanish()
    assert (ana.view["owner"], ana.send("configure_crowd", typed_names=True)) == (teacher.device, "not_host")


def test_a_stand_in_cannot_make_a_crowd_that_nobody_there_could_undo():
    ana, bo = Table().seat("Ana", "Bo")
    ana.vanish()
    assert bo.send("gather", crowd=True) == "standing_in"


def test_only_the_host_gets_the_report():
    table, screen, (ana, bo, cy) = gather(3)
    other_screen = table.open(table=True)
    table.race(screen, "2 1", "2 1 4", "3")
    race(table, (bo, -500), (ana, 1000))
    race(table, (bo, -500), (cy, 1000), (ana, 2000))
    di = join(table, 3)
    race(table, (bo, 700), (di, 900), (ana, 6000))
    screen.send("finish")
    lines = [
        [it[field] for field in ("cards", "right", "median_ms", "slip")] for it in crowd(screen)["report"]
    ]
    assert lines == [
        [3, 3, 2000, None],
        [3, 1, 700, "wrong_cards"],
        [3, 1, 1000, "no_slap"],
        [1, 1, 900, None],
    ]
    assert [crowd(page)["report"] for page in (ana, other_screen)] == [None, None]
    assert crowd(bo)["own_report"] == [crowd(screen)["report"][1]]


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("head_start", {"team": 0, "delay_ms": 500}),
        ("configure", {"teams": True}),
        ("configure", {"auto_head_start": True}),
        ("shuffle", {"teams": 2}),
        ("together", {}),
        ("go_easy", {"seat": 1}),
        ("emote", {"seat": 1, "emote": "laugh"}),
    ],
)
def test_what_belongs_to_a_table_is_refused(kind, fields):
    _, screen, _ = gather(2)
    assert screen.send(kind, **fields) == "not_in_a_crowd"


def test_no_pupil_can_claim_help_or_a_longer_round():
    table, screen, _ = gather(1)
    child = join(table, 1, pace="little_kid")
    table.race(screen)
    (side,) = child.game["sides"]
    assert (side["helped"], side["delay_ms"], child.game["limit_ms"]) == (False, 0, 30_000)


def test_a_party_that_outgrows_six_can_become_a_crowd_and_a_party_again():
    table = Table()
    ana, *others = table.seat(*"ABCDEFG")
    assert ana.view["options"]["teams_by_need"]
    assert (others[0].send("gather", crowd=True), ana.send("next_card", round=1)) == (
        "not_host",
        "only_in_a_crowd",
    )
    assert ana.send("gather", crowd=True) is None
    assert [name_of(page) for page in (ana, *others)] == list("ABCDEFG")
    assert is_drawn(name_of(join(table, 7)))
    table.race(ana)
    assert (len(table.state.seating.sides), ana.send("gather", crowd=False)) == (8, "wrong_phase")
    ana.send("pause")
    ana.send("to_lobby")
    assert ana.send("gather", crowd=False) is None
    table.race(ana)
    assert [len(side["seats"]) for side in others[0].game["sides"]] == [2, 2, 1, 1, 1, 1]


def test_a_crowd_carries_on_after_a_restart():
    table, screen, (ana, bo) = gather(2, ranks_hidden=True)
    screen.send("start")
    race(table, *in_order([ana, bo]))
    table.run_to("race")
    table.restart()
    for page in (screen, ana, bo):
        page.connect()
    race(table, *in_order([bo, ana]))
    assert (table.state.match.game.scores, crowd(ana)["ranks_hidden"]) == ([1954, 1954], True)


def test_a_stored_crowd_in_a_clubs_room_opens_and_can_be_finished():
    table = Table()
    table.stored = (Path(__file__).parents[1] / "fixtures" / "room-2-club-crowd.json").read_bytes()
    table.restart()
    state = table.state
    assert (state.club.name, state.crowd.typed_names, state.match.game.scores[:2]) == (
        "The club",
        True,
        [1000, 0],
    )
    assert table.open(token="a stranger's").last("bye")["reason"] == "members_only"
    table.room.referee.finish_now()
    table.carry_out(table.room.wake(table.now))
    assert_is_a_true_record(table.finished[0])


@pytest.mark.parametrize("seed", range(25))
def test_however_players_come_and_go_the_record_is_true(seed):
    rng = Random(seed)
    table, screen, phones = gather(3, replace(PRESETS["spicy"], cards=6))
    screen.send("start")
    for number in range(3, 500):
        if table.finished:
            break
        phone, deed = rng.choice(phones), rng.random()
        if deed < 0.15:
            phones.append(join(table, number))
        elif deed < 0.25 and phone is not phones[0]:
            phones.remove(phone)
            (phone if rng.random() < 0.5 else screen).send(
                "leave" if deed < 0.2 else "remove", seat=phone.seat
            )
        elif deed < 0.28:
            screen.send(rng.choice(["finish", "pause"]))
            screen.send("resume")
        elif deed < 0.7 and table.state.match.phase == "race" and phone.game["sides"]:
            for move in phone.way() if deed < 0.55 else ():
                phone.move(*move)
            phone.slap()
        else:
            table.wait(rng.randrange(8000))
    assert_is_a_true_record(table.finished[0])


class TestNames:
    def test_a_name_is_drawn_in_the_players_language_whatever_they_typed(self):
        table, screen, _ = gather(0)
        phones = {
            language: join(table, n, name="Rude", language=language) for n, language in enumerate(NAMES)
        }
        assert all(name_of(phone) in NAMES[language] for language, phone in phones.items())
        phone, first = phones["de"], name_of(phones["de"])
        phone.send("rename", seat=phone.seat, name="Rude", language="de")
        assert name_of(phone) == first
        phone.send("redraw", seat=phone.seat)
        assert name_of(phone) in set(NAMES["de"]) - {first}
        table.wait(ROSTER_MS)
        assert name_of(phone) in json.dumps(screen.view, ensure_ascii=False)
        assert "Rude" not in json.dumps(screen.heard)

    def test_one_who_comes_back_in_another_browser_cannot_type_one_either(self):
        table, _, (ana,) = gather(1)
        ana.vanish()
        assert name_of(join(table, 0, name="Rude")) == name_of(ana)

    def test_the_host_may_allow_typed_names_and_replace_one_for_good(self):
        _, screen, (ana, bo) = gather(2, typed_names=True)
        assert name_of(ana) == "Pupil 0"
        assert screen.send("redraw", seat=ana.seat) is None
        ana.send("rename", seat=ana.seat, name="Rude")
        assert (is_drawn(name_of(ana)), name_of(bo)) == (True, "Pupil 1")
        screen.send("configure_crowd", typed_names=False)
        assert is_drawn(name_of(bo))

    def test_a_name_that_is_replaced_in_a_game_leaves_every_screen(self):
        table, screen, (ana, bo) = gather(2, typed_names=True)
        screen.send("start")
        race(table, *in_order([ana, bo]))
        screen.send("redraw", seat=ana.seat)
        screen.send("finish")
        assert all("Pupil 0" not in json.dumps(page.view) for page in (screen, ana, bo))
        assert table.finished[0].record.sides[0].players == [name_of(ana)]

    @pytest.mark.parametrize("way", ["leave", "remove"])
    def test_the_name_of_a_winner_who_has_gone_can_still_be_taken_off_the_podium(self, way):
        table, screen, phones = gather(3, typed_names=True)
        screen.send("start")
        race(table, *in_order(phones))
        screen.send("finish")
        (phones[0] if way == "leave" else screen).send(way, seat=phones[0].seat)
        if way == "leave":
            table.wait(ROSTER_MS)
            assert crowd(screen)["top"][0]["name"] == "Pupil 0"
            screen.send("configure_crowd", typed_names=False)
        assert "Pupil 0" not in json.dumps([crowd(screen)["top"], phones[1].view])

    def test_a_name_that_the_host_has_not_seen_does_not_follow_a_party_into_a_crowd(self):
        table = Table()
        screen, (rude,) = table.open(table=True), table.seat("Rude")
        rude.vanish()
        table.state.seating.send_everyone_home()
        screen.send("gather", crowd=True)
        rude.connect()
        assert is_drawn(name_of(rude))

    def test_a_typed_name_that_a_club_remembers_is_not_used(self):
        table, _, _ = gather(0)
        table.state.become_a_clubs(Brief("id", "link", "Club", 1))
        table.state.club.regulars[fingerprint(f"{0:032}")] = Regular("Rude", "kid")
        pupil = table.open(token=table.state.devices.enrol(table.rng)[1])
        pupil.send("sit", name="Rude", player=f"{0:032}")
        assert (is_drawn(name_of(pupil)), pupil.view["seats"][0]["pace"]) == (True, "kid")

    @pytest.mark.parametrize("names", NAMES.values(), ids=NAMES)
    def test_each_language_has_plenty_that_a_room_takes_as_they_are(self, names):
        assert len(set(names)) == len(names) >= 500
        assert all(tidy_name(name) == name and len(name) <= 24 for name in names)
