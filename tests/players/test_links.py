import json
from dataclasses import fields, replace
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.pasts import run_record
from tests.rules.rulesets import RULESETS
from tornaloco.players.links.envelope import BadLink, is_sealed, seal, unseal
from tornaloco.players.links.runs import MOVE_STEP_MS, SentRun, pack_run, unpack_run
from tornaloco.protocol.requests import MAX_PACKED_CHARS
from tornaloco.rooms.modes.solo import SoloRun
from tornaloco.rules.cards.kinds import KINDS
from tornaloco.rules.cards.moves import MOVES
from tornaloco.rules.cards.par import solve
from tornaloco.rules.cards.tornado import Tornado
from tornaloco.rules.judge.replay import judge
from tornaloco.rules.play.record import SideRecord
from tornaloco.rules.ruleset import PRINTED, Ruleset
from tornaloco.storage.game_files.reading import read_games

SENT = (Path(__file__).parent.parent / "fixtures" / "challenge-links-1.jsonl").read_bytes().splitlines()
SPRINT = run_record(SoloRun("sprint"), PRINTED, "Ana", seed=1, step_ms=600, misses=[3])
PACKED = pack_run(SentRun(SPRINT))


def fumbled(run, rules, name, seed, fumbles):
    """Some cards are solved, some slapped wrong and some left to run out."""
    game, rng = run.deal(seed, 1, run.rules(rules)), Random(seed)
    while game.deck:
        race, ms = game.turn([[0, 0, 0, 0]], [0], rng.choice([30_000, 30_000, 120_000])), 0
        for move in rng.choices(MOVES, k=fumbles):
            race.move(0, 0, ms := ms + rng.randrange(400), move)
        if rng.random() < 0.7:
            for move in solve(race.rows[0].layout, Tornado.parse(race.card.front), race.spice):
                race.move(0, 0, ms := ms + rng.randrange(2000), move)
        if rng.random() < 0.9:
            race.slap(0, 0, ms + rng.randrange(3000))
        game.settle(race)
    return game.record([SideRecord([name])])


def as_sent(record):
    def coarse(played):
        return replace(played, moves=[replace(it, ms=it.ms - it.ms % MOVE_STEP_MS) for it in played.moves])

    return replace(record, seed=0, rounds=list(map(coarse, record.rounds)))


def refusal_of(text):
    with pytest.raises(BadLink) as refusal:
        unpack_run(text)
    return refusal.value.reason


@given(
    rules=RULESETS,
    drill=st.none() | st.sampled_from(KINDS),
    day=st.none() | st.dates().map(str).filter(lambda day: day > "1971"),
    name=st.sampled_from(["A", "<b>Bo</b> %41", "ليلى", "👩‍👩‍👧", "🌶" * 40]),
    seed=st.integers(0, 2**53 - 1),
    fumbles=st.integers(0, 3),
)
def test_any_run_comes_out_as_it_went_in(rules, drill, day, name, seed, fumbles):
    record = fumbled(SoloRun("drill" if drill else "sprint", drill=drill), rules, name, seed, fumbles)
    packed = pack_run(SentRun(record, drill, day))
    assert packed.isascii() and packed.isalnum()
    assert unpack_run(packed) == SentRun(as_sent(record), drill, day)


def test_a_new_house_rule_needs_a_new_version_of_the_link():
    carried = {"cards", "spices", "images", "faces", "pedro"}
    assert {rule.name for rule in fields(Ruleset)} == carried | {"penalty", "everyone_finishes", "scoring"}


@pytest.mark.parametrize("line", SENT, ids=range(len(SENT)))
def test_a_link_that_was_sent_opens_for_good(line):
    sent = json.loads(line)
    [record] = read_games(json.dumps(sent["game"]).encode())
    assert unpack_run(sent["packed"]) == SentRun(record, sent["drill"], sent["day"])


def test_a_sprint_fits_a_short_message_and_a_run_past_the_limit_says_so():
    assert len(PACKED) < 160
    with pytest.raises(BadLink, match=f"a link holds {MAX_PACKED_CHARS}") as refusal:
        pack_run(SentRun(fumbled(SoloRun("sprint"), PRINTED, "Ana", seed=1, fumbles=70)))
    assert refusal.value.reason == "run_too_long"


@pytest.mark.parametrize(
    "arrived",
    [
        f"{PACKED}).",
        f" {PACKED}\u200b\n",
        f"{PACKED} Beat that!",
        f"{PACKED}?fbclid=IwAR3x",
        f"{PACKED[:60]}\r\n> {PACKED[60:]}",
        f"{PACKED[:2]}-\u00ad{PACKED[2:]}",
        quote(quote(f"{PACKED[:60]} \n{PACKED[60:]}”")),
        "".join(f"%{ord(sign):02x}" for sign in PACKED),
        PACKED + "x" * 10**6,
    ],
    ids=range(9),
)
def test_what_a_link_gathers_on_its_way_changes_nothing(arrived):
    assert is_sealed(arrived)
    assert unpack_run(arrived).record == as_sent(SPRINT)


def test_a_link_cut_anywhere_is_said_to_be_cut():
    cuts = [PACKED[:length] + end for length in range(1, len(PACKED)) for end in ("", "…")]
    assert set(map(refusal_of, cuts)) == {"link_cut_short"}


def test_no_changed_character_goes_unnoticed():
    changed = [PACKED[:at] + "01"[PACKED[at] == "0"] + PACKED[at + 1 :] for at in range(len(PACKED))]
    assert set(map(refusal_of, [*changed, PACKED.lower(), "Tzz" + "1" * 5000])) == {"link_altered"}
    assert refusal_of("U" + PACKED[1:]) == "link_newer"


@pytest.mark.parametrize(
    "forged",
    [
        replace(SPRINT, rules=replace(SPRINT.rules, images=(1, 1))),
        replace(SPRINT, rounds=[replace(played, limit_ms=1000) for played in SPRINT.rounds]),
        replace(SPRINT, sides=[SideRecord(["\u202e\n"])]),
        replace(SPRINT, sides=[SideRecord(["x" * 200])]),
    ],
    ids=["cards that its rules do not deal", "moves after the close", "an unseen name", "a long name"],
)
def test_a_well_sealed_run_is_still_judged(forged):
    assert refusal_of(pack_run(SentRun(forged))) == "link_impossible"


def test_a_forged_win_is_a_miss_and_a_name_is_tidied():
    idle = replace(
        SPRINT, sides=[SideRecord(["A\u202ena"])], rounds=[replace(it, moves=[]) for it in SPRINT.rounds]
    )
    record = unpack_run(pack_run(SentRun(idle))).record
    assert (record.sides[0].players, record.rounds[-1].scores) == (["Ana"], [0])


@given(st.integers(0, 2**5000) | st.integers(0, 900).map(lambda bit: unseal(PACKED) ^ 1 << bit))
def test_any_sealed_number_is_a_possible_run_or_is_refused(number):
    try:
        record = unpack_run(seal(number)).record
    except BadLink as refusal:
        assert refusal.reason == "link_impossible"
    else:
        assert judge(record) == record
